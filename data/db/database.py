"""What the queries need of a database, be it SQLite or PostgreSQL, and of a process's part."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

from data.model.game import Game
from data.model.venue import LeagueId

# Short, since a click waits on it and must be answered within three seconds.
BUSY_SECONDS = 0.5

# SQLite fails a whole query if one text is not UTF-8. Cast to this, a damaged one comes as bytes.
UNDECODED = "BLOB"

Row = tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Part:
    """Servers are divided as Discord divides them into shards. The first part has every chat."""

    index: int
    count: int

    @property
    def is_first(self) -> bool:
        return self.index == 0

    def owner_of(self, league_id: LeagueId) -> int:
        return (league_id.server_id >> 22) % self.count if league_id.server_id else 0

    def owns(self, column: str = "guild_id") -> str:
        """A condition in SQL, on the id of a league."""
        if self.count == 1:
            return "true"
        owner = f"CASE WHEN {column} > 0 THEN ({column} >> 22) % {self.count} ELSE 0 END"
        return f"{owner} = {self.index}"

    def owns_row(self, table: str, column: str) -> str:
        """Likewise, on the id of a game or a night."""
        if self.count == 1:
            return "true"
        return (
            f"EXISTS (SELECT 1 FROM {table} o WHERE o.id = {column} AND {self.owns('o.guild_id')})"
        )


WHOLE = Part(0, 1)


class StorageError(Exception):
    """The database could not be read or written. Nothing was changed."""


class DamagedDatabase(StorageError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"the file is damaged ({cause}); `crazy-eights doctor` says what to do")
        self.cause = cause


class Sql(ABC):
    """Where a query runs: inside a transaction, or by itself on the database."""

    part = WHOLE  # a query that ranges over servers keeps to these

    @abstractmethod
    async def rows(self, sql: str, *values: object) -> list[Row]: ...

    @abstractmethod
    async def run(self, sql: str, *values: object) -> int:
        """Returns the number of rows changed."""


class Transaction(Sql):
    def __init__(self) -> None:
        self.after_commit: list[Callable[[], None]] = []

    @abstractmethod
    async def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...


class Database(Sql):
    """One connection writes, and another reads so that a leaderboard never delays a move."""

    on_stored: Callable[[Game], None] | None = None  # if it must hear of each game's commits

    @property
    def lost(self) -> bool:
        """Whether another process may own these games by now."""
        return False

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Transaction]: ...

    @abstractmethod
    async def empty_journal(self) -> None:
        """Drops the old copies of deleted rows, where the database lets a program do that."""

    @abstractmethod
    async def close(self) -> None: ...
