"""`/eights`: everything that a player does by command."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.screens import personal
from bot.screens.replay import replay_screen
from bot.screens.rules import rules_screen
from bot.services import league, leaving, lobby, people, replays, rule_sets
from bot.services.refusals import No, Refused
from cogs import suggestions
from cogs.asking import Interaction, Reason, asking, person_of
from cogs.hand_clicks import show_my_hand
from data.tables import Pace
from engine.computers.levels import Level
from engine.rules import MAX_PLAYERS


@app_commands.allowed_contexts(guilds=True, dms=True)
class Eights(commands.GroupCog, name="eights", description="Play Crazy Eights"):
    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        rules="A preset, or a rule set saved on this server",
        length="One round, or a match of several (default: as the rules say)",
        pace="Time for a turn: live 60 s (default), fast 20 s, slow 24 h",
        computers="How many computer players join",
        difficulty="How well the computers play (default: medium)",
    )
    @app_commands.autocomplete(rules=suggestions.rules)
    async def start(
        self,
        interaction: Interaction,
        rules: str | None = None,
        length: Literal["round", "match"] | None = None,
        pace: Literal["live", "fast", "slow"] = "live",
        computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] | None = None,
        difficulty: Literal["easy", "medium", "hard"] | None = None,
    ) -> None:
        async with asking(interaction) as ask:
            channel = ask.channel
            ask.check_bot_can_post()
            chosen = await rule_sets.find(ask.room, channel.guild_id, rules, length)
            if computers is None:
                computers = 1 if difficulty else 0
            plan = lobby.Plan(chosen, Pace(pace), (Level(difficulty or Level.MEDIUM),) * computers)
            game = await lobby.open_table(ask.room, channel, ask.person, plan)
            await ask.post_table(game)

    @app_commands.command(description="Show your hand here, where only you can see it")
    async def hand(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            await show_my_hand(ask, ask.game_here().table.id)

    @app_commands.command(description="Post the table again, below the chat")
    async def table(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            game, courier = ask.game_here(), ask.bot.courier
            if courier.may_repost(game):
                await ask.post_table(game)
            else:
                await ask.tell(personal.just_posted(courier.table_url(game)))

    @app_commands.command(description="Give up your seat. In a game, that is last place")
    async def leave(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            game = await leaving.leave(ask.room, ask.game_here().table.id, ask.person.id)
            await ask.tell(personal.left(dealt=game.state is not None))

    @app_commands.command(description="Moderators: take a player out of this channel's game")
    @app_commands.describe(player="Who has to go", reason="Why, for the channel and the log")
    async def remove(
        self, interaction: Interaction, player: discord.User, reason: Reason = ""
    ) -> None:
        async with asking(interaction) as ask:
            game_id = ask.game_here().table.id
            if not ask.is_moderator:
                raise Refused(No.MODERATORS_ONLY)
            await leaving.remove(ask.room, game_id, person_of(player), ask.person, reason)
            await ask.announce(personal.removed(ask.person.name, player.display_name, reason))

    @app_commands.command(description="Stop this game: it takes every player, or a moderator")
    @app_commands.describe(reason="Why. A moderator's reason also goes in the league's log")
    async def stop(self, interaction: Interaction, reason: Reason = "") -> None:
        async with asking(interaction) as ask:
            game = ask.game_here()
            if ask.is_moderator and not leaving.has_stake(game, ask.person.id):
                game = await leaving.stop(ask.room, game.table.id, ask.person, reason)
            else:
                game = await leaving.ask_to_stop(ask.room, game.table.id, ask.person)
            if game.state:
                await ask.announce(personal.stop_asked(game.table, ask.person.name, reason))
            else:
                await ask.announce(personal.closed_lobby(ask.person.name, reason))

    @app_commands.command(description="Explain the rules in force here, or any others")
    @app_commands.describe(rules="A preset, or a rule set saved on this server")
    @app_commands.autocomplete(rules=suggestions.rules)
    async def rules(self, interaction: Interaction, rules: str | None = None) -> None:
        async with asking(interaction) as ask:
            game = ask.room.in_channel(ask.channel_id)
            if game and rules is None:
                await ask.tell(rules_screen(game.table.rules_name, game.table.rules))
            else:
                found = await rule_sets.find(ask.room, interaction.guild_id or 0, rules)
                await ask.tell(rules_screen(found.name, found.rules))

    @app_commands.command(description="Step through a finished game, with every hand open")
    @app_commands.describe(game="The game's id (default: this server's latest)")
    @app_commands.autocomplete(game=suggestions.games)
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        async with asking(interaction) as ask:
            game_id = league.game_id_from(game) if game else None
            finished = await replays.finished_game(ask.room, ask.guild_id, game_id)
            await ask.tell(replay_screen(await replays.frame(finished, 0), ask.bot.gallery.art))

    @app_commands.command(description="Choose where your hand goes, its order, and reminders")
    async def preferences(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            chosen = await people.preferences_of(ask.room, ask.person.id)
            await ask.tell(personal.preferences_screen(chosen))

    @app_commands.command(name="forget-me", description="Remove your id and name from my records")
    async def forget_me(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            await ask.tell(personal.confirm_forgetting())

    @app_commands.command(description="How to play, and what the commands do")
    async def help(self, interaction: Interaction) -> None:
        async with asking(interaction) as ask:
            application = ask.bot.application
            assert application is not None
            owner = application.team.owner if application.team else application.owner
            host = owner.name if owner else application.name
            await ask.tell(personal.help_screen(ask.bot.settings.eights_contact, host))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Eights())
