"""Makes the manual's pictures from the real bot, in simcord's simulated Discord.

    python -m scripts.screenshots [FOLDER] [--all] [--language LANGUAGE [--only PATTERN]]

`--all` also keeps each screen by itself, at phone and desktop width. Chromium must be on PATH.
`--language` pictures the screens that `scripts.screens` names instead, each at phone width.
"""

import asyncio
import io
import itertools
import re
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from unittest.mock import patch

import typer
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import BrowserType

from bot.demo import card_assets
from scripts.screens import discord_locale
from tests import reading
from tests.browser import chromium
from tests.languages.tour import Tour
from tests.nights.hall import Hall
from tests.simulated_chat import Chat
from tests.simulated_server import Member, ShownMessage, SimulatedServer, open_server

PHONE, DESKTOP = 390, 900
CAPTION = "The real bot in a simulated Discord (simcord), at phone width"
GUESTS = ("Amber", "Blue", "Coral", "Gold", "Green", "Indigo", "Jade", "Olive", "Plum", "Teal")
SHEETS = {
    "game": ("table", "hand"),
    "solo": ("solo", "solo-result"),
    "chat": ("chat-table", "chat-mention"),
    "lobby": ("lobby", "house-rules"),
    "endings": ("round-end", "game-end"),
    "away": ("stand-in", "paused"),
    "partners": ("pairs-lobby", "pairs-table"),
    "night": ("night-sign-up", "night-standings"),
    "league": ("leaderboard", "stats"),
}


class Camera:
    def __init__(self, server: SimulatedServer, widths: tuple[int, ...], only: str) -> None:
        self.server, self.widths, self.only = server, widths, only
        self.pictures: dict[tuple[str, int], Image.Image] = {}

    async def take(self, name: str, member: Member, seen: ShownMessage) -> None:
        if not re.fullmatch(self.only, name):
            return
        env, in_dm = self.server.env, seen.message.channel_id != self.server.channel.id
        channel = member.user.dm_channel if in_dm else self.server.channel
        viewer = member.user if in_dm else member.actor
        async with env.preview(channel, viewers=[viewer], assets=card_assets(env)) as preview:
            for width in self.widths:
                shot = await preview.screenshot(
                    target=seen.message, viewport=(width, 1200), allow_incomplete=True
                )
                self.pictures[name, width] = Image.open(io.BytesIO(shot.png))

    def sheet(self, names: tuple[str, ...]) -> Image.Image:
        shots = [self.pictures[name, PHONE].convert("RGB") for name in names]
        size = PHONE * len(shots), max(shot.height for shot in shots) + 36
        sheet = Image.new("RGB", size, shots[0].getpixel((1, 1)))
        for column, shot in enumerate(shots):
            sheet.paste(shot, (PHONE * column, 0))
        font = ImageFont.load_default(13)
        ImageDraw.Draw(sheet).text((16, size[1] - 24), CAPTION, "#B5BAC1", font)
        return sheet


async def family_game(server: SimulatedServer, camera: Camera, players: list[Member]) -> None:
    host = players[0]
    lobby = await server.lobby(*players, rules="family")
    editor = await host.host_option(lobby, "House rules")
    await camera.take("house-rules", host, editor)
    await host.press(editor, "Cards")
    await camera.take("house-rules-cards", host, editor)
    await host.press(editor, "Back")
    await host.press(editor, "Playing")
    await host.choose(editor, "Several of one rank: yes")
    await camera.take("lobby", host, lobby)
    await host.press(lobby, "Start")
    await camera.take("rules", host, await host.press(lobby, "Rules"))

    def mid_game() -> bool:
        hand = server.on_turn().hand
        return "Play several" in hand.lit and "dealt" not in server.table.text

    await server.play(players, until=mid_game)
    mover = server.on_turn()
    await camera.take("table", mover, server.table)
    await camera.take("hand", mover, mover.hand)
    await mover.press(mover.hand, "Play several")
    if "goes down first" in mover.hand.text:
        await mover.press(mover.hand, mover.hand.cards[0])
    await camera.take("several", mover, mover.hand)
    await mover.press(mover.hand, "Back")
    await host.command("eights stop")
    await camera.take("stop-vote", players[1], players[1].hand)
    await players[1].press(players[1].hand, "Keep playing")
    await server.play(players, until=lambda: "Last card!" in server.on_turn().hand.lit)
    await camera.take("last-card", server.on_turn(), server.on_turn().hand)
    await server.play(players)


async def league_night(server: SimulatedServer, camera: Camera, players: list[Member]) -> None:
    host = players[0]
    for _ in range(4):
        await server.deal(*players, rules="kids")
        await server.play(players)
    await server.deal(*players, rules="advanced")
    await server.play(players, until=lambda: any("Back" in each.hand.lit for each in players))
    await camera.take("suit", server.on_turn(), server.on_turn().hand)
    await server.play(players, until=lambda: "Next round" in server.table.labels)
    await camera.take("round-end", host, server.table)
    await server.play(players)
    await camera.take("game-end", host, server.table)
    await camera.take("details", host, await host.press(server.table, "Details"))
    await camera.take("result-by-dm", host, host.dms[-1])
    await camera.take("leaderboard", host, await host.command("leaderboard"))
    await camera.take("stats", host, await host.command("stats", player=players[1].actor))
    await camera.take("replay", host, await host.command("eights replay"))
    await camera.take("help", host, await host.command("eights help"))
    await host.press(await host.command("league end-season"), "End the season")
    await camera.take("season-end", host, server.messages()[-1])
    await server.deal(host, rules="countdown", computers=3)
    await server.play([host], until=lambda: "level 7" in server.table.text and server.on_turn())
    await camera.take("countdown", host, host.hand)
    await host.command("eights leave")


