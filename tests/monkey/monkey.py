"""A seeded run of random steps against the bot, with every check after each."""

import logging
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from unittest import mock

import discord

from data import rules as rule_sets
from data.core import servers
from data.model.rules import RuleSet
from engine.presets import PRESETS
from engine.view import Phase
from tests import reading
from tests.engine.random_games import random_rules
from tests.monkey import nights
from tests.monkey.checks import Checks, Finding
from tests.monkey.messages import every_message
from tests.monkey.people import People, word_of
from tests.simulated_server import open_server

WAITS = (1.5, 1.5, 4.5, 4.5, 21, 61, 61, 1000)
DOWNTIMES = (0, 5, 3600, 40 * 24 * 3600)
CLOCK_ERRORS = (0, 0, -3600, 400 * 24 * 3600)
MOVES = ("move", "pick", "name_suit", "name_card")  # the kinds of button that lead to a move
PRESSES_FOR_A_MOVE = 40  # more than that, and the table has jammed


async def run(seed, steps, database, moves_to_finish=60):
    """Returns how often each button and command was used. Raises `Finding` with the last steps."""
    with _seeded_secrets(seed):
        async with open_server(database) as server:
            monkey = Monkey(server, Random(seed))
            logging.getLogger().addHandler(monkey.checks)
            try:
                with mock.patch("discord.utils.utcnow", monkey.system_time):
                    await monkey.wander(steps)
                    await monkey.finish_every_game(moves_to_finish)
                    await nights.finish_nights(monkey)
                    monkey.people.chat.check_calls(alone=False)
            except Exception as error:
                error.add_note(f"Seed {seed}, after:\n" + "\n".join(monkey.trail[-12:]))
                raise
            finally:
                logging.getLogger().removeHandler(monkey.checks)
            return monkey.people.used


@contextmanager
def _seeded_secrets(seed):
    rng = Random(f"secrets {seed}")
    with mock.patch.multiple(
        "secrets", choice=rng.choice, token_hex=lambda size=32: rng.randbytes(size).hex()
    ):
        yield


