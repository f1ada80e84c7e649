"""What one person may see of a game. Screens get this, and never the game."""

from dataclasses import dataclass, replace

from bot.services.placing import final_places
from data.game_table import Table
from data.games import Game
from engine.events import Called, Drew, Event, Reshuffled, Why, seen_by
from engine.view import Phase, View

RECENT = 16  # as many events as the table's story can tell


@dataclass(frozen=True, slots=True)
class VisibleGame:
    table: Table
    view: View
    events: tuple[Event, ...]  # the latest
    news: tuple[Event, ...]  # all from the reader's own last move on, or from the deal
    places: tuple[int, ...]  # by seat, once the game is closed


def visible_to(game: Game, user_id: int | None) -> VisibleGame:
    """Of a game that has been dealt. Anyone without a seat is an onlooker."""
    assert game.state is not None
    seat = None if user_id is None else game.table.seat_of(user_id)
    view, events = game.state.view(seat), game.events
    if view.phase is Phase.PLAYING and not view.on_turn and not game.table.ending:
        view, events = _without_turn_so_far(view, events)
    news = () if seat is None else events[game.news_from[seat] if game.news_from else 0 :]
    final = final_places(game.table, game.state) if game.table.ending else ()
    return VisibleGame(
        game.table, view, seen_by(seat, events[-RECENT:]), seen_by(seat, news), final
    )


def _without_turn_so_far(view: View, events: tuple[Event, ...]) -> tuple[View, tuple[Event, ...]]:
    """Others learn of a turn's draws, and of an early call, when the turn ends.

    One click draws on only while nothing plays, so to show where it stopped would tell the table
    that the last card drawn plays.
    """
    seat, drawn = view.turn.seat, view.turn.drawn
    called_early = seat in view.called and view.counts[seat] > 1
    if not (drawn or called_early):
        return view, events
    earlier, kept = list(events), []
    to_hide, stock = drawn, view.stock
    while earlier and (to_hide or called_early):
        match event := earlier.pop():
            case Drew(seat=drawer, why=Why.TURN) if drawer == seat and to_hide:
                to_hide, stock = to_hide - 1, stock + 1
            case Reshuffled() if to_hide:
                stock = 0  # it had just run out
            case Called(seat=caller) if caller == seat:
                called_early = False
            case _:
                kept.append(event)
    counts = (*view.counts[:seat], view.counts[seat] - drawn, *view.counts[seat + 1 :])
    view = replace(
        view, counts=counts, stock=stock, turn=replace(view.turn, drawn=0, may_draw=True)
    )
    return view, (*earlier, *reversed(kept))
