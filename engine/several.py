"""Which cards go together in one play: those of one rank, or a run in one suit."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from engine.cards import RANKS, Card, Cards, Rank, is_run, without
from engine.view import View

_LADDER = (*RANKS, Rank.ACE)  # an ace is at either end, and no run goes through it


def _lines(first: Card) -> tuple[Cards, ...]:
    """The longest runs from this card, upward and downward."""
    if first.suit is None:
        return ()
    return tuple(
        tuple(Card(rank + first.suit) for rank in ladder[ladder.index(first.rank) :])
        for ladder in (_LADDER, _LADDER[::-1])
    )


_LINES = {card: _lines(card) for card in Card}


def in_sequence(cards: Cards) -> bool:
    return any(line[: len(cards)] == cards for line in _LINES[cards[0]])


def ready(view: View, hand: Cards) -> Cards:
    """The hand, less the cards just drawn if they must wait for the next turn."""
    waiting = view.turn.drawn if view.rules.drawn_waits and view.on_turn else 0
    return hand[: len(hand) - waiting]


def goes_alone(view: View, card: Card) -> bool:
    return bool(view.covering or view.melee or view.pack.jobs[card].any_card)


def companions(view: View, cards: Cards) -> Cards:
    """The cards in hand that may come next after these in one play."""
    rules = view.rules
    if not (rules.several or rules.runs) or goes_alone(view, cards[0]):
        return ()
    left = without(view.hand, cards)
    if len(left) == 1 and rules.jobs(left[0]).no_going_out:
        return ()
    rank = cards[0].rank if rules.several and not is_run(cards) else None
    # Only its last card takes effect, so a run could otherwise dodge a debt or a demand.
    may_run = rules.runs and not view.owed and not view.demand
    onward = [card for card in left if may_run and in_sequence((*cards, card))]
    return tuple(card for card in ready(view, left) if card.rank is rank or card in onward)


def same_rank(view: View, first: Card) -> Cards:
    """The other cards of this one's rank that may go with it."""
    return tuple(card for card in companions(view, (first,)) if card.rank is first.rank)


def runs_from(view: View, first: Card) -> Iterator[Cards]:
    """Each run of two or more that starts with this card."""
    for line in _LINES[first] if view.rules.runs else ():
        for size in range(1, len(line)):
            if line[size] not in view.hand or line[size] not in companions(view, line[:size]):
                break
            yield line[: size + 1]


def most_cards(view: View, first: Card) -> int:
    """In a play that starts with this card, or one more if the last of them cannot go out."""
    return max([1 + len(same_rank(view, first)), *map(len, runs_from(view, first))])


def every_set(view: View, first: Card) -> Iterator[Cards]:
    """Every play that starts with this card, and some that may not end the hand."""
    yield (first,)
    others = Counter(same_rank(view, first))
    for top in others:
        rest = sorted((others - Counter([top])).elements())
        for size in range(len(rest) + 1):
            for middle in dict.fromkeys(combinations(rest, size)):
                yield (first, *middle, top)
    yield from runs_from(view, first)
