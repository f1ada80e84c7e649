"""What only a solo game shows: its buttons, and the line in which a hand teaches a rule."""

from bot.screens.kit.actions import Action, On
from bot.screens.kit.card_words import signs
from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, note
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import dotted
from bot.screens.lobby.actions import OpenTable
from bot.screens.rules.card_jobs import jobs_words
from bot.screens.rules.explanation import title
from bot.screens.table.actions import ShowCards
from bot.services.solo.lessons import card_with_job, due
from data.model.rules import SoloOptions
from data.model.table import Table
from data.model.table_parts import Lesson
from engine.card_table import Names
from engine.computers.difficulty import Difficulty
from engine.legality import playable
from engine.view import View

_AGAINST = {
    Difficulty.EASY: later("Solo, easy"),
    Difficulty.MEDIUM: later("Solo, medium"),
    Difficulty.HARD: later("Solo, hard"),
}
_HARDER = {
    Difficulty.EASY: (Difficulty.MEDIUM, later("Try medium")),
    Difficulty.MEDIUM: (Difficulty.HARD, later("Try hard")),
}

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


class PlaySolo(Action, word="solo", on=On.ANSWER):
    pass


class PlayAgain(Action, word="again", on=On.HAND):
    game: str
    difficulty: Difficulty


class StartAfresh(Action, word="afresh", on=On.ANSWER):
    """Gives up `game` for one with the options that were typed."""

    game: str
    difficulty: Difficulty
    computers: int
    length: str  # empty, like `rules`, if it was left out
    rules: str


def _difficulty(table: Table) -> Difficulty:
    return next(player.computer for player in table.players if player.computer)


def about(t: Translator, table: Table) -> str:
    return dotted(t(_AGAINST[_difficulty(table)]), title(t, table.rules_name, table.rules))


def again_buttons(t: Translator, table: Table, *, won: bool = False) -> list[Button]:
    difficulty = _difficulty(table)
    buttons = [button(t("Play again"), PlayAgain(table.id, difficulty), Style.GREEN)]
    if won and difficulty in _HARDER:
        harder, label = _HARDER[difficulty]
        buttons.append(button(t(label), PlayAgain(table.id, harder), Style.BLUE))
    return buttons


def friends_button(t: Translator) -> Button:
    return button(t("Play with friends"), OpenTable())


def one_at_a_time(t: Translator, table: Table, wanted: SoloOptions) -> Screen:
    afresh = StartAfresh(
        table.id, wanted.difficulty, wanted.computers, wanted.length or "", wanted.rules or ""
    )
    return note(
        t("You can have one solo game at a time, and yours is not over. Giving it up is a loss."),
        button(t("Resume"), ShowCards(table.id), Style.GREEN),
        button(t("Give up and start"), afresh, Style.RED),
    )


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
