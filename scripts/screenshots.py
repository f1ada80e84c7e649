"""Makes the manual's pictures from the real bot, in simcord's simulated Discord.

    python -m scripts.screenshots [FOLDER] [--all]

`--all` also keeps each screen by itself, at phone and desktop width. Chromium must be on PATH.
"""

import asyncio
import io
import itertools
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from unittest.mock import patch

import typer
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import BrowserType

from bot.demo import card_assets
from tests.browser import chromium
from tests.club import Club, Member, Seen, open_club

PHONE, DESKTOP = 390, 900
CAPTION = "The real bot in a simulated Discord (simcord), at phone width"
SHEETS = {
    "game": ("table", "hand"),
    "lobby": ("lobby", "house-rules"),
    "endings": ("round-end", "game-end"),
    "league": ("leaderboard", "stats"),
}


class Camera:
    def __init__(self, club: Club, widths: tuple[int, ...]) -> None:
        self.club, self.widths = club, widths
        self.pictures: dict[tuple[str, int], Image.Image] = {}

    async def take(self, name: str, member: Member, seen: Seen) -> None:
        env, in_dm = self.club.env, seen.message.channel_id != self.club.channel.id
        channel = member.user.dm_channel if in_dm else self.club.channel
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


async def family_game(club: Club, camera: Camera, players: list[Member]) -> None:
    host = players[0]
    lobby = await club.lobby(*players, rules="family")
    editor = await host.press(lobby, "House rules")
    await camera.take("house-rules", host, editor)
    await host.press(editor, "Cards")
    await host.choose(editor, "Several of one rank: yes")
    await camera.take("lobby", host, lobby)
    await host.press(lobby, "Start")
    await camera.take("rules", host, await host.press(lobby, "Rules"))

    def mid_game() -> bool:
        hand = club.on_turn().hand
        return "Play several" in hand.lit and "dealt" not in club.table.text

    await club.play(players, until=mid_game)
    mover = club.on_turn()
    await camera.take("table", mover, club.table)
    await camera.take("hand", mover, mover.hand)
    await mover.press(mover.hand, "Play several")
    if "goes down first" in mover.hand.text:
        await mover.press(mover.hand, mover.hand.cards[0])
    await camera.take("several", mover, mover.hand)
    await mover.press(mover.hand, "Back")
    await host.say("eights stop")
    await camera.take("stop-vote", players[1], players[1].hand)
    await players[1].press(players[1].hand, "Keep playing")
    await club.play(players, until=lambda: "Last card!" in club.on_turn().hand.lit)
    await camera.take("last-card", club.on_turn(), club.on_turn().hand)
    await club.play(players)


async def league_night(club: Club, camera: Camera, players: list[Member]) -> None:
    host = players[0]
    for _ in range(4):
        await club.deal(*players, rules="kids")
        await club.play(players)
    await club.deal(*players, rules="advanced")
    await club.play(players, until=lambda: any("Back" in each.hand.lit for each in players))
    await camera.take("suit", club.on_turn(), club.on_turn().hand)
    await club.play(players, until=lambda: "Next round" in club.table.labels)
    await camera.take("round-end", host, club.table)
    await club.play(players)
    await camera.take("game-end", host, club.table)
    await camera.take("result-by-dm", host, host.dms[-1])
    await camera.take("leaderboard", host, await host.say("leaderboard"))
    await camera.take("stats", host, await host.say("stats", player=players[1].actor))
    await camera.take("replay", host, await host.say("eights replay"))
    await camera.take("help", host, await host.say("eights help"))
    await host.press(await host.say("league end-season"), "End the season")
    await camera.take("season-end", host, club.messages()[-1])
    await club.deal(host, rules="countdown", computers=3)
    await club.play([host], until=lambda: "level 7" in club.table.text and club.on_turn())
    await camera.take("countdown", host, host.hand)


async def shoot(folder: Path, keep_all: bool) -> None:
    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "eights.db") as club:
            camera = Camera(club, (PHONE, DESKTOP) if keep_all else (PHONE,))
            players = [club.member("North", manage_guild=True)]
            players += map(club.member, ("East", "South", "West"))
            await family_game(club, camera, players)
            await league_night(club, camera, players)
    folder.mkdir(parents=True, exist_ok=True)
    for name, screens in SHEETS.items():
        camera.sheet(screens).save(folder / f"{name}.png", optimize=True)
    for (name, width), picture in camera.pictures.items() if keep_all else ():
        picture.save(folder / f"{name}-{width}.png")


def main(
    folder: Annotated[Path, typer.Argument()] = Path("docs/images"),
    keep_all: Annotated[bool, typer.Option("--all")] = False,
) -> None:
    launch = partialmethod(BrowserType.launch, executable_path=chromium())
    seeds = (
        f"{number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}"
        for number in itertools.count(1)
    )
    with (
        patch.object(BrowserType, "launch", launch),
        patch("bot.services.lobby.new_seed", seeds.__next__),
    ):
        asyncio.run(shoot(folder, keep_all))


if __name__ == "__main__":
    typer.run(main)
