"""The `crazy-eights` command."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.adopt import adopt
from bot.cli.backups import backup, copy, restore
from bot.cli.doctor import doctor
from bot.cli.run import run
from bot.cli.running import set_up_logging, until_interrupted, without_traceback
from bot.cli.simulate import simulate
from bot.cli.verify import verify
from bot.settings import SetupProblem

app = typer.Typer(
    help="Crazy Eights for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, the token among them
)


def demo(
    *,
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
        asyncio.run(until_interrupted(serve(Path(folder) / "eights.db", open_browser=browser)))


for command in (run, demo, doctor, backup, restore, adopt, copy, verify, simulate):
    app.command()(command)
