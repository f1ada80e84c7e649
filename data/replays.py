"""A replay: enough to play a finished game again and check it."""

from dataclasses import dataclass
from typing import Self

from data.game_table import NameProof
from engine.cards import Card, Cards
from engine.rules import Rules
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
    players: tuple[str, ...]
    rules: Rules
    seal: str
    seed: str
    deal: FirstDeal
    moves: tuple[str, ...]
    result: Outcome
    proof: Proof | None = None  # None: the game ended under format 1
