"""Inviting people to a lobby, and asking to be told when one opens."""

from dataclasses import replace
from typing import Any

import discord

from bot.screens.kit.names import is_visible
from bot.screens.lobby import finding_people as screens
from bot.screens.lobby.actions import (
    Invite,
    ShowInviteMenu,
    StartAlerts,
    StopAlerts,
    StopInvitations,
)
from bot.services.core.refusals import Refused
from bot.services.lobby import alerts, invitations
from bot.services.lobby.refusals import NO_ADDING_TO_THREAD, NO_ALERTS_HERE
from bot.services.people import preferences
from cogs.core.clicks import handles
from cogs.core.request import Request
from cogs.lobby.places import alerts_work_here, is_private_thread
from cogs.table import send_notices
from data.model.people import Invitations, Person


@handles(ShowInviteMenu)
async def show_invite_menu(request: Request, action: ShowInviteMenu) -> None:
    game = await request.context.games.get(action.game)
    table = invitations.check_may_invite(game, request.person.id)
    _check_may_mention(request)
    await request.tell(screens.invite_screen(request.t, table))


@handles(Invite)
async def invite(request: Request, action: Invite) -> None:
    _check_may_mention(request)
    chosen = _chosen(request)
    reachable = [person.id for person, can_come in chosen.items() if can_come]
    game, invited = await invitations.invite(
        request.context, action.game, request.person.id, reachable
    )
    await request.show_privately(screens.invited_screen(request.t, chosen, invited))
    await send_notices(request, game)


def _check_may_mention(request: Request) -> None:
    """The bot does for nobody what they could not do by typing."""
    request.check_may_post()
    channel, granted = request.interaction.channel, request.interaction.permissions
    if is_private_thread(channel) and not (channel.invitable or granted.manage_threads):
        raise Refused(NO_ADDING_TO_THREAD)


def _chosen(request: Request) -> dict[Person, bool]:
    """With whether each is a person who can see this channel, as far as Discord says."""
    data: Any = request.interaction.data
    resolved, chosen = data["resolved"], {}
    for user_id in data["values"]:
        user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
        name = member.get("nick") or user.get("global_name") or ""
        person = Person(
            int(user_id), name if is_visible(name) else user["username"], user["username"]
        )
        if "permissions" in member:
            is_here = discord.Permissions(int(member["permissions"])).view_channel
        else:
            is_here = bool(member) or request.league_id.server_id is None
        chosen[person] = is_here and not user.get("bot")
    return chosen


@handles(StopInvitations)
async def stop_invitations(request: Request, _: StopInvitations) -> None:
    context, user_id = request.context, request.person.id
    before = await preferences.preferences_of(context, user_id)
    await preferences.set_preferences(
        context, user_id, replace(before, invitations=Invitations.OFF)
    )
    await request.tell(screens.invitations_stopped(request.t))


@handles(StartAlerts)
async def start_alerts(request: Request, _: StartAlerts) -> None:
    if not await alerts_work_here(request):
        raise Refused(NO_ALERTS_HERE)
    await alerts.start(request.context, request.channel, request.person.id)
    await request.tell(screens.alerts_started(request.t))


@handles(StopAlerts)
async def stop_alerts(request: Request, _: StopAlerts) -> None:
    await alerts.stop(request.context, request.channel_id, request.person.id)
    await request.show_privately(screens.alerts_stopped(request.t))
