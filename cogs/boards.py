"""`/leaderboard` and `/stats`."""

import asyncio
from contextlib import suppress
from typing import Literal

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.boards import leaderboard_screen
from bot.screens.stats import stats_screen
from bot.services import boards
from bot.services.refusals import Problem, Refused
from cogs.helpers import suggestions, whereabouts
from cogs.helpers.request import Interaction, answering, person_of
from data.database import StorageError
from data.standings import ALL_TIME, COMPUTER, Board


class Boards(commands.Cog):
    def __init__(self) -> None:
        self._names: TTLCache[tuple[int, int], str] = TTLCache(maxsize=50_000, ttl=600)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Any command or click brings its maker's nickname up to date."""
        person, guild_id = person_of(interaction.user), whereabouts.league_id(interaction)
        if self._names.get((guild_id, person.id)) != person.name:
            self._names[guild_id, person.id] = person.name
            with suppress(StorageError):  # whatever they asked for reports it
                await boards.note_name(interaction.client.context, guild_id, person)

    @app_commands.command(description="Crazy Eights standings")
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(board="Which standings (default: season)", season="A past season")
    @app_commands.autocomplete(season=suggestions.seasons)
    async def leaderboard(
        self,
        interaction: Interaction,
        board: Literal["season", "rating", "all-time", "computer"] | None = None,
        season: str | None = None,
    ) -> None:
        async with answering(interaction) as request:
            if board is None:  # in the bot's DM there are only solo games
                board = "computer" if whereabouts.in_bots_dm(interaction) else "season"
            if board == "season":
                number = (
                    await boards.find_season(request.context, request.league_id, season)
                ).number
            elif season is not None:
                raise Refused(Problem.BOARD_HAS_NO_SEASONS)
            else:
                number = COMPUTER if board == "computer" else ALL_TIME
            guild_id = request.league_id
            wanted = boards.rating_board(guild_id) if board == "rating" else Board(guild_id, number)
            await boards.note_name(request.context, guild_id, request.person)
            found = await boards.leaderboard(request.context, wanted, 0, request.person.id)
            await request.announce(leaderboard_screen(request.public_t, found, request.person.name))

    @app_commands.command(description="A player's Crazy Eights record")
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(player="Whose (default: yours)")
    async def stats(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        async with answering(interaction) as request:
            person = person_of(player or interaction.user)
            if isinstance(player, discord.Member):
                await boards.note_name(request.context, request.league_id, person)
            record = await boards.record(
                request.context, request.league_id, person, request.person.id
            )
            await request.tell(await asyncio.to_thread(stats_screen, request.t, record))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Boards())
