"""The commands of `/night`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import GAMES_LOADED, EightsBot
from bot.delivery.nights.messages import NightMessages
from bot.gateway.invite import invite_url
from bot.screens.nights import notices
from bot.screens.nights.board import board_screen
from bot.services.core.refusals import Refused
from bot.services.nights import organising
from bot.services.nights.refusals import NIGHT_NEEDS_TEXT_CHANNEL, NIGHT_ROUNDS, ORGANISERS_ONLY
from bot.services.nights.store import NightStore
from bot.services.nights.timers import NightTimers
from bot.services.table import steps
from cogs.core.request import Interaction, Request, Typed, TypedRules, answering
from cogs.league.suggestions import time_zones
from cogs.nights.suggestions import times
from cogs.rules.commands import suggest_rules
from data.model.night import Night
from data.model.people import LanguageSource
from data.model.venue import LeagueId


# No default permissions: Discord could ask for both of the two, but not for either.
@app_commands.guild_only()
class Nights(commands.GroupCog, name="night", description="Game nights with rounds and a final"):
    def __init__(self, bot: EightsBot) -> None:
        self._bot, context = bot, bot.context
        self._timers = NightTimers(context, bot.background, bot.timers.uptime)
        self._messages = NightMessages(context, bot.api, bot.limiter, bot.background)
        context.languages.listeners.append(self._language_changed)
        # After the games, or it would take its tables for lost.
        context.hooks[GAMES_LOADED].append(context[NightStore].load)

    def _language_changed(self, source: LanguageSource, guild_id: int) -> None:
        if source is LanguageSource.SERVER_CHOICE:
            for night in self._bot.context[NightStore].of_server(LeagueId.of_server(guild_id)):
                self._messages.check_board(night.id)

    @app_commands.command(description="Organisers only: post the sign-up for a game night here")
    @app_commands.describe(
        when='Like "in 1 hour", "Friday 8pm" or "2027-01-08 20:00"',
        rules="A preset, a rule set saved on this server, or a rules code",
        length="Of each game: one round (default), or a match",
        rounds="How many games everyone plays before the final (default: 3)",
        repeat="Once (default), or every week",
        timezone="A city, like London. I remember it for this server",
    )
    @app_commands.autocomplete(when=times, rules=suggest_rules, timezone=time_zones)
    async def plan(
        self,
        interaction: Interaction,
        when: Typed,
        rules: TypedRules | None = None,
        length: Literal["round", "match"] | None = None,
        rounds: app_commands.Range[int, 1, NIGHT_ROUNDS] = 3,
        repeat: Literal["once", "weekly"] = "once",
        timezone: Typed | None = None,
    ) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            if getattr(interaction.channel, "type", None) is not discord.ChannelType.text:
                raise Refused(NIGHT_NEEDS_TEXT_CHANNEL)
            request.check_bot_can_post()
            granted = interaction.app_permissions
            if not (granted.create_public_threads and granted.send_messages_in_threads):
                url = invite_url(interaction.application_id)
                await request.tell(notices.needs_threads(request.t, url))
                return
            language = interaction.locale.value
            asked = organising.NightOptions(
                when, language, rules, length, rounds, repeat == "weekly", timezone
            )
            planned = request.context[NightStore].of_server(request.server_league)
            if request.channel_id not in {each.channel_id for each in planned}:
                await request.note_organiser()  # first, since the board is posted at once
            night = await organising.plan(request.context, request.channel, asked)
            await request.tell(notices.planned(request.t, night))

    @app_commands.command(description="Organisers only: begin now, with everyone who has signed up")
    async def start(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            night = await organising.start(request.context, _night_here(request).id)
            await request.tell(notices.started(request.t, night))

    @app_commands.command(description="Organisers only: call off this channel's night")
    @app_commands.describe(
        keep_weekly="Skip only this week of a weekly night (default: end them all)"
    )
    async def cancel(self, interaction: Interaction, *, keep_weekly: bool = False) -> None:
        async with answering(interaction) as request:
            _check_organiser(request)
            context, person, night = request.context, request.person, _night_here(request)
            forfeits = any(
                not steps.went_out(game, person.id)
                for game in context.open_games.of_person(person.id)
                if game.table.night and game.table.night.id == night.id
            )
            night = await organising.cancel(context, night.id, person, keep_weekly=keep_weekly)
            await request.tell(notices.cancelled(request.t, night, forfeits=forfeits))

    @app_commands.command(
        description="Anyone: show this channel's night, to sign up or see the standings"
    )
    async def show(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            night = _night_here(request)
            self._messages.check_board(night.id)
            await request.tell(board_screen(request.t, night))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        context = self._bot.context
        for night in context[NightStore].of_server(LeagueId.of_server(channel.guild.id)):
            if night.channel_id == channel.id:
                await organising.close_unreachable(context, night.id)


def _check_organiser(request: Request) -> None:
    permissions = request.interaction.permissions
    if request.server_league and not (permissions.manage_events or permissions.manage_guild):
        raise Refused(ORGANISERS_ONLY)


def _night_here(request: Request) -> Night:
    return organising.night_here(request.context, request.server_league, request.channel_id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Nights(bot))
