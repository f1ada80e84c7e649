"""`/league`: for whoever runs a server's league."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.league import managing
from bot.screens.league.actions import ShowLog
from bot.screens.lobby.joining import game_channels_screen
from bot.services.core.refusals import Refused
from bot.services.league import boards, corrections, months, seasons, titles, zones
from bot.services.league.export import export
from bot.services.league.refusals import ALREADY_WORKING, GAME_OR_PLAYER
from bot.services.lobby import opening
from bot.services.rules import rule_sets
from cogs import daily
from cogs.core.clicks import handles
from cogs.core.request import Interaction, Reason, Request, Typed, TypedRules, answering
from cogs.league import suggestions
from cogs.league.title_roles import name_roles
from cogs.lobby.places import channel_exists
from cogs.people import show_server_language
from cogs.rules.commands import suggest_rules
from data.model.title_roles import Title
from data.model.venue import LeagueId

GameChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel

_WHICH_GAMES = {
    "reason": "Why, for the log",
    "game": "One game, by its id",
    "player": "Or every game of this player",
    "opponent": "Only the games that this player was in too",
}


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class League(commands.GroupCog, name="league", description="Run this server's league"):
    def __init__(self) -> None:
        self._working: set[int] = set()

    @app_commands.command(name="end-season", description="End this season and start the next")
    @app_commands.describe(name="The next season's name")
    async def end_season(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with answering(interaction) as request:
            season, successor = await seasons.plan_next_season(
                request.context, request.managed_league(), name
            )
            one_sided = await boards.one_sided_leads(request.context, season)
            await request.tell(managing.confirm_season_end(request.t, season, successor, one_sided))

    @app_commands.command(description="End a season with each month, and announce it here")
    @app_commands.describe(
        on="Whether seasons end by themselves",
        timezone="A city, like London. I remember it for this server",
    )
    @app_commands.autocomplete(timezone=suggestions.time_zones)
    async def monthly(
        self, interaction: Interaction, *, on: bool, timezone: Typed | None = None
    ) -> None:
        async with answering(interaction) as request:
            league_id = request.managed_league()
            locale = interaction.locale.value
            given = await asyncio.to_thread(zones.find, timezone, locale) if timezone else None
            if on:
                request.check_bot_can_post()
                await request.note_organiser(request.channel_id)
            channel_id = request.channel_id if on else None
            ends_at, zone = await months.set_monthly(request.context, league_id, channel_id, given)
            await request.tell(managing.monthly_set(request.t, ends_at if on else None, zone))

    @app_commands.command(description="See or set the language of tables and announcements")
    async def language(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            await show_server_language(request)

    @app_commands.command(description="See or fix the rules that count as ranked")
    @app_commands.describe(
        rules="A preset, a saved rule set or a rules code. Leave it out to see which count now",
        length="One round, or a match (default: as the rules say)",
    )
    @app_commands.autocomplete(rules=suggest_rules)
    async def rules(
        self,
        interaction: Interaction,
        rules: TypedRules | None = None,
        length: Literal["round", "match"] | None = None,
    ) -> None:
        async with answering(interaction) as request:
            league_id = request.managed_league()
            if not (rules or length):
                season = await boards.find_season(request.context, league_id, None)
                await request.tell(managing.ranked_rules(request.t, season.rule_set))
                return
            fixed = await rule_sets.find(request.context, league_id, rules, length, to_fix=True)
            nights = await seasons.fix_rules(request.context, league_id, request.person, fixed)
            await request.announce(managing.rules_fixed(request.public_t, fixed, nights))

    @app_commands.command(description="See or limit the channels where games may start")
    @app_commands.describe(add="A channel to put on the list", remove="A channel to take off it")
    async def channels(
        self,
        interaction: Interaction,
        add: GameChannel | None = None,
        remove: GameChannel | None = None,
    ) -> None:
        async with answering(interaction) as request:
            league_id = request.managed_league()
            exists = channel_exists(request.bot.get_guild(league_id))
            named = await opening.change_game_channels(
                request.context,
                league_id,
                exists,
                add.id if add else None,
                remove.id if remove else None,
            )
            await request.tell(game_channels_screen(request.t, named))

    @app_commands.command(description="See or name the roles that pass to winners")
    @app_commands.describe(
        champion="The role for the last season's champion",
        night="The role for the latest game night's winner",
    )
    async def roles(
        self,
        interaction: Interaction,
        champion: discord.Role | None = None,
        night: discord.Role | None = None,
    ) -> None:
        async with answering(interaction) as request:
            await name_roles(request, {Title.CHAMPION: champion, Title.NIGHT_WINNER: night})

    @app_commands.command(
        name="daily", description="Post yesterday's best and the daily deal each day"
    )
    @app_commands.describe(on="Whether to post", channel="Where (default: here)")
    async def daily_post(
        self, interaction: Interaction, *, on: bool, channel: discord.TextChannel | None = None
    ) -> None:
        async with answering(interaction) as request:
            await daily.set_channel(request, channel, on=on)

    @app_commands.command(description="Strike a game, or all of a player's, from the league")
    @app_commands.describe(**_WHICH_GAMES)
    @app_commands.autocomplete(
        game=suggestions.counting_games, player=suggestions.people, opponent=suggestions.people
    )
    async def void(
        self,
        interaction: Interaction,
        reason: Reason,
        game: Typed | None = None,
        player: Typed | None = None,
        opponent: Typed | None = None,
    ) -> None:
        await self._set_void(
            interaction, void=True, reason=reason, game=game, player=player, opponent=opponent
        )

    @app_commands.command(description="Make void games count again")
    @app_commands.describe(**_WHICH_GAMES)
    @app_commands.autocomplete(
        game=suggestions.void_games, player=suggestions.people, opponent=suggestions.people
    )
    async def restore(
        self,
        interaction: Interaction,
        reason: Reason,
        game: Typed | None = None,
        player: Typed | None = None,
        opponent: Typed | None = None,
    ) -> None:
        await self._set_void(
            interaction, void=False, reason=reason, game=game, player=player, opponent=opponent
        )

    @app_commands.command(description="Keep someone off the boards")
    @app_commands.describe(player="Who", reason="Why, for the log")
    @app_commands.autocomplete(player=suggestions.people)
    async def hide(self, interaction: Interaction, player: Typed, reason: Reason) -> None:
        await self._set_hidden(interaction, hidden=True, player=player, reason=reason)

    @app_commands.command(description="Put someone back on the boards")
    @app_commands.describe(player="Who", reason="Why, for the log")
    @app_commands.autocomplete(player=suggestions.hidden_people)
    async def unhide(self, interaction: Interaction, player: Typed, reason: Reason) -> None:
        await self._set_hidden(interaction, hidden=False, player=player, reason=reason)

    @app_commands.command(description="Who voided, restored, stopped or ended what, and why")
    async def log(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            entries, more = await corrections.read_log(request.context, request.managed_league(), 0)
            await request.tell(managing.log_screen(request.t, entries, 0, more=more))

    @app_commands.command(description="Get the standings and results as CSV files")
    async def export(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            with self._one_at_a_time(request.managed_league()):
                async for filename, content in export(request.context, request.server_league):
                    await request.tell(managing.exported(filename, content))

    @app_commands.command(description="Work out the standings and ratings afresh from the results")
    async def rebuild(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            with self._one_at_a_time(request.managed_league()):
                await corrections.rebuild(request.context, request.server_league)
            await request.tell(managing.rebuilt(request.t))

    async def _set_void(
        self,
        interaction: Interaction,
        *,
        void: bool,
        reason: str,
        game: str | None,
        player: str | None,
        opponent: str | None,
    ) -> None:
        async with answering(interaction) as request:
            context, league_id, by = request.context, request.managed_league(), request.person
            before = await titles.held(context, league_id)
            if game and not (player or opponent):
                game_id = corrections.game_id_from(game)
                entry = await corrections.set_void(
                    context, league_id, by, game_id, void=void, reason=reason
                )
            elif player and not game:
                one = await corrections.find_person(context, league_id, player)
                other = (
                    await corrections.find_person(context, league_id, opponent)
                    if opponent
                    else None
                )
                if one == other:
                    raise Refused(GAME_OR_PLAYER)
                change = corrections.void_games_of if void else corrections.restore_games_of
                entry = await change(context, league_id, by, one, other, reason)
            else:
                raise Refused(GAME_OR_PLAYER)
            request.bot.background.start(corrections.recompute_ratings(context, league_id))
            moved = await titles.moved(context, league_id, before)
            entry = await corrections.with_names(context, league_id, entry)
            await request.announce(managing.corrected(request.public_t, entry, *moved))

    async def _set_hidden(
        self, interaction: Interaction, *, hidden: bool, player: str, reason: str
    ) -> None:
        async with answering(interaction) as request:
            context, league_id = request.context, request.managed_league()
            person = await corrections.find_person(context, league_id, player)
            before = await titles.held(context, league_id)
            entry = await corrections.set_hidden(
                context, league_id, request.person, person, hidden=hidden, reason=reason
            )
            moved = await titles.moved(context, league_id, before)
            entry = await corrections.with_names(context, league_id, entry)
            await request.announce(managing.corrected(request.public_t, entry, *moved))

    @contextmanager
    def _one_at_a_time(self, league_id: LeagueId) -> Iterator[None]:
        if league_id in self._working:
            raise Refused(ALREADY_WORKING)
        self._working.add(league_id)
        try:
            yield
        finally:
            self._working.remove(league_id)


@handles(ShowLog)
async def show_log(request: Request, action: ShowLog) -> None:
    entries, more = await corrections.read_log(
        request.context, request.managed_league(), action.page
    )
    await request.answer.update(managing.log_screen(request.t, entries, action.page, more=more))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(League())
