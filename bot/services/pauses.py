"""Pausing a slow game, which takes everyone who is playing it."""

from dataclasses import replace

from bot.services import game_steps, limits
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from bot.services.stop_votes import NOTIFY_AGAIN_SECONDS
from data.game_table import Pace
from data.games import Game
from data.pause import Pause
from data.preferences import Reminders
from data.table_notice import Topic


async def propose(context: Context, game_id: str, user_id: int, days: int) -> Game:
    """Asking for what is already proposed agrees to it."""

    def step(game: Game) -> Game:
        seat, pause, now = _seat(game, user_id), game.table.pause, context.now()
        if game.table.pace is not Pace.SLOW:
            raise Refused(Problem.ONLY_SLOW_GAMES_PAUSE)
        if pause.is_running:
            raise Refused(Problem.PAUSED)
        if pause.taken >= limits.PAUSES_PER_GAME:
            raise Refused(Problem.TOO_MANY_PAUSES)
        if not 1 <= days <= limits.PAUSE_DAYS:
            raise Refused(Problem.UNKNOWN_BUTTON)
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
            raise Refused(Problem.OLD_HAND)
        return _agreed_to(game, pause, seat, context.now())

    return await context.games.change(game_id, step)


async def decline(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        _seat(game, user_id)
        pause = game.table.pause
        return game_steps.with_pause(game, pause.dropped()) if pause.is_proposed else game

    return await context.games.change(game_id, step)


async def resume(context: Context, game_id: str, user_id: int) -> Game:
    """It takes all who agreed to the pause, or a rival could end it while they are gone."""

    def step(game: Game) -> Game:
        seat, pause = _seat(game, user_id), game.table.pause
        if not (pause.is_running and seat in pause.wanted_by):
            return game
        return game_steps.settle_pause(game_steps.without_wish_to_pause(game, seat), context.now())

    return await context.games.change(game_id, step)


def _seat(game: Game, user_id: int) -> int:
    game_steps.in_play(game)
    return game_steps.seat_of(game, user_id)


def _agreed_to(game: Game, pause: Pause, seat: int, now: float) -> Game:
    pause = replace(pause, wanted_by=tuple(dict.fromkeys((*pause.wanted_by, seat))))
    return game_steps.settle_pause(game_steps.with_pause(game, pause), now)
