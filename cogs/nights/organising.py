"""The commands of `/night`, and the buttons on their answers."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.delivery.nights.servers import may_list_events
from bot.gateway.invite import grant_url
from bot.screens.nights import organising as screens
from bot.screens.nights.actions import CancelNight, KeepOut, ListNight, StopPinging
from bot.screens.nights.board import board_screen
from bot.services.core.refusals import Refused
from bot.services.nights import organising, planning
from bot.services.nights.refusals import (
    FEWEST_AT_NIGHT,
    MAY_NOT_PING,
    NIGHT_NEEDS_TEXT_CHANNEL,
    NIGHT_ROUNDS,
    NOT_EVERYONE,
)
from bot.services.nights.store import NightStore
from bot.services.table import steps
from bot.services.table.dealing import new_id
from cogs.core.clicks import handles
from cogs.core.request import Interaction, Request, Typed, TypedRules, answering
from cogs.league.suggestions import time_zones
from cogs.nights.drafts import carry_out, check_organiser, lacking
from cogs.nights.running import RunningNights
from cogs.nights.suggestions import times, times_to_move_to
from cogs.rules.commands import suggest_rules
from data.model.night import MOST_SEATS, Night, RolePing
from data.model.night_draft import NightDraft
from engine.rules import Length

Rounds = app_commands.Range[int, 1, NIGHT_ROUNDS]
Seats = app_commands.Range[int, FEWEST_AT_NIGHT, MOST_SEATS]

_TIME = {
    "when": 'Like "Friday 8pm" or "in 1 hour". Leave it out to choose from menus',
    "timezone": "A city, like London. I remember it for this server",
}
_PLAN = {
    "rules": "A preset, a rule set saved on this server, or a rules code",
    "length": "Of each game: one round, as is usual, or a match",
    "rounds": "How many games everyone plays before the final, usually 3",
    "repeat": "Once, or every week",
    "seats": "How many can play. Anyone else joins a waiting list",
    "ping": "A role to ping when a sign-up opens",
    "event": "Whether to keep the night in the server's Events",
}


# No default permissions: Discord could ask for both of the two, but not for either.
@app_commands.guild_only()
class Nights(commands.GroupCog, name="night", description="Game nights with rounds and a final"):
    def __init__(self, running: RunningNights) -> None:
        self._running = running

    @app_commands.command(description="Organisers only: post the sign-up for a game night here")
    @app_commands.describe(**_TIME, **_PLAN)
    @app_commands.autocomplete(when=times, rules=suggest_rules, timezone=time_zones)
    async def plan(
        self,
        interaction: Interaction,
        when: Typed | None = None,
        rules: TypedRules | None = None,
        length: Literal["round", "match"] | None = None,
        rounds: Rounds | None = None,
        repeat: Literal["once", "weekly"] = "once",
        timezone: Typed | None = None,
        seats: Seats | None = None,
        ping: discord.Role | None = None,
        event: bool | None = None,  # noqa: FBT001 - Discord names its options
    ) -> None:
        async with answering(interaction) as request:
            check_organiser(request)
            if getattr(interaction.channel, "type", None) is not discord.ChannelType.text:
                raise Refused(NIGHT_NEEDS_TEXT_CHANNEL)
            request.check_bot_can_post()
            granted = interaction.app_permissions
            if not (granted.create_public_threads and granted.send_messages_in_threads):
                url = grant_url(interaction)
                await request.tell(screens.needs_threads(request.t, url))
                return
            planning.check_room(request.context, request.server_league, request.channel_id)
            await request.note_organiser(request.channel_id)  # before the board is posted
            draft = NightDraft(
                new_id(),
                request.channel_id,
                night_id=None,
                needs_time=True,
                when=when,
                timezone=timezone,
                rules=rules,
                length=Length(length) if length else None,
                rounds=rounds,
                seats=seats,
                weekly=repeat == "weekly",
                ping=_ping(request, ping),
                listed=_can_be_listed(request) if event is None else event,
            )
            await carry_out(request, draft)

    @app_commands.command(description="Organisers only: move this channel's night to another time")
    @app_commands.describe(**_TIME)
    @app_commands.autocomplete(when=times_to_move_to, timezone=time_zones)
    async def move(
        self, interaction: Interaction, when: Typed | None = None, timezone: Typed | None = None
    ) -> None:
        async with answering(interaction) as request:
            night = _organised_here(request)
            draft = NightDraft(
                new_id(), night.channel_id, night.id, needs_time=True, when=when, timezone=timezone
            )
            await carry_out(request, draft)

    @app_commands.command(
        description="Organisers only: change this channel's night, keeping its sign-ups"
    )
    @app_commands.describe(**_PLAN)
    @app_commands.autocomplete(rules=suggest_rules)
    async def change(
        self,
        interaction: Interaction,
        rules: TypedRules | None = None,
        length: Literal["round", "match"] | None = None,
        rounds: Rounds | None = None,
        repeat: Literal["once", "weekly"] | None = None,
        seats: Seats | None = None,
        ping: discord.Role | None = None,
        event: bool | None = None,  # noqa: FBT001 - Discord names its options
    ) -> None:
        async with answering(interaction) as request:
            night = _organised_here(request)
            draft = NightDraft(
                new_id(),
                night.channel_id,
                night.id,
                needs_time=False,
                rules=rules,
                length=Length(length) if length else None,
                rounds=rounds,
                seats=seats,
                weekly=repeat == "weekly" if repeat else None,
                ping=_ping(request, ping),
                listed=event,
            )
            await carry_out(request, draft)

    @app_commands.command(description="Organisers only: take someone off the sign-up")
    @app_commands.describe(player="Who")
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        async with answering(interaction) as request:
            night = await organising.take_off(
                request.context, _organised_here(request).id, player.id
            )
            await request.tell(screens.taken_off(request.t, night, player.id))

    @app_commands.command(description="Organisers only: begin now, with everyone who has signed up")
    async def start(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            night = await organising.start(request.context, _organised_here(request).id)
            await request.tell(screens.started(request.t, night))

    @app_commands.command(description="Organisers only: call off this channel's night")
    @app_commands.describe(keep_weekly="Skip only this week of a weekly night (default: I ask)")
    async def cancel(self, interaction: Interaction, *, keep_weekly: bool | None = None) -> None:
        async with answering(interaction) as request:
            night = _organised_here(request)
            if night.weekly and keep_weekly is None:
                await request.tell(screens.which_to_cancel(request.t, night))
            else:
                await cancel_night(request, CancelNight(night.id, bool(keep_weekly)))

    @app_commands.command(
        description="Anyone: show this channel's night, to sign up or see the standings"
    )
    async def show(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            night = _night_here(request)
            self._running.messages.check_board(night.id)
            await request.tell(board_screen(request.t, night))


async def setup(bot: EightsBot) -> None:
    running = RunningNights(bot)
    await bot.add_cog(running)
    await bot.add_cog(Nights(running))


def _night_here(request: Request) -> Night:
    return organising.night_here(request.context, request.server_league, request.channel_id)


def _organised_here(request: Request) -> Night:
    check_organiser(request)
    return _night_here(request)


def _ping(request: Request, role: discord.Role | None) -> RolePing | None:
    if role is None:
        return None
    if role.id == request.interaction.guild_id:
        raise Refused(NOT_EVERYONE)
    any_role = request.interaction.permissions.mention_everyone
    if not (role.mentionable or any_role):
        raise Refused(MAY_NOT_PING)
    return RolePing(role.id, any_role)


def _can_be_listed(request: Request) -> bool:
    """Every member sees an event, so a private channel's night gets one only when asked."""
    guild = request.bot.get_guild(request.server_league)
    channel = guild.get_channel(request.channel_id) if guild else None
    if channel is None or not may_list_events(guild):
        return False
    return channel.permissions_for(channel.guild.default_role).view_channel


