"""A league's seasons, members, boards and log."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from data.model.people import Person
from data.model.results import Line, NightRecord
from data.model.rules import RuleSet
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty

ALL_TIME = 0
COMPUTER = -1

FORGOTTEN_MENTION = "<@0>"  # in a reason, where someone who has been forgotten was mentioned


@dataclass(frozen=True, slots=True)
class Season:
    league_id: LeagueId
    number: int
    name: str = ""  # as someone typed it; without one it goes by its month, or its number
    month: date | None = None  # if the calendar began it
    ended_at: float | None = None
    rule_set: RuleSet | None = None  # if set, only these rules are ranked
    namesakes: int = 0  # earlier seasons that go by the same name

    def counted(self, name: str) -> str:
        return f"{name} ({self.namesakes + 1})" if self.namesakes else name


@dataclass(frozen=True, slots=True)
class MonthlySeason:
    league_id: LeagueId
    channel_id: int  # where its end is announced
    ends_at: float
    zone: str | None


def english_name(season: Season) -> str:
    default = f"{season.month:%B %Y}" if season.month else f"Season {season.number}"
    return season.counted(season.name or default)


@dataclass(frozen=True, slots=True)
class Board:
    league_id: LeagueId
    number: int  # a season's, or ALL_TIME or COMPUTER
    least_rated_games: int | None = None  # if set, it is ordered by rating

    @property
    def by_rating(self) -> bool:
        return self.least_rated_games is not None


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int | None  # None: a provisional rating, or someone kept off the boards
    user_id: int
    name: str
    points: int
    wins: int
    games: int
    rating: float | None
    rated_games: int
    over_limit: int  # earned, but not in `points`
    username: str
    hard_wins: int  # on the computer board, where `wins` has the easy ones too
    medium_wins: int

    @property
    def is_champion(self) -> bool:
        """On the board of a season that has ended."""
        return self.rank == 1 and self.points > 0

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.username)


class EntryKind(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    VOIDED_GAMES = auto()  # of a player, or of two
    RESTORED_GAMES = auto()
    HID = auto()
    UNHID = auto()
    STOPPED = auto()  # by a moderator
    STOPPED_BY_VOTE = auto()
    CLOSED_IDLE = auto()  # one person's game, to get its channel back
    REMOVED_PLAYER = auto()
    ENDED_SEASON = auto()
    FIXED_RULES = auto()
    FREED_RULES = auto()
    NAMED_ROLE = auto()  # its subject is a title and a role's id, with a space between
    CLEARED_ROLE = auto()  # likewise


@dataclass(frozen=True, slots=True)
class Entry:
    at: float
    action: EntryKind
    by: Person | None  # None: the calendar
    subject: str = ""  # a game's id, a rule set's name, a season's number or a number of games
    reason: str = ""
    player: Person | None = None  # whom it was about
    opponent: Person | None = None
    season: Season | None = None  # the one that ended; filled in on reading


@dataclass(frozen=True, slots=True)
class Member:
    person: Person
    games: int  # ranked
    hidden: bool


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    seasons: list[Season]  # the current one first
    page: int
    pages: int
    rows: list[Standing]
    own: Standing | None
    own_hidden: bool
    recomputing: bool  # the ratings are


@dataclass(frozen=True, slots=True)
class OneSided:
    """A season's leader who won most of their points against one opponent."""

    leader: str
    opponent: str
    share: float


@dataclass(frozen=True, slots=True)
class Partnership:
    partner: Person
    wins: int
    games: int


@dataclass(frozen=True, slots=True)
class Record:
    """Every figure is of ranked games, unless it says otherwise."""

    person: Person
    standing: Standing | None  # of all time, by rating
    hidden: bool
    season: Season
    in_season: Standing | None
    titles: list[Season]  # the latest first
    nights: NightRecord  # of any kind
    average_place: float
    streak: int
    best_streak: int
    ratings: list[int]  # from the start, then after each game
    against_asker: tuple[int, int, int] | None  # ahead, level, behind
    against_computers: dict[Difficulty, tuple[int, int]]  # wins and games, by the hardest there
    recent: list[Line]  # of any kind, the latest first
    daily_streak: int = 0
    best_partner: Partnership | None = None
