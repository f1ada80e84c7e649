"""The database file as a whole: creating, inspecting and migrating it."""

import fnmatch
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from data.db import backups, file_check
from data.db.file_check import WrongFile

APPLICATION_ID = 0x38383838  # "8888": SQLite's mark of a file's program, and no Discord id
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
SERVERS_PRESENT = "SELECT guild_id FROM servers WHERE removed_at IS NULL AND guild_id > 0"


@dataclass(frozen=True, slots=True)
class Contents:
    """What can be read from a file of any format, before it is migrated."""

    version: int = 0  # 0: there is no database yet
    applications: frozenset[int] = frozenset()  # format 1 let several use one file
    guild_ids: frozenset[int] = frozenset()


def migrations() -> list[str]:
    folder = files("data.db").joinpath("migrations")
    names = fnmatch.filter((file.name for file in folder.iterdir()), "[0-9]*.sql")
    return [folder.joinpath(name).read_text(encoding="utf-8") for name in sorted(names)]


def inspect(path: Path) -> Contents:
    """Refuses a file that is damaged or not ours. Reads all of it, and writes nothing."""
    file_check.refuse_remains(path)
    if not path.exists():
        return Contents()
    with file_check.reading(path) as connection:
        if not (version := _version(connection)):
            return Contents()
        file_check.check_pages(connection)
        return Contents(
            version,
            _ids(connection, "SELECT application_id FROM synced_commands"),
            _ids(connection, SERVERS_PRESENT),
        )


def prepare(path: Path) -> None:
    """Each migration is atomic, and a file with data in it is copied first."""
    file_check.refuse_remains(path)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # An empty file is taken for a lost league, so a crash here must not leave one.
        with backups.new_file(path) as new, closing(_connect(new)) as connection:
            _migrate(connection, 0)
    with closing(_connect(path)) as connection:
        version = _version(connection)
        if 0 < version < len(migrations()):
            backups.back_up(path, path.with_name(f"{path.name}.format-{version}"))
        connection.execute("PRAGMA journal_mode = WAL")
        _migrate(connection, version)
        # A read-only file opens without complaint, and would fail only at the first move.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM servers WHERE 0; ROLLBACK;")


def create(connection: sqlite3.Connection, version: int) -> None:
    """The empty tables of that format."""
    _migrate(connection, 0, version)


def _migrate(connection: sqlite3.Connection, version: int, up_to: int | None = None) -> None:
    for number, script in enumerate(migrations()[version:up_to], start=version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None)


def _ids(connection: sqlite3.Connection, query: str) -> frozenset[int]:
    return frozenset(each for (each,) in connection.execute(query))


def _version(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and application != APPLICATION_ID:
        raise WrongFile("it belongs to another program")
    if version > len(migrations()):
        raise WrongFile(
            f"a newer release wrote it (format {version}; this one reads up to "
            f"{len(migrations())}), so upgrade the bot"
        )
    return int(version)
