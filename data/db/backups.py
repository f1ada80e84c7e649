"""Making copies of the database file, and putting one back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from data.db import file_check

_SUFFIXES = ("", "-wal", "-shm", "-journal")
# A copy of format 1 does not have this table yet.
_MARKS = "CREATE TABLE IF NOT EXISTS copied_games (game_id TEXT NOT NULL, version BIGINT NOT NULL)"
MARK_OPEN_GAMES = (
    "INSERT INTO copied_games (game_id, version) SELECT id, version FROM games"
    " WHERE status = 'open'"
)


def back_up(path: Path, target: Path) -> None:
    """Consistent even while the bot is writing."""
    with new_file(target) as partial:
        _copy(path, partial)


def restore(copy: Path, path: Path, aside: Path) -> None:
    """Whatever was at `path` moves to `aside` with its journal, which would corrupt the copy."""
    with new_file(path) as partial:
        _copy(copy, partial)
        for suffix in _SUFFIXES:
            if (old := Path(f"{path}{suffix}")).exists():
                old.rename(f"{aside}{suffix}")


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """Gives a private file to fill, which takes the target's name only once it is whole."""
    partial = Path(f"{target}.partial")
    _delete(partial)
    partial.touch(mode=0o600)  # a database holds the hands of games in progress
    try:
        yield partial
        partial.replace(target)
    finally:
        _delete(partial)


def _copy(path: Path, target: Path) -> None:
    with file_check.reading(path) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that one file is all there is to keep
        file_check.check_pages(copy)
        copy.executescript(f"{_MARKS}; {MARK_OPEN_GAMES};")


def _delete(path: Path) -> None:
    for suffix in _SUFFIXES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
