"""The hard player: a network rates each move by its features, and it makes the best."""

from collections.abc import Sequence

from engine.computers import features
from engine.computers.network import NEWEST, network
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.events import Event
from engine.moves import Play, TurnMove
from engine.view import View

GOING_OUT = 1000.0  # above any other rating: the network is never trained on passing that up


def hard(view: View, events: Sequence[Event], edition: int = NEWEST) -> TurnMove:
    """It uses no chance, so a hint is exactly the move that it would make."""
    return ranked(view, events, edition)[0]


def ranked(view: View, events: Sequence[Event], edition: int = NEWEST) -> list[TurnMove]:
    """The moves worth weighing, the best first."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves
    rated = zip(ratings(view, events, moves, edition), moves, strict=True)
    return [move for _, move in sorted(rated, key=lambda pair: -pair[0])]


def ratings(
    view: View, events: Sequence[Event], moves: Sequence[TurnMove], edition: int = NEWEST
) -> list[float]:
    """For any legal moves of the seat on turn. Higher is better, and only differences count."""
    position = Position(view, events)
    noticed = [features.of_move(position, move) for move in moves]
    outputs = network(edition).outputs(features.of_table(position), noticed)
    return [
        rating + GOING_OUT * (isinstance(move, Play) and len(move.cards) == len(view.hand))
        for move, (rating, _) in zip(moves, outputs, strict=True)
    ]
