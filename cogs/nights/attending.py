"""The buttons with which anyone comes to a night, leaves it or follows it."""

from bot.screens.nights import notices
from bot.screens.nights.actions import (
    ExplainNight,
    FindMyTable,
    JoinNight,
    LeaveNight,
    ShowNightStandings,
)
from bot.screens.nights.board import standings_screen
from bot.services.nights import attending, titles
from bot.services.nights.store import NightStore
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.night import Night


@handles(JoinNight)
async def join(request: Request, action: JoinNight) -> None:
    await _show_own(request, await attending.join(request.context, action.night, request.person))


@handles(LeaveNight)
async def withdraw(request: Request, action: LeaveNight) -> None:
    night = await attending.withdraw(request.context, action.night, request.person.id)
    await _show_own(request, night)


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
    await request.tell(notices.explanation(request.t, night))


async def _show_own(request: Request, night: Night) -> None:
    context, user_id = request.context, request.person.id
    at = attending.seat_now(context, night, user_id)
    coming = attending.is_coming(context, night, user_id)
    await request.show_privately(notices.own_state(request.t, night, at, coming=coming))
