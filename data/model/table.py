"""The public facts of a table: who sits at it, by what rules, and how it ended."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from data.model.daily import DailyTry
from data.model.night import NightTable
from data.model.people import HandPlace, Person
from data.model.player import Player, TableNotice
from data.model.table_parts import (
    Clock,
    Closing,
    Ending,
    Gain,
    Lesson,
    Lobby,
    Stakes,
    TablePart,
    Votes,
)
from data.model.venue import Channel, LeagueId, Venue
from engine.computers.difficulty import Difficulty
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
    league_id: LeagueId
    channel_id: int  # 0 for a solo game
    channel_name: str
    host_id: int
    players: tuple[Player, ...]  # from the deal on, a player's index is their seat
    rules: Rules
    rules_name: str
    pace: Pace
    seal: str
    clock: Clock = field(default_factory=Clock)
    lobby: Lobby = field(default_factory=Lobby)
    votes: Votes = field(default_factory=Votes)
    stakes: Stakes = field(default_factory=Stakes)
    closing: Closing | None = None
    venue: Venue = Venue.SERVER
    casual: bool = False
    season_rules: Rules | None = None  # if set, only these are ranked
    notices: tuple[TableNotice, ...] = ()
    last_showdown: Showdown | None = None  # of the round before this one
    lessons: tuple[Lesson, ...] = ()  # those that a solo game has yet to teach
    is_custom_solo: bool = False  # not the game that a newcomer gets there
    night: NightTable | None = None
    daily: DailyTry | None = None  # a solo game that is a try at the daily deal
    language: str | None = None  # unless its server has one. None: its host's

    def having(self, *parts: TablePart) -> "Table":
        """Each takes the place of the part of its kind."""
        changes: dict[str, Any] = {type(part).__name__.lower(): part for part in parts}
        return replace(self, **changes)

    @property
    def ending(self) -> Ending | None:
        return self.closing.ending if self.closing else None

    @property
    def stopped_by(self) -> Person | None:
        return self.closing.stopped_by if self.closing else None

    @property
    def gains(self) -> tuple[Gain, ...]:
        return self.closing.gains if self.closing else ()

    @property
    def channel(self) -> Channel:
        return Channel(self.league_id, self.channel_id, self.channel_name, self.venue)

    @property
    def people(self) -> dict[int, Player]:
        """The people still at the table, by user id."""
        return {p.user_id: p for p in self.players if p.user_id is not None and not p.departure}

    @property
    def still_in(self) -> dict[int, Player]:
        """Those of them who are not knocked out."""
        return {user_id: p for user_id, p in self.people.items() if not p.is_out}

    @property
    def present(self) -> dict[int, Player]:
        """Those still in who are playing their own seats."""
        return {user_id: p for user_id, p in self.people.items() if not (p.stand_in or p.is_out)}

    @property
    def everyone_is_away(self) -> bool:
        anyone = False
        for player in self.players:  # without building `present`: each move asks dozens of times
            if player.user_id is not None and not (player.departure or player.is_out):
                if not player.stand_in:
                    return False
                anyone = True
        return anyone

    @property
    def stands_still(self) -> bool:
        """Nobody is on turn, not even a computer."""
        return self.clock.pause is not None or self.everyone_is_away

    @property
    def queued(self) -> dict[int, Player]:
        return {p.user_id: p for p in self.lobby.queue if p.user_id is not None}

    def without_queued(self, user_id: int) -> "Table":
        queue = tuple(p for p in self.lobby.queue if p.user_id != user_id)
        return self.having(replace(self.lobby, queue=queue))

    def without_wishes(self, user_id: int) -> "Table":
        """Those that this person made, and those for them as a partner."""
        wishes = tuple(each for each in self.lobby.wishes if user_id not in (each.by, each.partner))
        return self.having(replace(self.lobby, wishes=wishes))

    def side(self, seat: int) -> tuple[int, ...]:
        """From the deal on: the seat and any partner's, the lower first."""
        return self.rules.side(seat, len(self.players))

    def left_partner(self, seat: int) -> bool:
        """While the pair's place was still open. That is a loss, however the pair then does."""
        player = self.players[seat]
        return self.rules.partners and bool(player.departure and player.stand_in)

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

    @property
    def has_hints(self) -> bool:
        return self.kind is not Kind.RANKED and self.daily is None

    @property
    def hardest_computer(self) -> Difficulty | None:
        """The hardest level that every person plays against, so a partner's does not count."""
        if self.kind is not Kind.COMPUTER:
            return None
        levels = list(Difficulty)
        by_seat = {s: levels.index(p.computer) for s, p in enumerate(self.players) if p.computer}
        faced = (
            max((level for other, level in by_seat.items() if other not in self.side(s)), default=0)
            for s, player in enumerate(self.players)
            if not player.computer
        )
        return levels[min(faced, default=0)]

    def placed_as_absent(self, seat: int) -> bool:
        counts = self.closing is None or self.closing.absence_counts
        return counts and self.players[seat].mostly_absent

    def sends_hand_by_dm(self, user_id: int) -> bool:
        wish = self.people[user_id].preferences.hand
        return wish is HandPlace.DM and self.venue.has_channel_routes

    def seat_of(self, user_id: int) -> int | None:
        return next((s for s, p in enumerate(self.players) if p.user_id == user_id), None)

    def user_ids(self) -> set[int]:
        """Every user id in this record."""
        ids = {player.user_id for player in self.players if player.user_id is not None}
        ids |= {*self.queued, *self.lobby.barred}
        ids |= {each for w in self.lobby.wishes for each in (w.by, w.partner) if type(each) is int}
        ids |= {each for n in self.notices for each in (n.user_id, n.about_id) if each}
        return ids | {self.host_id} | ({self.stopped_by.id} if self.stopped_by else set())
