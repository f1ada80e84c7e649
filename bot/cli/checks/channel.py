"""Tries on a real channel what a game does there, and takes it all away again."""

import asyncio
import io
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import typer

from bot.cli.checks.report import Caution, Report
from bot.delivery.discord_api import DiscordApi, Undelivered, checked
from bot.screens.kit.art import BACK, TEXT_ONLY, Art
from bot.screens.kit.card_images import painters
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.lobby.waiting import lobby_screen
from bot.screens.table.actions import DEFAULT_MODE
from bot.services.core.context import Context
from bot.services.lobby import arranging, opening
from bot.services.rules import rule_sets
from bot.services.table import dealing
from bot.services.table.visible_game import visible_to
from bot.settings import SetupProblem
from data.db.opening import open_database
from data.model.people import Person
from data.model.venue import Channel, LeagueId
from engine.computers.difficulty import Difficulty

_NO_ACCESS = (
    "Check the id, that the bot has been invited to that server, and that it has View Channel "
    "there. A private thread needs the bot as a member, and a voice chat needs Connect."
)
_NO_POSTING = "The bot needs Send Messages there, or Send Messages in Threads in an open thread."
_NO_DM = "The application's owner must share a server with the bot, and allow DMs from it."
_OURS = "Please send us this report."


@dataclass(frozen=True, slots=True)
class SampleGame:
    lobby: Screen
    table: Screen
    hand: Screen


async def sample_game(channel: Channel, host: Person, art: Art) -> SampleGame:
    with TemporaryDirectory(prefix="crazy-eights-doctor-") as folder:
        db = await open_database(Path(folder) / "eights.db")
        try:
            context = Context(db, time.time)
            rules = await rule_sets.find(context, channel.league_id, None, None)
            plan = dealing.Plan(rules, computers=(Difficulty.MEDIUM,))
            opened = await opening.open_table(context, channel, host, plan)
            dealt = await arranging.start(context, opened.table.id, host.id)
        finally:
            await db.close()
    return SampleGame(
        lobby_screen(ENGLISH, opened.table, art),
        table_screen(ENGLISH, visible_to(dealt, None), art),
        hand_screen(ENGLISH, visible_to(dealt, host.id), art, DEFAULT_MODE, ephemeral=False),
    )


class ChannelTrial:
    def __init__(self, report: Report, client: discord.Client, info: discord.AppInfo) -> None:
        self._report, self._client = report, client
        self._owner = Person((info.team and info.team.owner_id) or info.owner.id, "Doctor")
        self._api = DiscordApi(client, self._note_art_refused)
        self._art_refused = False
        self._to_remove: dict[str, Callable[[], Awaitable[object]]] = {}

    async def run(self, channel_id: int, look_seconds: float) -> None:
        if (channel := await self._find(channel_id)) is None:
            return
        try:
            game = await sample_game(channel, self._owner, await self._art())
            await self._table(channel.id, game)
            dm_id = await self._hand(game)
            await self._file(dm_id, channel.id)
            if look_seconds and self._to_remove:
                typer.echo(
                    "Look now, on a phone too: the channel should show a table with a large top "
                    "card, and the owner's DMs a hand with a picture on each card. The buttons "
                    f"lead nowhere. It all goes in {look_seconds:g} s, or at Ctrl-C."
                )
                await asyncio.sleep(look_seconds)
        finally:
            await self._clean_up()

    async def _find(self, channel_id: int) -> Channel | None:
        with self._step("Channel", _NO_ACCESS) as findings:
            found = await checked(self._client.fetch_channel(channel_id))
            if not isinstance(found, discord.TextChannel | discord.Thread | discord.VoiceChannel):
                raise SetupProblem("choose a server's text channel, thread or voice chat.")
            findings.append(found.type.name.replace("_", " "))
            return Channel(LeagueId.of_server(found.guild.id), channel_id, str(found))
        return None

    async def _art(self) -> Art:
        """One trial upload stands in for whatever the bot has not uploaded yet."""
        with self._step("Card emojis", _OURS) as findings:
            listed = await checked(self._client.fetch_application_emojis())
            deck = {emoji.name: emoji.id for emoji in listed if emoji.name in painters()}
            name, image = f"doctor_{secrets.token_hex(4)}", painters()[BACK]()
            trial = await checked(self._client.create_application_emoji(name=name, image=image))
            self._to_remove[f"the emoji {name}"] = lambda: checked(trial.delete())
            findings.append(f"an upload works, and {len(deck)} of {len(painters())} are there")
            if len(deck) < len(painters()):
                findings.append("so the rest show as card backs until `run` has uploaded them")
            return Art(dict.fromkeys(painters(), trial.id) | deck)
        return TEXT_ONLY

    async def _table(self, channel_id: int, game: SampleGame) -> None:
        message_id = None
        with self._step("Posting a lobby", _NO_POSTING):
            message_id = await self._post("the table", channel_id, game.lobby)
        if message_id:
            with self._step("Editing it into a table", _OURS):
                await self._api.edit(channel_id, message_id, game.table)

    async def _hand(self, game: SampleGame) -> int | None:
        """Returns the DM channel, if it took the hand."""
        with self._step("A hand by DM to the owner", _NO_DM):
            dm_id = await self._api.open_dm(self._owner.id)
            await self._post("the hand", dm_id, game.hand)
            return dm_id
        return None

    async def _file(self, dm_id: int | None, channel_id: int) -> None:
        """In play, files go with answers to commands, which need no permission."""
        with self._step("A file", _OURS):
            place = self._client.get_partial_messageable(dm_id or channel_id)
            file = discord.File(io.BytesIO(painters()[BACK]()), "card.png")
            try:
                message = await checked(place.send(file=file))
            except Undelivered as error:
                if dm_id:
                    raise
                raise Caution(f"not tried: it needs a DM or Attach Files ({error}).") from None
            self._to_remove["the file"] = partial(self._api.delete, place.id, message.id)

    async def _clean_up(self) -> None:
        with self._report.check("Cleaning up") as findings:
            left = []
            for name, remove in reversed(self._to_remove.items()):
                try:
                    await remove()
                except Undelivered as error:
                    left.append(f"{name} ({error})")
            if left:
                raise SetupProblem(f"delete these yourself: {', '.join(left)}.")
            findings.append("nothing is left")

    async def _post(self, name: str, channel_id: int, screen: Screen) -> int:
        message_id = await self._api.send(channel_id, screen, secrets.token_hex(8))
        self._to_remove[name] = partial(self._api.delete, channel_id, message_id)
        return message_id

    @contextmanager
    def _step(self, name: str, remedy: str) -> Iterator[list[str]]:
        began, self._art_refused = time.monotonic(), False
        with self._report.check(name) as findings:
            try:
                yield findings
            except Undelivered as error:
                raise SetupProblem(f"{error}. {remedy}") from None
            if self._art_refused:
                raise SetupProblem(f"Discord took it only without the card emojis. {_OURS}")
            findings.append(f"{(time.monotonic() - began) * 1000:.0f} ms")

    def _note_art_refused(self) -> None:
        self._art_refused = True
