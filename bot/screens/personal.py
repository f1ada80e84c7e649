"""Preferences, and being forgotten."""

from enum import StrEnum

from bot.screens.actions.personal import ForgetMe, SetPreference
from bot.screens.component_types import Style
from bot.screens.components import Accent, Screen, button, note, option, panel, select, text
from bot.screens.language import own_language_menu
from bot.screens.translator import Translator, later
from bot.screens.words import small
from data.preferences import ForcedMoves, HandPlace, Preferences, Reminders, Sort

_PREFERENCES: dict[str, dict[StrEnum, str]] = {
    "hand": {
        HandPlace.DM: later("My hand: by DM"),
        HandPlace.CHANNEL: later("My hand: in the channel"),
    },
    "sort": {
        Sort.SUIT: later("Sort my cards: by suit"),
        Sort.RANK: later("Sort my cards: by rank"),
    },
    "reminders": {
        Reminders.LATE: later("Remind me: after a third of my time"),
        Reminders.AT_ONCE: later("Remind me: as soon as my turn starts"),
        Reminders.OFF: later("Remind me: never"),
    },
    "forced": {
        ForcedMoves.ASK: later("With only one move: wait for me"),
        ForcedMoves.MAKE: later("With only one move: make it for me"),
    },
}


def preferences_screen(t: Translator, preferences: Preferences, language: str | None) -> Screen:
    menus = (
        select(
            SetPreference(name),
            (
                option(t(label), value, value == getattr(preferences, name))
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
    return t(
        "These stay: your past places, under “Former player”; your name wherever someone typed "
        "it, as in a moderator's reason; messages already posted; and the host's backups."
    )


def forgotten(t: Translator) -> Screen:
    return note(t("Done. Your id, name and preferences are removed.") + "\n" + _what_stays(t))
