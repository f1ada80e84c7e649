"""`crazy-eights adopt`."""

import asyncio
from typing import Annotated

import discord
import typer

from bot.cli.database_file import require_league, sole_user_of, using_database
from bot.cli.running import without_traceback
from bot.gateway import connecting
from bot.gateway.invite import invite_url
from bot.services.core.refusals import DAYS_KEPT_AFTER_REMOVAL
from bot.settings import Settings, load_settings
from data.core import application
from data.db import opening


def adopt(*, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Hand the league to the application whose token is in DISCORD_TOKEN."""
    with without_traceback():
        settings = load_settings()
        path = settings.eights_database
        with using_database(path), sole_user_of(path):
            contents = opening.inspect_for_play(path)
            require_league(path, contents)
            new, guild_ids = asyncio.run(_application_and_servers(settings))
            if contents.applications == {new.id}:
                typer.echo(f"{path} already belongs to {new.name}.")
                return
            if missing := sorted(contents.guild_ids - guild_ids):
                typer.echo(
                    f"{new.name} is not on {len(missing)} of the league's "
                    f"{len(contents.guild_ids)} servers: {', '.join(map(str, missing))}.\n"
                    "If it starts without them, their open games are closed, and their leagues "
                    f"are deleted after {DAYS_KEPT_AFTER_REMOVAL} days. "
                    f"Invite it first: {invite_url(new.id)}"
                )
            if not yes:
                typer.confirm(f"Hand {path} to {new.name} (application {new.id})?", abort=True)
            asyncio.run(_move(path, new.id))
    typer.echo(f"{path} now belongs to {new.name}. Open games get new messages when it starts.")


async def _application_and_servers(settings: Settings) -> tuple[discord.AppInfo, set[int]]:
    async with connecting.logged_in(settings) as (client, info):
        with connecting.explained():
            return info, {guild.id async for guild in client.fetch_guilds(limit=None)}


async def _move(path: opening.Location, application_id: int) -> None:
    db = await opening.open_database(path)
    try:
        async with db.transaction() as tx:
            await application.move_to(tx, application_id)
    finally:
        await db.close()
