"""One printed line for each check, and the limits that Discord stated along the way."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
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


class RateLimitsSeen:
    def __init__(self) -> None:
        self.by_route: dict[str, str] = {}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note)

    async def _note(
        self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        headers = call.response.headers
        calls, seconds = headers.get("X-RateLimit-Limit"), headers.get("X-RateLimit-Reset-After")
        if calls and seconds:
            path = re.sub(r"\d+", "ID", re.sub(r"^/api(/v\d+)?", "", call.url.path))
            # A route's first answer shows its whole window.
            self.by_route.setdefault(f"{call.method} {path}", f"{calls} in {float(seconds):.3g} s")
