"""The event loop's longest stall under each command's worst input: python -m benchmarks.stalls"""

import asyncio
import re
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import typer

from benchmarks.league import GUILD_ID, fill
from benchmarks.watched import ROUND_SECONDS
from bot.services.table import steps
from bot.services.table.refusals import MOVES_PER_GAME
from data.core import games
from data.model.game import Game
from data.model.player import Player
from data.model.table import Pace, Table
from data.stored import rules_code
from data.stored.codec import GAME
from engine.card_table import CardTable, Jobs
from engine.cards import Card, Rank
from engine.computers.simple import easy
from engine.dealing import new_game
from engine.moves import Call, Deal
from engine.presets import CLASSIC
from engine.rules import TARGETS, Length, Rules
from tests import reading
from tests.standin.models import Channel, Interaction, Message, User
from tests.standin.process import Bot, until
from tests.standin.server import Discord

WATCHED = (sys.executable, "-m", "benchmarks.watched", "run")
TARGET_SECONDS = 0.1
REVIEW_SECONDS = 2
MOST_HELD = 70
RESULTS = PLAYERS = 10_000
STRING, MOST_TYPED = 3, 6000  # Discord's limit on an option that states none
# One letter that normalises to 18, starts of rules codes, times in a country of many clocks, and
# piled-up accents.
WORST_TEXTS = ("\ufdfa", "C8 ", "10:30 Russia ", "a\u0301\u0316")

_FREE = CardTable.of({rank: replace(CLASSIC.cards.jobs(rank), cost=0) for rank in Rank})
ENDLESS = replace(CLASSIC, cards=_FREE.giving(Card("QS"), Jobs(cost=1)), target=TARGETS[-1])
HUGE_HANDS = replace(
    ENDLESS, two_decks=True, jokers=True, several=True, runs=True, draws=10, deal=9
)


class Trial:
    def __init__(self, discord: Discord, bot: Bot) -> None:
        self.discord, self.bot = discord, bot
        self.process = psutil.Process(bot.process.pid)
        self.longest = self.longest_review = 0.0

    @asynccontextmanager
    async def timing(self, name: str) -> AsyncIterator[Channel]:
        """Until the bot has come to rest, so that work in the background counts."""
        read = len(self.bot.log)
        yield self.discord.channel(GUILD_ID)
        await self.rest()
        found = re.findall(r"(?m)^stall (\S+) (\S+)$", self.bot.log[read:])
        late, busy = (max((float(each[n]) for each in found), default=0) for n in (0, 1))
        self.longest = max(self.longest, late)
        print(f"{late * 1000:6.0f} {busy * 1000:6.0f}  {name}", flush=True)

    async def rest(self, seconds: float = 0.2) -> None:
        used = -1.0
        while (now := sum(self.process.cpu_times()[:2])) - used > seconds / 4:
            used = now
            await asyncio.sleep(seconds)

    def manager(self) -> User:
        """A new one each time, so that no limit on one person's requests turns any away."""
        return self.discord.user("\ufdfa" * 32, manager=True)

    async def ask(self, user: User, channel: Channel, words: str, **options: Any) -> Message:
        asked: Interaction = await self.discord.command(user, channel, words, **options)
        assert asked.original, f"/{words} got no answer"
        return asked.original

    async def press(self, user: User, message: Message, label: str) -> Message:
        custom_id = reading.lit(message.components)[label]["custom_id"]
        clicked: Interaction = await self.discord.click(user, message, custom_id)
        assert clicked.original, f"{label} got no answer"
        return clicked.original


def every_command(listed: list[Any], above: str = "") -> Iterator[tuple[str, list[Any]]]:
    for each in listed:
        options = each.get("options", [])
        if options and options[0]["type"] == 1:
            yield from every_command(options, f"{each['name']} ")
        else:
            yield above + each["name"], options


def _usual(option: Any) -> object:
    if option["type"] == STRING:
        return "in 1 hour"
    return option.get("max_value", True)


