"""Records today's format for the tests, once, as it is released: python -m scripts.record_format

`games.jsonl` holds replay files, each with a digest of the position after every move.
`database.sql` holds a league with a game open in every phase and place, and a night under way.
`expected.json` says what is in it.
"""

import asyncio
import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bot.services.replays import files as replay_files
from bot.services.replays import fingerprints
from data.db import schema
from data.model.game import Game
from data.model.player import Player
from data.model.table import Pace, Table
from data.model.table_parts import Closing, Ending
from data.model.venue import LeagueId
from data.stored import rules_code
from engine.card_table import Jobs, Names
from engine.cards import Card, Rank
from engine.house_rules import chosen, with_jobs
from engine.moves import write_move
from engine.presets import PRESETS
from engine.rules import Rules
from engine.scoring import played_out
from engine.shuffle import seal
from engine.view import Phase
from tests import reading
from tests.daily import helpers as daily
from tests.data import corpus
from tests.engine.random_games import Step, random_game, random_rules
from tests.simulated_server import open_server

GAMES_PER_PRESET = 2
HOUSE_RULE_GAMES = 50
MOST_MOVES = 300  # a longer game is cut short, as if it had been stopped
TRIES = 30


def rule_sets(rng: Random) -> Iterator[Rules]:
    for preset in PRESETS.values():
        yield from [preset] * GAMES_PER_PRESET
        yield chosen(chosen(preset, "length", "match"), "target", 50)
    for _ in range(HOUSE_RULE_GAMES):
        yield random_rules(rng)


def sample(rng: Random) -> Iterator[list[Step]]:
    for preset in PRESETS.values():  # one that the cards end, however long it takes
        whole = (list(random_game(rng, preset)) for _ in range(TRIES))
        yield min((steps for steps in whole if played_out(steps[-1][2])), key=len)
    for rules in rule_sets(rng):
        yield list(islice(random_game(rng, rules), MOST_MOVES))


def recorded_games(seen: Counter[str]) -> Iterator[str]:
    for number, steps in enumerate(sample(Random(8))):
        dealt, last = steps[0][0], steps[-1][2]
        table = Table(
            id=f"game{number}",
            league_id=LeagueId(1),
            channel_id=1,
            channel_name="cards",
            host_id=1,
            players=tuple(Player(seat + 1, f"P{seat}") for seat in range(len(last.hands))),
            rules=last.rules,
            rules_name=last.rules.preset,
            pace=Pace.LIVE,
            seal=seal(last.seed),
            closing=Closing(
                Ending.FINISHED if last.phase is Phase.OVER else Ending.STOPPED, last.seed
            ),
        )
        moves = "".join(f"{write_move(move)} " for _, move, _, _ in steps)
        game = fingerprints.add_to(Game(table, last.seed, last, moves=moves))
        file = json.loads(replay_files.as_file(game))
        digests = " ".join(map(corpus.digest, [dealt, *(after for _, _, after, _ in steps)]))
        seen.update(type(event).__name__ for *_, events in steps for event in events)
        seen.update(games=1, moves=len(steps))
        yield json.dumps({"replay": file, "digests": digests}, separators=(",", ":"))


async def play_a_league(server: Any, cast: corpus.Cast) -> None:
    boss, players = cast.boss, cast.regulars
    ann, bob, quentin = players
    await ann.choose(await ann.command("eights preferences"), "Sort my cards: by rank")
    await boss.command("league monthly", on=True)
    for rules in ("kids", "switch", "pesten"):
        await server.deal(*players, rules=rules)
        await server.play(players)
        if rules == "kids":
            reason = f"<@{quentin.id}> was practising"
            await boss.command("league void", game=server.game_id, reason=reason)
        else:
            named = {"name": "Spring cup"} if rules == "pesten" else {}
            await boss.press(await boss.command("league end-season", **named), "End the season")
    await server.restart(downtime=32 * 24 * 3600)  # the calendar ends a season

    await server.deal(*players, rules="mau-mau")
    await server.play(players, until=lambda: not server.stored().state.yet_to_move)
    await boss.command("eights remove", player=quentin.actor, reason="Had to go")
    await server.play([ann, bob])
    await server.deal(quentin, ann, rules="family")
    await boss.command("houserules save", name="Ours")
    await boss.command("houserules default", name="Ours")
    await boss.command("eights stop", reason="Wrong rules")
    await quentin.press(await quentin.command("eights forget-me"), "Forget me")


