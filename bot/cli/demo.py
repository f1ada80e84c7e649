"""`crazy-eights demo`."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.errors import without_traceback
from bot.cli.interrupts import until_interrupted
from bot.logs import set_up_logging
from bot.settings import SetupProblem


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play against computers in a simulated Discord, with no token and no network."""
    with without_traceback():
        if find_spec("simcord") is None:
            raise SetupProblem(
                "The demo needs its optional extra. In the project's folder, run: "
                'pip install ".[demo]"'
            )
    from bot.demo import serve

    set_up_logging("WARNING")
    with TemporaryDirectory(prefix="crazy-eights-demo-") as folder:
        asyncio.run(until_interrupted(serve(Path(folder) / "eights.db", browser)))
