"""Leaving a table, being removed from it, and stopping its game."""

from dataclasses import replace

from bot.services import steps
from bot.services.refusals import No, Refused
from bot.services.room import Room
from data.games import Game
from data.league_log import Action, Entry
from data.tables import Departure, Ending, Kind, Person

VOTE_SECONDS = 60  # before that, a move may have been made without seeing the vote


async def leave(room: Room, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        seat = steps.seat_of(steps.still_open(game), user_id)
        return steps.depart(game, seat, Departure.LEFT, room.now())

    return await room.change(game_id, step)


async def remove(room: Room, game_id: str, player: Person, moderator: Person, reason: str) -> Game:
    def step(game: Game) -> Game:
        if has_stake(game, moderator.id):
            raise Refused(No.OWN_GAME)
        if player.id not in game.table.people:
            raise Refused(No.PLAYER_NOT_SEATED)
        return steps.depart(game, steps.seat_of(game, player.id), Departure.REMOVED, room.now())

    entry = Entry(room.now(), Action.REMOVED_PLAYER, moderator, game_id, reason, player)
    return await room.change(game_id, step, entry)


def has_stake(game: Game, user_id: int) -> bool:
    """A moderator who has one is only a player, or they could erase a loss or take a win."""
    table = game.table
    return game.state is not None and table.kind is Kind.RANKED and user_id in table.people


async def stop(room: Room, game_id: str, moderator: Person, reason: str) -> Game:
    def step(game: Game) -> Game:
        if has_stake(steps.still_open(game), moderator.id):
            raise Refused(No.OWN_GAME)
        return steps.close(_without_vote(game), Ending.STOPPED, moderator)

    entry = Entry(room.now(), Action.STOPPED, moderator, game_id, reason)
    return await room.change(game_id, step, entry)


async def ask_to_stop(room: Room, game_id: str, person: Person) -> Game:
    """The host closes a lobby alone. After the deal this is a vote."""

    def step(game: Game) -> Game:
        table = steps.still_open(game).table
        steps.seat_of(game, person.id)
        if game.state is None:
            if person.id != table.host_id:
                raise Refused(No.HOST_ONLY, table.people[table.host_id].name)
            return steps.close(game, Ending.STOPPED, person)
        if person.id in table.stop_votes:
            return game
        votes = (*table.stop_votes, person.id)
        table = replace(table, stop_votes=votes, played_on=None, voted_at=room.now())
        return steps.stop_if_agreed(replace(game, table=table))

    return await room.change(game_id, step)


async def play_on(room: Room, game_id: str, user_id: int) -> Game:
    """One player who wants to go on is enough to end a vote to stop."""

    def step(game: Game) -> Game:
        seat = steps.seat_of(steps.still_open(game), user_id)
        if not game.table.stop_votes:
            return game
        table = replace(game.table, stop_votes=(), played_on=seat, voted_at=room.now())
        return replace(game, table=table)

    return await room.change(game_id, step)


def lapse_vote(game: Game, mover_id: int, now: float) -> Game:
    """Whoever has had time to agree, and moves instead, wants to go on."""
    table = game.table
    shown = table.stop_votes or table.played_on is not None
    if shown and mover_id not in table.stop_votes and now >= table.voted_at + VOTE_SECONDS:
        return _without_vote(game)
    return game


async def close_unreachable(room: Room, game_id: str) -> None:
    await room.change(game_id, lambda game: steps.close(game, Ending.UNREACHABLE))


def _without_vote(game: Game) -> Game:
    return replace(game, table=replace(game.table, stop_votes=(), played_on=None))
