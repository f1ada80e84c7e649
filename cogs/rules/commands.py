"""`/eights rules`, and `/houserules` for a server's saved rule sets."""

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.client import EightsBot
from bot.gateway.whereabouts import league_id
from bot.screens.rules import offers
from bot.screens.rules.actions import ShowRules
from bot.screens.rules.explanation import rules_pages, table_rules_screen
from bot.screens.rules.offers import suggested
from bot.services.core.refusals import Refused
from bot.services.league import boards
from bot.services.lobby import opening
from bot.services.rules import rule_sets
from bot.services.rules.offers import Source
from bot.services.rules.refusals import NOTHING_TO_SAVE
from bot.services.rules.rule_sets import on_offer
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.reader import own_translator
from cogs.core.request import Interaction, Request, Typed, TypedRules, answering


async def suggest_rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _suggest(interaction, typed, set(Source))


async def _suggest_saved(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _suggest(interaction, typed, {Source.SAVED})


async def _suggest(interaction: Interaction, typed: str, sources: set[Source]) -> list[Choice[str]]:
    t = own_translator(interaction)
    offers = await on_offer(interaction.client.context.db, league_id(interaction))
    found = suggested(t, [each for each in offers if each.source in sources], typed)
    return [Choice(name=label, value=value) for value, label in found[:25]]


@eights.command(name="rules", description="Explain the rules in force here, or any others")
@app_commands.describe(rules="A preset, a rule set saved on this server, or a rules code")
@app_commands.autocomplete(rules=suggest_rules)
async def rules_command(interaction: Interaction, rules: TypedRules | None = None) -> None:
    async with answering(interaction) as request:
        games = request.context.open_games
        game = games.in_channel(request.channel_id) or games.last_played_alone(request.person.id)
        if game and rules is None:
            await request.tell(table_rules_screen(request.t, game.table))
        else:
            found = await opening.rules_for(request.context, request.league_id, rules)
            for page in rules_pages(request.t, found.name, found.rules):
                await request.tell(page)


@handles(ShowRules)
async def show_rules(request: Request, action: ShowRules) -> None:
    game = await request.context.games.get(action.game)
    await request.tell(table_rules_screen(request.t, game.table))


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class HouseRules(commands.GroupCog, name="houserules", description="This server's own rules"):
    @app_commands.command(description="Save the rules of this channel's table under a name")
    @app_commands.describe(name="What to call them", rules="A rules code, to save that instead")
    async def save(
        self, interaction: Interaction, name: Typed, rules: TypedRules | None = None
    ) -> None:
        async with answering(interaction) as request:
            context, league_id = request.context, request.managed_league()
            if rules:
                wanted, game_id = (await rule_sets.find(context, league_id, rules)).rules, None
            elif game := context.open_games.in_channel(request.channel_id):
                wanted, game_id = game.table.rules, game.table.id
            else:
                raise Refused(NOTHING_TO_SAVE)
            saved, replaced = await rule_sets.save(context, league_id, name, wanted, game_id)
            await request.tell(offers.rule_set_saved(request.t, saved, replaced=replaced))

    @app_commands.command(description="Delete a saved rule set")
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=_suggest_saved)
    async def delete(self, interaction: Interaction, name: Typed) -> None:
        async with answering(interaction) as request:
            deleted = await rule_sets.delete(request.context, request.managed_league(), name)
            await request.tell(offers.rule_set_deleted(request.t, deleted))

    @app_commands.command(description="Choose the rules that new games start with")
    @app_commands.describe(name="A preset, a saved rule set or a rules code")
    @app_commands.autocomplete(name=suggest_rules)
    async def default(self, interaction: Interaction, name: TypedRules) -> None:
        async with answering(interaction) as request:
            chosen = await rule_sets.set_default(request.context, request.managed_league(), name)
            season = await boards.find_season(request.context, request.server_league, None)
            await request.tell(
                offers.default_set(request.t, chosen, season_first=season.rule_set is not None)
            )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(HouseRules())
