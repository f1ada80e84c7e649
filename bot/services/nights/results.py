"""What a closed game means for its night."""

from dataclasses import replace

from bot.services.nights import steps
from data.game_table import Departure, Ending
from data.games import Game
from data.night import Night, NightEnding
from engine.scoring import places


def with_result(night: Night, game: Game, now: float) -> Night:
    table, state = game.table, game.state
    assert state is not None
    sitting = next(each for each in night.sittings if each.game_id == table.id)
    if sitting.closed:
        return night
    if table.ending is Ending.RESTORED:  # it may have gone on to its end since the backup
        night = steps.end(night, NightEnding.RESTORED, now)
    seats = list(enumerate(zip(sitting.user_ids, table.players, strict=True)))
    leavers = tuple(
        user_id
        for seat, (user_id, player) in seats
        if (player.departure or table.ending is Ending.ABANDONED) and seat not in state.finishers
    )
    # Whoever went out before leaving keeps their points, and is dropped all the same.
    gone = {user_id for _, (user_id, player) in seats if player.departure}
    barred = {user_id for _, (user_id, player) in seats if player.departure is Departure.REMOVED}
    decided = places(state) if table.ending is Ending.FINISHED else ()
    closed = replace(sitting, closed=True, places=decided, leavers=leavers)
    return steps.table_closed(night, closed, barred, now, gone)


def without_result(night: Night, game_id: str, now: float) -> Night:
    """For a game whose record is damaged, and which will never close."""
    sitting = next(each for each in night.sittings if each.game_id == game_id)
    if sitting.closed:
        return night
    return steps.table_closed(night, replace(sitting, closed=True), set(), now)
