"""Games, people and seasons as menus and autocomplete list them, where Discord shows no markup."""

from datetime import UTC, datetime

from babel.dates import format_skeleton

from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted
from bot.screens.rules.presets import rules_name
from data.model.daily import Period
from data.model.league import Member, Season
from data.model.people import FORGOTTEN
from data.model.results import Summary


def bare_name(t: Translator, name: str) -> str:
    return t("Former player") if name == FORGOTTEN else name


def game(t: Translator, summary: Summary) -> str:
    winners = t.all_of(bare_name(t, name) for name in summary.winners)
    return dotted(
        summary.game_id,
        format_skeleton("MMMd", datetime.fromtimestamp(summary.closed_at, UTC), locale=t.locale),
        # Translators: Of a game that a manager has struck from the league.
        t("Void") if summary.void else None,
        rules_name(t, summary.rules_name),
        t("won by {names}", names=winners) if winners else None,
    )


def member(t: Translator, known: Member) -> str:
    games = t.plural("{count} ranked game", "{count} ranked games", known.games)
    return dotted(bare_name(t, known.person.name), known.person.username, games)


def season(t: Translator, shown: Season) -> str:
    return shown.counted(_season_name(t, shown))


def _season_name(t: Translator, shown: Season) -> str:
    if shown.name:
        return shown.name
    if shown.month:
        return format_skeleton("yMMMM", shown.month, locale=t.locale)
    return t("Season {number}", number=shown.number)


def daily_board(t: Translator, period: Period) -> str:
    if period is Period.TODAY:
        return t("Daily deal: today")
    return t("Daily deal: this month") if period is Period.MONTH else t("Daily deal: last month")