async def plan_a_night(server: Any, cast: corpus.Cast) -> None:
    await cast.boss.command("night plan", when="in 5 hours")
    [board] = [each for each in server.messages() if "Sign up" in each.labels]
    for member in cast.regulars[:2]:
        await member.press(board, "Sign up")


async def begin_a_night(server: Any, cast: Any) -> Game:
    hall, server.channel = cast.hall, cast.night_channel
    await hall.plan(rounds=1, rules="kids")
    for guest in hall.guests:
        await guest.press(hall.board, "Sign up")
    await hall.organiser.command("night start")
    await hall.settle()
    [sitting] = corpus.night_in(server, server.channel).sittings
    await hall.play(until=lambda: server.stored(sitting.game_id).moves)
    game: Game = server.stored(sitting.game_id)
    return game


async def begin_a_solo_game(server: Any, cast: Any) -> Game:
    """After one that was given up."""
    for command in ("eights solo", "eights leave"):
        await cast.soloist.command(command)
    hand = await cast.soloist.command("eights solo")
    while not (label := reading.next_press(hand.components)):
        await server.wait(1)
    await cast.soloist.press(hand, label)
    game: Game = corpus.open_game(server, "id = ?", daily.game_id(hand))
    return game


async def begin_a_daily_deal(server: Any, cast: Any) -> str:
    """After somebody else has finished it."""
    await daily.finish(cast.regulars[0])
    game_id: str = daily.game_id(await daily.on_turn(cast.daily_player))
    return game_id


def own_card_table() -> str:
    rules = with_jobs(PRESETS["kids"], Rank("4"), Jobs(skip=True, cost=20))
    rules = with_jobs(rules, Rank("J"), Jobs(names=Names.RANK))
    return rules_code.write(with_jobs(rules, Card("KS"), Jobs(draw=3, backwards=True)))


async def play_until(server: Any, players: list[Any], reached: Any, **options: Any) -> None:
    """Deals again until a game reaches the position."""
    for _ in range(TRIES):
        await server.deal(*players, pace="slow", **options)
        for player in players if server.channel.name == "chat" else ():
            await player.press(server.table, "My hand")
        await server.play(players, until=lambda: reached(server.stored().state))
        if not server.over:
            return
    raise SystemExit(f"No game reached the position for {server.channel.name}.")


