"""`/league`: for whoever runs a server's league."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens import league as screens
from bot.services import boards, league, rule_sets
from bot.services.export import export
from bot.services.refusals import No, Refused
from cogs import suggestions
from cogs.asking import Interaction, Reason, asking


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class League(commands.GroupCog, name="league", description="Run this server's league"):
    def __init__(self) -> None:
        self._working: set[int] = set()

    @app_commands.command(name="end-season", description="End this season and start the next")
    @app_commands.describe(name="The next season's name")
    async def end_season(self, interaction: Interaction, name: str | None = None) -> None:
        async with asking(interaction) as ask:
            season, next_name = await league.plan_next_season(ask.room, ask.managed_guild(), name)
            await ask.tell(screens.confirm_season_end(season, next_name))

    @app_commands.command(description="End a season with each month, and announce it here")
    @app_commands.describe(on="Whether seasons end by themselves")
    async def monthly(self, interaction: Interaction, on: bool) -> None:
        async with asking(interaction) as ask:
            guild_id = ask.managed_guild()
            if on:
                ask.check_bot_can_post()
            ends_at = await league.set_monthly(ask.room, guild_id, ask.channel_id if on else None)
            await ask.tell(screens.monthly_set(ends_at if on else None))

    @app_commands.command(description="See or fix the rules that count as ranked")
    @app_commands.describe(
        rules="A preset or a saved rule set. Leave it out to see which count now",
        length="One round, or a match (default: as the rules say)",
    )
    @app_commands.autocomplete(rules=suggestions.rules)
    async def rules(
        self,
        interaction: Interaction,
        rules: str | None = None,
        length: Literal["round", "match"] | None = None,
    ) -> None:
        async with asking(interaction) as ask:
            guild_id = ask.managed_guild()
            if not (rules or length):
                season = await boards.find_season(ask.room, guild_id, None)
                await ask.tell(screens.ranked_rules(season.rule_set))
                return
            fixed = await rule_sets.find(ask.room, guild_id, rules, length)
            await league.fix_rules(ask.room, guild_id, ask.person, fixed)
            await ask.announce(screens.rules_fixed(fixed))

    @app_commands.command(description="Strike a game from the standings and ratings")
    @app_commands.describe(game="The game's id", reason="Why, for the log")
    @app_commands.autocomplete(game=suggestions.games)
    async def void(self, interaction: Interaction, game: str, reason: Reason) -> None:
        await self._set_void(interaction, game, True, reason)

    @app_commands.command(description="Make a void game count again")
    @app_commands.describe(game="The game's id", reason="Why, for the log")
    @app_commands.autocomplete(game=suggestions.games)
    async def restore(self, interaction: Interaction, game: str, reason: Reason) -> None:
        await self._set_void(interaction, game, False, reason)

    @app_commands.command(description="Who voided, restored, stopped or ended what, and why")
    async def log(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            entries, more = await league.read_log(ask.room, ask.managed_guild(), 0)
            await ask.tell(screens.log_screen(entries, 0, more))

    @app_commands.command(description="Get the standings and results as CSV files")
    async def export(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            with self._one_at_a_time(ask.managed_guild()):
                async for filename, content in export(ask.room, ask.guild_id):
                    await ask.tell(screens.exported(filename, content))

    @app_commands.command(description="Work out the standings and ratings afresh from the results")
    async def rebuild(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            with self._one_at_a_time(ask.managed_guild()):
                await league.rebuild(ask.room, ask.guild_id)
            await ask.tell(screens.rebuilt())

    async def _set_void(self, interaction: Interaction, game: str, void: bool, reason: str) -> None:
        async with asking(interaction) as ask:
            guild_id, game_id = ask.managed_guild(), league.game_id_from(game)
            await league.set_void(ask.room, guild_id, ask.person, game_id, void, reason)
            ask.bot.background.start(league.recompute_ratings(ask.room, guild_id))
            await ask.announce(screens.voided(ask.person.name, game_id, void, reason))

    @contextmanager
    def _one_at_a_time(self, guild_id: int) -> Iterator[None]:
        if guild_id in self._working:
            raise Refused(No.ALREADY_WORKING)
        self._working.add(guild_id)
        try:
            yield
        finally:
            self._working.remove(guild_id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(League())
