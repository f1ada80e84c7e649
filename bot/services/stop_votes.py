"""Stopping a game by the agreement of everyone in it."""

from dataclasses import replace
from enum import Enum, auto

from bot.services import game_steps, hosts
from bot.services.context import Context
from bot.services.leaving import has_stake
from bot.services.refusals import Problem, Refused
from data.game_table import Ending, Pace, Person
from data.games import Game

NOTIFY_AGAIN_SECONDS = 3600  # so that nobody can ping a table over and over


class Vote(Enum):
    """What one request to stop came to."""

    OPENED = auto()
    OPENED_FOR_ABSENT_PLAYERS = auto()  # they are not watching, so they must be notified
    ADDED = auto()
    REPEATED = auto()
    CARRIED = auto()


async def ask_to_stop(context: Context, game_id: str, person: Person) -> tuple[Game, Vote]:
    """A lobby is closed by one person. After the deal this is a vote."""
    vote = Vote.CARRIED

    def step(game: Game) -> Game:
        nonlocal vote
        table, now = game_steps.still_open(game).table, context.now()
        if has_stake(game, person.id) and person.id not in table.people:
            raise Refused(Problem.LEFT_OWN_GAME)
        game_steps.seat_of(game, person.id)
        if table.night:  # or a table could agree on a result that suits it
            raise Refused(Problem.NO_VOTES_AT_NIGHT)
        if game.state is None:
            hosts.check_may_start_or_close(game, person.id, now)
            return game_steps.close(game, Ending.STOPPED, person)
        if person.id in table.stop_votes:
            vote = Vote.REPEATED
            return game
        if table.stop_votes:
            vote = Vote.ADDED
        elif table.pace is Pace.SLOW and now >= table.voted_at + NOTIFY_AGAIN_SECONDS:
            vote = Vote.OPENED_FOR_ABSENT_PLAYERS
        else:
            vote = Vote.OPENED
        votes = (*table.stop_votes, person.id)
        table = replace(table, stop_votes=votes, played_on=None, voted_at=now)
        return game_steps.stop_if_agreed(replace(game, table=table))

    game = await context.games.change(game_id, step)
    return game, Vote.CARRIED if game.table.ending else vote


async def play_on(context: Context, game_id: str, user_id: int) -> Game:
    """One player who wants to go on is enough to end a vote to stop."""

    def step(game: Game) -> Game:
        seat = game_steps.seat_of(game_steps.still_open(game), user_id)
        if not game.table.stop_votes:
            return game
        table = replace(game.table, stop_votes=(), played_on=seat, voted_at=context.now())
        return replace(game, table=table)

    return await context.games.change(game_id, step)
