"""The replay file: enough to play a finished game again and check it."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from engine.cards import Card, Cards
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.scoring import places
from engine.state import State
from engine.view import Phase

MAX_BYTES = 1_000_000


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class FirstDeal(_Part):
    dealer: int
    starter: Card
    hands: tuple[Cards, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(dealer=state.dealer, starter=state.pile[0], hands=state.hands)


class Outcome(_Part):
    finished: bool  # false for a game that was stopped
    places: tuple[int, ...]
    totals: tuple[int, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        finished = state.phase is Phase.OVER
        return cls(finished=finished, places=places(state), totals=state.totals)


class Replay(_Part):
    format: Literal[1]
    game: str
    players: Annotated[tuple[str, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules
    seal: str
    seed: str
    deal: FirstDeal
    moves: tuple[str, ...]
    result: Outcome
