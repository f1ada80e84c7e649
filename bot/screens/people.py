"""Preferences, languages, and being forgotten."""

from enum import StrEnum

from bot.screens.kit import catalogues
from bot.screens.kit.actions import Action, On
from bot.screens.kit.component_types import Row, Style
from bot.screens.kit.components import Accent, Screen, button, note, option, panel, select, text
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import small
from data.model.people import (
    ForcedMoves,
    HandPlace,
    HandStyle,
    Invitations,
    Preferences,
    Reminders,
    Sort,
)

AUTOMATIC = "auto"

_PREFERENCES: dict[str, dict[StrEnum, str]] = {
    "hand": {
        HandPlace.DM: later("My hand: by DM"),
        HandPlace.CHANNEL: later("My hand: in the channel"),
    },
    "sort": {
        Sort.SUIT: later("Sort my cards: by suit"),
        Sort.RANK: later("Sort my cards: by rank"),
    },
    "cards": {
        HandStyle.PICTURES: later("My cards: as pictures"),
        HandStyle.WORDS: later("My cards: in words, for a screen reader"),
    },
    "reminders": {
        Reminders.LATE: later("Remind me: after a third of my time"),
        Reminders.AT_ONCE: later("Remind me: as soon as my turn starts"),
        Reminders.OFF: later("Remind me: never"),
    },
    "invitations": {
        Invitations.ON: later("Invitations: on"),
        Invitations.OFF: later("Invitations: off"),
    },
    "forced": {
        ForcedMoves.ASK: later("With only one move: wait for me"),
        ForcedMoves.MAKE: later("With only one move: make it for me"),
    },
}


class SetPreference(Action, word="prefer", on=On.ANSWER):
    name: str
    choice: str = ""


class ForgetMe(Action, word="forget", on=On.ANSWER):
    pass


class SetOwnLanguage(Action, word="my_language", on=On.ANSWER):
    choice: str = ""


class SetServerLanguage(Action, word="server_language", on=On.ANSWER):
    choice: str = ""


def preferences_screen(t: Translator, preferences: Preferences, language: str | None) -> Screen:
    menus = (
        select(
            SetPreference(name),
            (
                option(t(label), value, chosen=value == getattr(preferences, name))
                for value, label in labels.items()
            ),
            t("Choose…"),
        )
        for name, labels in _PREFERENCES.items()
    )
    return panel(
        Accent.GREEN,
        text("### " + t("Your preferences"), small(t("Saved as you choose, for every server."))),
        *menus,
        own_language_menu(t, language),
        text(
            small(t("Where your hand goes applies from your next game.")),
            small(t("A move that is made for you shows the table that you had no choice.")),
        ),
    )


def confirm_forgetting(t: Translator) -> Screen:
    lines = (
        t("This removes your id, name and preferences on **every server**. It cannot be undone."),
        t("You leave your open games, and leaving a ranked game is **a loss**."),
        _what_stays(t),
    )
    return note("\n".join(lines), button(t("Forget me"), ForgetMe(), Style.RED))


def _what_stays(t: Translator) -> str:
    kept = t(
        "These stay: your past places, under “Former player”; your name wherever someone typed "
        "it, as in a moderator's reason; messages already posted; and the host's backups."
    )
    bar = t(
        "A game night that you were removed from keeps a scrambled mark of your id until it ends, "
        "to keep you out."
    )
    return f"{kept}\n{bar}"


def forgotten(t: Translator) -> Screen:
    return note(t("Done. Your id, name and preferences are removed.") + "\n" + _what_stays(t))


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
    options = (option(catalogues.own_name(each), each, chosen=each == chosen) for each in named)
    return select(
        action, [option(automatic, AUTOMATIC, chosen=chosen not in named), *options], t("Choose…")
    )
