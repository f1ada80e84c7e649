"""How a command ends when it cannot do its work."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from bot.settings import Trouble
from data.database import StorageError, storage_errors


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except Trouble as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(1) from None


@contextmanager
def using_database(path: Path) -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except StorageError as error:
        raise Trouble(
            f"The database {path} cannot be used: {error}. "
            "EIGHTS_DATABASE must name a file in a folder that this user can write to."
        ) from None
