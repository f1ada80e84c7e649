"""`crazy-eights backup`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.commands.failing import without_traceback
from bot.settings import Trouble, load_settings
from data import schema
from data.database import StorageError, storage_errors


def backup(file: Annotated[Path, typer.Argument(help="The copy to write.")]) -> None:
    """Copy the database, consistently, even while the bot runs."""
    with without_traceback():
        database = load_settings().eights_database
        if not database.is_file():
            raise Trouble(
                f"There is no database at {database}. Run this with the bot's own settings."
            )
        if file.exists():
            raise Trouble(f"{file} already exists. Give the copy a new name.")
        try:
            with storage_errors():
                schema.backup(database, file)
        except StorageError as error:
            raise Trouble(f"{database} could not be copied to {file}: {error}.") from None
    typer.echo(f"Copied {database} to {file}.")
