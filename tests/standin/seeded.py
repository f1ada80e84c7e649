"""`crazy-eights`, dealing from fixed seeds."""

import itertools

from bot.cli import app
from bot.services import lobby

if __name__ == "__main__":
    numbers = itertools.count()
    lobby.new_seed = lambda: f"5eed{next(numbers):028x}"
    app()
