"""`/leaderboard` and `/stats`."""

import asyncio
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.boards import leaderboard_screen, stats_screen
from bot.services import boards
from bot.services.refusals import No, Refused
from cogs import suggestions
from cogs.asking import Interaction, asking, person_of
from data.standings import ALL_TIME, COMPUTER, Board


class Boards(commands.Cog):
    @app_commands.command(description="Crazy Eights standings")
    @app_commands.guild_only()
    @app_commands.describe(board="Which standings (default: season)", season="A past season")
    @app_commands.autocomplete(season=suggestions.seasons)
    async def leaderboard(
        self,
        interaction: Interaction,
        board: Literal["season", "rating", "all-time", "computer"] = "season",
        season: str | None = None,
    ) -> None:
        async with asking(interaction) as ask:
            if board == "season":
                number = (await boards.find_season(ask.room, ask.guild_id, season)).number
            elif season is not None:
                raise Refused(No.BOARD_HAS_NO_SEASONS)
            else:
                number = COMPUTER if board == "computer" else ALL_TIME
            wanted = Board(ask.guild_id, number, by_rating=board == "rating")
            found = await boards.leaderboard(ask.room, wanted, 0, ask.person.id)
            await ask.announce(leaderboard_screen(found, ask.person.name))

    @app_commands.command(description="A player's Crazy Eights record")
    @app_commands.guild_only()
    @app_commands.describe(player="Whose (default: yours)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with asking(interaction) as ask:
            person = person_of(player or interaction.user)
            record = await boards.record(ask.room, ask.guild_id, person, ask.person.id)
            await ask.tell(await asyncio.to_thread(stats_screen, record))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Boards())