class Monkey:
    def __init__(self, server, rng):
        self.server, self.rng, self.trail = server, rng, []
        self.checks = Checks(server)
        self.checks.follow_bot()
        self.people = People(server, rng, self.checks, self.trail.append)
        self._utcnow, self._clock_error = discord.utils.utcnow, timedelta()

    def system_time(self):
        return self._utcnow() + self._clock_error

    @property
    def games(self):
        return self.server.env.bot.context.open_games

    async def wander(self, steps):
        people = self.people
        weights = {
            people.use_any_control: 36,
            people.type_any_command: 22,
            self.play_somewhere: 18,
            self.open_table: 4,
            self.play_solo: 2,
            self.play_daily: 1,
            lambda: nights.open_night(self): 2,
            self.race: 8,
            self.wait: 5,
            self.restart: 1,
            self.lose_gateway: 1,
            self.freeze: 1,
            self.set_system_clock: 1,
        }
        for _ in range(steps):
            [step] = self.rng.choices(list(weights), list(weights.values()))
            await self._checked(step() if self.games else self.open_table())

    async def finish_every_game(self, moves):
        """By clicks. One that takes more than `moves` is then ended by everyone leaving."""
        for game_id in list(self.games):
            await self._play(game_id, moves)
        for channel in self.people.channels:
            while game := self.games.in_channel(channel.id):
                leaver = self.people.member(next(iter(game.table.people)))
                await self._checked(self.people.type(leaver, channel, "eights leave"))
                if self.games.get(game.table.id) is game:
                    raise Finding(f"Game {game.table.id} cannot be left")

        for member in self.people.everyone:
            while game := self.games.last_played_alone(member.id):
                await self._checked(self.people.type(member, None, "eights leave"))
                await self._press(game.table.id, member, ["leave_game"], private=True)
                if game.table.id in self.games:
                    raise Finding(f"Solo game {game.table.id} cannot be given up")

    async def play_solo(self):
        rng, people = self.rng, self.people
        member, channel = rng.choice(people.everyone), rng.choice([*people.channels, None])
        options = rng.choice(({}, {}, {"rules": "Odd", "computers": rng.randint(1, 4)}))
        await self._checked(people.type(member, channel, "eights solo", **options))
        if game := self.games.solo_of(member.id):
            await self._play(game.table.id, rng.choice((1, 10, 40)))

    async def play_daily(self):
        rng, people = self.rng, self.people
        member, channel = rng.choice(people.everyone), rng.choice([*people.channels, None])
        await self._checked(people.type(member, channel, "eights daily"))
        for game in self.games.of_person(member.id):
            if game.table.daily:
                await self._play(game.table.id, rng.choice((1, 10, 400)))

    async def open_table(self):
        """Random clicks alone would seldom fill a table, or reach odd rules."""
        rng, people, db = self.rng, self.people, self.server.env.bot.context.db
        free = [each for each in people.channels if not self.games.in_channel(each.id)]
        if not free:
            return
        channel, guild_id = rng.choice(free), self.server.guild.id
        async with db.transaction() as tx:
            await servers.ensure(tx, guild_id, self.server.env.now().timestamp())
            await rule_sets.save(tx, guild_id, RuleSet("Odd", random_rules(rng)))
        host, *guests = rng.sample(people.everyone, rng.randint(1, len(people.everyone)))
        pace, computers = rng.choice(("fast", "live", "slow")), rng.choice((0, 0, 1, 2))
        rules = rng.choice(list(PRESETS)) if channel is people.chat.channel else "Odd"
        options = {"rules": rules, "pace": pace, "computers": computers}
        if rng.random() < 0.2:  # with as many computers as make up the pairs
            seats = max(4, (len(guests) + 2) // 2 * 2)
            options |= {"partners": True, "computers": seats - 1 - len(guests)}
        await self._checked(people.type(host, channel, "eights start", **options))
        if game := self.games.in_channel(channel.id):
            for guest in guests:
                await self._press(game.table.id, guest, ["join"])
            if rng.random() < 0.7:
                await self._press(game.table.id, host, ["start"])

    async def play_somewhere(self):
        game = self.rng.choice(list(self.games.values()))
        if game.state:
            await self._play(game.table.id, self.rng.choice((1, 1, 1, 2, 15)))
        else:
            word = self.rng.choice(("join", "start"))
            member = self.rng.choice(self.people.everyone)
            host = self.people.member(game.table.host_id)
            await self._press(game.table.id, member if word == "join" else host, [word])

    async def make_a_move(self, game_id):
        """Whoever the table is waiting for must be able to move it on."""
        before = self.games[game_id].state
        for _ in range(PRESSES_FOR_A_MOVE):
            game = self.games.get(game_id)
            if game is None or game.state.decision != before.decision:
                return
            table, playing = game.table, game.state.phase is Phase.PLAYING
            if table.stands_still:
                await self._end_standstill(table)
                continue
            if not playing:
                user_id = next(each for each in table.present if each not in table.votes.ready)
            elif (player := table.players[game.state.turn.seat]).played_by:
                await self._checked(self.server.wait(1))
                continue
            else:
                user_id = player.user_id
            member = self.people.member(user_id)
            if not await self._press(game_id, member, MOVES if playing else ["next_round"], True):
                await self._ask_for_hand(game_id, member)
        raise Finding(f"Game {game_id} has jammed")

    async def _end_standstill(self, table):
        if table.clock.pause:
            member = self.people.member(table.players[table.clock.pause.wanted_by[0]].user_id)
        else:
            member = self.people.member(next(iter(table.still_in)))
        if not await self._press(table.id, member, ["resume"], True):
            await self._ask_for_hand(table.id, member)

    async def race(self):
        """A click that is overtaken by a move, another click or a timer."""
        await self.people.start_slow_click()
        await self.rng.choice((self._one_move, self.people.use_any_control, self._blink))()
        await self.people.deliver_slow_clicks()

    async def wait(self):
        seconds = self.rng.choice(WAITS)
        self.trail.append(f"{seconds} s pass")
        await self.server.wait(seconds)

    async def restart(self):
        downtime = self.rng.choice(DOWNTIMES)
        self.trail.append(f"The bot is down for {downtime} s")
        self._clock_error = timedelta()  # a login would correct it, but simcord sends no `Date`
        await self.server.restart(downtime)
        self.checks.follow_bot()

    async def lose_gateway(self):
        self.trail.append("The gateway is lost")
        await self.server.gateway_event("shard_disconnect", 0)
        await self.wait()
        await self.server.gateway_event("shard_resumed", 0)

    async def freeze(self):
        seconds = self.rng.choice(WAITS)
        self.trail.append(f"The process stands still for {seconds} s")
        self.server.env.backend.clock.advance(seconds)

    async def set_system_clock(self):
        self._clock_error = timedelta(seconds=self.rng.choice(CLOCK_ERRORS))
        self.trail.append(f"The system clock is now wrong by {self._clock_error}")

    async def _one_move(self):
        await self._play(self.rng.choice(list(self.games)), 1)

    async def _play(self, game_id, moves):
        for _ in range(moves):
            if game_id in self.games and self.games[game_id].state:
                await self.make_a_move(game_id)

    async def _blink(self):
        await self.server.wait(2.5)

    async def _ask_for_hand(self, game_id, member):
        word = self.rng.choice(("hand", "my_hand"))
        if not await self._press(game_id, member, [word], private=word == "hand"):
            await self._checked(self.server.wait(0.2))

    async def _press(self, game_id, member, words, private=False):
        """One of these kinds of button, on the game's newest message that has one."""
        for posted in reversed(every_message(self.server)):
            if posted.reader is (member if private else None) and posted.is_about(game_id):
                offered = [each for each in posted.controls if word_of(each) in words]
                # Someone who drew as often as they played would never go out.
                cards = [c for c in offered if reading.CARD_LABEL.fullmatch(c.get("label", ""))]
                if offered:
                    control = self.rng.choice(cards * 10 + offered)
                    await self._checked(self.people.use(member, posted, control))
                    return True
        return False

    async def _checked(self, step):
        await step
        await self.server.wait(0.11)
        self.checks.run()
        nights.check_nights(self)
