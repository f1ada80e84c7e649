"""Which moves a seat may make. It takes a view, so no hidden card can decide it."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import combinations

from engine.cards import JOKER, SUITS, Card, Cards, without
from engine.moves import Call, Catch, Draw, Leave, Pass, Play, SeatMove
from engine.rules import LastCard, Length
from engine.view import Phase, View


class Refusal(StrEnum):
    GAME_OVER = auto()
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    NOT_IN_GAME = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_HAND = auto()
    NO_MATCH = auto()
    ANSWER_THE_PENALTY = auto()
    WILD_ON_ITSELF = auto()
    NO_GOING_OUT = auto()
    ONE_CARD_ONLY = auto()
    MIXED_RANKS = auto()
    NAME_A_SUIT = auto()
    NO_SUIT_TO_NAME = auto()
    MUST_PLAY = auto()
    MUST_DRAW = auto()
    NO_DRAWS_LEFT = auto()
    STOCK_EMPTY = auto()
    ALREADY_CALLED = auto()
    NO_CALL_DUE = auto()
    NOBODY_TO_CATCH = auto()


class IllegalMove(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def refusal(view: View, move: SeatMove) -> Refusal | None:
    """Why the seat that is looking may not make this move, or None if it may."""
    if view.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if move.seat != view.seat or move.seat in view.leavers:
        return Refusal.NOT_IN_GAME
    if isinstance(move, Leave):
        return None
    if view.phase is Phase.BETWEEN_ROUNDS:
        return Refusal.ROUND_OVER
    match move:
        case Call():
            return _call_refusal(view)
        case Catch():
            open_to_catch = view.rules.last_card is LastCard.IF_CAUGHT
            caught = open_to_catch and view.owes_call not in (None, move.seat)
            return None if caught else Refusal.NOBODY_TO_CATCH
        case _ if not view.on_turn:
            return Refusal.NOT_YOUR_TURN
        case Play():
            return _play_refusal(view, move)
        case Draw():
            return _draw_refusal(view)
        case Pass():
            return _pass_refusal(view)


def allowed(view: View, move: SeatMove) -> bool:
    return refusal(view, move) is None


def legal_moves(view: View) -> list[SeatMove]:
    seat = view.seat
    if seat is None:
        return []
    candidates: list[SeatMove] = [
        Play(seat, cards, suit)
        for first in (playable(view) if view.on_turn else ())
        for cards in _sets(view, first)
        for suit in (SUITS if names_suit(view, cards) else (None,))
    ]
    candidates += [kind(seat) for kind in (Draw, Pass, Call, Catch, Leave)]
    return [move for move in candidates if allowed(view, move)]


def playable(view: View) -> Cards:
    """The distinct cards with which the seat could open a play, were it on turn."""
    return tuple(card for card in dict.fromkeys(view.hand) if card_refusal(view, card) is None)


def companions(view: View, cards: Cards) -> Cards:
    """The cards in hand that may join these in one play."""
    left = without(view.hand, cards)
    rank = cards[0].rank
    if not view.rules.several or (len(left) == 1 and rank in view.rules.no_going_out):
        return ()
    return tuple(card for card in left[: len(left) - _waiting(view)] if card.rank is rank)


def _waiting(view: View) -> int:
    """How many cards at the end of the hand were just drawn, and must wait for the next turn."""
    return view.turn.drawn if view.rules.drawn_waits and view.on_turn else 0


def names_suit(view: View, cards: Cards) -> bool:
    """A joker has no suit of its own, so it names one under any rules."""
    names = view.is_wild(cards[0]) and (view.rules.name_suit or cards[0] is JOKER)
    return names and not wins(view, cards)


def wins(view: View, cards: Cards) -> bool:
    """Whether playing these ends the round."""
    if view.seat is None or len(cards) < len(view.hand):
        return False
    return view.rules.length is not Length.COUNTDOWN or view.levels[view.seat] == 1


def card_refusal(view: View, card: Card) -> Refusal | None:
    rules, top = view.rules, view.top
    if len(view.hand) == 1 and card.rank in rules.no_going_out:
        return Refusal.NO_GOING_OUT
    same_rank = card.rank is top.rank
    if view.is_wild(card):
        if same_rank and not rules.wild_on_itself and card is not JOKER:
            return Refusal.WILD_ON_ITSELF
        matches = True
    else:
        matches = card.suit is view.suit or (same_rank and not view.wild_on_top)
    if view.penalty:
        answers = rules.effects[card].draw and (matches or same_rank)
        clears = same_rank and card in rules.clearing_cards
        return None if answers or clears else Refusal.ANSWER_THE_PENALTY
    return None if matches else Refusal.NO_MATCH


def _play_refusal(view: View, play: Play) -> Refusal | None:
    cards = play.cards
    ready = view.hand[: len(view.hand) - _waiting(view)] if len(cards) > 1 else view.hand
    if not cards or any(cards.count(card) > ready.count(card) for card in cards):
        return Refusal.NOT_IN_HAND
    if len(cards) > 1:
        if not view.rules.several:
            return Refusal.ONE_CARD_ONLY
        if any(card.rank is not cards[0].rank for card in cards):
            return Refusal.MIXED_RANKS
        if cards[-1] not in companions(view, cards[:-1]):
            return Refusal.NO_GOING_OUT
    if refused := card_refusal(view, cards[0]):
        return refused
    if names_suit(view, cards):
        return None if play.suit else Refusal.NAME_A_SUIT
    return Refusal.NO_SUIT_TO_NAME if play.suit else None


def _draw_refusal(view: View) -> Refusal | None:
    if view.penalty:
        return None
    if not view.stock:
        return Refusal.STOCK_EMPTY
    if not view.turn.may_draw:
        return Refusal.NO_DRAWS_LEFT
    return Refusal.MUST_PLAY if not view.rules.free_draw and playable(view) else None


def _pass_refusal(view: View) -> Refusal | None:
    if view.penalty:
        return Refusal.ANSWER_THE_PENALTY
    if not view.stock:
        return Refusal.MUST_PLAY if playable(view) else None
    if not view.turn.may_draw:
        return None
    return _draw_refusal(view) or Refusal.MUST_DRAW


def _call_refusal(view: View) -> Refusal | None:
    if view.seat in view.called:
        return Refusal.ALREADY_CALLED
    if view.owes_call == view.seat:
        return None
    if view.rules.last_card is LastCard.NO_CALL or not view.on_turn:
        return Refusal.NO_CALL_DUE
    # A play leaves one card if all the others can go at once.
    others = len(view.hand) - 1
    if others == 1 or view.rules.several:
        for card in playable(view):
            if 1 <= others <= 1 + len(companions(view, (card,))):
                return None
    return Refusal.NO_CALL_DUE


def _sets(view: View, first: Card) -> Iterator[Cards]:
    yield (first,)
    others = Counter(companions(view, (first,)))
    for top in others:
        rest = sorted((others - Counter([top])).elements())
        for size in range(len(rest) + 1):
            for middle in dict.fromkeys(combinations(rest, size)):
                yield (first, *middle, top)
