"""`/houserules`: a server's saved rule sets."""

from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens import saved_rules as screens
from bot.services import boards, rule_sets
from bot.services.refusals import Problem, Refused
from cogs.helpers import suggestions
from cogs.helpers.request import Interaction, answering


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class HouseRules(commands.GroupCog, name="houserules", description="This server's own rules"):
    @app_commands.command(description="Save the rules of this channel's table under a name")
    @app_commands.describe(name="What to call them", rules="A rules code, to save that instead")
    async def save(self, interaction: Interaction, name: str, rules: str | None = None) -> None:
        async with answering(interaction) as request:
            context, guild_id = request.context, request.managed_guild()
            if rules:
                wanted, game_id = (await rule_sets.find(context, guild_id, rules)).rules, None
            elif game := context.open_games.in_channel(request.channel_id):
                wanted, game_id = game.table.rules, game.table.id
            else:
                raise Refused(Problem.NOTHING_TO_SAVE)
            saved, replaced = await rule_sets.save(context, guild_id, name, wanted, game_id)
            await request.tell(screens.rule_set_saved(request.t, saved, replaced))

    @app_commands.command(description="Delete a saved rule set")
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=suggestions.saved_rules)
    async def delete(self, interaction: Interaction, name: str) -> None:
        async with answering(interaction) as request:
            deleted = await rule_sets.delete(request.context, request.managed_guild(), name)
            await request.tell(screens.rule_set_deleted(request.t, deleted))

    @app_commands.command(description="Choose the rules that new games start with")
    @app_commands.describe(name="A preset, a saved rule set or a rules code")
    @app_commands.autocomplete(name=suggestions.rules)
    async def default(self, interaction: Interaction, name: str) -> None:
        async with answering(interaction) as request:
            chosen = await rule_sets.set_default(request.context, request.managed_guild(), name)
            season = await boards.find_season(request.context, request.guild_id, None)
            await request.tell(
                screens.default_set(request.t, chosen, season_first=season.rule_set is not None)
            )


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(HouseRules())
