"""Coming to a night, leaving it, and being forgotten by it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.nights import guests, steps
from bot.services.nights.refusals import BARRED_FROM_NIGHT, NIGHT_OVER
from bot.services.nights.store import NightStore
from bot.services.people.forgetting import ABOUT_TO_FORGET, EXPECTING_MESSAGES, REPLACING_PERSON
from data import nights
from data.db.database import Transaction
from data.model.game import Game
from data.model.night import Attendance, Night, Sitting, Stage
from data.model.people import FORGOTTEN, Person
from data.model.player import Departure

TABLE_OFFER_SECONDS = 3600


def register(context: Context) -> None:
    context.hooks[ABOUT_TO_FORGET].append(partial(_withdraw_everywhere, context))
    context.hooks[REPLACING_PERSON].append(partial(_replace_person, context))
    context.hooks[EXPECTING_MESSAGES].append(partial(_entrants, context))


async def join(context: Context, night_id: str, person: Person) -> Night:
    def step(night: Night) -> Night:
        # The night hears of a leaver only when their table closes.
        departure = _departure(context, night, person.id)
        if departure is Departure.REMOVED:
            raise Refused(BARRED_FROM_NIGHT)
        if departure:
            night = guests.with_attendance(night, {person.id}, Attendance.GONE)
        seated = seat_now(context, night, person.id) is not None
        return steps.join(night, person, context.now(), seated=seated)

    return await context[NightStore].change(night_id, step)


async def join_every_week(context: Context, night_id: str, person: Person) -> Night:
    """This week too, while its sign-up is open. Later, joining would say that they are here."""

    def step(night: Night) -> Night:
        night = guests.add_regular(night, person)
        return guests.add(night, person) if night.stage is Stage.SIGN_UP else night

    return await context[NightStore].change(night_id, step)


async def skip_week(context: Context, night_id: str, person: Person, place: int) -> Night:
    """It also undoes a withdrawal from the other weeks."""

    def step(night: Night) -> Night:
        if person.id not in night.regulars:
            night = guests.add_regular(night, person, place)
        return guests.without(guests.still_on(night), {person.id})

    return await context[NightStore].change(night_id, step)


async def withdraw(context: Context, night_id: str, user_id: int) -> Night:
    """From later rounds. A game in hand goes on."""
    return await context[NightStore].change(night_id, lambda night: guests.withdraw(night, user_id))


async def drop(context: Context, night_id: str, user_ids: Collection[int]) -> None:
    """From this night and every later one."""

    def step(night: Night) -> Night:
        night = guests.without_regulars(night, user_ids)
        return night if night.ending else guests.without(night, user_ids)

    await context[NightStore].change(night_id, step)


def table_instead(context: Context, night: Night) -> Game | None:
    """Of a night that had too few: the first to ask opens a table, and the others join it."""
    if context.now() > night.deadline + TABLE_OFFER_SECONDS:
        raise Refused(NIGHT_OVER)
    return context.open_games.in_channel(night.channel_id)


def seat_now(context: Context, night: Night, user_id: int) -> Sitting | None:
    """The table at which they are playing."""
    sitting = _open_sitting(night, user_id)
    return None if _departure(context, night, user_id) else sitting


def is_coming(context: Context, night: Night, user_id: int) -> bool:
    entrant = night.entrant(user_id)
    if entrant is None or entrant.attendance not in guests.COMING:
        return False
    return entrant.joined_in >= night.round or not _departure(context, night, user_id)


def _open_sitting(night: Night, user_id: int) -> Sitting | None:
    return next((s for s in night.sittings if not s.closed and user_id in s.user_ids), None)


def _departure(context: Context, night: Night, user_id: int) -> Departure | None:
    sitting = _open_sitting(night, user_id)
    game = context.open_games.get(sitting.game_id) if sitting else None
    return (
        game.table.players[sitting.user_ids.index(user_id)].departure if sitting and game else None
    )


def _entrants(context: Context) -> set[int]:
    return {each.id for night in context[NightStore].unsettled.values() for each in night.entrants}


async def _withdraw_everywhere(context: Context, user_id: int) -> None:
    """Or a night could deal them in again."""
    for night in list(context[NightStore].unsettled.values()):
        if night.entrant(user_id) or user_id in night.regulars:
            await drop(context, night.id, {user_id})


async def _replace_person(context: Context, tx: Transaction, user_id: int, alias: int) -> None:
    def step(night: Night) -> Night:
        removed = _departure(context, night, user_id) is Departure.REMOVED
        if not night.ending and (removed or user_id in night.who(Attendance.BARRED)):
            night = replace(night, bar_marks=(*night.bar_marks, night.mark_of(user_id)))
        return _disguise(user_id, alias, night)

    for night in await nights.naming(tx, user_id):
        await context[NightStore].change_in(tx, night.id, step)
    await nights.replace_person(tx, user_id, alias)


def _disguise(user_id: int, alias: int, night: Night) -> Night:
    def hide(user_ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(alias if each == user_id else each for each in user_ids)

    by, night = night.cancelled_by, guests.without_regulars(night, {user_id})
    return replace(
        night,
        entrants=tuple(
            replace(each, id=alias, name=FORGOTTEN, username="") if each.id == user_id else each
            for each in night.entrants
        ),
        sittings=tuple(
            replace(
                each,
                user_ids=hide(each.user_ids),
                leavers=hide(each.leavers),
                absent=hide(each.absent),
            )
            for each in night.sittings
        ),
        notices=tuple(
            replace(each, user_ids=tuple(who for who in each.user_ids if who != user_id))
            for each in night.notices
        ),
        cancelled_by=Person(alias, FORGOTTEN) if by and by.id == user_id else by,
        winner_id=alias if night.winner_id == user_id else night.winner_id,
    )
