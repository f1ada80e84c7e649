"""`crazy-eights`, dealing from fixed seeds, perhaps with a wrong clock or short breaks."""

import itertools
import os
from datetime import timedelta

import discord

from bot.cli.app import app
from bot.services.nights import steps, store
from bot.services.table import dealing

if __name__ == "__main__":
    numbers = itertools.count()
    dealing.new_seed = lambda: f"5eed{next(numbers):028x}"
    store.new_seed = lambda: "5eed" * 8
    steps.BREAK_SECONDS = int(os.environ.get("BREAK_SECONDS", steps.BREAK_SECONDS))
    if error := timedelta(seconds=float(os.environ.get("CLOCK_ERROR_SECONDS", "0"))):
        utcnow = discord.utils.utcnow
        discord.utils.utcnow = lambda: utcnow() + error
    app()
