"""What a table tells people who are not looking at it."""

from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, link, notification
from bot.screens.kit.names import member_name, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import jump_url
from bot.screens.lobby.actions import AcceptInvitation, Rematch, StopInvitations
from bot.screens.lobby.finding_people import stop_alerts_button
from data.model.player import TableNotice, Topic
from data.model.table import Table
from data.model.venue import Venue


def notice_screen(
    t: Translator, table: Table, notices: list[TableNotice], *, in_dm: bool
) -> Screen:
    """The notices are alike but for whom they go to."""
    notice, channel = notices[0], f"<#{table.channel_id}>"
    buttons: list[Button | None] = [button(t("Join"), AcceptInvitation(table.id), Style.GREEN)]
    match notice.topic:
        case Topic.REMATCH:
            name = member_name(t, table, table.host_id)
            words = t("{name} wants a rematch in {channel}.", name=name, channel=channel)
        case Topic.LOBBY_OPEN:
            words = t("The next game is open in {channel}.", channel=channel)
        case Topic.INVITED:
            assert notice.about_id is not None
            name = member_name(t, table, notice.about_id)
            words = t("{name} invites you to play Crazy Eights.", name=name)
            buttons.append(button(t("Stop invitations"), StopInvitations()))
        case Topic.ALERT:
            name = member_name(t, table, table.host_id)
            words = t("{name} has a table open here.", name=name)
            buttons.append(stop_alerts_button(t))
        case Topic.GAME_OVER:
            words = t("The game in {channel} is over.", channel=channel)
            buttons = [button(t("Play the next one"), Rematch(table.id), Style.GREEN)]
        case Topic.PAUSE:
            assert table.votes.to_pause is not None
            words = t.plural(
                "{name} asks to pause the game in {channel} for {count} day.",
                "{name} asks to pause the game in {channel} for {count} days.",
                table.votes.to_pause.days,
                name=seat_name(t, table, table.votes.to_pause.wanted_by[0]),
                channel=channel,
            )
            buttons = []
        case Topic.NO_PAUSE:
            assert notice.about_id is not None
            words = t(
                "{name} said no to pausing the game in {channel}. Its clock is running.",
                name=member_name(t, table, notice.about_id),
                channel=channel,
            )
            buttons = []
        case Topic.JOINED:
            assert notice.about_id is not None
            name = member_name(t, table, notice.about_id)
            words = t("{name} joined your table in {channel}.", name=name, channel=channel)
            buttons = []
    if in_dm and table.venue is Venue.SERVER:
        url = jump_url(table.league_id.server_id, table.channel_id)
        return notification(words, *buttons, link(t("Go to the table"), url))
    user_ids = [each.user_id for each in notices]
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return notification(f"{mentions}\n{words}", *buttons, mentions=user_ids)
