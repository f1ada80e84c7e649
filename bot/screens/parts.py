"""Discord's message components, as the plain data that its API takes."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import Any

Part = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Screen:
    components: list[Part]
    # Only a message of the older, plain kind shows its text in a push notification.
    plain_text: str | None = None
    mention: int | None = None  # the one user who may be pinged
    files: tuple[tuple[str, bytes], ...] = ()

    @property
    def upload_bytes(self) -> int:
        return sum(len(content) for _, content in self.files)


class Verb(StrEnum):
    """The first word of a `custom_id`. All that a click needs follows it, so none is forgotten
    in a restart. Buttons already posted carry these words: do not rename them."""

    JOIN = auto()
    LEAVE = auto()
    START = auto()
    ADD_COMPUTER = auto()
    REMOVE_COMPUTER = auto()
    CASUAL = auto()
    REMATCH = auto()
    RULES = auto()
    READ_RULES = auto()
    EDIT_RULES = auto()
    USE_RULES = auto()
    SET_RULE = auto()
    ASK_TARGET = auto()
    SET_TARGET = auto()
    MY_HAND = auto()
    HAND = auto()
    MOVE = auto()
    PICK = auto()
    NAME_SUIT = auto()
    HINT = auto()
    NEXT_ROUND = auto()
    STOP = auto()
    PLAY_ON = auto()
    BOARD = auto()
    LOG = auto()
    FREE_RULES = auto()
    END_SEASON = auto()
    REPLAY = auto()
    REPLAY_FILE = auto()
    PREFER = auto()
    FORGET = auto()


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    FELT = 0x2E8B57
    LIT = 0xF5B83D
    QUIET = 0x6D7480
    GOLD = 0xE0A526


def custom_id(verb: Verb, *details: object) -> str:
    return ":".join((verb, *map(str, details)))


def text(*lines: str | None) -> Part:
    return {"type": 10, "content": "\n".join(filter(None, lines))}


def button(
    label: str,
    action: str,
    style: Style = Style.GREY,
    emoji: Part | None = None,
    enabled: bool = True,
) -> Part:
    part: Part = {"type": 2, "style": int(style), "label": label, "custom_id": action}
    if emoji:
        part["emoji"] = emoji
    if not enabled:
        part["disabled"] = True
    return part


def link(label: str, url: str) -> Part:
    return {"type": 2, "style": 5, "label": label, "url": url}


def option(label: str, value: object, chosen: bool = False, description: str = "") -> Part:
    part: Part = {"label": label, "value": str(value), "default": chosen}
    return part | {"description": description} if description else part


def select(action: str, options: Iterable[Part], placeholder: str) -> Part:
    menu: Part = {
        "type": 3,
        "custom_id": action,
        "options": list(options),
        "placeholder": placeholder,
    }
    # A client may remember a selection by component id, so each menu's id follows what it shows.
    menu["id"] = 1000 + zlib.crc32(repr(menu).encode()) % 2**30
    return {"type": 1, "components": [menu]}


def row(*buttons: Part | None) -> Part | None:
    present = [each for each in buttons if each]
    return {"type": 1, "components": present} if present else None


def rows(buttons: Sequence[Part], width: int) -> list[Part | None]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def beside(words: Part, picture: str | None, alt: str) -> Part:
    if picture is None:
        return words
    thumbnail = {"type": 11, "media": {"url": picture}, "description": alt}
    return {"type": 9, "components": [words], "accessory": thumbnail}


def picture(filename: str, alt: str) -> Part:
    return {
        "type": 12,
        "items": [{"media": {"url": f"attachment://{filename}"}, "description": alt}],
    }


def download(filename: str) -> Part:
    return {"type": 13, "file": {"url": f"attachment://{filename}"}}


def divider() -> Part:
    return {"type": 14}


def panel(accent: Accent, *parts: Part | None, files: tuple[tuple[str, bytes], ...] = ()) -> Screen:
    present = [part for part in parts if part and part.get("content") != ""]
    return Screen([{"type": 17, "accent_color": int(accent), "components": present}], files=files)


def note(words: str, *buttons: Part) -> Screen:
    """A short answer to one person."""
    return Screen([part for part in (text(words), row(*buttons)) if part])
