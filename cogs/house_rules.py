"""`/houserules`: a server's saved rule sets."""

from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens import league as screens
from bot.services import boards, rule_sets
from bot.services.refusals import No, Refused
from cogs import suggestions
from cogs.asking import Interaction, asking


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class HouseRules(commands.GroupCog, name="houserules", description="This server's own rules"):
    @app_commands.command(description="Save the rules of this channel's table under a name")
    @app_commands.describe(name="What to call them")
    async def save(self, interaction: Interaction, name: str) -> None:
        async with asking(interaction) as ask:
            guild_id, game = ask.managed_guild(), ask.room.in_channel(ask.channel_id)
            if game is None:
                raise Refused(No.NOTHING_TO_SAVE)
            saved, replaced = await rule_sets.save(ask.room, guild_id, name, game.table.rules)
            await ask.tell(screens.rule_set_saved(saved, replaced))

    @app_commands.command(description="Delete a saved rule set")
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=suggestions.saved_rules)
    async def delete(self, interaction: Interaction, name: str) -> None:
        async with asking(interaction) as ask:
            deleted = await rule_sets.delete(ask.room, ask.managed_guild(), name)
            await ask.tell(screens.rule_set_deleted(deleted))

    @app_commands.command(description="Choose the rules that new games start with")
    @app_commands.describe(name="A preset, or a saved rule set")
    @app_commands.autocomplete(name=suggestions.rules)
    async def default(self, interaction: Interaction, name: str) -> None:
        async with asking(interaction) as ask:
            chosen = await rule_sets.set_default(ask.room, ask.managed_guild(), name)
            season = await boards.find_season(ask.room, ask.guild_id, None)
            await ask.tell(screens.default_set(chosen, season_first=season.rule_set is not None))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(HouseRules())
