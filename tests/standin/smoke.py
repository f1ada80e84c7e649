"""Plays one round through an installed command: python -m tests.standin.smoke COMMAND FOLDER"""

import asyncio
import sys
from pathlib import Path

from tests import reading
from tests.standin.players import Players
from tests.standin.process import Bot
from tests.standin.server import Discord


async def smoke(command, folder):
    async with Discord(route_calls=1000) as discord:
        group = Players(discord, discord.guild(), size=2)
        async with Bot(discord, Path(folder), (command, "run")), asyncio.timeout(60):
            await group.deal(rules="kids")
            await group.play()
            board = await discord.command(group.people[0], group.channel, "leaderboard")
    assert "1 win in 1 game" in reading.words(board.answer)
    print(f"{command} played a round")


if __name__ == "__main__":
    asyncio.run(smoke(*sys.argv[1:]))