async def typed_options(trial: Trial) -> None:
    for words, options in every_command(trial.discord.commands):
        usual = {each["name"]: _usual(each) for each in options if each.get("required")}
        async with trial.timing(f"/{words}") as channel:
            await trial.ask(trial.manager(), channel, words, **usual)
            for option in (o for o in options if o["type"] == STRING and not o.get("choices")):
                name = option["name"]
                for text in (each * MOST_TYPED for each in WORST_TEXTS):
                    given = usual | {name: text[: option.get("max_length", MOST_TYPED)]}
                    await trial.ask(trial.manager(), channel, words, **given)
                    for length in (100, MOST_TYPED) if option.get("autocomplete") else ():
                        await trial.discord.suggest(
                            trial.manager(), channel, words, name, text[:length]
                        )
                    await trial.rest(0.05)


async def large_league(trial: Trial) -> None:
    regular = User("Player 0", id=1, manager=True)
    async with trial.timing(f"/stats of someone with {RESULTS:,} games") as channel:
        await trial.ask(regular, channel, "stats")
    for words in ("league void", "league restore"):
        async with trial.timing(f"/{words} of all their games") as channel:
            await trial.ask(regular, channel, words, player="Player 0", reason="Testing")


async def huge_hand(trial: Trial) -> None:
    user, code = trial.manager(), rules_code.write(HUGE_HANDS)
    async with trial.timing(f"hints for a hand that grows to {MOST_HELD}, with runs") as channel:
        hand = await trial.ask(user, channel, "eights solo", rules=code, computers=1)

        def way_on() -> str | None:
            draws = "Draw" in reading.lit(hand.components)
            return "Draw" if draws else reading.next_press(hand.components)

        def held() -> int:
            found = re.search(r"Your (\d+) card", reading.words(hand.components))
            return int(found[1]) if found else 0

        while held() < MOST_HELD:
            await trial.press(user, hand, await until(way_on))
            if "Hint" in reading.lit(hand.components):
                await trial.press(user, hand, "Hint")


async def empty_table(trial: Trial) -> None:
    user, code = trial.manager(), rules_code.write(replace(HUGE_HANDS, draws=None))
    async with trial.timing("nine hard computers and a stand-in playing on") as channel:
        options = {"rules": code, "computers": 9, "difficulty": "hard", "pace": "fast"}
        await trial.press(user, await trial.ask(user, channel, "eights start", **options), "Start")
        hand = await until(lambda: next(iter(user.dm.messages.values()), None))
        await until(lambda: reading.next_press(hand.components))
        while label := reading.next_press(hand.components):  # or the game would just be closed
            await trial.press(user, hand, label)
        await trial.ask(user, channel, "eights away")
        await until(lambda: _moves_made(trial, channel) > 500, 60)
        await trial.ask(user, channel, "eights leave")


def _moves_made(trial: Trial, channel: Channel) -> int:
    with closing(sqlite3.connect(trial.bot.database)) as db:
        [(snapshot,)] = db.execute("SELECT snapshot FROM games WHERE channel_id = ?", [channel.id])
    return len(games.parse(snapshot).moves.split())


async def endless_night(trial: Trial) -> None:
    user, code = trial.manager(), rules_code.write(ENDLESS)
    async with trial.timing("playing out a night's match that would hardly end") as channel:
        options = {"when": "in 1 hour", "rules": code, "length": Length.MATCH.value, "rounds": 1}
        await trial.ask(user, channel, "night plan", **options)
        board = await until(lambda: _with(channel, "Sign up"))
        for number in range(5):
            await trial.press(trial.discord.user(f"Guest {number}"), board, "Sign up")
        await trial.ask(user, channel, "night start")
        thread, *_ = await until(lambda: channel.threads)
        await until(lambda: _with(thread, "Replay"), ROUND_SECONDS + 120)
    table = await until(lambda: _with(thread, "Replay"))  # a buried result has been posted again
    async with trial.timing("its replay's last move, and its file"):
        replay = await trial.press(user, table, "Replay")
        await trial.press(user, replay, "Last")
        await trial.press(user, replay, "Get the file")


