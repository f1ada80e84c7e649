"""Finding and naming damage to the database file, without writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

_HEADER_BYTES, _SMALLEST_PAGE = 100, 512
_SIGNATURE = b"SQLite format 3\0"


class WrongFile(Exception):
    """Not a database that this release may touch."""


class Damaged(WrongFile):
    """It was a database, and some or all of it is lost."""


def is_corruption(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")


def refuse_remains(path: Path) -> None:
    """SQLite would take these for a new database, and delete the journal beside them."""
    journal = Path(f"{path}-wal")
    if path.is_dir():
        raise WrongFile("it is a folder")
    if path.exists():
        if path.stat().st_size < _SMALLEST_PAGE:
            raise _diagnosis(path)
    elif journal.exists() and journal.stat().st_size:
        raise Damaged(f"it is gone, and only its journal {journal.name} is left")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that cannot write. Damage that it meets is raised with its cause."""
    refuse_remains(path)
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        if not (is_corruption(error) or error.sqlite_errorname == "SQLITE_NOTADB"):
            raise
        raise _diagnosis(path) from error
    except Damaged as damage:  # a journal can hide from SQLite that the file's end is missing
        raise _cut_short(path) or damage from None


def check_pages(connection: sqlite3.Connection) -> None:
    """Reads the whole file."""
    (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(f"a page is unreadable ({verdict.splitlines()[-1]})")
    # SQLite does not look inside the last page of a long value. JSON never holds a zero byte.
    wiped = connection.execute(
        "SELECT id FROM games"
        " WHERE status <> 'unreadable' AND instr(CAST(snapshot AS BLOB), x'00') LIMIT 1"
    ).fetchone()
    if wiped:
        raise Damaged(f"a page of game {wiped[0]} has been wiped")


def _diagnosis(path: Path) -> WrongFile:
    header = _header(path)
    if not header:
        return Damaged("it is empty (0 bytes)")
    if not any(header):
        return Damaged("its first page has been wiped")
    if not _SIGNATURE.startswith(header[: len(_SIGNATURE)]):
        return WrongFile("it is not a database")
    if len(header) < _HEADER_BYTES:
        return Damaged("it has been cut short, within its header")
    return _cut_short(path) or Damaged("a page is unreadable")


def _cut_short(path: Path) -> Damaged | None:
    header, size = _header(path), path.stat().st_size
    whole = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])  # page size × pages
    if size < whole:
        return Damaged(f"it has been cut short, to {size:,} of its {whole:,} bytes")
    return None


def _header(path: Path) -> bytes:
    """It is laid out at https://sqlite.org/fileformat.html."""
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)
