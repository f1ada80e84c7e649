"""The hard player: it rates each move by its features, and makes the best."""

from collections.abc import Mapping, Sequence

from engine.computers.features import features
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.computers.weights import weights_for
from engine.events import Event
from engine.moves import TurnMove
from engine.view import View


def hard(view: View, events: Sequence[Event]) -> TurnMove:
    """It uses no chance, so a hint is exactly the move that it would make."""
    return ranked(view, events)[0]


def ranked(view: View, events: Sequence[Event]) -> list[TurnMove]:
    """The moves worth weighing, the best first."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves
    position, weights = Position(view, events), weights_for(view)
    return sorted(moves, key=lambda move: -rating(position, move, weights))


def rating(position: Position, move: TurnMove, weights: Mapping[str, float]) -> float:
    return sum([weights[name] * value for name, value in features(position, move)])
