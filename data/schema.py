"""The database file as a whole: creating, migrating, checking and copying it."""

import fnmatch
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 0x38383838  # "8888", in the file's header


class WrongFile(Exception):
    """Not a database that this release may touch."""


def migrations() -> list[str]:
    folder = files("data").joinpath("migrations")
    names = fnmatch.filter((file.name for file in folder.iterdir()), "[0-9]*.sql")
    return [folder.joinpath(name).read_text(encoding="utf-8") for name in sorted(names)]


def prepare(path: Path) -> None:
    """Each migration is atomic, and a file with data in it is copied first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds the hands of games in progress
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = _version(connection)
        pending = migrations()[version:]
        if version and pending:
            _copy(connection, path.with_name(f"{path.name}.format-{version}"))
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(pending, start=version + 1):
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
        # A read-only file opens without complaint, and would fail only at the first move.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM servers WHERE 0; ROLLBACK;")


def check(path: Path) -> int:
    """The format version of a sound database. Writes nothing."""
    with closing(_read_only(path)) as connection:
        version = _version(connection)
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise WrongFile("it is damaged; restore a backup")
    return version


def backup(path: Path, target: Path) -> None:
    """Consistent even while the bot is writing."""
    with closing(_read_only(path)) as connection:
        _version(connection)
        _copy(connection, target)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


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


def _copy(connection: sqlite3.Connection, target: Path) -> None:
    """The copy takes its name only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            connection.backup(copy)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
