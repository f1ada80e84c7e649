"""Pausing a slow game, which takes everyone who is playing it and binds nobody else."""

from collections.abc import Iterable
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
from data.model.player import Player, Topic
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
            game = _telling(game, game.table.present.values(), Topic.PAUSE)
        game = game.having(replace(votes, pause_asked_at=now, played_on=None))
        return _agreed_to(game, PauseVote(days, ()), seat, now)

    return await context.games.change(game_id, step)


def _telling(
    game: Game, players: Iterable[Player], topic: Topic, about_id: int | None = None
) -> Game:
    notices = (
        p.notice(topic, about_id) for p in players if p.preferences.reminders is not Reminders.OFF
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
    """Those who wanted the pause are told, since they may be counting on it."""

    def step(game: Game) -> Game:
        seat, votes = _seat(game, user_id), game.table.votes
        if votes.to_pause is None:
            return game
        others = (game.table.players[each] for each in votes.to_pause.wanted_by if each != seat)
        game = _telling(game, others, Topic.NO_PAUSE, user_id)
        return game.having(replace(votes, to_pause=None, played_on=None if votes.to_stop else seat))

    return await context.games.change(game_id, step)


async def resume(context: Context, game_id: str, user_id: int) -> Game:
    """Of those who agreed it takes all, or a rival could end the pause while they are gone."""

    def step(game: Game) -> Game:
        if steps.may_end_pause(steps.still_open(game).table, user_id):
            return steps.end_pause(game, context.now())
        if game.table.clock.pause is None:  # in a chat, anyone's press is how the game goes on
            return game
        seat = _seat(game, user_id)
        if seat not in game.table.clock.pause.wanted_by:
            return game
        return steps.settle_pause(steps.without_wish_to_pause(game, seat), context.now())

    return await context.games.change(game_id, step)


def _seat(game: Game, user_id: int) -> int:
    steps.in_play(game)
    return steps.seat_still_in(game, user_id)


def _agreed_to(game: Game, vote: PauseVote, seat: int, now: float) -> Game:
    vote = replace(vote, wanted_by=tuple(dict.fromkeys((*vote.wanted_by, seat))))
    return steps.settle_pause(game.having(replace(game.table.votes, to_pause=vote)), now)
