"""`crazy-eights`, dealing from fixed seeds, on a machine whose clock may be wrong."""

import itertools
import os
from datetime import timedelta

import discord

from bot.cli.app import app
from bot.services import lobby

if __name__ == "__main__":
    numbers = itertools.count()
    lobby.new_seed = lambda: f"5eed{next(numbers):028x}"
    if error := timedelta(seconds=float(os.environ.get("CLOCK_ERROR_SECONDS", "0"))):
        utcnow = discord.utils.utcnow
        discord.utils.utcnow = lambda: utcnow() + error
    app()
