"""Why a service said no. The screens turn these codes into words."""

from enum import StrEnum, auto

from engine.house_rules import Conflict
from engine.legality import Refusal


class No(StrEnum):
    NO_GAME_HERE = auto()
    UNKNOWN_GAME = auto()
    UNREADABLE_GAME = auto()
    CHANNEL_BUSY = auto()
    TOO_MANY_TABLES = auto()
    SERVER_FULL = auto()
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    PLAYER_NOT_SEATED = auto()
    ALREADY_DEALT = auto()
    NOT_DEALT = auto()
    TOO_FEW_PLAYERS = auto()
    NO_COMPUTER = auto()
    HOST_ONLY = auto()
    MODERATORS_ONLY = auto()
    OWN_GAME = auto()
    MANAGERS_ONLY = auto()
    OLD_HAND = auto()
    NO_HINTS = auto()
    TOO_FAST = auto()
    NOT_STORED = auto()
    MISSING_PERMISSIONS = auto()
    WRONG_KIND_OF_CHANNEL = auto()
    UNKNOWN_BUTTON = auto()
    NO_SUCH_RULES = auto()
    COUNTDOWN_HAS_NO_LENGTH = auto()
    BAD_TARGET = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    PRESET_NAME = auto()
    SEASON_IS_NO_DEFAULT = auto()
    TOO_MANY_RULE_SETS = auto()
    NOTHING_TO_SAVE = auto()
    NO_SUCH_SEASON = auto()
    SEASON_ENDED = auto()
    BOARD_HAS_NO_SEASONS = auto()
    NO_SUCH_RESULT = auto()
    ALREADY_VOID = auto()
    NOT_VOID = auto()
    STILL_PLAYING = auto()
    NOTHING_TO_REPLAY = auto()
    ALREADY_WORKING = auto()


class Refused(Exception):
    """Someone asked for what cannot be done. Nothing has changed."""

    def __init__(self, code: No | Refusal | Conflict, detail: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.detail = detail
