"""What becomes of open games when the database is put back to an earlier time."""

import logging
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.table import dealing, steps
from data.core import games
from data.db import restored_games
from data.db.opening import Location
from data.db.restored_games import ShownSeeds
from data.model.game import Game
from data.model.table import Table
from data.model.table_parts import Ending
from engine.shuffle import seal

log = logging.getLogger(__name__)


async def retire_shown_seeds(context: Context, database: Location) -> None:
    """Runs at start-up, before anything else follows the games."""
    if isinstance(database, Path):  # PostgreSQL can tell by itself, as it is opened
        await _notice_copy_by_hand(context, database)
    if context.db.on_stored:
        context.listeners.add(context.db.on_stored)
    restored = await restored_games.marked(context.db)
    for game_id in restored:
        with suppress(Refused):  # a damaged one is set aside when the games are loaded
            await context.games.change(game_id, _retire_seed)
    await restored_games.clear_marks(context.db)
    if restored:
        log.warning(
            "The database is a restored copy, so %d open tables cannot keep their seeds: "
            "dealt games are closed with no result, and lobbies stay open",
            len(restored),
        )


async def _notice_copy_by_hand(context: Context, database: Path) -> None:
    shown = ShownSeeds(database)

    def note(game: Game) -> None:
        if game.table.ending:
            shown.add(game.table)

    tables = await _unfinished_tables(context)
    listed = shown.among(tables)
    for table in tables:
        if table.ending and table.id not in listed:  # the bot was killed as it closed
            shown.add(table)
    # One game that went back in time means that all did, and that their next cards were seen.
    if any(table.id in listed and not table.ending for table in tables):
        await restored_games.mark_open_games(context.db)
    context.listeners.add(note)


async def _unfinished_tables(context: Context) -> list[Table]:
    tables = []
    for _, snapshot in await games.unfinished(context.db):
        with suppress(games.Unreadable):
            tables.append(games.parse(snapshot).table)
    return tables


def _retire_seed(game: Game) -> Game:
    if game.state:
        return steps.close(game, Ending.RESTORED)
    seed = dealing.new_seed()
    return replace(game, seed=seed, table=replace(game.table, seal=seal(seed)))
