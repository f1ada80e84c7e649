"""Sets the nights running, and passes on what happens to their servers."""

import discord
from discord.ext import commands

from bot.client import GAMES_LOADED, EightsBot
from bot.delivery.nights.events import NightEvents
from bot.delivery.nights.messages import NightMessages
from bot.services.nights import organising
from bot.services.nights.store import NightStore
from bot.services.nights.timers import NightTimers
from bot.services.table.housekeeping import ON_THE_HOUR
from data.model.night import Night
from data.model.people import LanguageSource
from data.model.venue import LeagueId


class RunningNights(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self._context = context = bot.context
        self._timers = NightTimers(context, bot.background, bot.timers.uptime)
        self.messages = NightMessages(context, bot, bot.api, bot.limiter, bot.background)
        self._events = NightEvents(context, bot, bot.api, bot.limiter, bot.background)
        context.languages.listeners.append(self._language_changed)
        context.hooks[ON_THE_HOUR].append(self._try_events_again)
        # After the games, or it would take its tables for lost.
        context.hooks[GAMES_LOADED].append(context[NightStore].load)

    def _nights_of(self, guild_id: int) -> list[Night]:
        return self._context[NightStore].of_server(LeagueId.of_server(guild_id))

    def _language_changed(self, source: LanguageSource, guild_id: int) -> None:
        if source is LanguageSource.SERVER_CHOICE:
            for night in self._nights_of(guild_id):
                self.messages.check_board(night.id)
                self._events.try_again(night)

    async def _try_events_again(self) -> None:
        for night in self._context[NightStore].unsettled.values():
            self._events.try_again(night)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if role.permissions.create_events and not before.permissions.create_events:
            for night in self._nights_of(role.guild.id):
                self._events.try_again(night)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for night in self._nights_of(channel.guild.id):
            if night.channel_id == channel.id:
                await organising.close_unreachable(self._context, night.id)
