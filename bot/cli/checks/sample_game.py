"""The screens of a real game that is stored nowhere, for trying a channel with."""

import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.screens.art import Art
from bot.screens.components import Screen
from bot.screens.hand import hand_screen
from bot.screens.hand_mode import DEFAULT_MODE
from bot.screens.lobby import lobby_screen
from bot.screens.table import table_screen
from bot.screens.translator import ENGLISH
from bot.services import lobby, rule_sets
from bot.services.context import Context
from bot.services.visible_game import visible_to
from data.game_table import Channel, Person
from data.opening import open_database
from engine.computers.difficulty import Difficulty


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
            rules = await rule_sets.find(context, channel.guild_id, None, None)
            plan = lobby.Plan(rules, computers=(Difficulty.MEDIUM,))
            opened = await lobby.open_table(context, channel, host, plan)
            dealt = await lobby.start(context, opened.table.id, host.id)
        finally:
            await db.close()
    return SampleGame(
        lobby_screen(ENGLISH, opened.table, art),
        table_screen(ENGLISH, visible_to(dealt, None), art),
        hand_screen(ENGLISH, visible_to(dealt, host.id), art, DEFAULT_MODE, False),
    )
