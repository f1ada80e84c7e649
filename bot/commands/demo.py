"""`crazy-eights demo`."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.commands.failing import without_traceback
from bot.commands.run import until_interrupted
from bot.logs import set_up_logging
from bot.settings import Trouble


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play against computers in a simulated Discord, with no token and no network."""
    with without_traceback():
        if find_spec("simcord") is None:
            raise Trouble(
                "The demo needs its optional extra. In the project's folder, run: "
                'pip install ".[demo]"'
            )
    from bot.demo import serve

    async def until_closed(database: Path) -> None:
        await until_interrupted(asyncio.create_task(serve(database, browser)))

    set_up_logging("WARNING")
    with TemporaryDirectory(prefix="crazy-eights-demo-") as folder:
        asyncio.run(until_closed(Path(folder) / "eights.db"))
