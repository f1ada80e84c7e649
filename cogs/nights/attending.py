"""The buttons with which anyone comes to a night, leaves it or follows it."""

from bot.screens.lobby.actions import AcceptInvitation
from bot.screens.nights import attending as screens
from bot.screens.nights.actions import (
    ExplainNight,
    FindMyTable,
    JoinEveryWeek,
    JoinNight,
    LeaveNight,
    PlayInstead,
    ShowNightStandings,
    SkipWeek,
)
from bot.screens.nights.board import standings_screen
from bot.services.lobby import opening
from bot.services.nights import attending, titles
from bot.services.nights.store import NightStore
from bot.services.table.dealing import Plan
from cogs.core.clicks import handles
from cogs.core.request import Request
from cogs.lobby.opening import accept_invitation, invite
from data.model.night import Night


@handles(JoinNight)
async def join(request: Request, action: JoinNight) -> None:
    await _show_own(request, await attending.join(request.context, action.night, request.person))


@handles(JoinEveryWeek)
async def join_every_week(request: Request, action: JoinEveryWeek) -> None:
    night = await attending.join_every_week(request.context, action.night, request.person)
    await _show_own(request, night)


@handles(SkipWeek)
async def skip_week(request: Request, action: SkipWeek) -> None:
    night = await attending.skip_week(request.context, action.night, request.person, action.place)
    await _show_own(request, night)


@handles(LeaveNight)
async def withdraw(request: Request, action: LeaveNight) -> None:
    context, user_id = request.context, request.person.id
    before = await context[NightStore].get(action.night)
    night = await attending.withdraw(context, action.night, user_id)
    if user_id in before.regulars and user_id not in night.regulars:
        await request.show_privately(screens.left_every_week(request.t, before, user_id))
    else:
        await _show_own(request, night)


@handles(PlayInstead)
async def play_instead(request: Request, action: PlayInstead) -> None:
    """Like its night, it ignores the server's list of channels for games."""
    context, person = request.context, request.person
    night = await context[NightStore].get(action.night)
    request.check_bot_can_post()
    if lobby := attending.table_instead(context, night):
        await accept_invitation(request, AcceptInvitation(lobby.table.id))
        return
    game = await opening.open_table(context, request.channel, person, Plan(night.rule_set))
    await request.post_table(game)
    await invite(request, game)


@handles(FindMyTable)
async def find_table(request: Request, action: FindMyTable) -> None:
    await _show_own(request, await request.context[NightStore].get(action.night))


@handles(ShowNightStandings)
async def show_standings(request: Request, action: ShowNightStandings) -> None:
    night = await request.context[NightStore].get(action.night)
    night = await titles.as_corrected(request.context, night)
    await request.show_privately(standings_screen(request.t, night, action.page, request.person.id))


@handles(ExplainNight)
async def explain(request: Request, action: ExplainNight) -> None:
    night = await request.context[NightStore].get(action.night)
    await request.tell(screens.explanation(request.t, night))


async def _show_own(request: Request, night: Night) -> None:
    context, user_id = request.context, request.person.id
    at = attending.seat_now(context, night, user_id)
    coming = attending.is_coming(context, night, user_id)
    await request.show_privately(screens.own_state(request.t, night, user_id, at, coming=coming))
