"""Planning, moving and changing a night, once nothing about it is in doubt."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.nights import guests, rules, steps, weekly
from bot.services.nights.refusals import (
    CHANNEL_HAS_NIGHT,
    NIGHT_OVER,
    NIGHTS_PER_SERVER,
    TOO_MANY_NIGHTS,
)
from bot.services.nights.store import NightStore
from data import nights
from data.db.database import Sql, Transaction
from data.model.night import MOST_SEATS, Night, NightPlan, NoticeKind, Stage
from data.model.night_draft import NightDraft
from data.model.venue import LeagueId

USUAL_ROUNDS = 3


def check_room(context: Context, league_id: LeagueId, channel_id: int) -> None:
    if context[NightStore].open_in(channel_id):
        raise Refused(CHANNEL_HAS_NIGHT)
    if len(context[NightStore].of_server(league_id)) >= NIGHTS_PER_SERVER:
        raise Refused(TOO_MANY_NIGHTS)


async def plan(context: Context, tx: Transaction, league_id: LeagueId, draft: NightDraft) -> Night:
    check_room(context, league_id, draft.channel_id)
    at, zone = draft.starts_at, draft.zone
    assert at is not None
    chosen = await rules.choose(tx, league_id, draft.rules, draft.length)
    made = NightPlan(at, chosen, draft.rounds or USUAL_ROUNDS, draft.seats or MOST_SEATS)

    def fill(night: Night) -> Night:
        repeats = weekly.every_week(at, zone) if draft.weekly and zone else None
        night = replace(night, weekly=repeats, ping=draft.ping, listed=bool(draft.listed))
        return guests.announce(night, NoticeKind.OPEN) if draft.ping else night

    return await context[NightStore].add(tx, league_id, draft.channel_id, made, fill)


async def change(context: Context, tx: Transaction, night_id: str, draft: NightDraft) -> Night:
    night = await nights.load(tx, night_id)
    if night is None:
        raise Refused(NIGHT_OVER)
    new = await changed_plan(tx, night.league_id, guests.yet_to_begin(night).plan, draft)
    series = night.weekly if draft.weekly is not False else None
    if series:
        usual = night.usual_plan
        if draft.for_good:
            usual = await changed_plan(tx, night.league_id, usual, draft)
            if draft.starts_at:
                series = weekly.every_week(draft.starts_at, draft.zone or series.zone, series)
        series = replace(series, usual=None if usual == new else usual)
    elif draft.weekly and draft.zone:
        series = weekly.every_week(new.starts_at, draft.zone)
    listed = night.listed if draft.listed is None else draft.listed
    after = replace(night, plan=new, weekly=series, ping=draft.ping or night.ping, listed=listed)
    after = guests.tell_of_seats(night, after)
    if new.starts_at != night.starts_at:
        after = steps.after_move(after, context.now())
    if series is None:
        after = guests.mention(after, NoticeKind.LAST_WEEK, list(night.regulars))
    elif after.usual_plan.starts_at != night.usual_plan.starts_at:
        skipping = [who for who in night.regulars if not night.entrant(who)]
        after = guests.mention(after, NoticeKind.MOVED_FOR_GOOD, skipping)
    pinged = night.ping and night.ping.role_id
    if draft.ping and draft.ping.role_id != pinged and after.stage is Stage.SIGN_UP:
        after = guests.announce(after, NoticeKind.OPEN)
    await context[NightStore].change_in(tx, night_id, lambda _: after)
    return after


async def changed_plan(
    sql: Sql, league_id: LeagueId, old: NightPlan, draft: NightDraft
) -> NightPlan:
    return NightPlan(
        draft.starts_at or old.starts_at,
        await rules.changed(sql, league_id, old.rules, draft.rules, draft.length),
        draft.rounds or old.rounds,
        draft.seats or old.seats,
    )
