"""What stands in a hand's place, or beside it."""

from bot.screens import solo
from bot.screens.actions.play import ShowCards, ShowMyHand
from bot.screens.component_types import Style
from bot.screens.components import Accent, Screen, button, notification, panel, row, text
from bot.screens.night_words import back_to_night
from bot.screens.translator import Translator, later
from bot.screens.words import channel_link, relative
from bot.services import stand_ins
from bot.services.limits import MISSED_TURNS
from bot.services.time_limits import misses_left
from data.game_table import Departure, Table
from data.venue import Venue

_GONE = {
    Departure.LEFT: later("You left the game in {channel}."),
    Departure.REMOVED: later("A moderator removed you from the game in {channel}."),
    # Translators: {number} is 3.
    Departure.ABSENT: later(
        "You missed {number} turns in a row, so you are out of the game in {channel}."
    ),
    None: later("You are no longer part of the game in {channel}."),
}


def gone_screen(t: Translator, table: Table, departure: Departure | None) -> Screen:
    if table.venue is Venue.SOLO:
        went_out = any(gain.points for gain in table.gains)  # giving up earns none
        words = t("You left the game, and keep your place.") if went_out else t("You gave up.")
        return panel(Accent.GREY, text(words), row(*solo.again_buttons(t, table)))
    if table.venue is Venue.CHAT:
        return panel(Accent.GREY, text(t("You are no longer in this game.")))
    words = t(_GONE[departure], channel=channel_link(table), number=MISSED_TURNS)
    if table.night and departure in (Departure.LEFT, Departure.ABSENT):
        dropped = t("That takes you out of the night too, unless you join it again.")
        back = back_to_night(t, table.guild_id, table.night)
        return panel(Accent.GREY, text(words, None if table.night.final else dropped), row(back))
    return panel(Accent.GREY, text(words))


def moved_hand_screen(t: Translator, table: Table, to_channel: bool) -> Screen:
    if table.venue is not Venue.SERVER:
        words = t("Your hand has moved to a newer message.")
    elif to_channel:
        words = t(
            "Your hand has moved to a newer message in {channel}.", channel=channel_link(table)
        )
    else:
        words = t("Your hand has moved to a newer message in your DMs.")
    return panel(Accent.GREY, text(words), row(button(t("Play here instead"), ShowCards(table.id))))


def reminder_screen(t: Translator, table: Table, user_id: int, in_channel: bool) -> Screen:
    when, seat = relative(table.deadline), table.seat_of(user_id)
    warning = ""
    if seat is not None and stand_ins.are_offered(table) and misses_left(table, seat) == 1:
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
