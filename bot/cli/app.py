"""The `crazy-eights` command."""

import typer

from bot.cli.adopt import adopt
from bot.cli.backup import backup
from bot.cli.copy import copy
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.restore import restore
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.verify import verify

app = typer.Typer(
    help="Crazy Eights for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, the token among them
)
for command in (run, demo, doctor, backup, restore, adopt, copy, verify, simulate):
    app.command()(command)
