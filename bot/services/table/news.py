"""Which events a hand has yet to tell its player, and which of their moves were made for them."""

from collections.abc import Callable
from dataclasses import replace

from data.model.game import Game
from engine.events import Drew, EndsTurn, Event, Why
from engine.state import put
from engine.view import Phase


def around_click(game: Game, seat: int, click: Callable[[Game], Game]) -> Game:
    """The news begins anew with the click that ends a turn, and no sooner."""
    assert game.state is not None
    unset, turn = (0,) * len(game.table.players), game.state.turn.number
    made_for, count = first_made_for(game, seat), len(game.events)
    # A move can drop old events, so the click's own start is kept where that adjusts it.
    game = click(replace(game, clicked_to=put(game.clicked_to or unset, seat, count)))
    assert game.state is not None
    start, end = game.clicked_to[seat], len(game.events)
    if game.state.phase is not Phase.PLAYING or game.state.turn.number != turn:
        game = replace(game, news_from=put(game.news_from or unset, seat, start))
    elif made_for is not None:  # which the hand goes on telling
        end = max(start - (count - made_for), 0)
    return replace(game, clicked_to=put(game.clicked_to, seat, end))


def first_made_for(game: Game, seat: int) -> int | None:
    """Where in the game's events the seat's first move is since its person last clicked."""
    later = range(game.clicked_to[seat] if game.clicked_to else 0, len(game.events))
    timed_out = game.table.players[seat].missed > 0
    return next((at for at in later if _is_move(seat, game.events[at], timed_out=timed_out)), None)


def _is_move(seat: int, event: Event, *, timed_out: bool) -> bool:
    if isinstance(event, Drew):  # a penalty can also be drawn with no move at all
        is_move = event.why is Why.TURN or (timed_out and event.why is Why.PENALTY)
        return is_move and event.seat == seat
    return isinstance(event, EndsTurn) and event.seat == seat
