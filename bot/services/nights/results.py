"""Pure steps by which a night learns how a table's game ended."""

from dataclasses import replace

from bot.services.nights import steps
from bot.services.table.visible_game import final_places
from data.model.game import Game
from data.model.night import Night, NightEnding
from data.model.player import Departure
from data.model.table_parts import Ending


def with_result(night: Night, game: Game, now: float) -> Night:
    table, state = game.table, game.state
    assert state is not None
    sitting = next(each for each in night.sittings if each.game_id == table.id)
    if sitting.closed:
        return night
    if table.ending is Ending.RESTORED:  # it may have gone on to its end since the backup
        night = steps.end(night, NightEnding.RESTORED, now)
    players = dict(zip(sitting.user_ids, table.players, strict=True))
    finished = table.ending is Ending.FINISHED
    closed = replace(
        sitting,
        closed=True,
        places=final_places(table, state) if finished else (),
        leavers=tuple(sitting.user_ids[seat] for seat in seats_given_up(game)),
        absent=tuple(
            who for seat, who in enumerate(players) if finished and table.placed_as_absent(seat)
        ),
    )
    # Whoever went out before leaving keeps their points, and is dropped all the same.
    gone = {who for who, player in players.items() if player.departure}
    barred = {who for who, player in players.items() if player.departure is Departure.REMOVED}
    return steps.table_closed(night, closed, barred, now, gone)


def without_result(night: Night, game_id: str, now: float) -> Night:
    """For a game whose record is damaged, and which will never close."""
    sitting = next(each for each in night.sittings if each.game_id == game_id)
    if sitting.closed:
        return night
    return steps.table_closed(night, replace(sitting, closed=True), set(), now)


def seats_given_up(game: Game) -> list[int]:
    assert game.state is not None
    abandoned = game.table.ending is Ending.ABANDONED
    return [
        seat
        for seat, player in enumerate(game.table.players)
        if (player.departure or abandoned) and seat not in game.state.placed
    ]
