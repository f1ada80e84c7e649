"""Memory and start-up with many idle servers: python -m benchmarks.servers [--servers 100000]

Every server is the same made-up club, and all are on one shard. Real ones vary widely.
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer

from benchmarks.load import REAL
from tests.standin.gateway import Gateway
from tests.standin.models import BOT, TEXT, TIMESTAMP, VOICE, new_id
from tests.standin.process import Bot, until
from tests.standin.server import Discord

CATEGORY = 4
CHANNELS = [CATEGORY] * 4 + [TEXT] * 16 + [VOICE] * 4
ROLES, EMOJIS, SOUNDS = 15, 20, 2


def club(guild_id: str) -> dict[str, object]:
    """As the gateway sends it. Every other channel has two overwrites and a topic."""
    role_ids = [guild_id, *(str(new_id()) for _ in range(ROLES - 1))]
    overwrites = [{"id": each, "type": 0, "allow": "1024", "deny": "2048"} for each in role_ids[:2]]
    described = {"topic": "What this channel is for, and its rules. " * 2}
    return {
        "id": guild_id,
        "name": "The Thursday Club",
        "icon": "0" * 32,
        "owner_id": str(new_id()),
        "unavailable": False,
        "member_count": 100,
        "features": ["COMMUNITY", "NEWS", "SOUNDBOARD", "CHANNEL_ICON_EMOJIS_GENERATED"],
        "members": [{"user": BOT, "roles": role_ids[1:2], "flags": 0, "joined_at": TIMESTAMP}],
        "roles": [
            {"id": each, "name": f"Role number {place}", "position": place}
            | {"permissions": "2248473465835073", "colors": {"primary_color": 0x2E8B57}}
            for place, each in enumerate(role_ids)
        ],
        "channels": [
            {"id": str(new_id()), "type": kind, "name": f"channel-number-{place}"}
            | {"position": place, "parent_id": guild_id, "last_message_id": str(new_id())}
            | {"bitrate": 64000, "user_limit": 0}
            | (described | {"permission_overwrites": overwrites} if place % 2 else {})
            for place, kind in enumerate(CHANNELS)
        ],
        "emojis": [{"id": str(new_id()), "name": "party"} for _ in range(EMOJIS)],
        "soundboard_sounds": [
            {"sound_id": str(new_id()), "name": "Fanfare", "volume": 1, "available": True}
            | {"emoji_id": None, "emoji_name": "🎺"}
            for _ in range(SOUNDS)
        ],
    }


class ClubsGateway(Gateway):
    async def dispatch(self, shard: int, event: str, data: dict[str, str]) -> None:
        await super().dispatch(shard, event, club(data["id"]) if event == "GUILD_CREATE" else data)


async def start_with(servers: int, folder: Path) -> None:
    async with Discord() as discord:
        discord.gateway = ClubsGateway(shards=1)
        for _ in range(servers):
            discord.guild()
        began = time.monotonic()
        async with Bot(discord, folder, REAL) as bot:
            await until(lambda: f"Ready on {servers} servers" in bot.log, 900)
            process = psutil.Process(bot.process.pid)
            print(
                f"{servers} idle servers: {process.memory_info().rss / 1e6:.0f} MB, ready after "
                f"{time.monotonic() - began:.0f} s and {sum(process.cpu_times()[:2]):.1f} s of CPU"
            )


def main(servers: int = 10_000) -> None:
    with TemporaryDirectory() as scratch:
        asyncio.run(start_with(servers, Path(scratch)))


if __name__ == "__main__":
    typer.run(main)
