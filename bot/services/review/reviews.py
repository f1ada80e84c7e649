"""Working out a review without holding up the tables."""

import asyncio
from typing import TypeVar

from cachetools import LRUCache

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.replays.viewing import finished_game
from bot.services.review.refusals import NOT_A_PLAYER
from data.model.game import Game
from data.model.table import Table
from engine.review.decisions import Record, Steps, records
from engine.review.judging import Review, review

T = TypeVar("T")


async def own_review(context: Context, game_id: str, user_id: int) -> tuple[Table, Review]:
    """From anywhere, such as a hand in a DM."""
    table = (await context.games.get(game_id)).table
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused(NOT_A_PLAYER)
    game = await finished_game(context, table.league_id, game_id)
    return game.table, await context[Reviews].of(game, seat)


class Reviews:
    """Nothing is stored, since a game always gives the same reviews."""

    def __init__(self, _: Context) -> None:
        self._working = asyncio.Lock()  # so that a crowd takes no more of the loop than one does
        self._made: LRUCache[tuple[str, str, int], Review] = LRUCache(maxsize=100)
        # A table's players tend to ask together, and its game is then played through only once.
        self._records: LRUCache[tuple[str, str], dict[int, Record]] = LRUCache(maxsize=2)

    async def of(self, game: Game, seat: int) -> Review:
        key = game.table.id, game.seed
        if made := self._made.get((*key, seat)):
            return made
        async with self._working:
            if (*key, seat) not in self._made:
                if key not in self._records:
                    self._records[key] = await _giving_way(_records_of(game))
                self._made[*key, seat] = await _giving_way(review(self._records[key][seat]))
            return self._made[*key, seat]


def _records_of(game: Game) -> Steps[dict[int, Record]]:
    rules, players = game.table.rules, game.table.players
    people = [seat for seat, player in enumerate(players) if not player.computer]
    made_for = set(map(int, game.made_for.split()))
    return records(rules, len(players), game.seed, game.moves.split(), people, made_for)


async def _giving_way(steps: Steps[T]) -> T:
    """Not in a thread, which would take the interpreter from the loop for 5 ms at a time."""
    try:
        while True:
            next(steps)
            await asyncio.sleep(0)
    except StopIteration as stop:
        result: T = stop.value
        return result
