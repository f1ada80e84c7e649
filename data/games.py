"""The stored form of a game, and its queries."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import ConfigDict, Discriminator, TypeAdapter, ValidationError, with_config

from data.database import Sql, StorageError, Transaction
from data.tables import Table
from engine.events import Event
from engine.state import State


@with_config(ConfigDict(hide_input_in_errors=True))
@dataclass(frozen=True, slots=True)
class Game:
    """One snapshot holds it all, so a move, its log entry and its deadline commit together."""

    table: Table
    seed: str = field(repr=False)
    state: State | None = None  # None in the lobby
    events: tuple[Annotated[Event, Discriminator("kind")], ...] = field(default=(), repr=False)
    moves: str = ""  # every move so far, in notation, each followed by a space
    version: int = 0


class Unreadable(Exception):
    """The snapshot is damaged."""


_STORED = TypeAdapter(Game)


def dump(game: Game) -> str:
    return _STORED.dump_json(game).decode()


def parse(snapshot: str | bytes) -> Game:
    try:
        return _STORED.validate_json(snapshot)
    except ValidationError:
        raise Unreadable from None


async def add(sql: Sql, game: Game) -> bool:
    """False if the channel already has an open game, or the id is taken."""
    table = game.table
    return bool(
        await sql.run(
            "INSERT INTO games VALUES (?, ?, ?, 'open', ?, ?) ON CONFLICT DO NOTHING",
            table.id,
            table.guild_id,
            table.channel_id,
            game.version,
            dump(game),
        )
    )


async def save(sql: Sql, game: Game) -> None:
    """Stores the game only over the version just before it."""
    changed = await sql.run(
        "UPDATE games SET version = ?, snapshot = ? WHERE id = ? AND version = ?",
        game.version,
        dump(game),
        game.table.id,
        game.version - 1,
    )
    if not changed:
        raise StorageError(f"game {game.table.id} was changed by something else")


async def close(tx: Transaction, game: Game) -> None:
    await save(tx, game)
    status = "closed" if game.state else "never dealt"
    await tx.run("UPDATE games SET status = ? WHERE id = ?", status, game.table.id)
    await tx.run_each(
        "INSERT INTO named_in_game VALUES (?, ?)",
        [(game.table.id, user_id) for user_id in game.table.names()],
    )


async def set_aside(sql: Sql, game_id: str) -> None:
    """Frees the channel of a damaged game, and keeps its snapshot for whoever can mend it."""
    await sql.run("UPDATE games SET status = 'unreadable' WHERE id = ?", game_id)
    await sql.run("DELETE FROM messages WHERE game_id = ?", game_id)


async def load(sql: Sql, game_id: str) -> Game | None:
    rows = await sql.rows("SELECT snapshot FROM games WHERE id = ?", game_id)
    return parse(rows[0][0]) if rows else None


async def unfinished(sql: Sql) -> list[tuple[str, bytes]]:
    """The open games, and closed ones whose last screens may not have gone out."""
    rows = await sql.rows(
        "SELECT id, CAST(snapshot AS BLOB) FROM games WHERE id IN"
        " (SELECT id FROM games WHERE status = 'open' UNION SELECT game_id FROM messages)"
    )
    return [(game_id, snapshot) for game_id, snapshot in rows]


async def naming(sql: Sql, user_id: int) -> list[str]:
    rows = await sql.rows("SELECT game_id FROM named_in_game WHERE user_id = ?", user_id)
    return [game_id for (game_id,) in rows]


async def delete_never_dealt(sql: Sql) -> None:
    await sql.run(
        "DELETE FROM games WHERE status = 'never dealt'"
        " AND id NOT IN (SELECT game_id FROM messages)"
    )
