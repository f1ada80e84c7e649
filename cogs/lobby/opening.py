"""Opening a table or a rematch, and joining one."""

from typing import Literal

from discord import app_commands

from bot.gateway.whereabouts import in_bots_dm
from bot.screens.lobby import joining as screens
from bot.screens.lobby.actions import (
    AcceptInvitation,
    Join,
    LeaveQueue,
    OpenTable,
    Rematch,
)
from bot.screens.lobby.finding_people import table_gone
from bot.screens.lobby.joining import joined_rematch
from bot.services.lobby import joining, opening, rematches
from bot.services.rules import rule_sets
from bot.services.table import dealing
from bot.services.table.visible_game import visible_to
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, TypedRules, answering
from cogs.lobby.places import channel_from_dm, sent_elsewhere, takes_alerts
from cogs.rules import commands
from cogs.table import send_notices
from data.model.game import Game
from data.model.table import Pace, Table
from engine.computers.difficulty import Difficulty
from engine.rules import MAX_PLAYERS


@eights.command(name="start", description="Open a table in this channel")
@app_commands.describe(
    rules="A preset, a rule set saved on this server, or a rules code",
    length="One round, or a match of several (default: as the rules say)",
    pace="Time for a turn: live 60 s (default), fast 20 s, slow 24 h",
    computers="How many computer players join",
    difficulty="How well the computers play (default: medium)",
    partners="Play in pairs, such as two against two (default: as the rules say)",
)
@app_commands.autocomplete(rules=commands.suggest_rules)
async def start_command(
    interaction: Interaction,
    rules: TypedRules | None = None,
    length: Literal["round", "match"] | None = None,
    pace: Literal["live", "fast", "slow"] = "live",
    computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    *,
    partners: bool | None = None,
) -> None:
    async with answering(interaction) as request:
        chosen = await opening.rules_for(request.context, request.league_id, rules, length)
        chosen = rule_sets.with_partners(chosen, partners=partners)
        if computers is None:
            computers = 1 if difficulty else 0
        plan = dealing.Plan(
            chosen, Pace(pace), (Difficulty(difficulty or Difficulty.MEDIUM),) * computers
        )
        await open_here(request, plan)


@handles(Join)
async def join(request: Request, action: Join) -> None:
    game = await joining.join(request.context, action.game, request.person)
    await request.update_table(game)
    if game.state:
        await _tell_of_queue(request, game)
    await send_notices(request, game)


@handles(AcceptInvitation)
async def accept_invitation(request: Request, action: AcceptInvitation) -> None:
    games = request.context.open_games
    if action.game not in games:
        here = games.in_channel(request.channel_id)
        lobby = here.table if here and not here.state else None
        may_open = not (here or in_bots_dm(request.interaction))
        await request.tell(table_gone(request.t, lobby, may_open=may_open))
        return
    table = games[action.game].table
    if _in_dm(request, table):
        await channel_from_dm(request, table)
    game = await joining.join(request.context, action.game, request.person)
    if game.state:
        await _tell_of_queue(request, game)
    else:
        await request.tell(screens.joined_lobby(request.t, request.table_url(game)))
    await _after_joining(request, game)


@handles(Rematch)
async def rematch(request: Request, action: Rematch) -> None:
    context = request.context
    old = (await context.games.get(action.game)).table
    channel: object = request.interaction.channel
    if in_dm := _in_dm(request, old):
        channel = await channel_from_dm(request, old)
    else:
        request.check_bot_can_post()
    if await sent_elsewhere(request, channel):
        return
    alerts = takes_alerts(old.league_id, channel)
    game = await rematches.rematch(context, old, request.person, offers_alerts=alerts)
    if game.table.host_id != request.person.id:
        await request.tell(joined_rematch(request.t, request.table_url(game)))
        await _after_joining(request, game)
        return
    if in_dm:
        await request.tell(screens.rematch_opened(request.t, request.table_url(game)))
    else:
        await request.post_table(game)
    await invite(request, game, old)


async def invite(request: Request, game: Game, rematch_of: Table | None = None) -> None:
    """Once the lobby has been posted, so that invitations stand below it."""
    game = await rematches.invite(request.context, game, rematch_of)
    await send_notices(request, game)


@handles(LeaveQueue)
async def leave_queue(request: Request, action: LeaveQueue) -> None:
    table = (await request.context.games.get(action.game)).table
    if request.person.id in table.people:
        await request.show_privately(screens.dealt_in(request.t, table))
        return
    request.bot.queue_notes.forget(action.game, request.person.id)
    await joining.leave_queue(request.context, action.game, request.person.id)
    await request.show_privately(screens.left_queue(request.t))


def _in_dm(request: Request, table: Table) -> bool:
    return request.channel_id != table.channel_id


async def _tell_of_queue(request: Request, game: Game) -> None:
    view = visible_to(game, None).view
    note = screens.queued(request.t, game.table, view, request.person.id)
    _, token = await request.answer.send(note)
    request.bot.queue_notes.keep(game.table.id, request.person.id, token)


async def _after_joining(request: Request, game: Game) -> None:
    if not _in_dm(request, game.table):  # a DM's token cannot post a hand in the channel
        request.bot.updater.keep_spare_token(request.answer, game, request.person.id)
    await send_notices(request, game)


@handles(OpenTable)
async def open_table(request: Request, action: OpenTable) -> None:
    chosen = await opening.rules_for(
        request.context, request.league_id, None, action.length or None
    )
    await open_here(
        request, dealing.Plan(chosen, action.pace, (Difficulty.MEDIUM,) * action.computers)
    )


async def open_here(request: Request, plan: dealing.Plan) -> None:
    channel = request.channel
    if await sent_elsewhere(request, request.interaction.channel):
        return
    request.check_bot_can_post()
    alerts = takes_alerts(channel.league_id, request.interaction.channel)
    game = await opening.open_table(
        request.context, channel, request.person, plan, offers_alerts=alerts
    )
    await request.post_table(game)
    await invite(request, game)
