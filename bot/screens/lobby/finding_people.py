"""Inviting people to a lobby, and asking to be told when one opens."""

from collections.abc import Collection

from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, note, text, user_select
from bot.screens.kit.names import names_in_list
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import small
from bot.screens.lobby.actions import (
    AcceptInvitation,
    Invite,
    OpenTable,
    StartAlerts,
    StopAlerts,
)
from bot.services.lobby.refusals import ALERT_DAYS, ALERT_HOURS, ALERTS_IGNORED
from data.model.people import Person
from data.model.table import Table
from engine.rules import MAX_PLAYERS


def invite_screen(t: Translator, table: Table) -> Screen:
    menu = user_select(Invite(table.id), t("Choose…"), MAX_PLAYERS - 1)
    return Screen([text(t("Choose whom to invite. I will mention them here.")), menu])


def invited_screen(t: Translator, chosen: Collection[Person], invited: Collection[int]) -> Screen:
    """Everyone who is left out gets the same words, which keep their preferences private."""
    names = names_in_list(t, chosen)
    sent = [name for user_id, name in names.items() if user_id in invited]
    left_out = [name for user_id, name in names.items() if user_id not in invited]
    lines: list[str | None] = [t("Invited: {names}.", names=t.all_of(sent))] if sent else []
    if left_out:
        why = t(
            "I skip bots, and anyone who is seated, cannot join, was asked lately or wants no "
            "invitations."
        )
        lines += t("Not invited: {names}.", names=t.all_of(left_out)), small(why)
    return note("\n".join(filter(None, lines)))


def table_gone(t: Translator, lobby: Table | None, *, may_open: bool) -> Screen:
    """`lobby` is the one that its channel has now."""
    words = t("That table has closed.")
    if lobby:
        words += " " + t("The next game is open in {channel}.", channel=f"<#{lobby.channel_id}>")
        return note(words, button(t("Join"), AcceptInvitation(lobby.id), Style.GREEN))
    return note(words, button(t("Open a table"), OpenTable(), Style.GREEN) if may_open else None)


def invitations_stopped(t: Translator) -> Screen:
    return note(t("You will get no more invitations. `/eights preferences` turns them back on."))


def alerts_button(t: Translator) -> Button:
    return button("🔔 " + t("Tell me when a table opens here"), StartAlerts())


def stop_alerts_button(t: Translator) -> Button:
    return button(t("Stop telling me"), StopAlerts())


def alerts_started(t: Translator) -> Screen:
    # Translators: {hours} is 3.
    promise = t(
        "I will mention you when a table opens in this channel, at most once in {hours} hours.",
        hours=ALERT_HOURS,
    )
    # Translators: {number} is 5 and {days} is 30.
    lapse = t(
        "That stops if you come to none of {number} tables in a row, or to none in {days} days.",
        number=ALERTS_IGNORED,
        days=ALERT_DAYS,
    )
    return note(f"🔔 {promise}\n{small(lapse)}", stop_alerts_button(t))


def alerts_stopped(t: Translator) -> Screen:
    return note(t("I will no longer tell you of tables in this channel."))
