"""Records today's storage format for the tests: python -m scripts.format_fixture

The database holds a finished season, a void game, a saved rule set and a game in progress.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from data import schema
from tests.club import open_club

FORMATS = Path(__file__).parents[1] / "tests" / "data" / "formats"


async def record(database: Path, replay: Path) -> None:
    async with open_club(database) as club:
        host = club.member(manage_guild=True)
        players = [host, *club.people(2)]
        await host.choose(await host.say("eights preferences"), "Sort my cards: by rank")
        await host.say("league monthly", on=True)
        for rules in ("kids", "switch", "pesten"):
            await club.deal(*players, rules=rules)
            await club.play(players)
            if rules == "kids":
                await host.say("league void", game=club.game_id, reason="A practice game")
        download = await host.press(await host.say("eights replay"), "Get the file")
        replay.write_bytes((await download.file())[1])
        await host.press(await host.say("league end-season"), "End the season")

        await club.deal(*players, rules="family", pace="slow", computers=1)
        await host.say("houserules save", name="Ours")
        await club.play(players, until=lambda: club.stored().state.decision > 8)


def main() -> None:
    version = len(schema.migrations())
    dump = FORMATS / f"database-{version}.sql"
    if dump.exists():
        raise SystemExit(f"{dump.name} exists, and a released format is never recorded again.")
    with TemporaryDirectory() as scratch:
        database = Path(scratch) / "eights.db"
        asyncio.run(record(database, FORMATS / f"replay-{version}.json"))
        with closing(sqlite3.connect(database)) as connection:
            header = (
                f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {version};"
            )
            dump.write_text("\n".join([header, *connection.iterdump(), ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
