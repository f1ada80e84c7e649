"""The public facts of a table: who sits at it, by what rules, and how it ended."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from data.model.night import NightTable
from data.model.people import HandPlace, Person
from data.model.player import Player, TableNotice
from data.model.table_parts import Ending, Gain, Lesson, Pause
from data.model.venue import Channel, Venue
from engine.rules import Rules
from engine.view import Showdown


class Pace(StrEnum):
    FAST = auto()
    LIVE = auto()
    SLOW = auto()
    UNTIMED = auto()  # a solo game


class Kind(StrEnum):
    RANKED = auto()
    COMPUTER = auto()
    CASUAL = auto()


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    guild_id: int  # as in Channel
    channel_id: int  # 0 for a solo game
    channel_name: str
    host_id: int
    players: tuple[Player, ...]  # from the deal on, a player's index is their seat
    rules: Rules
    rules_name: str
    pace: Pace
    seal: str
    deadline: float
    moved_at: float = 0
    given_back_at: float = 0  # the deadline makes up for all the time lost before this
    clock_waits: bool = False  # the player on turn could not be told, so is not timed out
    venue: Venue = Venue.SERVER
    lessons: tuple[Lesson, ...] = ()  # those that a solo game has yet to teach
    night: NightTable | None = None
    casual: bool = False
    season_rules: Rules | None = None  # if set, only these are ranked
    host_awaited_from: float = 0  # in the lobby: since then the host has shown no sign of life
    barred: tuple[int, ...] = ()  # who was removed, and cannot join again
    queue: tuple[Player, ...] = ()  # who came after the deal
    notices: tuple[TableNotice, ...] = ()
    has_invited: bool = False  # its players, to a rematch
    pause: Pause = field(default_factory=Pause)
    ready: tuple[int, ...] = ()  # who has asked for the next round
    stop_votes: tuple[int, ...] = ()
    played_on: int | None = None  # the seat that has just voted a stop down
    voted_at: float = 0
    last_showdown: Showdown | None = None  # of the round before this one
    ending: Ending | None = None
    stopped_by: Person | None = None
    open_seed: str | None = None  # published once the game is over
    fingerprint: str | None = None  # likewise
    gains: tuple[Gain, ...] = ()

    @property
    def channel(self) -> Channel:
        return Channel(self.guild_id, self.channel_id, self.channel_name, self.venue)

    @property
    def people(self) -> dict[int, Player]:
        """The people still at the table, by user id."""
        return {p.user_id: p for p in self.players if p.user_id is not None and not p.departure}

    @property
    def present(self) -> dict[int, Player]:
        """Those of them who are playing their own seats."""
        return {user_id: p for user_id, p in self.people.items() if not p.stand_in}

    @property
    def everyone_is_away(self) -> bool:
        anyone = False
        for player in self.players:  # without building `present`: each move asks dozens of times
            if player.user_id is not None and not player.departure:
                if not player.stand_in:
                    return False
                anyone = True
        return anyone

    @property
    def stands_still(self) -> bool:
        """Nobody is on turn, not even a computer."""
        return self.pause.is_running or self.everyone_is_away

    @property
    def queued(self) -> dict[int, Player]:
        return {p.user_id: p for p in self.queue if p.user_id is not None}

    def without_queued(self, user_id: int) -> "Table":
        return replace(self, queue=tuple(p for p in self.queue if p.user_id != user_id))

    def may_deal_in(self, user_id: int) -> bool:
        """Not someone who has left this game, or they could shed a bad score that way."""
        return self.kind is not Kind.RANKED and self.seat_of(user_id) is None

    @property
    def off_season_rules(self) -> bool:
        return self.season_rules is not None and not self.rules.plays_like(self.season_rules)

    @property
    def kind(self) -> Kind:
        if any(player.computer for player in self.players):
            return Kind.COMPUTER
        return Kind.CASUAL if self.casual or self.off_season_rules else Kind.RANKED

    def sends_hand_by_dm(self, user_id: int) -> bool:
        wish = self.people[user_id].preferences.hand
        return wish is HandPlace.DM and self.venue.has_channel_routes

    def seat_of(self, user_id: int) -> int | None:
        return next((s for s, p in enumerate(self.players) if p.user_id == user_id), None)

    def names(self) -> set[int]:
        """Every user id in this record."""
        ids = {player.user_id for player in self.players if player.user_id is not None}
        ids |= {*self.queued, *self.barred}
        ids |= {each for n in self.notices for each in (n.user_id, n.about_id) if each}
        return ids | {self.host_id} | ({self.stopped_by.id} if self.stopped_by else set())
