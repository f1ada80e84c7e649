"""The real bot in simcord's browser preview, on loopback."""

import asyncio
import math
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import SetupError
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

from bot.client import EightsBot
from bot.screens.art import emoji_url
from bot.screens.deck import painters
from bot.services import people
from bot.settings import Settings
from data.preferences import HandPlace, Preferences, Reminders

# simcord shows a click's result only once every timer due within this time has run. It is kept
# below a computer's shortest pause, so that the visitor sees each move by itself.
SETTLE_SECONDS = 1.1
TIPS = """\
Press Start to play, and scroll down to your hand. Type / for the commands. The page ignores a
click made just as a computer moves. Ctrl-C ends the demo, and nothing is kept."""


def card_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no uploaded image, so the page is handed the deck for both of its uses."""
    return {
        url: (f"{emoji.name}.png", painters()[emoji.name]())
        for emoji in env.backend.application_emojis.values()
        for url in (f"{CDN_BASE}/emojis/{emoji.id}.png", emoji_url(emoji.id))
    }


async def _decode_in_process(
    self: MediaWorker, key: str, blob: bytes, media_time: float | None
) -> MediaInfo:
    """simcord starts a process to vet each image, which leaves new cards blank. These are ours."""
    return _process_media(blob, media_time)


async def serve(database: Path, open_browser: bool) -> None:
    for paint in painters().values():  # now, since simcord gives the bot only 5 s to start
        paint()
    # Built without reading the environment, so a real token or database is never touched.
    settings = Settings.model_construct(
        eights_database=database,
        eights_contact="the project's issue tracker",
        discord_requests_per_second=1000,
    )
    bot = EightsBot(settings)
    bot.clicks.limit = math.inf  # simulated time stands still between moves, so no second ends
    MediaWorker._decode = _decode_in_process  # type: ignore[method-assign]
    async with simcord.run(bot, shard_count=1, check_errors=False) as env:
        try:
            env.backend.edit_bot_profile("Crazy Eights")
            guild = env.create_guild("Demo server")
            channel = guild.create_text_channel(
                "crazy-eights", topic="No DMs here: your hand is below the table"
            )
            organiser = guild.create_role(
                "Organiser", permissions=discord.Permissions(manage_guild=True)
            )
            viewers = [
                guild.add_member(env.create_user(name), roles=[organiser])
                for name in ("Visitor", "Friend")
            ]
            # The page shows one channel and no DMs.
            here = Preferences(hand=HandPlace.CHANNEL, reminders=Reminders.OFF)
            for viewer in viewers:
                await people.set_preferences(bot.room, viewer.id, here)
            await viewers[0].slash(
                channel, "eights start", computers=2, length="round", pace="slow"
            )

            env.settle_timeout = SETTLE_SECONDS
            page = env.preview(channel, viewers=viewers, layout="channel", assets=card_assets(env))
            async with page:
                print(f"The demo is at {page.url}\n{TIPS}", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                refreshing = asyncio.create_task(_keep_fresh(env, page))
                try:
                    await page.wait_closed()
                finally:
                    refreshing.cancel()
        finally:
            await bot.close()


async def _keep_fresh(env: simcord.Env, page: Preview) -> None:
    """A refresh spoils a click that is on its way, so one is made only when it must be.

    That is after a timer has made the bot write. A click shows its own result, and takes no
    simulated time.
    """
    seen, seen_at = len(env.http_requests), env.now()
    while True:
        await asyncio.sleep(0.05)
        if len(env.http_requests) == seen or env.now() == seen_at:
            seen = len(env.http_requests)
            continue
        with suppress(SetupError, TimeoutError):  # a click is in progress: try again
            await page.refresh()
            seen, seen_at = len(env.http_requests), env.now()
