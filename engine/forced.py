"""Turns that leave nothing to decide, and whether making one unasked would show a hidden card."""

from collections import Counter
from dataclasses import replace

from engine.legality import allowed, namings, playable
from engine.moves import Catch, Draw, Pass, Play, TurnMove
from engine.rules import AfterDraw
from engine.several import companions
from engine.view import View


def only_move(view: View) -> TurnMove | None:
    """The one thing that the seat on turn can do, if there is only one."""
    seat = view.seat
    if seat is None or not view.on_turn or allowed(view, Catch(seat)):
        return None
    moves: list[TurnMove] = [move for move in (Draw(seat), Pass(seat)) if allowed(view, move)]
    for card in playable(view):
        if companions(view, (card,)):
            return None
        moves += [Play(seat, (card,), *named) for named in namings(view, (card,))]
    return moves[0] if len(moves) == 1 else None


def shows_nothing_more(view: View, move: TurnMove) -> bool:
    """Whether the table learns no more from this being forced than from seeing it made."""
    if isinstance(move, Play):
        return len(view.hand) == 1
    unplayed = Counter(view.rules.deck * view.rules.decks(len(view.counts))) - Counter(view.pile)
    with_every_card = replace(view, hand=tuple(unplayed.elements()))
    if not playable(with_every_card):
        return True
    if isinstance(move, Draw) and view.rules.after_draw is AfterDraw.MAY_PLAY:
        return False  # a turn that then stood still would show a card that its player may keep back
    return not allowed(with_every_card, move)
