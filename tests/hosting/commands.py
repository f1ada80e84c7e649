"""Running `crazy-eights` against the stand-in."""

import asyncio
import socket
from pathlib import Path

from tests.standin.process import COMMAND, environment

RELEASED = Path(__file__).parents[1] / "data" / "formats" / "database-1.sql"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def cli(discord, folder, *words, typed="", **settings):
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *words,
        env=environment(folder, **discord.environment() | settings),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output, _ = await asyncio.wait_for(process.communicate(typed.encode()), 90)
    finally:
        if process.returncode is None:
            process.kill()
    assert b"Traceback" not in output, output.decode()
    return process.returncode, output.decode()
