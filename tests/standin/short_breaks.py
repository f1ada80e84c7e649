"""`crazy-eights`, with a night's breaks cut to a second."""

from bot.cli.app import app
from bot.services.nights import steps

if __name__ == "__main__":
    steps.BREAK_SECONDS = 1
    app()
