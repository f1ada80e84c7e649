"""The `crazy-eights` command."""

import typer

from bot.commands.backup import backup
from bot.commands.demo import demo
from bot.commands.doctor import doctor
from bot.commands.run import run
from bot.commands.simulate import simulate
from bot.commands.verify import verify

app = typer.Typer(
    help="Crazy Eights for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, the token among them
)
for command in (run, demo, doctor, backup, verify, simulate):
    app.command()(command)
