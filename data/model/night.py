"""A game night as one value: its plan, who came, its tables, and what is still to be announced."""

import hashlib
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from data.model.people import Person
from data.model.rules import RuleSet
from data.model.venue import LeagueId
from engine.rules import Length, Rules

FINAL = 0  # the number of the final's table; the others count from 1
MOST_SEATS = 200


@dataclass(frozen=True, slots=True)
class NightTable:
    """Marks a table that a game night dealt. Its seats, rules and clock are the night's affair."""

    id: str  # of the night
    channel_id: int  # where the night's standings are
    round: int
    final: bool
    ends_at: float
    time_up: bool = False


class Stage(StrEnum):
    SIGN_UP = auto()
    CHECK_IN = auto()
    SHORT_OF_PLAYERS = auto()  # past its time, with too few confirmed
    SEATING = auto()  # the next round waits for its threads
    PLAYING = auto()
    BREAK = auto()
    OVER = auto()


class NightEnding(StrEnum):
    WON = auto()
    CANCELLED = auto()
    TOO_FEW = auto()
    DESERTED = auto()
    NO_THREADS = auto()
    MISSED = auto()  # the bot was away for too long
    RESTORED = auto()  # it came back with a backup
    UNREACHABLE = auto()  # the channel or the server is gone


class Attendance(StrEnum):
    SIGNED_UP = auto()
    PRESENT = auto()
    WAITING = auto()  # here with no seat, once the night has begun
    GONE = auto()
    BARRED = auto()  # removed by a moderator


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    name: str
    username: str
    attendance: Attendance
    joined_in: int = 0  # the round in which they last joined; 0 before the first

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.username)


@dataclass(frozen=True, slots=True)
class Sitting:
    """One table of one round."""

    round: int
    number: int
    game_id: str
    thread_id: int
    user_ids: tuple[int, ...]
    closed: bool = False
    places: tuple[int, ...] = ()  # by seat, if the game was played to its end
    leavers: tuple[int, ...] = ()
    void: bool = False
    absent: tuple[int, ...] = ()  # most of their turns were played for them

    @property
    def decided(self) -> bool:
        return bool(self.places) and not self.void

    def scores(self, user_id: int) -> bool:
        return user_id not in self.leavers and user_id not in self.absent


class NoticeKind(StrEnum):
    OPEN = auto()  # the sign-up, to the organiser's role
    DAY_BEFORE = auto()
    MOVED = auto()
    MOVED_FOR_GOOD = auto()  # to the regulars who skip this week
    MOVED_UP = auto()  # from the waiting list
    MOVED_DOWN = auto()
    TAKEN_OFF = auto()
    LAST_WEEK = auto()  # to the regulars of a night that no longer repeats
    REMINDER = auto()  # to confirm
    SEATS = auto()
    END = auto()
    OLD_BOARD = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    """A message to post or delete, stored in the same commit as its cause."""

    kind: NoticeKind
    number: int = 0  # which of the sittings, the old board's id, or else which of the mentions
    user_ids: tuple[int, ...] = ()


class RulesFrom(StrEnum):
    DEFAULT = auto()  # the season's, or else the server's
    ORGANISER = auto()
    UNKNOWN = auto()  # release 2.0.0 did not say


@dataclass(frozen=True, slots=True)
class NightRules:
    rule_set: RuleSet
    source: RulesFrom = RulesFrom.ORGANISER
    length: Length | None = None  # if the organiser asked for one
    season_rules: Rules | None = None  # if set, only these are ranked

    @property
    def unranked(self) -> bool:
        ranked = self.season_rules
        return ranked is not None and not self.rule_set.rules.plays_like(ranked)


@dataclass(frozen=True, slots=True)
class NightPlan:
    """What an organiser can change for one week or for good."""

    starts_at: float
    rules: NightRules  # they follow the season until the first deal
    rounds: int  # before the final
    seats: int = MOST_SEATS


@dataclass(frozen=True, slots=True)
class Regular:
    """Someone who is signed up every week."""

    person: Person
    missed: int = 0  # nights in a row