async def game_night(server: SimulatedServer, camera: Camera) -> None:
    hall = Hall(server)
    hall.guests = list(map(server.member, GUESTS))
    first, *_ = hall.guests
    await hall.plan(when="Friday 8pm", timezone="London", repeat="weekly", rounds=2)
    for guest in hall.guests:
        await guest.press(hall.board, "Sign up")
    await hall.settle()
    await camera.take("night-sign-up", first, hall.board)
    await camera.take("night-rules", first, await first.press(hall.board, "How it works"))
    await hall.organiser.command("night start")
    await hall.settle()
    await camera.take("night-hand", first, hall.hand(first))
    await hall.play(until=lambda: "Round 2" in hall.board.text and "won by" in hall.board.text)
    await camera.take("night-standings", first, hall.board)
    await hall.play(until=lambda: hall.night.settled)
    await camera.take("night-result", first, hall.hand(first))
    [end] = [seen for seen in server.messages() if "wins the night" in seen.message.content]
    await camera.take("night-winner", first, end)


async def solo_game(server: SimulatedServer, camera: Camera) -> None:
    player = server.member("Newcomer")
    game = await player.command("eights solo")
    while "Your turn" not in game.text:
        await server.wait(1)
    await camera.take("solo", player, game)
    await camera.take("solo-limit", player, await player.command("eights solo", difficulty="hard"))
    while "Try medium" not in game.labels:
        label = "Play again" if "Play again" in game.labels else reading.next_press(game.components)
        await (player.press(game, label) if label else server.wait(2))
    await camera.take("solo-result", player, game)


async def slow_game(server: SimulatedServer, camera: Camera, players: list[Member]) -> None:
    host, second, third, latecomer = players
    lobby = await server.lobby(host, second, third, pace="slow")
    await camera.take("slow-lobby", host, lobby)
    await camera.take("host-options", host, await host.press(lobby, "Host options"))
    await host.press(lobby, "Start")
    await server.play(players[:3], until=lambda: "Round 2" in server.table.text)
    await camera.take("last-round", second, second.hand)
    await third.tap("Take a break")
    await camera.take("break", third, third.hand)
    await third.tap("Step away")
    await latecomer.press(server.table, "Join")
    await server.wait(3)
    await camera.take("away", third, third.hand)
    await camera.take("stand-in", host, server.table)
    await host.command("eights pause", days=7)
    await camera.take("pause-vote", second, second.hand)
    await second.press(second.hand, "Agree to pause")
    await camera.take("paused", second, second.hand)
    for player in players[:3]:
        await player.command("eights stop")


async def pairs_game(server: SimulatedServer, camera: Camera, players: list[Member]) -> None:
    host, _, partner, _ = players
    lobby = await server.lobby(*players, partners=True)
    await host.choose(lobby, partner.name)
    await partner.choose(lobby, host.name)
    await camera.take("pairs-lobby", host, lobby)
    await host.press(lobby, "Start")
    await server.play(players, until=lambda: "Round 2" in server.table.text)
    await camera.take("pairs-table", host, server.table)
    for player in players:
        await player.command("eights stop")


async def chat_game(server: SimulatedServer, camera: Camera, players: list[Member]) -> None:
    """Last, since it takes the bot out of the channel."""
    chat = Chat(server, players[0])
    await server.deal(*players, pace="slow", length="round")
    await server.play(players, until=lambda: "played" in server.table.text)
    mover = server.on_turn()
    await camera.take("chat-table", mover, server.table)
    await camera.take("chat-mention", mover, chat.mentions(mover)[-1])


async def shoot(folder: Path, keep_all: bool) -> None:
    with TemporaryDirectory() as scratch:
        async with open_server(Path(scratch) / "eights.db") as server:
            if keep_all:
                camera = Camera(server, (PHONE, DESKTOP), only=".*")
            else:
                camera = Camera(server, (PHONE,), only="|".join(itertools.chain(*SHEETS.values())))
            players = [server.member("North", manage_guild=True)]
            players += map(server.member, ("East", "South", "West"))
            await family_game(server, camera, players)
            await league_night(server, camera, players)
            await game_night(server, camera)
            await solo_game(server, camera)
            await slow_game(server, camera, players)
            await pairs_game(server, camera, players)
            await chat_game(server, camera, players)
    folder.mkdir(parents=True, exist_ok=True)
    for name, screens in SHEETS.items():
        camera.sheet(screens).save(folder / f"{name}.png", optimize=True)
    for (name, width), picture in camera.pictures.items() if keep_all else ():
        picture.save(folder / f"{name}-{width}.png")


async def shoot_language(folder: Path, locale: str, only: str) -> None:
    with TemporaryDirectory() as scratch:
        async with open_server(Path(scratch) / "eights.db") as server:
            camera = Camera(server, (PHONE,), only)
            await Tour(server, locale, camera.take).run()
    folder.mkdir(parents=True, exist_ok=True)
    for (name, _), picture in camera.pictures.items():
        picture.save(folder / f"{name}.png")


def main(
    folder: Annotated[Path, typer.Argument()] = Path("docs/images"),
    keep_all: Annotated[bool, typer.Option("--all")] = False,
    language: str | None = None,
    only: str = r"move-8-.*|\D+",
) -> None:
    launch = partialmethod(BrowserType.launch, executable_path=chromium())
    seeds = (
        f"{number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}"
        for number in itertools.count(1)
    )
    with (
        patch.object(BrowserType, "launch", launch),
        patch("bot.services.table.dealing.new_seed", seeds.__next__),
    ):
        asyncio.run(
            shoot_language(folder, discord_locale(language), only)
            if language
            else shoot(folder, keep_all)
        )


if __name__ == "__main__":
    typer.run(main)