@handles(CancelNight)
async def cancel_night(request: Request, action: CancelNight) -> None:
    check_organiser(request)
    context, person = request.context, request.person
    if not action.keep_weekly and (await context[NightStore].get(action.night)).next_at:
        # It has ended since they were asked, and "that night is over" would sound like success.
        await request.show_privately(screens.which_to_cancel(request.t, _night_here(request)))
        return
    forfeits = any(
        not steps.went_out(game, person.id)
        for game in context.open_games.of_person(person.id)
        if game.table.night and game.table.night.id == action.night
    )
    night = await organising.cancel(context, action.night, person, keep_weekly=action.keep_weekly)
    await request.show_privately(screens.cancelled(request.t, night, forfeits=forfeits))


@handles(KeepOut)
async def keep_out(request: Request, action: KeepOut) -> None:
    check_organiser(request)
    await organising.keep_out(request.context, action.night, action.user_id)
    await request.show_privately(screens.kept_out(request.t, action.user_id))


@handles(ListNight)
async def list_night(request: Request, action: ListNight) -> None:
    check_organiser(request)
    draft = NightDraft(new_id(), request.channel_id, action.night, needs_time=False, listed=True)
    await carry_out(request, draft)


@handles(StopPinging)
async def stop_pinging(request: Request, action: StopPinging) -> None:
    check_organiser(request)
    night = await organising.stop_pinging(request.context, action.night)
    await request.show_privately(screens.changed(request.t, night, lacking(request, night)))
