"""How a command ends when it cannot do its work."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.settings import SetupProblem


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except SetupProblem as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(1) from None
