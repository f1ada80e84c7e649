"""Help, preferences and short answers to one person."""

from enum import StrEnum

from bot.screens.parts import (
    Accent,
    Screen,
    Style,
    Verb,
    button,
    custom_id,
    link,
    note,
    option,
    panel,
    select,
    text,
)
from bot.screens.words import because, plain
from data.preferences import HandPlace, Preferences, Reminders, Sort
from data.tables import FORGOTTEN, Table

_PREFERENCES: dict[str, dict[StrEnum, str]] = {
    "hand": {HandPlace.DM: "My hand: by DM", HandPlace.CHANNEL: "My hand: in the channel"},
    "sort": {Sort.SUIT: "Sort my cards: by suit", Sort.RANK: "Sort my cards: by rank"},
    "reminders": {
        Reminders.LATE: "Remind me: after a third of my time",
        Reminders.AT_ONCE: "Remind me: as soon as my turn starts",
        Reminders.OFF: "Remind me: never",
    },
}

HELP = """\
## Crazy Eights
Be first to empty your hand. Play a card of the top card's **suit or rank**, or **Draw**. \
An **eight** plays on anything and names the next suit. Press **Last card!** as you go down to one.

`/eights start` opens a table
-# Alone? Try `/eights start computers:1`
`/eights rules` lists the rules
`/eights hand` shows your cards
`/eights table` reposts the table
`/eights leave` leaves the game
`/eights stop` votes to stop
`/eights preferences` for your hand and reminders
`/eights replay` shows a past game
`/leaderboard` and `/stats` rank you
-# For staff: `/league`, `/houserules`, `/eights remove`
-# The table's *seal* lets anyone check the deal against its replay.
-# I keep your id, name, preferences and games, until `/eights forget-me`.
"""


def help_screen(contact: str | None, owner: str) -> Screen:
    """`contact` is the host's own markup: a mention, a link or an address."""
    contact = contact or f"**{plain(owner)}**, who runs this bot"
    return panel(
        Accent.FELT, text(HELP, f"**Found a problem?** Tell {contact}, with the game's id.")
    )


def preferences_screen(preferences: Preferences) -> Screen:
    menus = (
        select(
            custom_id(Verb.PREFER, name),
            (
                option(label, value, value == getattr(preferences, name))
                for value, label in labels.items()
            ),
            name,
        )
        for name, labels in _PREFERENCES.items()
    )
    return panel(
        Accent.FELT,
        text("### Your preferences", "-# Saved as you choose, for every server."),
        *menus,
        text("-# Where your hand goes applies from your next game."),
    )


def confirm_forgetting() -> Screen:
    return note(
        "This takes you out of your open games, and removes your id, name and preferences on "
        f"**every server**. Your past places stay as “{FORGOTTEN}”, so that the others keep "
        "their results. It cannot be undone.",
        button("Forget me", custom_id(Verb.FORGET), Style.RED),
    )


def forgotten() -> Screen:
    return note("Done: I no longer hold your id or your name.")


def pointing_to_table(words: str, url: str) -> Screen:
    return note(words, link("Go to the table", url))


def joined_rematch(url: str) -> Screen:
    return pointing_to_table("You have joined the rematch.", url)


def just_posted(url: str) -> Screen:
    return pointing_to_table("The table was posted only a moment ago.", url)


def done() -> Screen:
    return note("Done.")


def left(dealt: bool) -> Screen:
    return note("You left the game, and are placed last." if dealt else "You left the lobby.")


def removed(by: str, player: str, reason: str) -> Screen:
    return note(f"**{plain(by)}** removed **{plain(player)}** from the table{because(reason)}")


def closed_lobby(by: str, reason: str) -> Screen:
    return note(f"**{plain(by)}** closed the lobby{because(reason)}")


def stop_asked(table: Table, by: str, reason: str) -> Screen:
    if table.ending:
        agreed = ", and every player agreed" if len(table.stop_votes) > 1 else ""
        return note(f"**{plain(by)}** stopped the game{agreed}{because(reason)}")
    return note(
        f"**{plain(by)}** asked to stop the game, with no result{because(reason)}\n"
        "-# That takes every player. The table and the hands show how the vote stands."
    )
