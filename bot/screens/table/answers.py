"""Short answers about a table, and what stands where its messages used to be."""

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import (
    Accent,
    Screen,
    button,
    link,
    note,
    notification,
    panel,
    row,
    text,
)
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import channel_link, relative, small
from bot.screens.table.actions import ShowCards, ShowMyHand
from bot.services.table import steps
from bot.services.table.refusals import DAYS_KEPT_UNTOLD
from bot.services.table.time_limits import misses_left
from data.model.table import Table
from data.model.venue import Venue


def moved_hand_screen(t: Translator, table: Table, *, to_channel: bool) -> Screen:
    if table.venue is not Venue.SERVER:
        words = t("Your hand has moved to a newer message.")
    elif to_channel:
        words = t(
            "Your hand has moved to a newer message in {channel}.", channel=channel_link(table)
        )
    else:
        words = t("Your hand has moved to a newer message in your DMs.")
    return panel(Accent.GREY, text(words), row(button(t("Play here instead"), ShowCards(table.id))))


def reminder_screen(t: Translator, table: Table, user_id: int, *, in_channel: bool) -> Screen:
    if not in_channel:
        channel, when = f"<#{table.channel_id}>", relative(table.clock.deadline)
        words = t("Your turn in {channel}. Time runs out {when}.", channel=channel, when=when)
        return notification(words + _warning(t, table, user_id))
    return notification(
        your_turn(t, table, user_id),
        button(t("My hand"), ShowMyHand(table.id), Style.BLUE),
        mentions=[user_id],
    )


def your_turn(t: Translator, table: Table, user_id: int) -> str:
    mention, when = f"<@{user_id}>", relative(table.clock.deadline)
    words = t("{mention}, your turn. Time runs out {when}.", mention=mention, when=when)
    return words + _warning(t, table, user_id)


def _warning(t: Translator, table: Table, user_id: int) -> str:
    seat = table.seat_of(user_id)
    if seat is not None and steps.offers_stand_ins(table) and misses_left(table, seat) == 1:
        return "\n" + t("If you miss it, a computer takes over your seat until you are back.")
    return ""


def how_to_go_on(t: Translator, table: Table) -> str | None:
    """Below a deadline in a chat. Once that has passed, the bot may have no way to say it."""
    if table.venue is not Venue.CHAT:
        return None
    return t(
        "After that, the next turn waits up to {days} days for anyone here to press a button.",
        days=DAYS_KEPT_UNTOLD,
    )


def frozen_table_notice(t: Translator) -> str:
    return "⚠️ " + t("I can't update the table in the channel. The game goes on here.")


def automod_notice(t: Translator, *, blocks_all: bool) -> str:
    if not blocks_all:
        return "-# " + t("This server's AutoMod blocked a message, so I show only initials.")
    return "⚠️ " + t(
        "This server's AutoMod blocks what I try to show here. Ask a moderator, or play "
        "somewhere else."
    )


def moved_table_screen(t: Translator) -> Screen:
    return panel(Accent.GREY, text(small(t("The table has moved further down the channel."))))


def pointing_to_table(t: Translator, words: str, url: str) -> Screen:
    return note(words, link(t("Go to the table"), url))


def just_posted(t: Translator, url: str) -> Screen:
    return pointing_to_table(t, t("The table was posted only a moment ago."), url)


def done() -> Screen:
    return note("✅")
