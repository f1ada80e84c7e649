"""Storing games, and finding them again."""

from functools import cache

from data.db.database import UNDECODED, Sql, StorageError, Transaction
from data.model.game import Game
from data.model.venue import LeagueId
from data.stored.codec import GAME


class Unreadable(Exception):
    """The snapshot is damaged."""


def parse(snapshot: str | bytes) -> Game:
    try:
        return GAME.parse(snapshot)
    except ValueError:
        raise Unreadable from None  # the cause could quote a hand


_INSERT = (
    "INSERT INTO games (id, guild_id, channel_id, status, version, snapshot)"
    " VALUES (?, ?, ?, 'open', ?, ?)"
)


def _row(game: Game) -> tuple[object, ...]:
    return game.table.id, game.table.league_id, game.table.channel_id, game.version, GAME.dump(game)


async def add(sql: Sql, game: Game) -> bool:
    """False if the channel already has an open game, or the id is taken."""
    return bool(await sql.run(f"{_INSERT} ON CONFLICT DO NOTHING", *_row(game)))


async def add_all(tx: Transaction, new: list[Game]) -> None:
    await tx.run_each(_INSERT, list(map(_row, new)))


async def save(sql: Sql, game: Game) -> None:
    await save_all(sql, [game])


async def save_all(sql: Sql, changed: list[Game]) -> None:
    """Stores each game only over the version just before it: all of them, or none."""
    values = [
        each for game in changed for each in (game.table.id, game.version - 1, GAME.dump(game))
    ]
    if not await sql.run(_update_of(len(changed)), *values):
        ids = " or ".join(game.table.id for game in changed)
        raise StorageError(f"game {ids} was changed by something else")


@cache
def _update_of(count: int) -> str:
    """One statement, since each costs a trip to the database, and a transaction two more."""
    firsts = range(1, 3 * count, 3)
    snapshots = " ".join(f"WHEN ?{at} THEN ?{at + 2}" for at in firsts)
    current = " OR ".join(f"(id = ?{at} AND version = ?{at + 1})" for at in firsts)
    return (
        f"UPDATE games SET version = version + 1, snapshot = CASE id {snapshots} END"
        f" WHERE ({current}) AND (SELECT count(*) FROM games WHERE {current}) = {count}"
    )


async def close(tx: Transaction, game: Game) -> None:
    await save(tx, game)
    status = "closed" if game.state else "never dealt"
    await tx.run("UPDATE games SET status = ? WHERE id = ?", status, game.table.id)
    await tx.run_each(
        "INSERT INTO named_in_game (game_id, user_id) VALUES (?, ?)",
        [(game.table.id, user_id) for user_id in game.table.user_ids()],
    )


async def set_aside(sql: Sql, game_id: str) -> None:
    """Frees the channel of a damaged game, and keeps its snapshot for whoever can mend it."""
    await sql.run("UPDATE games SET status = 'unreadable' WHERE id = ?", game_id)
    await sql.run("DELETE FROM messages WHERE game_id = ?", game_id)


async def load(sql: Sql, game_id: str) -> Game | None:
    rows = await sql.rows("SELECT snapshot FROM games WHERE id = ?", game_id)
    return parse(rows[0][0]) if rows else None


async def league_of(sql: Sql, game_id: str) -> LeagueId | None:
    rows = await sql.rows("SELECT guild_id FROM games WHERE id = ?", game_id)
    return LeagueId(rows[0][0]) if rows else None


async def unfinished(sql: Sql) -> list[tuple[str, bytes]]:
    """The open games, and closed ones whose last screens may not have gone out."""
    rows = await sql.rows(
        f"SELECT id, CAST(snapshot AS {UNDECODED}) FROM games"
        f" WHERE {sql.part.owns()} AND id IN"
        " (SELECT id FROM games WHERE status = 'open' UNION SELECT game_id FROM messages)"
    )
    return [(game_id, snapshot) for game_id, snapshot in rows]


async def naming(sql: Sql, user_id: int) -> list[str]:
    rows = await sql.rows(
        "SELECT game_id FROM named_in_game"
        f" WHERE user_id = ? AND {sql.part.owns_row('games', 'game_id')}",
        user_id,
    )
    return [game_id for (game_id,) in rows]


async def delete_never_dealt(sql: Sql) -> None:
    await sql.run(
        f"DELETE FROM games WHERE status = 'never dealt' AND {sql.part.owns()}"
        " AND id NOT IN (SELECT game_id FROM messages)"
    )
