"""Ending a season and announcing it, by hand or with the month, and its ranked rules."""

import asyncio
import logging

from discord.ext import commands

from bot.background import Timer
from bot.client import EightsBot
from bot.delivery.discord_api import Failure, Undelivered
from bot.delivery.pacing import Priority
from bot.screens.kit.catalogues import translator
from bot.screens.league import managing
from bot.screens.league.actions import AllowAnyRules, EndSeason
from bot.screens.league.boards import season_over_screen
from bot.services.league import boards, months, seasons, stakes
from bot.services.table.housekeeping import ON_THE_HOUR
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.league import Board, Season

log = logging.getLogger(__name__)


@handles(AllowAnyRules)
async def allow_any_rules(request: Request, _: AllowAnyRules) -> None:
    nights = await seasons.fix_rules(
        request.context, request.managed_league(), request.person, None
    )
    await request.answer.update(managing.ranked_rules(request.t, None))
    await request.announce(managing.rules_fixed(request.public_t, None, nights))


@handles(EndSeason)
async def end_season(request: Request, action: EndSeason) -> None:
    context, league_id = request.context, request.managed_league()
    season = await seasons.end_season(
        context, league_id, request.channel_id, request.person, action.number, action.next_name
    )
    final = await boards.leaderboard(context, Board(league_id, season.number), 0, None)
    await request.answer.update(managing.season_ended(request.t))
    await request.announce(season_over_screen(request.public_t, final))
    await seasons.announced(context, season)
    await stakes.show_limits_in(context, league_id)


async def _announce(bot: EightsBot, season: Season, channel_id: int) -> None:
    final = await boards.leaderboard(bot.context, Board(season.league_id, season.number), 0, None)
    t = translator(bot.context.languages.of_scheduled(season.league_id, channel_id))
    await bot.limiter.acquire(Priority.TABLE)
    try:
        nonce = f"{season.league_id:x} {season.number}"
        await bot.api.send(channel_id, season_over_screen(t, final), nonce)
    except Undelivered as error:
        log.warning("Server %d: a season's end was not announced: %s", season.league_id, error)
        if error.failure is Failure.TEMPORARY:
            return
    await seasons.announced(bot.context, season)


class SeasonEnds(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self._bot, self._timer, self._turn = bot, Timer(), asyncio.Lock()
        bot.context.hooks[ON_THE_HOUR].append(self._end_those_due)

    async def cog_unload(self) -> None:
        self._timer.cancel()

    async def _end_those_due(self) -> None:
        bot = self._bot
        async with self._turn:
            wait = await months.end_due_seasons(bot.context) - bot.context.now()
            if wait < 3599:  # in some zones midnight is not on the hour
                self._timer.set(wait + 0.001, lambda: bot.background.start(self._end_those_due()))
            for season, channel_id in await seasons.unannounced(bot.context):
                await stakes.show_limits_in(bot.context, season.league_id)
                await _announce(bot, season, channel_id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(SeasonEnds(bot))
