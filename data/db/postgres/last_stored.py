"""What a process has stored. It outlasts the connection, to tell which games went back."""

from data.db import restored_games
from data.db.database import Part, Sql, Transaction
from data.model.game import Game


class LastStored:
    def __init__(self) -> None:
        self.part: Part | None = None  # None once another process may have played on
        self.fell_silent = False  # for long enough that another may have done so unseen
        self._versions: dict[str, int] = {}  # of the open games
        self._latest: tuple[str, int] | None = None

    async def begin(self, sql: Sql) -> None:
        versions, marked = await _open_versions(sql), set(await restored_games.marked(sql))
        self._versions = {game_id: versions[game_id] for game_id in versions.keys() - marked}
        ended = await sql.rows(
            "SELECT id, version FROM games"
            " WHERE id = (SELECT game_id FROM results ORDER BY number DESC LIMIT 1)"
        )
        self.part, self._latest = sql.part, ended[0] if ended else None
        self.fell_silent = False

    def note(self, game: Game) -> None:
        self._versions[game.table.id] = game.version
        if game.table.ending:
            del self._versions[game.table.id]
        if game.state:  # a closed lobby is soon deleted
            self._latest = game.table.id, game.version

    async def correct_marks(self, tx: Transaction) -> None:
        """Unmarks the games that lack no move, and marks those that went back unnoticed."""
        if tx.part != self.part:
            return
        # A game that is not open here has ended since, or another process has opened it. It has
        # ended if commits are missing, and those are always the latest.
        commits_lost = self._latest is not None and not await tx.rows(
            "SELECT 1 FROM games WHERE id = ? AND version >= ?", *self._latest
        )
        whole, behind = [], []
        for game_id, version in (await _open_versions(tx)).items():
            known = self._versions.get(game_id)
            if commits_lost if known is None else version < known:
                behind.append((game_id, version))
            # A commit's answer can be lost, which leaves the database one ahead.
            elif known in (version, version - 1) and not self.fell_silent:
                whole.append((game_id,))
        await tx.run_each("DELETE FROM copied_games WHERE game_id = ?", whole)
        await tx.run_each("INSERT INTO copied_games (game_id, version) VALUES (?, ?)", behind)


async def _open_versions(sql: Sql) -> dict[str, int]:
    query = f"SELECT id, version FROM games WHERE status = 'open' AND {sql.part.owns()}"
    return dict(await sql.rows(query))
