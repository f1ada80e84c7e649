"""Choosing a language, for oneself or for a server."""

from bot.screens import catalogues
from bot.screens.actions.base import Action
from bot.screens.actions.language import AUTOMATIC, SetOwnLanguage, SetServerLanguage
from bot.screens.component_types import Row
from bot.screens.components import Accent, Screen, option, panel, select, text
from bot.screens.translator import Translator
from bot.screens.words import small


def own_language_menu(t: Translator, chosen: str | None) -> Row:
    return _menu(t, SetOwnLanguage(), t("Language: as in my Discord"), chosen)


def server_language_screen(t: Translator, chosen: str | None, community: str | None) -> Screen:
    automatic = (
        t("Language: the Community's, {language}", language=catalogues.own_name(community))
        if community
        else t("Language: each host's own")
    )
    explanation = t("For tables, nights and announcements. Each hand is in its player's language.")
    return panel(
        Accent.GREEN,
        text("### " + t("This server's language"), small(explanation)),
        _menu(t, SetServerLanguage(), automatic, chosen),
    )


def _menu(t: Translator, action: Action, automatic: str, chosen: str | None) -> Row:
    """Each language goes by its own name, so that anyone can find the way back to theirs."""
    named = sorted(catalogues.languages(), key=catalogues.own_name)
    options = (option(catalogues.own_name(each), each, each == chosen) for each in named)
    return select(
        action, [option(automatic, AUTOMATIC, chosen not in named), *options], t("Choose…")
    )