async def open_a_table(server: Any, name: str, cast: corpus.Cast) -> None:
    server.channel, players = cast.tables[name]

    def under_way(state: Any) -> bool:
        return bool(state.decision > 6)

    match name:
        case "lobby":
            lobby = await server.lobby(*players, rules="mau-mau", pace="slow")
            await players[0].invite(lobby, cast.regulars[0])
            await cast.regulars[1].press(lobby, "🔔 Notify me")
        case "pairs":  # with a person on turn, so that nothing moves
            lobby = await server.lobby(
                *players, rules="kids", pace="slow", partners=True, computers=2
            )
            for player, partner in zip(players, players[::-1], strict=True):
                await player.choose(lobby, partner.name)
            await players[0].press(lobby, "Start")
            await server.play(players, until=lambda: server.stored().moves and server.on_turn())
        case "count":
            await play_until(server, players, lambda s: s.penalty, rules="creights", length="round")
        case "melee":
            await play_until(
                server, players, lambda s: s.view(None).melee, rules="last-one", length="round"
            )
        case "turn" | "chat":
            await play_until(server, players, under_way, rules="kids")
        case "card-table":
            await play_until(server, players, under_way, rules=own_card_table())
        case "paused":
            await play_until(server, players, under_way, rules="kids")
            for player in players:
                await player.command("eights pause", days=3)
            assert server.stored().table.clock.pause
        case "stand-in":
            await play_until(server, players, under_way, rules="kids")
            waiting = players[1 - server.stored().state.turn.seat]  # so that nothing moves
            await waiting.command("eights away")
            assert len(server.stored().table.present) == 1
        case "latecomer":
            dealt_in, queued = cast.latecomers
            rules = rules_code.write(
                chosen(chosen(PRESETS["kids"], "length", "rounds"), "rounds", 3)
            )
            lobby = await server.lobby(*players, rules=rules, pace="slow")
            await players[0].host_option(lobby, "Make it casual")
            await players[0].press(lobby, "Start")
            await server.play(players, until=lambda: server.stored().state.showdown)
            await dealt_in.press(server.table, "Join")
            await server.play(players, until=lambda: server.stored().state.round == 2)
            await queued.press(server.table, "Join")
            assert (len(server.stored().table.people), len(server.stored().table.lobby.queue)) == (
                3,
                1,
            )
        case "computers":
            await play_until(server, players, under_way, rules="family", computers=1)
        case "penalty":
            await play_until(
                server, players, lambda s: corpus.facts(s)["cards owed"], rules="switch"
            )
        case "stop-vote":
            await play_until(server, players, under_way, rules="pesten")
            await players[0].command("eights stop")
        case "owed-call":
            for player in players:
                player.move = lambda move=player.move: move(calls=False)
            await play_until(server, players, lambda s: s.owes_call is not None, rules="mau-mau")
        case "unsent":
            await play_until(server, players, under_way, rules="kids")
            game_id = server.game_id
            await server.restart()  # so that no token can reach the table
            server.env.inject_error("*", f"/channels/{server.channel.id}/*", status=500, times=None)
            await players[0].command("eights leave")
            assert server.sql("SELECT 1 FROM messages WHERE game_id = ?", game_id)
        case "break":  # the last table, since a break is over in a minute
            await play_until(server, players, lambda s: s.showdown, rules="mau-mau", length="match")


async def record_database(path: Path, version: int) -> tuple[list[str], dict[str, object]]:
    async with open_server(path) as server:
        cast: Any = corpus.cast(server, version)
        await play_a_league(server, cast)
        await plan_a_night(server, cast)
        ids = {"daily": await begin_a_daily_deal(server, cast)}
        for name in cast.tables:
            await open_a_table(server, name, cast)
            ids[name] = server.game_id
        at_night = (await begin_a_night(server, cast)).table
        ids |= {"night": at_night.id, "solo": (await begin_a_solo_game(server, cast)).table.id}
        await cast.boss.command("league rules", rules="mau-mau")
        await server.stop()
        states = {name: server.stored(game_id).state for name, game_id in ids.items()}
        now = corpus.now(server)
    with closing(sqlite3.connect(path)) as connection:
        thread_ids = str(at_night.channel_id), str(cast.night_thread.id)
        dump = [line.replace(*thread_ids) for line in connection.iterdump()]
    return dump, {
        "at": now,
        "nights": 2,
        "games": ids,
        "positions": {name: state and corpus.digest(state) for name, state in states.items()},
        "standings": corpus.standings(path),
    }


def main() -> None:
    version = len(schema.migrations())
    folder = corpus.FORMATS / str(version)
    if str(version) in corpus.RECORDED:
        raise SystemExit(f"Format {version} is recorded, and a released format never changes.")
    with TemporaryDirectory() as scratch:
        dump, expected = asyncio.run(record_database(Path(scratch) / "eights.db", version))
    header = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {version};"
    seen: Counter[str] = Counter()
    files = {
        "games.jsonl": list(recorded_games(seen)),
        "database.sql": [header, *dump],
        "expected.json": [json.dumps(expected)],
    }
    for name, lines in files.items():
        (folder / name).write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")
    print(f"Recorded format {version}:", ", ".join(f"{n} {what}" for what, n in seen.items()))


if __name__ == "__main__":
    main()
