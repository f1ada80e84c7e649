"""Playing a game again from its seed and its moves."""

from collections.abc import Iterator, Sequence

from engine.dealing import new_game
from engine.events import Event
from engine.moves import AddSeat, read_move, write_move
from engine.play import apply
from engine.rules import Rules
from engine.state import State


def first_seats(players: int, moves: Sequence[str]) -> int:
    """How many of a game's players had a seat at its first deal."""
    return players - moves.count(write_move(AddSeat()))


def replay(
    rules: Rules, players: int, seed: str, moves: Sequence[str]
) -> Iterator[tuple[State, list[Event]]]:
    """The deal, then the game after each move. Raises IllegalMove or ValueError at a bad one."""
    state, events = new_game(rules, first_seats(players, moves), seed)
    yield state, events
    for notation in moves:
        state, events = apply(state, read_move(notation))
        yield state, events
