"""Teaching a solo player each rule when it first comes up."""

from dataclasses import replace

from bot.services.table import steps
from data.model.game import Game
from data.model.table import Table
from data.model.table_parts import Lesson
from engine.card_table import Jobs
from engine.cards import Card
from engine.legality import allowed, playable
from engine.moves import Call, Catch, Draw, Play, SeatMove
from engine.rules import LastCard
from engine.several import companions
from engine.view import Phase, View


def due(table: Table, view: View) -> Lesson | None:
    """What this hand teaches now."""
    if not table.lessons or view.phase is not Phase.PLAYING:
        return None
    waiting = (lesson for lesson in Lesson if lesson in table.lessons)
    return next((lesson for lesson in waiting if _comes_up(lesson, view)), None)


def example(lesson: Lesson, view: View) -> Card | None:
    """The card in hand that shows the lesson, for those that name one."""
    cards = playable(view)
    ordinary = [card for card in cards if not view.is_wild(card)]
    shown = {
        Lesson.PENALTY: cards,
        Lesson.MATCH: ordinary,
        Lesson.WILD: [card for card in cards if view.is_wild(card)],
        # A last card ends the round, whatever its job.
        Lesson.CARD_JOB: [
            c for c in ordinary if len(view.hand) > 1 and not jobs_now(view, c).plain
        ],
    }
    return next(iter(shown.get(lesson, ())), None)


def jobs_now(view: View, card: Card) -> Jobs:
    """Two players have no direction to reverse."""
    jobs = view.jobs(card)
    return replace(jobs, reverse=jobs.reverse and len(view.after(view.turn.seat)) > 1, cost=None)


def _comes_up(lesson: Lesson, view: View) -> bool:
    assert view.seat is not None
    if lesson is Lesson.CALLED_FOR_YOU:
        return True
    if not view.on_turn:
        return False
    cards, owes_nothing = playable(view), view.owed is None and view.demand is None
    match lesson:
        case Lesson.CALL:
            return allowed(view, Call(view.seat))
        case Lesson.PENALTY:
            return view.penalty > 0
        case Lesson.MATCH:
            return owes_nothing and not view.wild_on_top and example(lesson, view) is not None
        case Lesson.DRAW:
            return owes_nothing and not cards and allowed(view, Draw(view.seat))
        case Lesson.FOLLOW_WILD:
            return owes_nothing and view.wild_on_top
        case Lesson.WILD:
            return owes_nothing and any(map(view.is_wild, cards))
        case Lesson.CARD_JOB:
            return example(lesson, view) is not None
        case Lesson.SEVERAL:
            return any(companions(view, (card,)) for card in cards)
        case Lesson.CATCH:
            partner = view.partner(view.seat)
            others = (view.counts[seat] for seat in view.after(view.seat) if seat != partner)
            return view.rules.last_card is LastCard.IF_CAUGHT and min(others) <= 2
        case Lesson.SCORE:
            return view.rules.goal.has_totals
        case Lesson.HINT:
            return len(cards) > 1


def after_move(game: Game, before: View, move: SeatMove, now: float) -> Game:
    """The lesson that stood on the hand is done with, and a first missed call is made for them.

    That call is a move like any other, so the replay holds it.
    """
    if not game.table.lessons or game.state is None or isinstance(move, Catch):
        return game
    left = set(game.table.lessons)
    if (shown := due(game.table, before)) and shown is not Lesson.CALL:
        left.remove(shown)
    if isinstance(move, Call):
        left.discard(Lesson.CALL)
    elif isinstance(move, Play) and game.state.owes_call == move.seat and Lesson.CALL in left:
        game = steps.move(game, Call(move.seat), now)
        left = left - {Lesson.CALL} | {Lesson.CALLED_FOR_YOU}
    lessons = tuple(lesson for lesson in Lesson if lesson in left)
    return replace(game, table=replace(game.table, lessons=lessons))
