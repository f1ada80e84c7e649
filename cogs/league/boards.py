"""`/leaderboard` and `/stats`."""

import asyncio
from contextlib import suppress
from typing import Literal

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.gateway import whereabouts
from bot.screens.kit.components import Screen, with_button_below
from bot.screens.kit.translator import Translator
from bot.screens.league.actions import ShowBoard
from bot.screens.league.boards import board_from_key, leaderboard_screen
from bot.screens.league.stats import share_button, stats_screen
from bot.screens.lobby.finding_people import alerts_button
from bot.services.core.refusals import Refused
from bot.services.league import boards, ratings, sharing
from bot.services.league.refusals import BOARD_HAS_NO_SEASONS
from cogs import daily
from cogs.core.clicks import handles
from cogs.core.request import Interaction, Request, Typed, answering, person_of
from cogs.league import suggestions
from cogs.lobby.places import alerts_work_here
from data.db.database import StorageError
from data.model.daily import Period
from data.model.league import ALL_TIME, COMPUTER, Board, Leaderboard


class Boards(commands.Cog):
    def __init__(self) -> None:
        self._names: TTLCache[tuple[int, int], str] = TTLCache(maxsize=50_000, ttl=600)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Any command or click brings its maker's nickname up to date."""
        if whereabouts.in_bots_dm(interaction):  # most moves; only its own board shows the name
            return
        person, league_id = person_of(interaction.user), whereabouts.league_id(interaction)
        if self._names.get((league_id, person.id)) != person.name:
            self._names[league_id, person.id] = person.name
            with suppress(StorageError):  # whatever they asked for reports it
                await boards.note_name(interaction.client.context, league_id, person)

    @app_commands.command(description="Crazy Eights standings")
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(board="Which standings (default: season)", season="A past season")
    @app_commands.autocomplete(season=suggestions.seasons)
    async def leaderboard(
        self,
        interaction: Interaction,
        board: Literal["season", "rating", "all-time", "computer", "daily", "daily-month"]
        | None = None,
        season: Typed | None = None,
    ) -> None:
        async with answering(interaction) as request:
            if board is None:  # in the bot's DM there are only solo games
                board = "computer" if whereabouts.in_bots_dm(interaction) else "season"
            if board == "season":
                number = (
                    await boards.find_season(request.context, request.league_id, season)
                ).number
            elif season is not None:
                raise Refused(BOARD_HAS_NO_SEASONS)
            elif board in list(Period):
                await request.announce(
                    await daily.board(request, request.public_t, Period(board), 0)
                )
                return
            else:
                number = COMPUTER if board == "computer" else ALL_TIME
            league_id = request.league_id
            wanted = (
                ratings.rating_board(league_id) if board == "rating" else Board(league_id, number)
            )
            await boards.note_name(request.context, league_id, request.person)
            found = await boards.leaderboard(request.context, wanted, 0, request.person.id)
            await request.announce(await _board_screen(request, request.public_t, found))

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
            screen = await asyncio.to_thread(stats_screen, request.t, record)
            is_own = person.id == request.person.id
            if is_own and sharing.can_be_shared(record) and whereabouts.may_post(interaction):
                screen = with_button_below(screen, share_button(request.t))
            await request.tell(screen)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Boards())


@handles(ShowBoard)
async def show_board(request: Request, action: ShowBoard) -> None:
    """A board in the channel stays as it was posted, and each reader pages their own copy."""
    key = action.choice or action.key
    if key in list(Period):
        await request.show_privately(
            await daily.board(request, request.t, Period(key), action.page)
        )
        return
    board = board_from_key(request.league_id, key)
    found = await boards.leaderboard(request.context, board, action.page, request.person.id)
    await request.show_privately(await _board_screen(request, request.t, found))


async def _board_screen(request: Request, t: Translator, found: Leaderboard) -> Screen:
    screen = leaderboard_screen(t, found, request.person.name)
    return (
        with_button_below(screen, alerts_button(t)) if await alerts_work_here(request) else screen
    )
