"""What one person may see of a game. Screens get this, and never the game."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.services.table.news import first_made_for
from data.model.game import Game
from data.model.table import Table
from data.model.table_parts import Ending
from engine.events import (
    Called,
    Charged,
    Drew,
    Event,
    Reshuffled,
    Why,
    seen_by,
)
from engine.moves import Call, Catch, End, Play, SeatMove, write_move
from engine.scoring import places, played_out
from engine.state import State
from engine.view import Phase, View

ANY_MOMENT = 0

_ENDED = f" {write_move(End())} "

RECENT = 16  # as many events as the table's story can tell


def moment_of(view: View, move: SeatMove) -> int:
    """The number in a move's button, which says for how long the button holds.

    Discord rejects a click on an id that a redraw has replaced, so an id changes no sooner than its
    meaning: a card's lasts the turn, and a call's the game. Draw and Pass hold for one decision, so
    that a double click makes one move.
    """
    if isinstance(move, Call | Catch):
        return ANY_MOMENT
    return view.turn.number if isinstance(move, Play) else view.decision


def on_last_card(view: View) -> list[int]:
    """The others who are down to one, whether or not they called."""
    return [seat for seat, held in enumerate(view.counts) if held == 1 and seat != view.seat]


@dataclass(frozen=True, slots=True)
class VisibleGame:
    table: Table
    view: View
    events: tuple[Event, ...]  # the latest
    news: tuple[Event, ...]  # all from the reader's own last move on, or from the deal
    made_for: int | None  # where in the news the first move is that was made for the reader
    places: tuple[int, ...]  # by seat, once the game is closed
    walked_out: bool  # see `walked_out_too_soon`
    ended_early: bool  # at the limit on moves, or with only computers left in


def visible_to(game: Game, user_id: int | None) -> VisibleGame:
    """Of a game that has been dealt. Anyone without a seat is an onlooker."""
    assert game.state is not None
    seat = None if user_id is None else game.table.seat_of(user_id)
    view, events = game.state.view(seat), game.events
    if view.phase is Phase.PLAYING and not view.on_turn and not game.table.ending:
        view, events = _without_turn_so_far(view, events)
    start = game.news_from[seat] if game.news_from and seat is not None else 0
    made_for = None if seat is None else first_made_for(game, seat)
    final = final_places(game.table, game.state) if game.table.ending else ()
    return VisibleGame(
        game.table,
        view,
        seen_by(seat, events[-RECENT:]),
        () if seat is None else seen_by(seat, events[start:]),
        None if made_for is None else made_for - start,
        final,
        walked_out_too_soon(game.table, game.state),
        game.moves.endswith(_ENDED),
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
    to_hide, stock, totals = drawn, view.stock, list(view.totals)
    while earlier and (to_hide or called_early):
        match event := earlier.pop():
            case Drew(seat=drawer, why=Why.TURN) if drawer == seat and to_hide:
                to_hide, stock = to_hide - 1, stock + 1
            case Reshuffled() if to_hide:
                stock = 0  # it had just run out
            case Charged(amount=amount) if to_hide:
                totals = [each - amount * (at in view.side(seat)) for at, each in enumerate(totals)]
            case Called(seat=caller) if caller == seat:
                called_early = False
            case _:
                kept.append(event)
    counts = (*view.counts[:seat], view.counts[seat] - drawn, *view.counts[seat + 1 :])
    turn = replace(view.turn, drawn=0, may_draw=True)
    view = replace(view, counts=counts, stock=stock, totals=tuple(totals), turn=turn)
    return view, (*earlier, *reversed(kept))


def final_places(table: Table, state: State) -> tuple[int, ...]:
    """Those of the cards, with whoever was mostly absent behind everyone who stayed and played.

    Otherwise a loser could have a computer spoil a rival's win. A pair keeps its place while
    either of the two stayed and played.
    """
    standings = [
        (
            left := seat in state.leavers and seat not in state.placed,
            not left and _nobody_played(table, seat, table.placed_as_absent),
            place,
        )
        for seat, place in enumerate(places(state))
    ]
    to_a_side = len(table.side(0))
    return tuple(1 + sum(other < own for other in standings) // to_a_side for own in standings)


def _nobody_played(table: Table, seat: int, was_absent: Callable[[int], bool]) -> bool:
    side = table.side(seat)
    return any(map(was_absent, side)) and all(
        was_absent(each) or table.players[each].departure for each in side
    )


def only_absentees_stayed(table: Table, seats: list[int]) -> bool:
    """Of the seats that a walk-out left."""
    return any(_nobody_played(table, s, lambda s: table.players[s].mostly_absent) for s in seats)


def walked_out_too_soon(table: Table, state: State) -> bool:
    """Whether leaving ended the game in its first lap, or left only someone who was mostly away."""
    if table.ending is not Ending.FINISHED or played_out(state):
        return False
    first_lap = sum(p.turns for p in table.players) < len(table.players) and not any(state.totals)
    return first_lap or only_absentees_stayed(table, state.seats)
