"""`crazy-eights backup`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_file import require_league, using_database
from bot.cli.errors import without_traceback
from bot.settings import SetupProblem, load_settings
from data import backups, opening
from data.database import StorageError
from data.sqlite_database import storage_errors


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
                    from data.postgres import transfer

                    asyncio.run(transfer.back_up(database, file))
        except StorageError as error:
            raise SetupProblem(f"{database} could not be copied to {file}: {error}.") from None
    typer.echo(f"Copied {database} to {file}, and checked the copy.")
