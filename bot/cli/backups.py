"""`crazy-eights backup`, `restore` and `copy`."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_file import require_league, sole_user_of, using_database
from bot.cli.running import without_traceback
from bot.settings import SetupProblem, load_settings
from data.db import backups, file_place, opening, schema
from data.db.database import DamagedDatabase, StorageError
from data.db.postgres.url import PostgresUrl
from data.db.sqlite import storage_errors


def backup(file: Annotated[Path, typer.Argument(help="The copy to write.")]) -> None:
    """Copy the database and check the copy, even while the bot runs."""
    with without_traceback():
        database = load_settings().eights_database
        with using_database(database):
            require_league(database, opening.inspect(database))
        try:
            with storage_errors():
                if file.exists():
                    raise SetupProblem(f"{file} already exists. Give the copy a new name.")
                if isinstance(database, Path):
                    backups.back_up(database, file)
                else:
                    from data.db.postgres import transfer

                    asyncio.run(transfer.back_up(database, file))
        except StorageError as error:
            raise SetupProblem(f"{database} could not be copied to {file}: {error}.") from None
    typer.echo(f"Copied {database} to {file}, and checked the copy.")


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
    file_place.refuse_lone_mount(database)
    backups.restore(file, database, aside)
    file_place.forget_move(database)
    return str(aside) if aside.exists() else None


def _over_postgres(file: Path, url: PostgresUrl) -> str | None:
    from data.db.postgres import transfer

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


def copy(file: Annotated[Path, typer.Argument(help="The stopped bot's SQLite file.")]) -> None:
    """Copy a league into the PostgreSQL database in EIGHTS_DATABASE, and check the copy."""
    with without_traceback():
        url = load_settings().eights_database
        if isinstance(url, Path):
            raise SetupProblem("Set EIGHTS_DATABASE to the postgresql:// address to copy it to.")
        from data.db.postgres import transfer

        with using_database(file):
            if not schema.inspect(file).version:
                raise SetupProblem(f"There is no database at {file}.")
            with sole_user_of(file.resolve()), using_database(url):
                file_place.refuse_lone_mount(file.resolve())
                opening.inspect_for_play(url)
                rows = asyncio.run(transfer.copy_in(file, url))
                file_place.note_move(file, url)
    typer.echo(
        f"Copied {file} to {url}, and checked all {rows:,} rows. The file is unchanged, but the "
        f"bot will not start on it while {file.name}.moved is beside it."
    )
