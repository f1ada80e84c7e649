"""Telling that the database has gone back in time, so that its open games are no longer secret.

A copy that the bot makes marks its own open games. One made by hand is found out by a list kept
beside the database, of the games whose seeds have been shown.
"""

from collections.abc import Iterable
from pathlib import Path

from data.db.backups import MARK_OPEN_GAMES
from data.db.database import Sql
from data.model.table import Table


async def mark_open_games(sql: Sql) -> None:
    await sql.run(MARK_OPEN_GAMES)


async def marked(sql: Sql) -> list[str]:
    """A mark lapses if the game has moved on, as it does under a release that knows no marks."""
    rows = await sql.rows(
        f"SELECT id FROM games g WHERE status = 'open' AND {sql.part.owns()} AND EXISTS"
        " (SELECT 1 FROM copied_games c WHERE c.game_id = g.id AND c.version = g.version)"
    )
    return [game_id for (game_id,) in rows]


async def clear_marks(sql: Sql) -> None:
    await sql.run(f"DELETE FROM copied_games WHERE {sql.part.owns_row('games', 'game_id')}")


class ShownSeeds:
    """A line for each closed game: its id, and the start of its seal."""

    def __init__(self, database: Path) -> None:
        self._path = Path(f"{database}.shown")

    def add(self, table: Table) -> None:
        with self._path.open("a", encoding="ascii") as file:
            file.write(_line(table))

    def among(self, tables: Iterable[Table]) -> set[str]:
        """The ids of those that are listed."""
        ids = {_line(table): table.id for table in tables}
        self._path.touch()
        with self._path.open(encoding="ascii", errors="replace") as file:
            return {ids[line] for line in file if line in ids}


def _line(table: Table) -> str:
    return f"{table.id} {table.seal[:8]}\n"
