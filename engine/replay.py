"""Playing a game again from its seed and its moves."""

from collections.abc import Iterable, Iterator

from engine.dealing import new_game
from engine.events import Event
from engine.moves import read_move
from engine.play import apply
from engine.rules import Rules
from engine.state import State


def replay(
    rules: Rules, players: int, seed: str, moves: Iterable[str]
) -> Iterator[tuple[State, list[Event]]]:
    """The deal, then the game after each move. Raises IllegalMove or ValueError at a bad one."""
    state, events = new_game(rules, players, seed)
    yield state, events
    for notation in moves:
        state, events = apply(state, read_move(notation))
        yield state, events
