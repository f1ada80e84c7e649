"""What a closed game means for the league."""

from dataclasses import replace

from data import league_log, results, servers
from data.database import Transaction
from data.games import Game
from data.league_log import Action, Entry
from data.results import POINT, Place, Result
from data.tables import Departure, Ending, Person
from engine.rules import Length
from engine.scoring import places, played_out
from engine.state import State

LONG_MATCH = 100
LONG_GAME_WEIGHT = 3


def weight(state: State) -> int:
    rules = state.rules
    long_match = rules.length is Length.MATCH and rules.target >= LONG_MATCH
    is_long = long_match or rules.length is Length.COUNTDOWN
    return LONG_GAME_WEIGHT if is_long and played_out(state) else 1


def points(place: int, everyone: tuple[int, ...]) -> int:
    """One for each player behind, a half for each tie, and a share of one for winning."""
    level = everyone.count(place)
    behind = sum(other > place for other in everyone)
    return behind * POINT + (level - 1) * POINT // 2 + (POINT // level if place == 1 else 0)


def result_of(game: Game, now: float) -> Result | None:
    """A game that was cut short decides nothing, except that those who had left it lost."""
    table, state = game.table, game.state
    if state is None or state.yet_to_move or not table.ending or table.ending is Ending.FAULT:
        return None
    finished = table.ending is Ending.FINISHED
    everyone = places(state)
    people = []
    for seat, (player, place) in enumerate(zip(table.players, everyone, strict=True)):
        if player.user_id is not None:
            left = seat in state.leavers
            # When everyone has gone quiet, it is chance who timed out first.
            excused = table.ending is Ending.ABANDONED and player.departure is Departure.ABSENT
            counts = finished or (left and not excused)
            earned = points(place, everyone) * weight(state) if finished else 0
            won = finished and place == 1
            people.append(Place(player.user_id, place, earned, won, left, counts))
    if not any(person.counts for person in people):
        return None
    return Result(
        game_id=table.id,
        guild_id=table.guild_id,
        finished_at=now,
        kind=table.kind,
        rules_name=table.rules_name,
        rules=table.rules,
        ending=table.ending,
        weight=weight(state),
        players=len(everyone),
        places=tuple(people),
    )


async def record_outcome(tx: Transaction, game: Game, now: float) -> Game:
    """Runs in the transaction that closes the game, so a result is stored exactly once."""
    table = game.table
    if game.state and table.stopped_by and table.stop_votes:
        entry = Entry(now, Action.STOPPED_BY_VOTE, table.stopped_by, table.id)
        await league_log.add(tx, table.guild_id, entry)
    result = result_of(game, now)
    if result is None:
        return game
    people = [Person(p.user_id, p.name) for p in table.players if p.user_id is not None]
    await servers.remember(tx, table.guild_id, people)
    return replace(game, table=replace(table, gains=await results.record(tx, result)))
