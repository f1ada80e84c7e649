"""Clicks that bring people to a table, and those about being away from one."""

from bot.screens import latecomers as screens
from bot.screens.actions.lobby import Join, Rematch
from bot.screens.actions.seats import (
    AcceptInvitation,
    AgreeToPause,
    DeclinePause,
    LeaveQueue,
    ProposePause,
    Resume,
    ShowLastRound,
    StepAway,
)
from bot.screens.hand_mode import HandMode
from bot.screens.showdown import last_round_screen
from bot.screens.table_answers import joined_rematch
from bot.services import game_steps, invitations, latecomers, pauses, stand_ins
from bot.services.visible_game import visible_to
from cogs.handlers.hand import explaining, redraw
from cogs.helpers.click_routes import handles
from cogs.helpers.game_places import channel_from_dm, sent_elsewhere
from cogs.helpers.request import Request
from cogs.helpers.whereabouts import may_answer_publicly
from data.game_table import Table
from data.games import Game


@handles(Join)
async def join(request: Request, action: Join) -> None:
    game = await latecomers.join(request.context, action.game, request.person)
    await request.update_table(game)
    if game.state:
        await _tell_of_queue(request, game)
    await send_notices(request, game)


@handles(AcceptInvitation)
async def accept_invitation(request: Request, action: AcceptInvitation) -> None:
    table = game_steps.still_open(await request.context.games.get(action.game)).table
    if _in_dm(request, table):
        await channel_from_dm(request, table)
    game = await latecomers.join(request.context, action.game, request.person)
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
    game = await invitations.rematch(context, old, request.person)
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
    game = await invitations.invite(request.context, game, rematch_of)
    await send_notices(request, game)


@handles(LeaveQueue)
async def leave_queue(request: Request, action: LeaveQueue) -> None:
    await latecomers.leave_queue(request.context, action.game, request.person.id)
    await request.show_privately(screens.left_queue(request.t))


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
        await redraw(request, action, game)


@handles(DeclinePause)
async def decline_pause(request: Request, action: DeclinePause) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.decline(request.context, action.game, request.person.id)
        await redraw(request, action, game)


@handles(Resume)
async def resume(request: Request, action: Resume) -> None:
    async with explaining(request, action, action.game):
        game = await pauses.resume(request.context, action.game, request.person.id)
        await redraw(request, action, game)


@handles(ShowLastRound)
async def show_last_round(request: Request, action: ShowLastRound) -> None:
    game = await request.context.games.get(action.game)
    game_steps.in_play(game)
    await request.tell(last_round_screen(request.t, visible_to(game, request.person.id)))


async def send_notices(request: Request, game: Game) -> None:
    if may_answer_publicly(request.interaction):
        await request.bot.notices.follow_answer(request.answer, game)


def _in_dm(request: Request, table: Table) -> bool:
    return request.channel_id != table.channel_id


async def _tell_of_queue(request: Request, game: Game) -> None:
    view = visible_to(game, None).view
    await request.tell(screens.queued(request.t, game.table, view, request.person.id))


async def _after_joining(request: Request, game: Game) -> None:
    if not _in_dm(request, game.table):  # a DM's token cannot post a hand in the channel
        request.bot.updater.keep_spare_token(request.answer, game, request.person.id)
    await send_notices(request, game)
