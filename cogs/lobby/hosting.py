"""Clicks in the lobby, and on its host's options."""

from bot.screens.lobby.actions import (
    BY_LOT,
    AddComputer,
    ChoosePartner,
    CloseLobby,
    LeaveLobby,
    RemoveComputer,
    RemovePlayer,
    SetCasual,
    SetLength,
    ShowHostOptions,
    Start,
    StartWithComputers,
)
from bot.screens.lobby.waiting import (
    absent_host_screen,
    closed_lobby,
    dealt_screen,
    host_options_screen,
    too_few_screen,
)
from bot.services.core.refusals import Refused
from bot.services.lobby import arranging, hosts, lone_hosts, partners
from bot.services.table.refusals import TOO_FEW_PLAYERS
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.game import Game


@handles(LeaveLobby)
async def leave(request: Request, action: LeaveLobby) -> None:
    await request.update_table(
        await arranging.leave(request.context, action.game, request.person.id)
    )


@handles(ChoosePartner)
async def choose_partner(request: Request, action: ChoosePartner) -> None:
    partner = None if action.choice == BY_LOT else action.choice
    await request.update_table(
        await partners.choose(request.context, action.game, request.person.id, partner)
    )


@handles(Start)
async def start(request: Request, action: Start) -> None:
    """From the lobby, or from the host's menus, which then give way to the hand."""
    try:
        game = await arranging.start(request.context, action.game, request.person.id)
    except Refused as refused:
        if refused.reason is not TOO_FEW_PLAYERS:
            raise
        table = (await request.context.games.get(action.game)).table
        await request.tell(too_few_screen(request.t, table))
    else:
        await _dealt(request, game)


@handles(StartWithComputers)
async def start_with_computers(request: Request, action: StartWithComputers) -> None:
    game = await lone_hosts.start_with_computers(
        request.context, action.game, request.person.id, action.seated
    )
    if game.state is None and request.on_ephemeral:
        await _changed(request, game)
    else:
        await _dealt(request, game)


async def _dealt(request: Request, game: Game) -> None:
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
    table = arranging.hosted_lobby(game, None)
    is_guest = user_id in table.people and user_id != table.host_id
    if is_guest and hosts.is_open_to_guests(game, request.context.now()):
        await request.show_privately(absent_host_screen(request.t, table))
    else:
        await request.show_privately(
            host_options_screen(request.t, arranging.hosted_lobby(game, user_id))
        )


@handles(CloseLobby)
async def close_lobby(request: Request, action: CloseLobby) -> None:
    await arranging.close(request.context, action.game, request.person)
    await request.show_privately(closed_lobby(request.t, request.person.name, reason=""))


@handles(AddComputer)
async def add_computer(request: Request, action: AddComputer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(
        request, await arranging.add_computer(context, action.game, host_id, action.difficulty)
    )


@handles(RemoveComputer)
async def remove_computer(request: Request, action: RemoveComputer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(request, await arranging.remove_computer(context, action.game, host_id))


@handles(SetCasual)
async def set_casual(request: Request, action: SetCasual) -> None:
    context, host_id = request.context, request.person.id
    await _changed(
        request, await arranging.set_casual(context, action.game, host_id, casual=action.casual)
    )


@handles(SetLength)
async def set_length(request: Request, action: SetLength) -> None:
    await request.update_table(
        await arranging.set_length(request.context, action.game, request.person.id, action.length)
    )


@handles(RemovePlayer)
async def remove_player(request: Request, action: RemovePlayer) -> None:
    context, host_id = request.context, request.person.id
    await _changed(
        request, await arranging.remove_person(context, action.game, host_id, action.choice)
    )


async def _changed(request: Request, game: Game) -> None:
    await request.show_privately(host_options_screen(request.t, game.table))
