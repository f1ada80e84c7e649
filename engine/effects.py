"""What a play does to the others. The engine carries this out, and the computers weigh it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle

from engine.card_table import number_of
from engine.cards import Cards, is_run
from engine.owed import Cover, Melee
from engine.rules import Skipping
from engine.view import View


@dataclass(slots=True)
class Effects:
    order: list[int]  # the others, in the order of play from now on
    next: int  # whose turn it is
    sitting_out: tuple[int, ...]
    reverses: bool = False
    skipped: Sequence[int] = ()  # passed over on the way to `next`
    cleared: int = 0  # how many times a penalty was wiped out
    penalty: int = 0  # the sum, which falls on `next`, or if that is the player, on `order[0]`
    drawn_back: list[int] = field(default_factory=list)  # sums that `previous` draws at once
    previous: int = 0
    turns: int = 0  # that `next` must pass on or sit out
    draw_one: list[int] = field(default_factory=list)  # seats that do so at once
    asks: Cover | Melee | None = None  # of `next`


def effects_of(view: View, seat: int, faces: Cards, *, stays: bool = True) -> Effects:
    """From any view of the table before the play. `stays`: the seat has more turns to come."""
    cards = faces[-1:] if is_run(faces) else faces
    table, others = view.rules.pack().jobs, view.after(seat)
    effects = Effects(others, others[0], view.sitting_out, previous=others[-1])
    if melee := view.melee:
        effects.next = melee.attacker if melee.attacker in others else others[0]
        effects.asks = Melee(seat, effects.next)
        return effects
    top, played = table[cards[-1]], [table[card] for card in cards]
    skips = reverses = draws = 0
    again = top.cover or top.melee  # these too leave nobody a turn in which to answer
    for jobs in played:
        skips += jobs.skip
        reverses += jobs.reverse
        draws += jobs.draw or jobs.adds
        again |= jobs.again
    again &= stays
    if reverses % 2 and len(others) > 1:
        effects.reverses = True
        others.reverse()
    # With no stock these would only hand on the card below, which could go round for ever.
    for jobs in played if view.stock else ():
        if jobs.all_draw:
            effects.draw_one += others
        if jobs.second_draws:
            partner = view.partner(seat)
            effects.draw_one.append(others[:2][-1] if partner is None else partner)
    if draws or view.penalty:
        _add_up(view, cards, view.penalty + (view.run if draws else 0), effects)
    if skips and view.rules.skipping is not Skipping.AT_ONCE:
        _offer_skip(view, skips, again=again, effects=effects)
        skips = 0
    if again:
        effects.next = seat
        effects.sitting_out += tuple(others[:skips])
        if top.melee:
            effects.next, effects.asks = others[0], Melee(seat, others[0])
        elif top.cover:
            effects.asks = Cover()
    elif skips or effects.sitting_out:
        ring = [*others, seat] if stays else others
        effects.next, effects.skipped, effects.sitting_out = next_up(
            ring, effects.sitting_out, min(skips, len(others)), seat
        )
    else:
        effects.next = others[0]
    return effects


def next_up(
    ring: Sequence[int], sitting_out: tuple[int, ...], skips: int = 0, player: int | None = None
) -> tuple[int, list[int], tuple[int, ...]]:
    """The seat that gets the turn, those passed over, and the turns left to sit out."""
    waiting, skipped = list(sitting_out), []
    for seat in cycle(ring):
        if seat in waiting:
            waiting.remove(seat)
        elif skips and seat != player:
            skips -= 1
        else:
            break
        skipped.append(seat)
    return seat, skipped, tuple(waiting)


def _add_up(view: View, cards: Cards, amount: int, effects: Effects) -> None:
    rank = view.top.rank  # of the card that last added to the sum
    for card in cards:
        jobs = view.rules.jobs(card)
        if amount and jobs.clears and card.rank is rank:
            effects.cleared += 1
            amount = 0
        if jobs.draw:
            amount, rank = amount + jobs.draw, card.rank
        elif amount and jobs.adds:
            amount, rank = amount + number_of(card), card.rank
        if jobs.backwards:
            effects.drawn_back.append(amount)
            amount = 0
    effects.penalty = amount


def _offer_skip(view: View, skips: int, *, again: bool, effects: Effects) -> None:
    turns = view.turns_owed + skips if view.rules.skipping is Skipping.ADDS_UP else 1
    free = [seat for seat in effects.order if seat not in view.sitting_out]
    if free and not again and not effects.penalty:
        effects.turns = turns
    else:  # nobody gets a turn in which to answer the skip alone
        effects.sitting_out += ((free or effects.order)[0],) * turns
