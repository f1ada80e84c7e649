"""`crazy-eights doctor`."""

import asyncio
import os
import platform
import re
from contextlib import AsyncExitStack
from importlib import metadata
from pathlib import Path
from typing import Annotated

import discord
import typer

from bot.cli.checks.application import check_application, check_clicks_reach_gateway
from bot.cli.checks.channel import ChannelTrial
from bot.cli.checks.report import Caution, RateLimitsSeen, Report
from bot.cli.database_file import require_owner, using_database
from bot.gateway import connecting, logins
from bot.gateway.invite import invite_url
from bot.settings import Settings, SetupProblem, load_settings, token_source
from data.db import opening, schema
from data.db.postgres.url import PostgresUrl


def _channel_id(typed: str) -> int:
    if found := re.fullmatch(
        r"(?:<#|https://\S+/channels/\d+/)?(\d{15,20})(?:>|/\d+)?", typed.strip()
    ):
        return int(found[1])
    raise typer.BadParameter("give the channel's id or link: right-click it, and Copy Link.")


def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            parser=_channel_id,
            metavar="ID",
            help="Also try a table in this channel, and a DM to the owner, and then delete them.",
        ),
    ] = None,
    look: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="How long those stay on show.")
    ] = 30,
) -> None:
    """Check the settings, the database, the token and the way to Discord. Changes nothing."""
    if channel:
        typer.echo(
            f"crazy-eights {metadata.version('crazy-eights')}, discord.py {discord.__version__}, "
            f"Python {platform.python_version()}, {platform.system()}"
        )
    report = Report()
    with report.check("Settings") as findings:
        settings = load_settings()
        findings.append(
            "from .env and the environment" if Path(".env").exists() else "no .env here"
        )
    if report.healthy:
        path, contents = settings.eights_database, schema.Contents()
        with report.check("Database") as findings:
            contents = _inspect(path)
            version = contents.version
            findings.append(f"{path}, format {version}" if version else f"{path} will be created")
        if report.healthy and not isinstance(path, Path):
            with report.check("Processes") as findings, using_database(path):
                findings.append(_processes(path, settings.eights_processes))
        asyncio.run(_discord(report, settings, contents, channel, look))
    raise typer.Exit(0 if report.healthy else 1)


def _inspect(location: opening.Location) -> schema.Contents:
    with using_database(location):
        if isinstance(location, Path):
            _check_writable(location)
        return opening.inspect_for_play(location)


def _processes(url: PostgresUrl, wanted: int) -> str:
    from data.db.postgres.schema import parts_running

    running = asyncio.run(parts_running(url))
    if other := {part.count for part in running} - {wanted}:
        raise SetupProblem(
            f"EIGHTS_PROCESSES is {wanted} here, but {other.pop()} for those that are running. "
            "To change it, stop them all first."
        )
    if 0 < len(running) < wanted:
        raise Caution(f"only {len(running)} of {wanted} are running, so some servers have no bot.")
    return f"{len(running)} of {wanted} running"


def _check_writable(path: Path) -> None:
    folder = next(parent for parent in path.parents if parent.exists())
    needed = [folder, path] if path.exists() else [folder]
    if not (folder.is_dir() and all(os.access(each, os.W_OK) for each in needed)):
        raise PermissionError("it cannot be written")


async def _discord(
    report: Report,
    settings: Settings,
    contents: schema.Contents,
    channel_id: int | None,
    look: float,
) -> None:
    limits = RateLimitsSeen()
    async with AsyncExitStack() as stack:
        client = None
        with report.check("Token") as findings:
            client, info = await stack.enter_async_context(
                connecting.logged_in(settings, limits.trace)
            )
            require_owner(settings.eights_database, contents, info.id)
            findings.append(f"Discord knows it as {client.user}. It is from {token_source()}")
        if client is None or client.user is None:
            return
        with report.check("Gateway") as findings:
            await connecting.greet_gateway(client)
            check_clicks_reach_gateway(info)
            with connecting.explained():
                if seconds := await logins.seconds_to_wait(client):
                    raise SetupProblem(logins.used_up(seconds))
            findings.append("reached")
        check_application(report, client.user, info)
        if channel_id:
            await ChannelTrial(report, client, info).run(channel_id, look)
            for route, limit in limits.by_route.items():
                typer.echo(f"     Limit of {route}: {limit}")
        typer.echo(f"Invite link: {invite_url(info.id)}")
