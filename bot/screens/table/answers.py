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
    when, seat = relative(table.clock.deadline), table.seat_of(user_id)
    warning = ""
    if seat is not None and steps.offers_stand_ins(table) and misses_left(table, seat) == 1:
        warning = "\n" + t("If you miss it, a computer takes over your seat until you are back.")
    if not in_channel:
        channel = f"<#{table.channel_id}>"
        return notification(
            t("Your turn in {channel}. Time runs out {when}.", channel=channel, when=when) + warning
        )
    return notification(
        t("{mention}, your turn. Time runs out {when}.", mention=f"<@{user_id}>", when=when)
        + warning,
        button(t("My hand"), ShowMyHand(table.id), Style.BLUE),
        mentions=[user_id],
    )


def frozen_table_notice(t: Translator) -> str:
    return "⚠️ " + t("I can't update the table in the channel. The game goes on here.")


def moved_table_screen(t: Translator) -> Screen:
    return panel(Accent.GREY, text(small(t("The table has moved further down the channel."))))


def pointing_to_table(t: Translator, words: str, url: str) -> Screen:
    return note(words, link(t("Go to the table"), url))


def just_posted(t: Translator, url: str) -> Screen:
    return pointing_to_table(t, t("The table was posted only a moment ago."), url)


def done() -> Screen:
    return note("✅")
