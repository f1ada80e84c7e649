"""The menus that ask an organiser for a zone, a day and an hour, or the weeks to change."""

from collections.abc import Iterator
from datetime import date, time

from babel.dates import format_date

from bot.screens.kit.component_types import Form, Option, Row, Style
from bot.screens.kit.components import (
    MENU_SIZE,
    Accent,
    Screen,
    button,
    form,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.kit.names import plain
from bot.screens.kit.refusals import refusal_words
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, small
from bot.screens.league.clock import time_of_day, zone_with_time
from bot.screens.nights.actions import (
    PickDay,
    PickHour,
    PickMinute,
    PickWeeks,
    PickZone,
    TakeTime,
    TypeZone,
)
from bot.screens.nights.times import short_time
from bot.screens.nights.words import size_and_rules, weekday_and_time
from bot.services.core.refusals import TYPED_LENGTH, Refused
from bot.services.league import zones
from bot.services.nights.questions import Question, WhichTime, WhichWeeks, WhichZone
from bot.services.nights.refusals import NIGHT_DAYS_AHEAD
from bot.services.nights.when import out_of_reach

DAYS_PER_MENU = 23  # of 25 options, with the ways to earlier and later ones


def question_screen(t: Translator, question: Question) -> Screen:
    """It blocks, to read the zones' names."""
    match question:
        case WhichZone():
            return _which_zone(t, question)
        case WhichTime():
            return _which_time(t, question)
    return _which_weeks(t, question)


def _which_zone(t: Translator, question: WhichZone) -> Screen:
    draft, why = question.draft, None
    if question.unknown:
        why = t("I know no place called “{name}”.", name=plain(draft.timezone or ""))
    elif draft.timezone:
        why = t("“{name}” could be more than one.", name=plain(draft.timezone))
    options = (
        option(zone_with_time(t, zone, question.now), zone) for zone in question.zones[:MENU_SIZE]
    )
    return panel(
        Accent.YELLOW,
        text("### " + t("Which time zone?"), why, small(t("I remember it for this server."))),
        select(PickZone(draft.id), options, t("Time zone")),
        row(button(t("Type a city"), TypeZone(draft.id))),
    )


def zone_form(t: Translator, draft_id: str) -> Form:
    return form(PickZone(draft_id), t("Time zone"), t("Your city or country"), "", TYPED_LENGTH)


def _which_time(t: Translator, question: WhichTime) -> Screen:
    draft, zone, at = question.draft, question.zone, question.at
    unreachable = out_of_reach(at, question.now) if at else None
    why = question.why or (Refused(unreachable) if unreachable else None)
    ready = at is not None and not unreachable
    shown_at = [each.at for each in question.readings]
    several_zones = len({each.zone for each in question.readings}) > 1
    take = TakeTime(draft.id, int(at or 0), zone)
    return panel(
        Accent.YELLOW,
        text(
            "### " + t("When is the night?"),
            refusal_words(t, why) if why else None,
        ),
        *(
            row(
                button(
                    short_time(t, each, with_zone=each.zone != zone or several_zones),
                    TakeTime(draft.id, int(each.at), each.zone or zone),
                    Style.BLUE,
                )
            )
            for each in question.readings
        ),
        text(small(t("Times are those of {zone}.", zone=zones.label(zone, t.locale.language)))),
        *_menus(t, question),
        row(
            None
            if at in shown_at
            else button(
                t("Move it") if draft.night_id else t("Plan it"), take, Style.GREEN, enabled=ready
            ),
            button(t("Time zone"), TypeZone(draft.id)),
        ),
    )


def _menus(t: Translator, question: WhichTime) -> Iterator[Row]:
    draft_id, picked = question.draft.id, question.picked
    hours = (
        option(time_of_day(t, time(hour, picked.minute)), hour, chosen=hour == picked.hour)
        for hour in range(24)
    )
    yield select(PickDay(draft_id), _days(t, question), t("Day"))
    yield select(PickHour(draft_id), hours, t("Hour"))
    if picked.hour is not None:
        quarters = sorted({0, 15, 30, 45, picked.minute})
        minutes = (option(f":{each:02}", each, chosen=each == picked.minute) for each in quarters)
        yield select(PickMinute(draft_id), minutes, t("Hour"))


def _days(t: Translator, question: WhichTime) -> Iterator[Option]:
    today, chosen = question.today.toordinal(), question.picked.day
    end = today + NIGHT_DAYS_AHEAD
    first = today + (min(max(chosen or today, today), end) - today) // DAYS_PER_MENU * DAYS_PER_MENU
    if first > today:
        yield option(t("Earlier days…"), first - 1)
    for day in range(first, min(first + DAYS_PER_MENU, end + 1)):
        label = format_date(date.fromordinal(day), "full", t.locale)
        yield option(label, day, chosen=day == chosen)
    if first + DAYS_PER_MENU <= end:
        yield option(t("Later days…"), first + DAYS_PER_MENU)


def _which_weeks(t: Translator, question: WhichWeeks) -> Screen:
    """A move changes only the time, and a change everything but."""
    draft, plan = question.draft, question.plan
    moved = [bold(weekday_and_time(plan.starts_at))]
    return panel(
        Accent.YELLOW,
        text(
            "### " + t("For this week, or for good?"),
            *(moved if draft.starts_at else size_and_rules(t, plan, weekly=False)),
        ),
        row(
            button(t("This week"), PickWeeks(draft.id, for_good=False), Style.BLUE),
            button(t("For good"), PickWeeks(draft.id, for_good=True), Style.BLUE),
        ),
    )
