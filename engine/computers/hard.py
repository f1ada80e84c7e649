"""The hard player: it rates each move by its features, and makes the best."""

from collections.abc import Sequence

from engine.computers.features import features
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.computers.weights import weights_for
from engine.events import Event
from engine.moves import Play, TurnMove
from engine.view import View

GOING_OUT = 1000.0  # more than any other features add up to


def hard(view: View, events: Sequence[Event]) -> TurnMove:
    """It uses no chance, so a hint is exactly the move that it would make."""
    return ranked(view, events)[0]


def ranked(view: View, events: Sequence[Event]) -> list[TurnMove]:
    """The moves worth weighing, the best first."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves
    rated = zip(ratings(view, events, moves), moves, strict=True)
    return [move for _, move in sorted(rated, key=lambda pair: -pair[0])]


def ratings(view: View, events: Sequence[Event], moves: Sequence[TurnMove]) -> list[float]:
    """For any legal moves of the seat on turn. Higher is better, and only differences count."""
    position, weights = Position(view, events), weights_for(view)
    return [
        sum([weights[name] * value for name, value in features(position, move)])
        + GOING_OUT * (isinstance(move, Play) and len(move.cards) == len(view.hand))
        for move in moves
    ]
