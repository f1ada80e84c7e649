"""Pausing a slow game, which takes everyone who is playing it."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import UNKNOWN_BUTTON, Refused
from bot.services.seats.refusals import (
    ONLY_SLOW_GAMES_PAUSE,
    PAUSE_DAYS,
    PAUSES_PER_GAME,
    TOO_MANY_PAUSES,
)
from bot.services.seats.stopping import NOTIFY_AGAIN_SECONDS
from bot.services.table import steps
from bot.services.table.refusals import OLD_HAND, PAUSED
from data.model.game import Game
from data.model.people import Reminders
from data.model.player import Topic
from data.model.table import Pace
from data.model.table_parts import Pause


async def propose(context: Context, game_id: str, user_id: int, days: int) -> Game:
    """Asking for what is already proposed agrees to it."""

    def step(game: Game) -> Game:
        seat, pause, now = _seat(game, user_id), game.table.pause, context.now()
        if game.table.pace is not Pace.SLOW:
            raise Refused(ONLY_SLOW_GAMES_PAUSE)
        if pause.is_running:
            raise Refused(PAUSED)
        if pause.taken >= PAUSES_PER_GAME:
            raise Refused(TOO_MANY_PAUSES)
        if not 1 <= days <= PAUSE_DAYS:
            raise Refused(UNKNOWN_BUTTON)
        if pause.days != days:
            if now >= pause.asked_at + NOTIFY_AGAIN_SECONDS:
                game = _telling_players(game)
            pause = Pause(days, asked_at=now, taken=pause.taken)
        return _agreed_to(game, pause, seat, now)

    return await context.games.change(game_id, step)


def _telling_players(game: Game) -> Game:
    players = game.table.present.values()
    notices = (
        p.notice(Topic.PAUSE) for p in players if p.preferences.reminders is not Reminders.OFF
    )
    return replace(game, table=replace(game.table, notices=tuple(notices)))


async def agree(context: Context, game_id: str, user_id: int, days: int) -> Game:
    def step(game: Game) -> Game:
        seat, pause = _seat(game, user_id), game.table.pause
        if not pause.is_proposed or pause.days != days:
            raise Refused(OLD_HAND)
        return _agreed_to(game, pause, seat, context.now())

    return await context.games.change(game_id, step)


async def decline(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        _seat(game, user_id)
        pause = game.table.pause
        return steps.with_pause(game, pause.dropped()) if pause.is_proposed else game

    return await context.games.change(game_id, step)


async def resume(context: Context, game_id: str, user_id: int) -> Game:
    """It takes all who agreed to the pause, or a rival could end it while they are gone."""

    def step(game: Game) -> Game:
        seat, pause = _seat(game, user_id), game.table.pause
        if not (pause.is_running and seat in pause.wanted_by):
            return game
        return steps.settle_pause(steps.without_wish_to_pause(game, seat), context.now())

    return await context.games.change(game_id, step)


def _seat(game: Game, user_id: int) -> int:
    steps.in_play(game)
    return steps.seat_of(game, user_id)


def _agreed_to(game: Game, pause: Pause, seat: int, now: float) -> Game:
    pause = replace(pause, wanted_by=tuple(dict.fromkeys((*pause.wanted_by, seat))))
    return steps.settle_pause(steps.with_pause(game, pause), now)