@dataclass(frozen=True, slots=True)
class Weekly:
    zone: str
    minute_of_day: int  # on that zone's clocks
    empty_weeks: int = 0  # in a row, before this one
    usual: NightPlan | None = None  # as this week would have been, had it not been changed
    regulars: tuple[Regular, ...] = ()


@dataclass(frozen=True, slots=True)
class RolePing:
    role_id: int
    any_role: bool  # the organiser may ping even a role that is not open to mentions


@dataclass(frozen=True, slots=True)
class Night:
    id: str
    league_id: LeagueId
    channel_id: int
    plan: NightPlan
    weekly: Weekly | None
    seed: str  # for seating and lots; each game has its own
    stage: Stage
    deadline: float  # of the stage
    counted_from: float  # time lost before this has been given back, or concerns another stage
    ping: RolePing | None = None
    listed: bool = False  # among the server's events
    listed_as: str = ""  # a digest of what its event last said
    entrants: tuple[Entrant, ...] = ()  # in the order of their claim to a seat
    sittings: tuple[Sitting, ...] = ()
    threads_refused: bool = False
    notices: tuple[Notice, ...] = ()
    mentions_made: int = 0  # numbers the notices that mention people
    board_id: int = 0  # the message with the sign-up or the standings; 0: to be posted
    boards_replaced: int = 0
    ending: NightEnding | None = None
    cancelled_by: Person | None = None
    winner_id: int | None = None
    next_at: float | None = None  # the weekly night that follows this one
    settled: bool = False  # it is over, its tables are closed and its last messages are out
    bar_marks: tuple[str, ...] = ()  # of those who are kept out and are no entrants, until the end

    @property
    def starts_at(self) -> float:
        return self.plan.starts_at

    @property
    def rounds(self) -> int:
        return self.plan.rounds

    @property
    def rules(self) -> NightRules:
        return self.plan.rules

    @property
    def rule_set(self) -> RuleSet:
        return self.rules.rule_set

    @property
    def usual_plan(self) -> NightPlan:
        return (self.weekly and self.weekly.usual) or self.plan

    @property
    def regulars(self) -> dict[int, Regular]:
        return {each.person.id: each for each in self.weekly.regulars} if self.weekly else {}

    @property
    def waiting_list(self) -> list[int]:
        if self.begun:
            return self.who(Attendance.WAITING)
        return [each.id for each in self.entrants[self.plan.seats :]]

    @property
    def round(self) -> int:
        """The latest that was dealt. A final is a round too."""
        return self.sittings[-1].round if self.sittings else 0

    @property
    def latest_sittings(self) -> list[Sitting]:
        return [each for each in self.sittings if each.round == self.round]

    @property
    def finals(self) -> list[Sitting]:
        return [each for each in self.sittings if each.number == FINAL]

    @property
    def begun(self) -> bool:
        return self.stage not in (Stage.SIGN_UP, Stage.CHECK_IN, Stage.SHORT_OF_PLAYERS)

    def with_rules(self, rules: NightRules) -> "Night":
        return replace(self, plan=replace(self.plan, rules=rules))

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.id == user_id), None)

    def who(self, *attendance: Attendance) -> list[int]:
        return [each.id for each in self.entrants if each.attendance in attendance]

    def bars(self, user_id: int) -> bool:
        return user_id in self.who(Attendance.BARRED) or self.mark_of(user_id) in self.bar_marks

    def mark_of(self, user_id: int) -> str:
        """Knows an id again, in this night only, and is too short to spell one out."""
        return hashlib.sha256(f"{self.seed} bar {user_id}".encode()).hexdigest()[:8]


@dataclass(frozen=True, slots=True)
class RulesEffect:
    """What a change of the season's rules means for the nights of one channel."""

    channel_id: int
    under_way: bool  # that night finishes as it began
    coming: NightRules | None  # of the next night to be dealt there
    changed: bool  # those are not the rules that it had
