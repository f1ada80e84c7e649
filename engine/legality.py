"""Which moves a seat may make. It takes a view, so no hidden card can decide it."""

from enum import StrEnum, auto

from engine.card_table import Names
from engine.cards import RED, SUITS, Card, Cards, Rank, Suit, is_run
from engine.cardsets import FACE
from engine.matching import accepted, barred_wilds
from engine.moves import Call, Catch, Draw, Leave, Pass, Play, SeatMove
from engine.rules import AfterDraw, AfterPenalty, LastCard, Penalties
from engine.several import companions, every_set, goes_alone, in_sequence, most_cards, ready
from engine.view import Phase, View


class Illegal(StrEnum):
    GAME_OVER = auto()
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    NO_SEAT_TO_ADD = auto()
    NOT_IN_GAME = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_HAND = auto()
    NO_MATCH = auto()
    ANSWER_THE_PENALTY = auto()
    ANSWER_THE_SKIP = auto()
    PLAY_OR_PASS = auto()
    RANK_DEMANDED = auto()
    WILD_ON_ITSELF = auto()
    NO_GOING_OUT = auto()
    ONE_CARD_ONLY = auto()
    MIXED_RANKS = auto()
    NOT_A_RUN = auto()
    NO_RUN_NOW = auto()
    NAME_A_CARD = auto()
    NAME_A_SUIT = auto()
    NO_SUIT_TO_NAME = auto()
    CANNOT_NAME_RANK = auto()
    MUST_PLAY = auto()
    MUST_DRAW = auto()
    NO_DRAWS_LEFT = auto()
    STOCK_EMPTY = auto()
    ALREADY_CALLED = auto()
    NO_CALL_DUE = auto()
    NOBODY_TO_CATCH = auto()


class IllegalMove(Exception):
    def __init__(self, reason: Illegal) -> None:
        super().__init__(reason)
        self.reason = reason


def why_illegal(view: View, move: SeatMove) -> Illegal | None:
    """Why the seat that is looking may not make this move, or None if it may."""
    if view.phase is Phase.OVER:
        return Illegal.GAME_OVER
    if move.seat != view.seat or move.seat in view.leavers:
        return Illegal.NOT_IN_GAME
    if isinstance(move, Leave):
        return None
    if view.phase is Phase.BETWEEN_ROUNDS:
        return Illegal.ROUND_OVER
    match move:
        case Call():
            return _why_no_call(view)
        case Catch():
            open_to_catch = view.rules.last_card is LastCard.IF_CAUGHT
            caught = open_to_catch and view.owes_call not in (None, *view.side(move.seat))
            return None if caught else Illegal.NOBODY_TO_CATCH
        case _ if not view.on_turn:
            return Illegal.NOT_YOUR_TURN
        case Play():
            return _why_no_play(view, move)
        case Draw():
            return _why_no_draw(view)
        case Pass():
            return _why_no_pass(view)


def allowed(view: View, move: SeatMove) -> bool:
    return why_illegal(view, move) is None


def legal_moves(view: View) -> list[SeatMove]:
    seat = view.seat
    if seat is None:
        return []
    candidates: list[SeatMove] = [
        Play(seat, cards, *named)
        for first in (playable(view) if view.on_turn else ())
        for cards in every_set(view, first)
        for named in namings(view, cards)
    ]
    candidates += [kind(seat) for kind in (Draw, Pass, Call, Catch, Leave)]
    return [move for move in candidates if allowed(view, move)]


def playable(view: View) -> Cards:
    """The distinct cards with which the seat could open a play, were it on turn."""
    pack = view.pack
    cards = accepted(view, pack)
    if len(view.hand) == 1:
        cards &= ~pack.no_going_out
    return tuple([card for card in dict.fromkeys(view.hand) if FACE[card] & cards])


def faces_to_name(view: View, cards: Cards) -> Cards:
    """Those that these cards, if they are a joker that stands for one, may be played as."""
    if not view.pack.jobs[cards[-1]].any_card or wins(view, cards):
        return ()
    faces = accepted(view, view.pack) & view.pack.faces
    return tuple([card for card in view.rules.deck if FACE[card] & faces])


def suits_to_name(view: View, faces: Cards) -> tuple[Suit, ...]:
    """Playing these must name one, if there are any. It is the card on top that names."""
    top = faces[-1]
    jobs = view.jobs(top)
    if jobs.names is not Names.SUIT or wins(view, faces):
        return ()
    if jobs.own_colour:
        return tuple(suit for suit in SUITS if (suit in RED) == (top.suit in RED))
    return SUITS


def ranks_to_name(view: View, faces: Cards) -> tuple[Rank, ...]:
    """Those that playing these may demand. The player may also name none."""
    names = view.jobs(faces[-1]).names is Names.RANK and not wins(view, faces)
    return view.rules.pack().plain_ranks if names else ()


