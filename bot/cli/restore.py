"""`crazy-eights restore`."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_file import sole_user_of, using_database
from bot.cli.errors import without_traceback
from bot.settings import SetupProblem, load_settings
from data import backups, schema
from data.database import DamagedDatabase, StorageError
from data.postgres.url import PostgresUrl
from data.sqlite_database import storage_errors


def restore(file: Annotated[Path, typer.Argument(help="A copy that `backup` made.")]) -> None:
    """Put a backup in the database's place. The database is moved aside, and not deleted."""
    with without_traceback():
        database = load_settings().eights_database
        _check_copy(file)
        with using_database(database), sole_user_of(database):
            if isinstance(database, Path):
                aside = _over_file(file, database)
            else:
                aside = _over_postgres(file, database)
    typer.echo(f"Restored {database} from {file}.")
    if aside:
        typer.echo(f"What was there is now {aside}. Delete it once all is well.")


def _over_file(file: Path, database: Path) -> str | None:
    if database.is_dir():
        raise IsADirectoryError("it is a folder")
    aside = Path(f"{database}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    backups.restore(file, database, aside)
    return str(aside) if aside.exists() else None


def _over_postgres(file: Path, url: PostgresUrl) -> str | None:
    from data.postgres import transfer

    aside = f"replaced_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
    return f"the schema {aside}" if asyncio.run(transfer.restore(file, url, aside)) else None


def _check_copy(file: Path) -> None:
    try:
        with storage_errors():
            if not schema.inspect(file).version:
                raise SetupProblem(f"There is no backup at {file}.")
    except DamagedDatabase as damage:
        raise SetupProblem(f"{file} is damaged: {damage.cause}. Try an older backup.") from None
    except StorageError as error:
        raise SetupProblem(f"{file} cannot be restored: {error}.") from None
