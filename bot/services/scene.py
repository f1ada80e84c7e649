"""What one person may see of a game. Screens get this, and never the game."""

from dataclasses import dataclass

from data.games import Game
from data.tables import Table
from engine.events import Called, Event, seen_by
from engine.scoring import places
from engine.view import View

RECENT = 16  # as many events as the table's story can tell


@dataclass(frozen=True, slots=True)
class Scene:
    table: Table
    view: View
    events: tuple[Event, ...]
    places: tuple[int, ...]  # by seat, once the game is closed


def scene_for(game: Game, user_id: int | None) -> Scene:
    """Of a game that has been dealt. Anyone without a seat is an onlooker."""
    assert game.state is not None
    seat = None if user_id is None else game.table.seat_of(user_id)
    events = seen_by(seat, game.events[-RECENT:])
    last = events[-1] if events else None
    if isinstance(last, Called) and len(game.state.hands[last.seat]) > 1:
        events = events[:-1]  # an early call is told with its play, which saves a redraw of all
    final = places(game.state) if game.table.ending else ()
    return Scene(game.table, game.state.view(seat), events, final)
