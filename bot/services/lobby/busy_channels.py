"""When a table must make room for others, and what to tell someone who wants its channel."""

from bot.services.core.refusals import CHANNEL_BUSY, Refused
from bot.services.lobby.refusals import (
    OLD_LOBBY,
    ONE_PERSON_IDLE,
    ONE_PERSON_PLAYING,
    OWN_CHANNEL_BUSY,
)
from bot.services.table.refusals import HOST_MINUTES
from bot.services.table.time_limits import LOBBY_SECONDS
from data.model.game import Game
from data.model.table import Table
from data.model.venue import Venue

LOBBY_CLAIMS = 3  # times as long as a lobby may stand idle


def is_one_persons(table: Table) -> bool:
    return len(table.people) == 1 and table.night is None and table.venue is not Venue.SOLO


def must_make_room(game: Game, now: float) -> bool:
    """One person keeps a channel only by playing, and no click extends a lobby's claim."""
    table = game.table
    if game.state is None:
        return now >= table.lobby.opened_at + LOBBY_CLAIMS * LOBBY_SECONDS[table.pace]
    return is_one_persons(table) and now >= table.clock.played_at + HOST_MINUTES * 60


def refusal_for(game: Game, user_id: int, now: float) -> Refused:
    """It names `/eights stop` only to someone for whom that works."""
    table = game.table
    if game.state is None and must_make_room(game, now):
        return Refused(OLD_LOBBY)
    if user_id in table.people:
        may_stop = table.night is None and (game.state or user_id == table.host_id)
        return Refused(OWN_CHANNEL_BUSY if may_stop else CHANNEL_BUSY)
    if game.state and is_one_persons(table) and table.seat_of(user_id) is None:
        refusal = ONE_PERSON_IDLE if must_make_room(game, now) else ONE_PERSON_PLAYING
        return Refused(refusal, table.people[table.host_id].name)
    return Refused(CHANNEL_BUSY)
