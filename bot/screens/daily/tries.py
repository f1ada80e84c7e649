"""A try at the daily deal: its name on the hand, its result, and that result when shared."""

from babel.dates import format_skeleton

from bot.screens.kit.actions import Action, On
from bot.screens.kit.component_types import Button, Component, Style
from bot.screens.kit.components import Accent, Screen, button, note, panel, row, text
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, labelled, relative, sentence, small
from bot.screens.review.actions import review_button
from bot.services.daily.scoring import NEAR_PAR
from data.model.daily import DailyTry, closes_at, date_of, next_deal_at
from data.model.table import Table
from data.model.table_parts import Ending


class PlayDaily(Action, word="daily", on=On.ANSWER):
    pass


class ShareDaily(Action, word="share_daily", on=On.ANSWER | On.HAND):
    day: int


class ReviewDaily(Action, word="review_daily", on=On.ANSWER | On.HAND):
    day: int


class ShowDailyBoard(Action, word="daily_board", on=On.ANSWER | On.HAND):
    """Unlike `ShowBoard`, it leaves the message that was clicked as it is."""


def _date(t: Translator, day: int) -> str:
    return format_skeleton("MMMMd", date_of(day), locale=t.locale)


def title(t: Translator, day: int) -> str:
    # Translators: {date} is like “3 January”.
    return t("Daily deal, {date}", date=_date(t, day))


def about(t: Translator, own: DailyTry) -> str:
    # Translators: {when} is like “in 5 hours”.
    return dotted(title(t, own.day), t("one try, ends {when}", when=relative(closes_at(own.day))))


def signed(score: int) -> str:
    return f"{score:+}".replace("-", "\N{MINUS SIGN}") if score else "0"


def par_words(t: Translator, par: int) -> str:
    # Translators: As in golf: the score to aim for.
    return t("par {par}", par=signed(par))


def streak_words(t: Translator, days: int) -> str | None:
    words = t.plural("Daily streak: {count} day", "Daily streak: {count} days", days)
    return f"🔥 {words}" if days else None


def next_deal(t: Translator, day: int) -> str:
    at = next_deal_at(day)
    # Translators: Like “Next deal: 01:00 (in 5 hours)”.
    return t("Next deal: {time} ({when})", time=f"<t:{at}:t>", when=relative(at))


def play_button(t: Translator) -> Button:
    # Translators: Starts the daily deal.
    return button(t.in_context("the daily deal", "Play"), PlayDaily(), Style.GREEN)


def _result(t: Translator, own: DailyTry, now: float, *, in_dm: bool) -> list[Component | None]:
    """In the bot's DM there is nobody to share with."""
    is_latest = now < next_deal_at(own.day)
    if own.score is None:
        lines = [t("That was your one try at this deal, and it has no score.")]
    else:
        how = t(
            "The daily score is the computer's total less yours. Par is what a hard computer "
            "scores in your seat."
        )
        lines = [_figures(t, own), f"-# {how} {stars_explained(t)}"]
    may_share = own.score is not None and not in_dm
    return [
        text(
            bold(title(t, own.day)),
            *lines,
            streak_words(t, own.streak),
            next_deal(t, own.day) if is_latest else t("Today's deal is ready."),
        ),
        row(
            button(t("Share"), ShareDaily(own.day), Style.BLUE) if may_share else None,
            button(t("Today's board"), ShowDailyBoard()),
            None if own.score is None else review_button(t, ReviewDaily(own.day)),
        ),
        row(None if is_latest else play_button(t)),
    ]


def ending(t: Translator, table: Table, *, in_dm: bool = False) -> list[Component | None]:
    """For the hand of a try that is over."""
    assert table.daily is not None
    ran_out = table.ending is Ending.ABANDONED
    ended_at = closes_at(table.daily.day) if ran_out else table.clock.played_at
    return _result(t, table.daily, ended_at, in_dm=in_dm)


def result_screen(t: Translator, own: DailyTry, now: float, *, in_dm: bool) -> Screen:
    accent = Accent.GREY if own.score is None else Accent.GOLD
    return panel(accent, *_result(t, own, now, in_dm=in_dm))


def review_later(t: Translator, day: int, earlier: int | None) -> Screen:
    """A result is often gone by the next day, so each day's leads to the review before it."""
    words = t(
        "This review opens {when}, once nobody can play the deal. Press **Review** again then, "
        "here or after your next daily deal.",
        when=relative(closes_at(day)),
    )
    if earlier is None:
        return note(words)
    label = labelled(t, t("Review"), _date(t, earlier))
    return note(words, button(label, ReviewDaily(earlier), Style.BLUE))


def shared_screen(t: Translator, own: DailyTry, name: str) -> Screen:
    """It says nothing of the cards, or of any one round."""
    return panel(
        Accent.GOLD,
        text(
            dotted(bold(plain(name)), title(t, own.day)),
            _figures(t, own),
            streak_words(t, own.streak),
            small(invitation(t)),
        ),
        row(play_button(t)),
    )


def invitation(t: Translator) -> str:
    return t(
        "Three rounds against a hard computer, with the same cards for everyone. One try a day."
    )


def stars_explained(t: Translator) -> str:
    # Translators: {number} is 30.
    return t(
        "A star for finishing, two within {number} of par, three for par or better.",
        number=NEAR_PAR,
    )


def _figures(t: Translator, own: DailyTry) -> str:
    assert own.score is not None
    score = t("Daily score {score}", score=signed(own.score))
    return f"### {'⭐' * own.stars} {score}\n{sentence(par_words(t, own.par))}"