def _stored_game(trial: Trial, rules: Rules, users: list[User], game_id: str) -> None:
    """A finished one, in which every move is a person's own."""
    players = tuple(Player(user.id, f"Guest {seat}") for seat, user in enumerate(users))
    table = Table(game_id, GUILD_ID, 1, "", users[0].id, players, rules, "ours", Pace.LIVE, "")
    game, rng = Game(table, game_id, new_game(rules, len(users), game_id)[0]), Random(game_id)
    while not game.table.ending:
        view = steps.in_play(game).view(steps.in_play(game).turn.seat)
        game = steps.move(game, easy(view, rng) if view.on_turn else Deal(), 0)
        if not game.table.ending and (late := steps.in_play(game).owes_call) is not None:
            game = steps.move(game, Call(late), 0)
    assert rules is CLASSIC or len(game.moves.split()) >= MOVES_PER_GAME
    with closing(sqlite3.connect(trial.bot.database)) as db, db:
        row = game_id, GUILD_ID, GAME.dump(game)
        db.execute("INSERT INTO games VALUES (?, ?, 0, 'closed', 0, ?)", row)


async def reviews(trial: Trial) -> None:
    crowds = {
        "one player of a game of 10,000 moves, with runs": (HUGE_HANDS, 2, 1, 1),
        "all ten players of such a game": (HUGE_HANDS, 10, 1, 10),
        "ten players of ten classic matches": (CLASSIC, 2, 10, 1),
    }
    for name, (rules, size, tables, asking) in crowds.items():
        channel, replays = trial.discord.channel(GUILD_ID), []
        for number in range(tables):
            users = [trial.manager() for _ in range(size)]
            game_id = f"r{size:02}{tables:02}{number}"
            await asyncio.to_thread(_stored_game, trial, rules, users, game_id)
            for user in users[:asking]:
                replay = await trial.ask(user, channel, "eights replay", game=game_id)
                replays.append((user, replay))
        await trial.rest()
        async with trial.timing(f"reviews for {name}"):
            began, used = time.monotonic(), sum(trial.process.cpu_times()[:2])
            await _all_reviewed(trial, channel, replays)
            waited, used = time.monotonic() - began, sum(trial.process.cpu_times()[:2]) - used
        print(f"{'':15}the last came after {waited:.2f} s, and {used:.2f} s of the bot's CPU time")
        trial.longest_review = max(trial.longest_review, used)


async def _all_reviewed(
    trial: Trial, channel: Channel, replays: list[tuple[User, Message]]
) -> None:
    """A slow one is deferred, and comes as a later message."""

    def shown() -> int:
        return sum("Your review" in reading.words(m.components) for m in channel.messages.values())

    ids = [reading.lit(replay.components)["Review"]["custom_id"] for _, replay in replays]
    clicks = (trial.discord.click(*at, each) for at, each in zip(replays, ids, strict=True))
    await asyncio.gather(*clicks)
    await until(lambda: shown() == len(replays))


def _with(channel: Channel, label: str) -> Message | None:
    return next((m for m in channel.messages.values() if label in reading.lit(m.components)), None)


TRIALS = (typed_options, large_league, huge_hand, empty_table, endless_night, reviews)


async def measure(only: str) -> Trial:
    with TemporaryDirectory() as scratch:
        await fill(Path(scratch) / "eights.db", RESULTS, PLAYERS, regulars=1)
        async with (
            Discord(per_second=100_000, route_calls=1000) as discord,
            Bot(discord, Path(scratch), WATCHED) as bot,
        ):
            trial = Trial(discord, bot)
            await until(lambda: discord.commands and "Ready on" in bot.log)
            await trial.rest(1)
            print("The longest stall in ms, and the most of the loop's own CPU time in one:")
            for run in (each for each in TRIALS if only in each.__name__):
                await run(trial)
            assert "Traceback" not in bot.log, bot.log[-3000:]
    return trial


def main(only: str = "") -> None:
    trial = asyncio.run(measure(only))
    longest = trial.longest
    print(f"Longest: {longest * 1000:.0f} ms. The target is under {TARGET_SECONDS * 1000:.0f}")
    raise typer.Exit(longest >= TARGET_SECONDS or trial.longest_review >= REVIEW_SECONDS)


if __name__ == "__main__":
    typer.run(main)
