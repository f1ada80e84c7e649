"""The one line in which a solo hand teaches a rule."""

from bot.screens.card_jobs import jobs_words
from bot.screens.card_words import signs
from bot.screens.translator import Translator, later
from bot.services.lessons import card_with_job, due
from data.game_table import Table
from data.lessons import Lesson
from engine.card_table import Names
from engine.legality import playable
from engine.view import View

_PLAIN = {
    Lesson.PENALTY: later("A penalty has come to you. Draw it, or answer it with a green card."),
    Lesson.MATCH: later(
        "Empty your hand to win. Tap a green card: it follows the top card's suit or rank."
    ),
    Lesson.DRAW: later("When no card follows the top one, press **Draw** to take more."),
    Lesson.FOLLOW_WILD: later("After a wild, only the suit shown above will do, or another wild."),
    Lesson.SEVERAL: later("**Play several** puts down cards that belong together in one turn."),
    Lesson.CATCH: later("If someone goes down to one card without calling, press **Catch**."),
    Lesson.SCORE: later("Cards left in your hand add to your score, so shed high ones early."),
    Lesson.HINT: later("Not sure which card? **Hint** picks one and says why."),
}


def lesson_line(t: Translator, table: Table, view: View) -> str | None:
    lesson = due(table, view)
    return f"💡 {_words(t, lesson, view)}" if lesson else None


def _words(t: Translator, lesson: Lesson, view: View) -> str:
    fine = view.rules.last_card_penalty
    match lesson:
        case Lesson.CALL:
            return t.plural(
                "Nearly there! Press **Last card!** first. Forgetting can cost you {count} card.",
                "Nearly there! Press **Last card!** first. Forgetting can cost you {count} cards.",
                fine,
            )
        case Lesson.CALLED_FOR_YOU:
            return t.plural(
                "I pressed **Last card!** for you, this once. Next time it can cost {count} card.",
                "I pressed **Last card!** for you, this once. Next time it can cost {count} cards.",
                fine,
            )
        case Lesson.WILD:
            wild = next(filter(view.is_wild, playable(view)))
            if view.pack.jobs[wild].names is Names.SUIT:
                words = later("{card} is wild: it plays on any suit, and you name the next one.")
            else:
                words = later("{card} is wild: it plays on any suit.")
            return t(words, card=signs(t, [wild]))
        case Lesson.CARD_JOB:
            card = card_with_job(view)
            assert card is not None
            jobs = jobs_words(t, view.pack.jobs[card])
            return t("{card} does more than match: {jobs}.", card=signs(t, [card]), jobs=jobs)
    return t(_PLAIN[lesson])
