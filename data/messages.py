"""Where each game's messages are. Interaction tokens are credentials, and are never stored."""

import asyncio
from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from data.database import Database, Row, Sql

_COLUMNS = "game_id, kind, user_id, channel_id, message_id, ephemeral, turn"
_SAVE = (
    f"INSERT INTO messages ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (game_id, kind, user_id, message_id) DO UPDATE SET number = excluded.number,"
    " channel_id = excluded.channel_id, ephemeral = excluded.ephemeral, turn = excluded.turn"
)


class Role(StrEnum):
    TABLE = auto()
    HAND = auto()
    REMINDER = auto()


@dataclass(slots=True)
class Address:
    game_id: str
    role: Role
    user_id: int = 0
    channel_id: int = 0  # 0: a DM that is not open yet
    message_id: int = 0  # 0: not posted yet
    ephemeral: bool = False
    turn: int = 0


async def load_all(sql: Sql) -> list[Address]:
    """In the order of saving, so a message comes after those that it replaced."""
    return [
        Address(game_id, Role(role), user_id, channel_id, message_id, bool(ephemeral), turn)
        for game_id, role, user_id, channel_id, message_id, ephemeral, turn in await sql.rows(
            f"SELECT {_COLUMNS} FROM messages WHERE {sql.part.owns_row('games', 'game_id')}"
            " ORDER BY number"
        )
    ]


class AddressSaver:
    """Addresses that arrive during one commit share the next.

    A night posts hundreds of messages at once, and moves would queue behind a commit for each.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._turn = asyncio.Lock()
        self._waiting: dict[object, Address] = {}

    async def save(self, address: Address) -> None:
        """A message that this replaces keeps its row until it has been cleared away."""
        ticket = object()
        self._waiting[ticket] = address
        try:
            async with self._turn:
                if ticket in self._waiting:
                    batch = dict(self._waiting)
                    await self._write([astuple(each) for each in batch.values()])
                    self._waiting = {k: v for k, v in self._waiting.items() if k not in batch}
        finally:
            self._waiting.pop(ticket, None)  # after a failure, the others try for themselves

    async def _write(self, rows: list[Row]) -> None:
        if len(rows) == 1:
            await self._db.run(_SAVE, *rows[0])
            return
        async with self._db.transaction() as tx:
            await tx.run_each(_SAVE, rows)


async def delete(sql: Sql, address: Address) -> None:
    await sql.run(
        "DELETE FROM messages WHERE game_id = ? AND kind = ? AND user_id = ? AND message_id = ?",
        address.game_id,
        address.role,
        address.user_id,
        address.message_id,
    )


async def delete_all(sql: Sql, game_id: str) -> None:
    await sql.run("DELETE FROM messages WHERE game_id = ?", game_id)
