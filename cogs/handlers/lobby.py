"""Clicks in the lobby, and on its host's options."""

from bot.screens.actions.lobby import (
    AddComputer,
    LeaveLobby,
    OpenTable,
    RemoveComputer,
    SetCasual,
    ShowHostOptions,
    ShowRules,
    Start,
)
from bot.screens.actions.seats import CloseLobby, RemovePlayer
from bot.screens.lobby import absent_host_screen, dealt_screen, host_options_screen
from bot.screens.table_answers import closed_lobby
from bot.screens.table_rules import table_rules_screen
from bot.services import hosts, lobby, rule_sets
from cogs.handlers.seats import invite
from cogs.helpers.click_routes import handles
from cogs.helpers.game_places import sent_elsewhere
from cogs.helpers.request import Request
from data.games import Game
from engine.computers.difficulty import Difficulty


@handles(OpenTable)
async def open_table(request: Request, action: OpenTable) -> None:
    request.check_bot_can_post()
    if await sent_elsewhere(request, request.interaction.channel):
        return
    context, channel = request.context, request.channel
    chosen = await rule_sets.find(context, channel.guild_id, None, action.length or None)
    plan = lobby.Plan(chosen, action.pace, (Difficulty.MEDIUM,) * action.computers)
    game = await lobby.open_table(context, channel, request.person, plan)
    await request.post_table(game)
    await invite(request, game)


@handles(LeaveLobby)
async def leave(request: Request, action: LeaveLobby) -> None:
    await request.update_table(await lobby.leave(request.context, action.game, request.person.id))


@handles(Start)
async def start(request: Request, action: Start) -> None:
    """From the lobby, or from the host's menus, which then give way to the hand."""
    game = await lobby.start(request.context, action.game, request.person.id)
    if not request.on_ephemeral:
        await request.update_table(game)
    elif not game.table.sends_hand_by_dm(request.person.id):
        await request.update_hand(game)
    else:
        await request.answer.update(dealt_screen(request.t))
        request.bot.updater.keep_spare_token(request.answer, game, request.person.id)


@handles(ShowHostOptions)
async def show_host_options(request: Request, action: ShowHostOptions) -> None:
    game, user_id = await request.context.games.get(action.game), request.person.id
    table = lobby.hosted_lobby(game, None)
    is_guest = user_id in table.people and user_id != table.host_id
    if is_guest and hosts.is_absent(table, request.context.now()):
        await request.show_privately(absent_host_screen(request.t, table))
    else:
        await request.show_privately(
            host_options_screen(request.t, lobby.hosted_lobby(game, user_id))
        )


@handles(CloseLobby)
async def close_lobby(request: Request, action: CloseLobby) -> None:
    await lobby.close(request.context, action.game, request.person)
    await request.show_privately(closed_lobby(request.t, request.person.name, reason=""))


@handles(AddComputer)
async def add_computer(request: Request, action: AddComputer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(
        request, await lobby.add_computer(context, action.game, host_id, action.difficulty)
    )


@handles(RemoveComputer)
async def remove_computer(request: Request, action: RemoveComputer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(request, await lobby.remove_computer(context, action.game, host_id))


@handles(SetCasual)
async def set_casual(request: Request, action: SetCasual) -> None:
    context, host_id = request.context, request.person.id
    await _changed(request, await lobby.set_casual(context, action.game, host_id, action.casual))


@handles(RemovePlayer)
async def remove_player(request: Request, action: RemovePlayer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(request, await lobby.remove_person(context, action.game, host_id, action.choice))


@handles(ShowRules)
async def show_rules(request: Request, action: ShowRules) -> None:
    game = await request.context.games.get(action.game)
    await request.tell(table_rules_screen(request.t, game.table))


async def _changed(request: Request, game: Game) -> None:
    await request.show_privately(host_options_screen(request.t, game.table))
