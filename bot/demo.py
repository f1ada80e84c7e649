"""The real bot in simcord's browser preview, on loopback."""

import asyncio
import math
import webbrowser
from pathlib import Path

import discord
import simcord

from bot import simcord_internals
from bot.client import EightsBot
from bot.screens.kit.art import emoji_url
from bot.screens.kit.card_images import painters
from bot.screens.kit.components import button, note
from bot.screens.lobby.actions import OpenTable
from bot.services.people import preferences
from bot.settings import Settings
from bot.simcord_page import LivePage
from data.model.people import HandPlace, Preferences, Reminders
from data.model.table import Pace

# simcord shows a click's result only once every timer due within this time has run. It is kept
# below a computer's shortest pause, so that the visitor sees each move by itself.
SETTLE_SECONDS = 1.1
TIPS = """\
Your cards are dealt: tap one that is lit. Type / for the commands.
Ctrl-C ends the demo, and nothing is kept."""
WAY_TO_A_TABLE = note(
    "-# That is `/eights solo`. A group plays at a table, each with a hand of their own.",
    button("Open a table", OpenTable(computers=2, pace=Pace.SLOW, length="round")),
)


def card_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no uploaded image, so the page is handed the deck for both of its uses."""
    return {
        url: (f"{name}.png", painters()[name]())
        for emoji_id, name, preview_url in simcord_internals.uploaded_emojis(env)
        for url in (preview_url, emoji_url(emoji_id))
    }


async def serve(database: Path, *, open_browser: bool) -> None:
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
    simcord_internals.decode_images_in_process()
    async with simcord.run(bot, shard_count=1, check_errors=False) as env:
        try:
            simcord_internals.name_bot(env, "Crazy Eights")
            guild = env.create_guild("Demo server")
            channel = guild.create_text_channel(
                "crazy-eights", topic="No DMs here: your hand is in the channel"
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
                await preferences.set_preferences(bot.context, viewer.id, here)
            env.settle_timeout = SETTLE_SECONDS
            await viewers[0].slash(channel, "eights solo")
            await bot.api.send(channel.id, WAY_TO_A_TABLE, nonce="demo")

            page = env.preview(channel, viewers=viewers, layout="channel", assets=card_assets(env))
            live = LivePage(env, page, channel.id)
            async with page:
                print(f"The demo is at {page.url}\n{TIPS}", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                refreshing = asyncio.create_task(live.keep_fresh())
                try:
                    await page.wait_closed()
                finally:
                    refreshing.cancel()
        finally:
            await bot.close()