def namings(view: View, cards: Cards) -> list[tuple[Suit | None, Rank | None, Card | None]]:
    """Each suit, rank and card stood for with which these cards make a whole play."""
    if faces := faces_to_name(view, cards):
        return [(suit, rank, face) for face in faces for suit, rank, _ in namings(view, (face,))]
    if suits := suits_to_name(view, cards):
        return [(suit, None, None) for suit in suits]
    return [(None, rank, None) for rank in (None, *ranks_to_name(view, cards))]


def wins(view: View, cards: Cards) -> bool:
    """Whether playing these ends the round at once."""
    if view.seat is None or len(cards) < len(view.hand):
        return False
    if view.rules.finishes_effects:
        acting = (jobs.makes_draw or jobs.again or jobs.any_card for jobs in map(view.jobs, cards))
        return not (view.penalty or view.melee or any(acting))
    return view.rules.goal.ends_round(view.levels[view.seat], len(view.after(view.seat)))


def why_unplayable(view: View, card: Card) -> Illegal | None:
    pack, face = view.pack, FACE[card]
    if len(view.hand) == 1 and face & pack.no_going_out:
        return Illegal.NO_GOING_OUT
    if face & accepted(view, pack):
        return None
    if face & barred_wilds(view, pack) and not view.melee:
        return Illegal.WILD_ON_ITSELF
    return _debt(view) or (Illegal.RANK_DEMANDED if view.demand else Illegal.NO_MATCH)


def _debt(view: View) -> Illegal | None:
    if view.owed is None:
        return None
    if view.melee or view.covering:
        return Illegal.PLAY_OR_PASS
    return Illegal.ANSWER_THE_PENALTY if view.penalty else Illegal.ANSWER_THE_SKIP


def _why_no_play(view: View, play: Play) -> Illegal | None:
    cards = play.cards
    held = ready(view, view.hand) if len(cards) > 1 else view.hand
    if not cards or any(cards.count(card) > held.count(card) for card in cards):
        return Illegal.NOT_IN_HAND
    if len(cards) > 1 and (refused := _why_not_together(view, cards)):
        return refused
    if refused := why_unplayable(view, cards[0]):
        return refused
    if play.stands_for not in (faces_to_name(view, cards) or (None,)):
        return Illegal.NAME_A_CARD
    if play.rank and play.rank not in ranks_to_name(view, play.faces):
        return Illegal.CANNOT_NAME_RANK
    if suits := suits_to_name(view, play.faces):
        return None if play.suit in suits else Illegal.NAME_A_SUIT
    return Illegal.NO_SUIT_TO_NAME if play.suit else None


def _why_not_together(view: View, cards: Cards) -> Illegal | None:
    rules = view.rules
    if not (rules.several or rules.runs) or goes_alone(view, cards[0]):
        return Illegal.ONE_CARD_ONLY
    if rules.runs and (is_run(cards) or not rules.several):
        if not in_sequence(cards):
            return Illegal.NOT_A_RUN
        if view.owed or view.demand:
            return Illegal.NO_RUN_NOW
    elif any(card.rank is not cards[0].rank for card in cards):
        return Illegal.MIXED_RANKS
    return None if cards[-1] in companions(view, cards[:-1]) else Illegal.NO_GOING_OUT


def _why_no_draw(view: View) -> Illegal | None:
    if view.penalty:
        in_count = view.rules.penalties is Penalties.COUNT
        return Illegal.MUST_PLAY if in_count and playable(view) else None
    if view.owed:
        return _debt(view)
    if not view.stock:
        return Illegal.STOCK_EMPTY
    if not view.turn.may_draw:
        return Illegal.NO_DRAWS_LEFT
    bound = not view.rules.free_draw or _bound_to_play(view)
    return Illegal.MUST_PLAY if bound and playable(view) else None


def _why_no_pass(view: View) -> Illegal | None:
    if view.owed:
        return Illegal.ANSWER_THE_PENALTY if view.penalty else None
    if (not view.stock or _bound_to_play(view)) and playable(view):
        return Illegal.MUST_PLAY
    if not view.stock or not view.turn.may_draw:
        return None
    return _why_no_draw(view) or Illegal.MUST_DRAW


def _bound_to_play(view: View) -> bool:
    """Whether what the seat has drawn in this turn obliges it to play if it can."""
    if view.turn.drawn:
        return view.rules.after_draw is AfterDraw.MUST_PLAY
    drew_penalty = not view.turn.may_draw
    return drew_penalty and view.rules.after_penalty is AfterPenalty.MUST_PLAY


def _why_no_call(view: View) -> Illegal | None:
    if view.seat in view.called:
        return Illegal.ALREADY_CALLED
    if view.owes_call == view.seat:
        return None
    if view.rules.last_card is LastCard.NO_CALL or not view.on_turn:
        return Illegal.NO_CALL_DUE
    # A play leaves one card if all the others can go at once.
    others = len(view.hand) - 1
    if others == 1 or (others > 1 and (view.rules.several or view.rules.runs)):
        for card in playable(view):
            if others <= most_cards(view, card):
                return None
    return Illegal.NO_CALL_DUE
