"""`/night`: game nights, which run themselves."""

import asyncio
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.invite import invite_url
from bot.screens import night_notices
from bot.screens.night_board import board_screen
from bot.services import leaving, limits
from bot.services.nights import organising, zones
from bot.services.refusals import Problem, Refused
from cogs.helpers import suggestions
from cogs.helpers.request import Interaction, Request, answering
from data.night import Night

Typed = app_commands.Range[str, 1, 100]


async def _zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = await asyncio.to_thread(zones.matching, typed)
    return [app_commands.Choice(name=name.replace("_", " "), value=name) for name in found[:25]]


# No default permissions: Discord could ask for both of the two, but not for either.
@app_commands.guild_only()
class Nights(commands.GroupCog, name="night", description="Game nights with rounds and a final"):
    def __init__(self, bot: EightsBot) -> None:
        self._bot = bot

    @app_commands.command(description="Organisers: post the sign-up for a game night here")
    @app_commands.describe(
        when='Like "in 1 hour", "Friday 8pm" or "2027-01-08 20:00"',
        rules="A preset, a rule set saved on this server, or a rules code",
        length="Of each game: one round (default), or a match",
        rounds="How many games everyone plays before the final (default: 3)",
        repeat="Once (default), or every week",
        timezone="A city, like London. I remember it for this server",
    )
    @app_commands.autocomplete(rules=suggestions.rules, timezone=_zones)
    async def plan(
        self,
        interaction: Interaction,
        when: Typed,
        rules: str | None = None,
        length: Literal["round", "match"] | None = None,
        rounds: app_commands.Range[int, 1, limits.NIGHT_ROUNDS] = 3,
        repeat: Literal["once", "weekly"] = "once",
        timezone: Typed | None = None,
    ) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            if getattr(interaction.channel, "type", None) is not discord.ChannelType.text:
                raise Refused(Problem.NIGHT_NEEDS_TEXT_CHANNEL)
            request.check_bot_can_post()
            granted = interaction.app_permissions
            if not (granted.create_public_threads and granted.send_messages_in_threads):
                url = invite_url(interaction.application_id)
                await request.tell(night_notices.needs_threads(request.t, url))
                return
            language = interaction.locale.value.partition("-")[0]
            asked = organising.Plan(
                when, language, rules, length, rounds, repeat == "weekly", timezone
            )
            planned = request.context.nights.of_server(request.guild_id)
            if request.channel_id not in {each.channel_id for each in planned}:
                await request.note_organiser()  # first, since the board is posted at once
            night = await organising.plan(request.context, request.channel, asked)
            ranked = await organising.is_ranked(request.context, night)
            await request.tell(night_notices.planned(request.t, night, ranked))

    @app_commands.command(description="Organisers: begin now, with everyone who has signed up")
    async def start(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            night = await organising.start(request.context, _night_here(request).id)
            await request.tell(night_notices.started(request.t, night))

    @app_commands.command(description="Organisers: call off this channel's night")
    @app_commands.describe(
        keep_weekly="Skip only this week of a weekly night (default: end them all)"
    )
    async def cancel(self, interaction: Interaction, keep_weekly: bool = False) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            context, person, night = request.context, request.person, _night_here(request)
            forfeits = any(
                not leaving.went_out(game, person.id)
                for game in context.open_games.of_person(person.id)
                if game.table.night and game.table.night.id == night.id
            )
            night = await organising.cancel(context, night.id, person, keep_weekly)
            await request.tell(night_notices.cancelled(request.t, night, forfeits))

    @app_commands.command(description="Show this channel's night: its sign-up, or its standings")
    async def show(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            night = _night_here(request)
            request.bot.night_messages.check_board(night.id)
            await request.tell(board_screen(request.t, night))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        context = self._bot.context
        for night in context.nights.of_server(channel.guild.id):
            if night.channel_id == channel.id:
                await organising.close_unreachable(context, night.id)


def _check_organiser(request: Request) -> None:
    permissions = request.interaction.permissions
    if request.guild_id and not (permissions.manage_events or permissions.manage_guild):
        raise Refused(Problem.ORGANISERS_ONLY)


def _night_here(request: Request) -> Night:
    return organising.night_here(request.context, request.guild_id, request.channel_id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Nights(bot))
