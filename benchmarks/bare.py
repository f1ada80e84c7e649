"""The baseline: a discord.py bot that makes the real bot's calls, with no rules and no database.

It sends real screens that were drawn once at start-up, through the real bot's request code and
with its event loop and garbage collector's settings.
"""

import asyncio
import math
from dataclasses import dataclass

import discord

from bot.cli import running
from bot.cli.run import calm_the_collector
from bot.delivery.discord_api import DiscordApi, Token
from bot.gateway import connecting
from bot.screens.kit.art import Art
from bot.screens.kit.card_images import painters
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.lobby.waiting import lobby_screen
from bot.screens.table.actions import HandMode
from bot.services.table import automatic_moves
from bot.services.table.visible_game import visible_to
from bot.settings import load_settings
from data.model.game import Game
from data.model.player import Player
from data.model.table import Pace, Table
from data.model.table_parts import Clock
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty
from engine.dealing import new_game
from engine.presets import CLASSIC


def canned_screens() -> tuple[Screen, Screen, Screen, Screen]:
    """A lobby, and a table, a lit hand and a waiting hand from a few turns into a game."""
    art = Art(dict.fromkeys(painters(), 2**59))
    players = tuple(Player(seat + 1, f"Player {seat + 1}") for seat in range(4))
    table = Table(
        "abcdef",
        LeagueId(2**59),
        2**59,
        "cards",
        1,
        players,
        CLASSIC,
        "classic",
        Pace.LIVE,
        "0" * 32,
        Clock(2e9),
    )
    state, events = new_game(CLASSIC, 4, "bare")
    game = Game(table, "bare", state, tuple(events))
    for _ in range(5):
        game = automatic_moves.play_turn(game, Difficulty.MEDIUM, 2e9)
    assert game.state is not None
    turn = game.state.turn.seat
    lit, waiting = (
        hand_screen(ENGLISH, visible_to(game, seat % 4 + 1), art, HandMode(), ephemeral=False)
        for seat in (turn, turn + 1)
    )
    return (
        lobby_screen(ENGLISH, table, art),
        table_screen(ENGLISH, visible_to(game, None), art),
        lit,
        waiting,
    )


LOBBY, TABLE, LIT, WAITING = canned_screens()


@dataclass
class Seat:
    user_id: int
    group: list["Seat"]
    table: list[Token]
    message: tuple[int, int] = (0, 0)
    token: Token | None = None


class Bare(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.api = DiscordApi(self, lambda: None)
        self.hosts: dict[int | None, Seat] = {}
        self.seats: dict[int, Seat] = {}

    async def on_interaction(self, click: discord.Interaction) -> None:
        user_id, token = click.user.id, Token(click.token, math.inf)
        if click.guild_id is None:
            await self._move(click, self.seats[user_id], token)
        elif click.message is None:
            self.hosts[click.channel_id] = self._seat(user_id, [], [])
            await self.api.respond_with_message(click, LOBBY, private=False)
        elif user_id != (host := self.hosts[click.channel_id]).user_id:
            self._seat(user_id, host.group, host.table)
            await self.api.respond_by_updating(click, LOBBY)
        else:
            host.table.append(token)
            await self.api.respond_by_updating(click, TABLE)
            for seat in host.group:
                dm = await self.api.open_dm(seat.user_id)
                screen = LIT if seat is host else WAITING
                seat.message = dm, await self.api.send(dm, screen, str(dm))

    def _seat(self, user_id: int, group: list[Seat], table: list[Token]) -> Seat:
        seat = self.seats[user_id] = Seat(user_id, group, table)
        group.append(seat)
        return seat

    async def _move(self, click: discord.Interaction, seat: Seat, token: Token) -> None:
        place = seat.group.index(seat)
        following, *waiting = seat.group[place + 1 :] + seat.group[:place]
        seat.token = token
        await asyncio.gather(
            self.api.respond_by_updating(click, WAITING),
            self._show(following, LIT),
            self.api.edit_by_token(seat.table[0], TABLE),
            *(self._show(other, WAITING) for other in waiting),
        )

    async def _show(self, seat: Seat, screen: Screen) -> None:
        if seat.token:
            await self.api.edit_by_token(seat.token, screen)
        else:
            await self.api.edit(*seat.message, screen)


if __name__ == "__main__":
    settings = load_settings()
    bare = Bare(intents=discord.Intents(guilds=True), max_messages=None)
    connecting.redirect(bare, settings)
    calm_the_collector()
    running.run_loop(bare.start(settings.token()))
