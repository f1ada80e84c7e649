"""Removing a player, and stopping a game by a moderator's word or by everyone's vote."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league.corrections import logging_if_dealt
from bot.services.lobby import busy_channels, hosts
from bot.services.lobby.refusals import PLAYER_NOT_SEATED
from bot.services.seats.refusals import (
    LEFT_OWN_GAME,
    NO_VOTES_AT_NIGHT,
    NOT_YOURS_TO_STOP,
    OWN_GAME,
)
from bot.services.table import steps
from data.model.game import Game
from data.model.league import Entry, EntryKind
from data.model.people import Person
from data.model.player import Departure
from data.model.table import Kind, Pace
from data.model.table_parts import Ending, StopVote

NOTIFY_AGAIN_SECONDS = 3600  # so that nobody can ping a table over and over


async def remove(
    context: Context, game_id: str, player: Person, moderator: Person, reason: str
) -> Game:
    def step(game: Game) -> Game:
        if has_stake(game, moderator.id):
            raise Refused(OWN_GAME)
        if player.id in game.table.queued:
            table = steps.bar(game.table.without_queued(player.id), player.id)
            return replace(game, table=table)
        if player.id not in game.table.people:
            raise Refused(PLAYER_NOT_SEATED)
        return steps.depart(game, steps.seat_of(game, player.id), Departure.REMOVED, context.now())

    entry = Entry(context.now(), EntryKind.REMOVED_PLAYER, moderator, game_id, reason, player)
    return await context.games.change(game_id, step, logging_if_dealt(entry))


def has_stake(game: Game, user_id: int) -> bool:
    """A moderator who has one is only a player, even after leaving, or they could pick a winner."""
    table = game.table
    dealt_in = game.state is not None and table.seat_of(user_id) is not None
    return dealt_in and (table.kind is Kind.RANKED or table.night is not None)


async def stop(context: Context, game_id: str, moderator: Person, reason: str) -> Game:
    def step(game: Game) -> Game:
        if has_stake(steps.still_open(game), moderator.id):
            raise Refused(OWN_GAME)
        return steps.close(_without_vote(game), Ending.STOPPED, moderator)

    entry = Entry(context.now(), EntryKind.STOPPED, moderator, game_id, reason)
    return await context.games.change(game_id, step, logging_if_dealt(entry))


def _without_vote(game: Game) -> Game:
    return game.having(replace(game.table.votes, to_stop=(), played_on=None))


async def make_room(context: Context, game_id: str, person: Person, reason: str) -> Game:
    """Someone who never had a seat closes an old lobby, or a game that one person has left idle."""

    def step(game: Game) -> Game:
        table, now = steps.still_open(game).table, context.now()
        if table.seat_of(person.id) is None and busy_channels.must_make_room(game, now):
            if game.state is None:
                return steps.close(game, Ending.STOPPED, person)
            return steps.close(game, Ending.IDLE)
        if game.state and busy_channels.is_one_persons(table):
            raise busy_channels.refusal_for(game, person.id, now)
        raise _not_theirs(game, person.id)

    entry = Entry(context.now(), EntryKind.CLOSED_IDLE, person, game_id, reason)
    return await context.games.change(game_id, step, logging_if_dealt(entry))


def _not_theirs(game: Game, user_id: int) -> Refused:
    return Refused(LEFT_OWN_GAME if has_stake(game, user_id) else NOT_YOURS_TO_STOP)


async def ask_to_stop(context: Context, game_id: str, person: Person) -> tuple[Game, StopVote]:
    """A lobby is closed by one person. After the deal this is a vote."""
    vote = StopVote.CARRIED

    def step(game: Game) -> Game:
        nonlocal vote
        table, now = steps.still_open(game).table, context.now()
        if person.id not in table.people:
            raise _not_theirs(game, person.id)
        if table.night:  # or a table could agree on a result that suits it
            raise Refused(NO_VOTES_AT_NIGHT)
        if game.state is None:
            hosts.check_may_start_or_close(game, person.id, now)
            return steps.close(game, Ending.STOPPED, person)
        steps.seat_still_in(game, person.id)
        if person.id in table.votes.to_stop:
            vote = StopVote.REPEATED
            return game
        if table.votes.to_stop:
            vote = StopVote.ADDED
        elif table.pace is Pace.SLOW and now >= table.votes.stop_voted_at + NOTIFY_AGAIN_SECONDS:
            vote = StopVote.OPENED_FOR_ABSENT_PLAYERS
        else:
            vote = StopVote.OPENED
        votes = (*table.votes.to_stop, person.id)
        voted = replace(table.votes, to_stop=votes, played_on=None, stop_voted_at=now)
        return steps.stop_if_agreed(game.having(voted))

    game = await context.games.change(game_id, step)
    return game, StopVote.CARRIED if game.table.ending else vote


async def play_on(context: Context, game_id: str, user_id: int) -> Game:
    """One player who wants to go on is enough to end a vote to stop."""

    def step(game: Game) -> Game:
        seat = steps.seat_still_in(steps.still_open(game), user_id)
        if not game.table.votes.to_stop:
            return game
        votes = replace(game.table.votes, to_stop=(), played_on=seat, stop_voted_at=context.now())
        return game.having(votes)

    return await context.games.change(game_id, step)
