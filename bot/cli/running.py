"""What commands share: their event loop, their log, Ctrl-C, and ending without a traceback."""

import asyncio
import logging
import re
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TypeVar

import typer

from bot.settings import SetupProblem

T = TypeVar("T")

# An interaction's token is part of its URLs, which the text of a network error can quote.
_URL_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except SetupProblem as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(1) from None


async def until_interrupted(coroutine: Coroutine[None, None, None]) -> bool:
    """False if a signal cancelled it. Unlike the loop's own handlers, these run on Windows."""
    loop, work = asyncio.get_running_loop(), asyncio.create_task(coroutine)
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        if loop.is_closed():
            raise SystemExit
        if not interrupted:  # a second one would cut the stop short
            interrupted = True
            loop.call_soon_threadsafe(work.cancel)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, interrupt)
    await asyncio.wait([work])
    if not work.cancelled():
        work.result()
    return not interrupted


def run_loop(main: Coroutine[None, None, T]) -> T:
    if find_spec("uvloop") is None:
        return asyncio.run(main)
    import uvloop

    result: T = uvloop.run(main)
    return result


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _URL_TOKEN.sub(r"\1…", super().format(record))


def set_up_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # Only our own loggers go below INFO: the libraries' debug lines print whole requests and rows.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
