"""The line in which a hand teaches a rule. Each must be true of the position that it is on."""

from bot.screens.kit.card_words import card_name, suit_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import sentence
from bot.screens.rules.card_jobs import jobs_words
from bot.services.solo.lessons import example, jobs_now
from data.model.table_parts import Lesson
from engine.legality import suits_to_name
from engine.rules import Penalties
from engine.view import View

_PLAIN = {
    Lesson.PENALTY: later("A penalty has come to you. You cannot pass it on, so draw it."),
    Lesson.DRAW: later("When you cannot play, press **Draw** to take more cards."),
    Lesson.SEVERAL: later("**Play several** puts down cards that belong together in one turn."),
    Lesson.CATCH: later("If someone goes down to one card without calling, press **Catch**."),
    Lesson.SCORE: later("Cards left in your hand count against you, so play high ones early."),
    Lesson.HINT: later("Not sure which card? **Hint** picks one and says why."),
}


def lesson_line(t: Translator, lesson: Lesson, view: View) -> str:
    return f"💡 {sentence(_words(t, lesson, view))}"


def _words(t: Translator, lesson: Lesson, view: View) -> str:
    fine, card = view.rules.last_card_penalty, example(lesson, view)
    if lesson is Lesson.CALL:
        return t.plural(
            "Nearly there! Press **Last card!** first. Forgetting can cost you {count} card.",
            "Nearly there! Press **Last card!** first. Forgetting can cost you {count} cards.",
            fine,
        )
    if lesson is Lesson.CALLED_FOR_YOU:
        return t.plural(
            "I pressed **Last card!** for you, this once. Next time it can cost {count} card.",
            "I pressed **Last card!** for you, this once. Next time it can cost {count} cards.",
            fine,
        )
    if lesson is Lesson.FOLLOW_WILD:
        suit = suit_name(t, view.suit)
        return t("A wild card is on top, and it has set the suit to follow: {suit}.", suit=suit)
    if card is None:
        return t(_PLAIN[lesson])
    jobs = jobs_now(view, card)
    if lesson is Lesson.CARD_JOB or (lesson is Lesson.WILD and (jobs.any_card or jobs.own_colour)):
        return t("{card} is special: {jobs}.", card=card_name(t, card), jobs=jobs_words(t, jobs))
    if lesson is Lesson.PENALTY and view.rules.penalties is Penalties.COUNT:
        words = later("A count has come to you. Play {the_card} to add to it.")
    elif lesson is Lesson.PENALTY:
        words = later("A penalty has come to you. Draw it, or play {the_card} instead.")
    elif lesson is Lesson.WILD and suits_to_name(view, (card,)):
        words = later("{card} is wild: you can play it on any suit, and you name the next one.")
    elif lesson is Lesson.WILD:
        words = later("{card} is wild: you can play it on any suit.")
    elif card.suit is view.suit:
        words = later("Your aim is to empty your hand. Tap {the_card}: it has the suit to follow.")
    else:
        words = later(
            "Your aim is to empty your hand. Tap {the_card}: it has the same number or letter as "
            "the top card."
        )
    return t(words, card=card_name(t, card), the_card=card_name(t, card, as_object=True))
