"""`crazy-eights copy`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_file import sole_user_of, using_database
from bot.cli.errors import without_traceback
from bot.settings import SetupProblem, load_settings
from data import opening, schema


def copy(file: Annotated[Path, typer.Argument(help="The stopped bot's SQLite file.")]) -> None:
    """Copy a league into the PostgreSQL database in EIGHTS_DATABASE, and check the copy."""
    with without_traceback():
        url = load_settings().eights_database
        if isinstance(url, Path):
            raise SetupProblem("Set EIGHTS_DATABASE to the postgresql:// address to copy it to.")
        from data.postgres import transfer

        with using_database(file):
            if not schema.inspect(file).version:
                raise SetupProblem(f"There is no database at {file}.")
            with sole_user_of(file.resolve()), using_database(url):
                opening.inspect(url)
                rows = asyncio.run(transfer.copy_in(file, url))
    typer.echo(f"Copied {file} to {url}, and checked all {rows:,} rows. The file is unchanged.")
