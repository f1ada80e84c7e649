"""Stepping away, pausing, leaving, removing a player and stopping a game."""

import discord
from discord import app_commands

from bot.gateway import whereabouts
from bot.screens.lobby import waiting
from bot.screens.lobby.joining import left_queue
from bot.screens.seats import away, leaving, votes
from bot.screens.seats.actions import (
    AgreeToPause,
    AgreeToStop,
    AskToLeave,
    DeclinePause,
    KeepPlaying,
    LeaveGame,
    ProposePause,
    Resume,
    StepAway,
    TakeBreak,
)
from bot.screens.seats.leaving import confirm_leaving
from bot.screens.table.actions import HandMode
from bot.services.core.refusals import Refused
from bot.services.lobby import arranging, joining
from bot.services.seats import pauses, stand_ins, stopping
from bot.services.seats.refusals import MODERATORS_ONLY, PAUSE_DAYS
from bot.services.table import playing, steps
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Reason, Request, answering, person_of
from cogs.table import explaining, on_hand, redraw, send_notices
from data.model.table_parts import StopVote
from data.model.venue import Venue


@eights.command(
    name="away", description="Have a computer play for you here, or from my DM everywhere"
)
async def away_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        context, user_id = request.context, request.person.id
        if whereabouts.in_bots_dm(interaction):
            tables = await stand_ins.step_away_everywhere(context, user_id)
        else:
            game_id = request.game_here().table.id
            tables = [(await stand_ins.step_away(context, game_id, user_id)).table]
        await request.tell(away.stepped_away(request.t, tables))


@eights.command(name="pause", description="Ask the others to pause this slow game")
@app_commands.describe(days="For how long")
async def pause_command(
    interaction: Interaction, days: app_commands.Range[int, 1, PAUSE_DAYS]
) -> None:
    async with answering(interaction) as request:
        context, person, game_id = request.context, request.person, request.game_here().table.id
        await playing.come_back(context, game_id, person.id)
        game = await pauses.propose(context, game_id, person.id, days)
        await request.tell(away.pause_asked(request.t, game.table))
        await send_notices(request, game)


@eights.command(name="leave", description="Give up your seat. In a game, that is a loss")
async def leave_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        here = request.context.open_games.in_channel(request.channel_id)
        if here and request.person.id in here.table.queued:
            await joining.leave_queue(request.context, here.table.id, request.person.id)
            await request.tell(left_queue(request.t))
            return
        game = request.own_game()
        table, went_out = game.table, steps.went_out(game, request.person.id)
        if table.venue is Venue.SOLO:  # they may have meant a table in another channel
            await request.tell(confirm_leaving(request.t, table, went_out=went_out))
            return
        game = await playing.leave(request.context, table.id, request.person.id)
        await request.tell(leaving.left(request.t, dealt=game.state is not None, went_out=went_out))


@eights.command(
    name="remove", description="Moderators, or a lobby's host: take a player off this table"
)
@app_commands.describe(player="Who has to go", reason="Why, for the channel and the log")
async def remove_command(
    interaction: Interaction, player: discord.User, reason: Reason = ""
) -> None:
    async with answering(interaction) as request:
        context, person, game = request.context, request.person, request.game_here()
        if request.is_moderator:
            await stopping.remove(context, game.table.id, person_of(player), person, reason)
        elif game.state is None:
            await arranging.remove_person(context, game.table.id, person.id, player.id)
        else:
            raise Refused(MODERATORS_ONLY)
        await request.announce(
            leaving.removed(request.public_t, request.person.name, player.display_name, reason)
        )


@eights.command(name="stop", description="Stop this game: it takes every player, or a moderator")
@app_commands.describe(reason="Why. A moderator's reason also goes in the league's log")
async def stop_command(interaction: Interaction, reason: Reason = "") -> None:
    async with answering(interaction) as request:
        context, person = request.context, request.person
        game = context.open_games.in_channel(request.channel_id) or request.own_game()
        if game.table.venue is Venue.SOLO:
            went_out = steps.went_out(game, person.id)
            await request.tell(confirm_leaving(request.t, game.table, went_out=went_out))
            return
        if request.is_moderator and not stopping.has_stake(game, person.id):
            game, vote = (
                await stopping.stop(context, game.table.id, person, reason),
                StopVote.CARRIED,
            )
        elif person.id in game.table.people:
            game, vote = await stopping.ask_to_stop(context, game.table.id, person)
        else:
            game = await stopping.make_room(context, game.table.id, person, reason)
            vote = StopVote.CARRIED
        if game.state is None:
            await request.announce(waiting.closed_lobby(request.public_t, person.name, reason))
        elif vote in (StopVote.ADDED, StopVote.REPEATED):
            await request.tell(votes.vote_counted(request.t, game.table))
        else:
            await request.announce(
                votes.stop_asked(request.public_t, game.table, person.name, reason, vote)
            )


@handles(AgreeToStop)
async def agree_to_stop(request: Request, action: AgreeToStop) -> None:
    async with explaining(request, action, action.game):
        game, _ = await stopping.ask_to_stop(request.context, action.game, request.person)
        await redraw(request, action, game)


@handles(KeepPlaying)
async def keep_playing(request: Request, action: KeepPlaying) -> None:
    async with explaining(request, action, action.game):
        game = await stopping.play_on(request.context, action.game, request.person.id)
        await redraw(request, action, game)


@handles(AskToLeave)
async def ask_to_leave(request: Request, action: AskToLeave) -> None:
    game = await request.context.games.get(action.game)
    if on_hand(request, action, game):
        await redraw(request, action, game, HandMode(leaving=True))
    else:
        steps.seat_of(steps.still_open(game), request.person.id)
        went_out = steps.went_out(game, request.person.id)
        await request.tell(confirm_leaving(request.t, game.table, went_out=went_out))


@handles(LeaveGame)
async def leave_game(request: Request, action: LeaveGame) -> None:
    async with explaining(request, action, action.game):
        game = await playing.leave(request.context, action.game, request.person.id)
        await redraw(request, action, game)


@handles(TakeBreak)
async def take_break(request: Request, action: TakeBreak) -> None:
    game = await request.context.games.get(action.game)
    await redraw(request, action, game, HandMode(resting=True))


@handles(StepAway)
async def step_away(request: Request, action: StepAway) -> None:
    async with explaining(request, action, action.game):
        game = await stand_ins.step_away(request.context, action.game, request.person.id)
        await redraw(request, action, game, HandMode())


@handles(ProposePause)
async def propose_pause(request: Request, action: ProposePause) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.propose(request.context, action.game, request.person.id, action.choice)
        await redraw(request, action, game, HandMode())
        await send_notices(request, game)


@handles(AgreeToPause)
async def agree_to_pause(request: Request, action: AgreeToPause) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.agree(request.context, action.game, request.person.id, action.days)
        await redraw(request, action, game, HandMode())


@handles(DeclinePause)
async def decline_pause(request: Request, action: DeclinePause) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.decline(request.context, action.game, request.person.id)
        await redraw(request, action, game)
        await send_notices(request, game)


@handles(Resume)
async def resume(request: Request, action: Resume) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.resume(request.context, action.game, request.person.id)
        await redraw(request, action, game)
