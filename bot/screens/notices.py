"""What stands in a hand's place, or beside it."""

from bot.screens.parts import Accent, Screen, Style, Verb, button, custom_id, panel, row, text
from bot.screens.words import channel_link, relative
from bot.services.limits import MISSED_TURNS
from data.tables import Departure, Table

_GONE = {
    Departure.LEFT: "You left the game in",
    Departure.REMOVED: "A moderator removed you from the game in",
    Departure.ABSENT: f"You missed {MISSED_TURNS} turns in a row, so you are out of the game in",
    None: "You are no longer part of the game in",
}


def gone_screen(table: Table, departure: Departure | None) -> Screen:
    return panel(Accent.QUIET, text(f"{_GONE[departure]} {channel_link(table)}."))


def moved_hand_screen(table: Table, to_channel: bool) -> Screen:
    place = channel_link(table) if to_channel else "your DMs"
    return panel(
        Accent.QUIET,
        text(f"Your hand has moved to a newer message in {place}."),
        row(button("Play here instead", custom_id(Verb.HAND, table.id, 0))),
    )


def reminder_screen(table: Table, user_id: int, in_channel: bool) -> Screen:
    ends = f"Time runs out {relative(table.deadline)}."
    if not in_channel:
        return Screen([], plain_text=f"Your turn in <#{table.channel_id}>. {ends}")
    my_hand = button("My hand", custom_id(Verb.MY_HAND, table.id), Style.BLUE)
    return Screen(
        [{"type": 1, "components": [my_hand]}],
        plain_text=f"<@{user_id}>, your turn. {ends}",
        mention=user_id,
    )
