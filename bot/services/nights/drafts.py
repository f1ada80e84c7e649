"""Takes an organiser's options as far as is certain, and keeps them while the rest is asked."""

import asyncio
from dataclasses import replace
from datetime import date, datetime

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.nights import guests, planning, rules, when
from bot.services.nights.questions import Question, WhichTime, WhichWeeks, WhichZone
from bot.services.nights.refusals import DRAFT_GONE, NEEDS_ZONE
from bot.services.nights.store import NightStore
from data import nights
from data.core import servers
from data.model.night import Night
from data.model.night_draft import NightDraft, PickedTime
from data.model.venue import LeagueId


async def load(context: Context, league_id: LeagueId, draft_id: str) -> NightDraft:
    if draft := await nights.load_draft(context.db, league_id, draft_id):
        return draft
    raise Refused(DRAFT_GONE)


async def carry_out(
    context: Context, league_id: LeagueId, draft: NightDraft, locale: str
) -> Night | Question:
    """What can be refused is refused first, so that no question is answered in vain."""
    night = None
    if draft.night_id:
        night = guests.yet_to_begin(await context[NightStore].get(draft.night_id))
        await planning.changed_plan(context.db, league_id, night.plan, draft)
    else:
        planning.check_room(context, league_id, draft.channel_id)
        await rules.choose(context.db, league_id, draft.rules, draft.length)
    known = await servers.zone_of(context.db, league_id)
    found = await asyncio.to_thread(_with_time, draft, night, known, context.now(), locale)
    if isinstance(found, NightDraft) and night and _concerns_other_weeks(found, night):
        plan = await planning.changed_plan(context.db, league_id, night.plan, found)
        found = WhichWeeks(found, plan)
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        if not isinstance(found, NightDraft):
            await nights.save_draft(tx, league_id, found.draft, context.now())
            return found
        await nights.drop_draft(tx, found.id)
        if found.timezone:
            await servers.set_zone(tx, league_id, found.timezone)
        if night:
            return await planning.change(context, tx, night.id, found)
        return await planning.plan(context, tx, league_id, found)


def _concerns_other_weeks(draft: NightDraft, night: Night) -> bool:
    changes = draft.starts_at, draft.rules, draft.length, draft.rounds, draft.seats
    repeats = night.weekly is not None and draft.weekly is not False
    return repeats and draft.for_good is None and any(changes)


def _with_time(
    draft: NightDraft, night: Night | None, of_server: str | None, now: float, locale: str
) -> NightDraft | Question:
    """With its time and zone made certain. It blocks."""
    if draft.timezone:
        meant = zones.candidates(draft.timezone, locale)
        if len(meant) != 1:
            return WhichZone(draft, meant or zones.likely(locale), now, unknown=not meant)
        draft = replace(draft, timezone=meant[0])
    of_series = night.weekly.zone if night and night.weekly else None
    zone = draft.zone or draft.timezone or of_series or of_server
    why: Refused | None = None
    readings: tuple[when.Moment, ...] = ()
    day = None
    if draft.when and not (draft.starts_at or draft.picked):
        try:
            moment = when.read(draft.when, now, zone, locale, night.starts_at if night else None)
        except when.Unclear as unclear:
            if unclear.reason is NEEDS_ZONE:
                return WhichZone(draft, zones.likely(locale), now)
            why, readings, day = unclear, unclear.possible, unclear.day
            zone = unclear.zone or zone or next((each.zone for each in readings), None)
        else:
            draft, zone = replace(draft, starts_at=moment.at), moment.zone
    if draft.starts_at and (reason := when.out_of_reach(draft.starts_at, now)):  # answered late
        draft, why = replace(draft, starts_at=None), Refused(reason)
    lacks_time = draft.needs_time and not draft.starts_at
    if zone is None:
        return WhichZone(draft, zones.likely(locale), now) if lacks_time or draft.weekly else draft
    draft = replace(draft, zone=zone)
    if not lacks_time:
        return draft
    picked = draft.picked or _picked_at_first(night, zone, day)
    return WhichTime(replace(draft, picked=picked), zone, now, why, readings)


def _picked_at_first(night: Night | None, zone: str, day: date | None) -> PickedTime:
    if night is None:
        return PickedTime(day.toordinal() if day else None)
    local = datetime.fromtimestamp(night.starts_at, zones.clock(zone))
    return PickedTime((day or local).toordinal(), local.hour, local.minute)
