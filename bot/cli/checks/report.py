"""One printed line for each check."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.settings import SetupProblem


class Caution(Exception):
    """The bot works, but its host should know this."""


class Report:
    def __init__(self) -> None:
        self.healthy = True

    @contextmanager
    def check(self, name: str) -> Iterator[list[str]]:
        """The block adds what it found, or raises. The checks after it still run."""
        findings: list[str] = []
        try:
            yield findings
        except SetupProblem as problem:
            self.healthy = False
            typer.echo(f"{typer.style('FAIL', 'red')} {name}: {problem}")
        except Caution as caution:
            typer.echo(f"{typer.style('note', 'yellow')} {name}: {caution}")
        else:
            typer.echo(f"{typer.style('ok  ', 'green')} {name}: {', '.join(findings)}")
