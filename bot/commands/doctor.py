"""`crazy-eights doctor`."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import discord
import typer

from bot import reach
from bot.client import invite_url
from bot.commands.failing import using_database
from bot.settings import Settings, Trouble, load_settings
from data import schema


class Report:
    def __init__(self) -> None:
        self.healthy = True

    @contextmanager
    def check(self, name: str) -> Iterator[list[str]]:
        findings: list[str] = []
        try:
            yield findings
        except Trouble as problem:
            self.healthy = False
            typer.echo(f"{typer.style('FAIL', 'red')} {name}: {problem}")
        else:
            typer.echo(f"{typer.style('ok  ', 'green')} {name}: {', '.join(findings)}")


def doctor() -> None:
    """Check the settings, the database, the token and the way to Discord. Changes nothing."""
    report = Report()
    with report.check("Settings") as findings:
        settings = load_settings()
        findings.append(
            "from .env and the environment" if Path(".env").exists() else "no .env here"
        )
    if report.healthy:
        with report.check("Database") as findings:
            findings.append(_database(settings.eights_database))
        asyncio.run(_discord(report, settings))
    raise typer.Exit(0 if report.healthy else 1)


def _database(path: Path) -> str:
    with using_database(path):
        folder = next(parent for parent in path.parents if parent.exists())
        needed = [folder, path] if path.exists() else [folder]
        if not (folder.is_dir() and all(os.access(each, os.W_OK) for each in needed)):
            raise PermissionError("it cannot be written")
        return (
            f"{path}, format {schema.check(path)}" if path.exists() else f"{path} will be created"
        )


async def _discord(report: Report, settings: Settings) -> None:
    async with discord.Client(intents=discord.Intents.none()) as client:
        reach.redirect(client.http, settings)
        with report.check("Token") as findings, reach.explained():
            async with asyncio.timeout(reach.PATIENCE_SECONDS):
                await client.login(settings.token())
            findings.append(f"Discord knows it as {client.user}")
        if client.application is None:
            return
        with report.check("Gateway") as findings:
            await reach.greet_gateway(client.http)
            if client.application.interactions_endpoint_url:
                raise Trouble(
                    "clicks go to the application's Interactions Endpoint URL instead. "
                    "Clear it on the General Information page of the developer portal."
                )
            findings.append("reached")
        typer.echo(f"Invite link: {invite_url(client.application.id)}")
