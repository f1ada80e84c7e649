"""A game as one value, hidden cards and all, and the replay of a finished one."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pydantic import Discriminator, Field

from data.model.player import NameProof
from data.model.table import Table
from data.model.table_parts import TablePart
from engine.cards import Card, Cards
from engine.events import Event
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.scoring import places
from engine.state import State
from engine.view import Phase

MAX_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class FirstDeal:
    dealer: int
    starter: Card
    hands: tuple[Cards, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(dealer=state.dealer, starter=state.pile[0], hands=state.hands)


@dataclass(frozen=True, slots=True)
class Outcome:
    finished: bool  # false for a game that was stopped
    places: tuple[int, ...]
    totals: tuple[int, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        finished = state.phase is Phase.OVER
        return cls(finished=finished, places=places(state), totals=state.totals)


@dataclass(frozen=True, slots=True)
class Proof:
    fingerprint: str
    names: tuple[NameProof, ...]  # by seat


@dataclass(frozen=True, slots=True)
class Replay:
    game: str
    players: Annotated[tuple[str, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules
    seal: str
    seed: str
    deal: FirstDeal
    moves: tuple[str, ...]
    result: Outcome
    proof: Proof | None = None  # None: the game ended under format 1


@dataclass(frozen=True, slots=True)
class Game:
    """One snapshot holds it all, so a move, its log entry and its deadline commit together."""

    table: Table
    seed: str = field(repr=False)
    state: State | None = None  # None in the lobby
    events: tuple[Annotated[Event, Discriminator("kind")], ...] = field(default=(), repr=False)
    moves: str = ""  # every move so far, in notation, each followed by a space
    made_for: str = ""  # likewise, the places in `moves` of those that a computer made for a person
    version: int = 0
    # Places in `events`, by seat. Empty: all are 0.
    news_from: tuple[int, ...] = ()  # of the click that last ended its turn
    clicked_to: tuple[int, ...] = ()  # its moves from here on were made for it

    def having(self, *parts: TablePart) -> "Game":
        return replace(self, table=self.table.having(*parts))
