"""`/eights`: everything that a player does by command."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import EightsBot
from bot.invite import invite_url, user_install_url
from bot.screens import away, personal, table_answers
from bot.screens.actions.play import ShowMyHand
from bot.screens.help import InstallLinks, help_screen
from bot.screens.latecomers import left_queue
from bot.screens.leaving import confirm_leaving
from bot.screens.replay import replay_screen
from bot.screens.rules import rules_pages
from bot.screens.table_rules import table_rules_screen
from bot.services import (
    latecomers,
    league,
    leaving,
    lobby,
    pauses,
    replays,
    rule_sets,
    stand_ins,
    stop_votes,
)
from bot.services.limits import PAUSE_DAYS
from bot.services.refusals import Problem, Refused
from bot.services.solo import Options
from bot.services.stop_votes import Vote
from cogs.handlers import solo
from cogs.handlers.hand import show_my_hand
from cogs.handlers.personal import show_preferences
from cogs.handlers.seats import invite, send_notices
from cogs.helpers import suggestions, whereabouts
from cogs.helpers.game_places import sent_elsewhere
from cogs.helpers.request import Interaction, Reason, answering, person_of
from data.game_table import Pace
from data.venue import Venue
from engine.computers.difficulty import Difficulty
from engine.rules import MAX_PLAYERS


@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Eights(commands.GroupCog, name="eights", description="Play Crazy Eights"):
    @app_commands.command(description="Play against computers at once, or resume your solo game")
    @app_commands.describe(
        rules="A preset, a rule set saved on this server, or a rules code",
        length="One round (default), or a match of several",
        computers="How many computers you play (default: 2)",
        difficulty="How well the computers play (default: easy)",
    )
    @app_commands.autocomplete(rules=suggestions.rules)
    async def solo(
        self,
        interaction: Interaction,
        rules: str | None = None,
        length: Literal["round", "match"] | None = None,
        computers: app_commands.Range[int, 1, MAX_PLAYERS - 1] | None = None,
        difficulty: Literal["easy", "medium", "hard"] | None = None,
    ) -> None:
        async with answering(interaction) as request:
            usual = Options()
            options = Options(
                rules,
                length,
                computers or usual.computers,
                Difficulty(difficulty or usual.difficulty),
            )
            await solo.play(
                request, options if rules or length or computers or difficulty else None
            )

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        rules="A preset, a rule set saved on this server, or a rules code",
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
        async with answering(interaction) as request:
            channel = request.channel
            if await sent_elsewhere(request, interaction.channel):
                return
            request.check_bot_can_post()
            chosen = await rule_sets.find(request.context, channel.guild_id, rules, length)
            if computers is None:
                computers = 1 if difficulty else 0
            plan = lobby.Plan(
                chosen, Pace(pace), (Difficulty(difficulty or Difficulty.MEDIUM),) * computers
            )
            game = await lobby.open_table(request.context, channel, request.person, plan)
            await request.post_table(game)
            await invite(request, game)

    @app_commands.command(description="Show your hand here, where only you can see it")
    async def hand(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            game_id = request.own_game().table.id
            await stand_ins.come_back(request.context, game_id, request.person.id)
            await show_my_hand(request, ShowMyHand(game_id))

    @app_commands.command(description="Post the table again, below the chat")
    async def table(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            game, updater = request.game_here(), request.bot.updater
            request.check_may_post_table()
            if updater.may_repost(game):
                await request.post_table(game)
            else:
                await request.tell(table_answers.just_posted(request.t, request.table_url(game)))

    @app_commands.command(description="Have a computer play for you here, or from my DM everywhere")
    async def away(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            context, user_id = request.context, request.person.id
            if whereabouts.in_bots_dm(interaction):
                tables = await stand_ins.step_away_everywhere(context, user_id)
            else:
                game_id = request.game_here().table.id
                tables = [(await stand_ins.step_away(context, game_id, user_id)).table]
            await request.tell(away.stepped_away(request.t, tables))

    @app_commands.command(description="Ask the others to pause this slow game")
    @app_commands.describe(days="For how long")
    async def pause(
        self, interaction: Interaction, days: app_commands.Range[int, 1, PAUSE_DAYS]
    ) -> None:
        async with answering(interaction) as request:
            context, person, game_id = request.context, request.person, request.game_here().table.id
            await stand_ins.come_back(context, game_id, person.id)
            game = await pauses.propose(context, game_id, person.id, days)
            await request.tell(away.pause_asked(request.t, game.table))
            await send_notices(request, game)

    @app_commands.command(description="Give up your seat. In a game, that is a loss")
    async def leave(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            here = request.context.open_games.in_channel(request.channel_id)
            if here and request.person.id in here.table.queued:
                await latecomers.leave_queue(request.context, here.table.id, request.person.id)
                await request.tell(left_queue(request.t))
                return
            game = request.own_game()
            table, went_out = game.table, leaving.went_out(game, request.person.id)
            if table.venue is Venue.SOLO:  # they may have meant a table in another channel
                await request.tell(confirm_leaving(request.t, table, went_out))
                return
            game = await leaving.leave(request.context, table.id, request.person.id)
            await request.tell(table_answers.left(request.t, game.state is not None, went_out))

    @app_commands.command(description="Moderators, or a lobby's host: take a player off this table")
    @app_commands.describe(player="Who has to go", reason="Why, for the channel and the log")
    async def remove(
        self, interaction: Interaction, player: discord.User, reason: Reason = ""
    ) -> None:
        async with answering(interaction) as request:
            context, person, game = request.context, request.person, request.game_here()
            if request.is_moderator:
                await leaving.remove(context, game.table.id, person_of(player), person, reason)
            elif game.state is None:
                await lobby.remove_person(context, game.table.id, person.id, player.id)
            else:
                raise Refused(Problem.MODERATORS_ONLY)
            await request.announce(
                table_answers.removed(
                    request.public_t, request.person.name, player.display_name, reason
                )
            )

    @app_commands.command(description="Stop this game: it takes every player, or a moderator")
    @app_commands.describe(reason="Why. A moderator's reason also goes in the league's log")
    async def stop(self, interaction: Interaction, reason: Reason = "") -> None:
        async with answering(interaction) as request:
            context, person = request.context, request.person
            game = context.open_games.in_channel(request.channel_id) or request.own_game()
            if game.table.venue is Venue.SOLO:
                went_out = leaving.went_out(game, person.id)
                await request.tell(confirm_leaving(request.t, game.table, went_out))
                return
            if request.is_moderator and not leaving.has_stake(game, person.id):
                game, vote = (
                    await leaving.stop(context, game.table.id, person, reason),
                    Vote.CARRIED,
                )
            else:
                game, vote = await stop_votes.ask_to_stop(context, game.table.id, person)
            if game.state is None:
                await request.announce(
                    table_answers.closed_lobby(request.public_t, person.name, reason)
                )
            elif vote in (Vote.ADDED, Vote.REPEATED):
                await request.tell(table_answers.vote_counted(request.t, game.table))
            else:
                await request.announce(
                    table_answers.stop_asked(
                        request.public_t, game.table, person.name, reason, vote
                    )
                )

    @app_commands.command(description="Explain the rules in force here, or any others")
    @app_commands.describe(rules="A preset, a rule set saved on this server, or a rules code")
    @app_commands.autocomplete(rules=suggestions.rules)
    async def rules(self, interaction: Interaction, rules: str | None = None) -> None:
        async with answering(interaction) as request:
            game = request.context.open_games.in_channel(request.channel_id)
            if game and rules is None:
                await request.tell(table_rules_screen(request.t, game.table))
            else:
                found = await rule_sets.find(request.context, request.league_id, rules)
                for page in rules_pages(request.t, found.name, found.rules):
                    await request.tell(page)

    @app_commands.command(description="Step through a finished game, with every hand open")
    @app_commands.describe(game="The game's id (default: this server's latest)")
    @app_commands.autocomplete(game=suggestions.games)
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        async with answering(interaction) as request:
            game_id = league.game_id_from(game) if game else None
            finished = await replays.finished_game(request.context, request.league_id, game_id)
            await request.tell(
                replay_screen(
                    request.t,
                    await replays.frame(request.context, finished, 0),
                    request.bot.card_emojis.art,
                )
            )

    @app_commands.command(
        description="Choose where your hand goes, your language, reminders and more"
    )
    async def preferences(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            await show_preferences(request)

    @app_commands.command(name="forget-me", description="Remove your id and name from my records")
    async def forget_me(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            await request.tell(personal.confirm_forgetting(request.t))

    @app_commands.command(description="How to play, and what the commands do")
    async def help(self, interaction: Interaction) -> None:
        async with answering(interaction) as request:
            application = request.bot.application
            assert application is not None
            owner = application.team.owner if application.team else application.owner
            host = owner.name if owner else application.name
            links = InstallLinks(
                server=invite_url(application.id) if application.bot_public else None,
                account=user_install_url(application.id) if request.bot.users_can_install else None,
            )
            contact = request.bot.settings.eights_contact
            await request.tell(help_screen(request.t, contact, host, links))


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Eights())
