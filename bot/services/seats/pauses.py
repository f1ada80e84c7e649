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
from data.model.table_parts import PauseVote


async def propose(context: Context, game_id: str, user_id: int, days: int) -> Game:
    """Asking for what is already proposed agrees to it."""

    def step(game: Game) -> Game:
        seat, votes, now = _seat(game, user_id), game.table.votes, context.now()
        if game.table.pace is not Pace.SLOW:
            raise Refused(ONLY_SLOW_GAMES_PAUSE)
        if game.table.clock.pause:
            raise Refused(PAUSED)
        if game.table.clock.pauses_taken >= PAUSES_PER_GAME:
            raise Refused(TOO_MANY_PAUSES)
        if not 1 <= days <= PAUSE_DAYS:
            raise Refused(UNKNOWN_BUTTON)
        if votes.to_pause and votes.to_pause.days == days:
            return _agreed_to(game, votes.to_pause, seat, now)
        if now >= votes.pause_asked_at + NOTIFY_AGAIN_SECONDS:
            game = _telling_players(game)
        game = game.having(replace(votes, pause_asked_at=now))
        return _agreed_to(game, PauseVote(days, ()), seat, now)

    return await context.games.change(game_id, step)


def _telling_players(game: Game) -> Game:
    players = game.table.present.values()
    notices = (
        p.notice(Topic.PAUSE) for p in players if p.preferences.reminders is not Reminders.OFF
    )
    return replace(game, table=replace(game.table, notices=tuple(notices)))


async def agree(context: Context, game_id: str, user_id: int, days: int) -> Game:
    def step(game: Game) -> Game:
        seat, vote = _seat(game, user_id), game.table.votes.to_pause
        if vote is None or vote.days != days:
            raise Refused(OLD_HAND)
        return _agreed_to(game, vote, seat, context.now())

    return await context.games.change(game_id, step)


async def decline(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        _seat(game, user_id)
        votes = game.table.votes
        return game.having(replace(votes, to_pause=None)) if votes.to_pause else game

    return await context.games.change(game_id, step)


async def resume(context: Context, game_id: str, user_id: int) -> Game:
    """It takes all who agreed to the pause, or a rival could end it while they are gone."""

    def step(game: Game) -> Game:
        seat, pause = _seat(game, user_id), game.table.clock.pause
        if not (pause and seat in pause.wanted_by):
            return game
        return steps.settle_pause(steps.without_wish_to_pause(game, seat), context.now())

    return await context.games.change(game_id, step)


def _seat(game: Game, user_id: int) -> int:
    steps.in_play(game)
    return steps.seat_of(game, user_id)


def _agreed_to(game: Game, vote: PauseVote, seat: int, now: float) -> Game:
    vote = replace(vote, wanted_by=tuple(dict.fromkeys((*vote.wanted_by, seat))))
    return steps.settle_pause(game.having(replace(game.table.votes, to_pause=vote)), now)
