"""An organiser's answers to the questions about a night that they are planning or changing."""

import asyncio
from dataclasses import replace

from bot.delivery.nights.servers import may_list_events, role_to_ping
from bot.gateway.invite import grant_url
from bot.screens.nights import organising as screens
from bot.screens.nights.actions import (
    PickDay,
    PickHour,
    PickMinute,
    PickWeeks,
    PickZone,
    TakeTime,
    TypeZone,
)
from bot.screens.nights.questions import question_screen, zone_form
from bot.services.core.refusals import Refused
from bot.services.nights import drafts
from bot.services.nights.refusals import ORGANISERS_ONLY
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.night import Night
from data.model.night_draft import NightDraft, PickedTime


def check_organiser(request: Request) -> None:
    permissions = request.interaction.permissions
    if request.server_league and not (permissions.manage_events or permissions.manage_guild):
        raise Refused(ORGANISERS_ONLY)


async def carry_out(request: Request, draft: NightDraft) -> None:
    t, locale = request.t, request.interaction.locale.value
    found = await drafts.carry_out(request.context, request.server_league, draft, locale)
    if isinstance(found, Night):
        answer = screens.changed if draft.night_id else screens.planned
        await request.show_privately(answer(t, found, lacking(request, found)))
    else:
        await request.show_privately(await asyncio.to_thread(question_screen, t, found))


def lacking(request: Request, night: Night) -> screens.Lacking:
    guild = request.bot.get_guild(night.league_id)
    needs = {
        "create_events": night.listed and not may_list_events(guild),
        "mention_everyone": night.ping is not None and not role_to_ping(guild, night),
    }
    url = grant_url(request.interaction, *(flag for flag in needs if needs[flag]))
    return screens.Lacking(needs["create_events"], needs["mention_everyone"], url)


async def _draft(request: Request, draft_id: str) -> NightDraft:
    check_organiser(request)
    return await drafts.load(request.context, request.server_league, draft_id)


async def _pick(request: Request, draft_id: str, **chosen: int) -> None:
    draft = await _draft(request, draft_id)
    await carry_out(request, replace(draft, picked=replace(draft.picked or PickedTime(), **chosen)))


@handles(PickDay)
async def pick_day(request: Request, action: PickDay) -> None:
    await _pick(request, action.draft, day=action.choice)


@handles(PickHour)
async def pick_hour(request: Request, action: PickHour) -> None:
    await _pick(request, action.draft, hour=action.choice)


@handles(PickMinute)
async def pick_minute(request: Request, action: PickMinute) -> None:
    await _pick(request, action.draft, minute=action.choice)


@handles(TakeTime)
async def take_time(request: Request, action: TakeTime) -> None:
    draft = await _draft(request, action.draft)
    await carry_out(request, replace(draft, starts_at=action.at, zone=action.zone))


@handles(TypeZone)
async def type_zone(request: Request, action: TypeZone) -> None:
    await request.answer.open_form(zone_form(request.t, action.draft))


@handles(PickZone)
async def pick_zone(request: Request, action: PickZone) -> None:
    draft = await _draft(request, action.draft)
    await carry_out(request, replace(draft, timezone=action.choice, zone=None))


@handles(PickWeeks)
async def pick_weeks(request: Request, action: PickWeeks) -> None:
    draft = await _draft(request, action.draft)
    await carry_out(request, replace(draft, for_good=action.for_good))
