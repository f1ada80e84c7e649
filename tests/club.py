"""A simulated server whose members know only what their messages show."""

import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace

import discord
import simcord
from simcord._dpy_internals import real_monotonic
from simcord.results import ResponseMessage

from bot.client import EightsBot
from bot.screens.words import card_sign
from bot.settings import Settings
from data import games
from engine.cards import Card
from tests import reading

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lee"]


def sign(notation):
    return card_sign(Card(notation))


class Seen:
    """One message, always as it stands now."""

    def __init__(self, message):
        self.message = message
        self.id = message.id

    @property
    def components(self):
        return self.message._message.components  # the public property makes a deep copy

    @property
    def text(self):
        return self.message.content or reading.words(self.components)

    @property
    def labels(self):
        return [button["label"] for button in reading.buttons(self.components)]

    @property
    def lit(self):
        return list(reading.lit(self.components))

    @property
    def cards(self):
        return [label for label in self.labels if reading.CARD_LABEL.fullmatch(label)]

    async def file(self):
        [attachment] = self.message.attachments
        return attachment.filename, await attachment.read()

    def parts(self, kind):
        return [part for part in reading.walk(self.components) if part["type"] == kind]

    def id_of(self, label):
        return reading.lit(self.components)[label]["custom_id"]


class Member:
    def __init__(self, club, name, roles=()):
        self.club, self.name = club, name
        self.user = club.env.create_user(f"user{len(club.members)}", global_name=name)
        self.actor = club.guild.add_member(self.user, roles=roles)
        self.id = self.user.id

    @property
    def dms(self):
        return self.club.messages(self.user.dm_channel)

    @property
    def private(self):
        """What only this member sees in the channel."""
        stored = self.club.env.backend.messages[self.club.channel.id].values()
        return [self.club.seen(m) for m in stored if m.is_ephemeral and m.visible_to(self.id)]

    @property
    def hand(self):
        link = f"/{self.club.channel.id})"
        hands = [
            seen
            for seen in self.dms + self.private
            if (link in seen.text and not seen.message.content and "has moved" not in seen.text)
            or (seen.message.ephemeral and re.match("### (Your turn|.* to play)", seen.text))
            or "Back to my cards" in seen.labels
        ]
        return max(hands, key=lambda seen: seen.id, default=None)

    async def say(self, command, channel=None, **options):
        result = await self.actor.slash(channel or self.club.channel, command, **options)
        return self._answer(result)

    async def tap(self, *labels):
        """Presses buttons on the hand, one after another. A card is given in notation."""
        for label in labels:
            await self.press(self.hand, sign(label) if len(label) == 2 else label)

    async def press(self, seen, label):
        await self.club.wait(0.11)  # nobody clicks ten times a second
        return self._answer(await self._at(seen).click(seen.message, label=label))

    async def press_old(self, seen, custom_id):
        """Presses a button that the client still shows, though the message has changed."""
        stored = self.club.env.backend.get_message(seen.message.channel_id, seen.id)
        data = {"custom_id": custom_id, "component_type": 2}
        return self._answer(
            await simcord.actors._component_interaction(self._at(seen), stored, data)
        )

    async def choose(self, seen, label):
        [(menu, value)] = [
            (menu["custom_id"], option["value"])
            for menu in seen.parts(3)
            for option in menu["options"]
            if option["label"] == label
        ]
        await self.club.wait(0.11)
        return self._answer(await self._at(seen).select(seen.message, [value], custom_id=menu))

    async def move(self, calls=True):
        """Makes one press if the hand asks for one."""
        hand = self.hand
        label = hand and reading.next_press(hand.components, calls)
        if label:
            await self.press(hand, label)
        return bool(label)

    async def suggestions(self, command, option, typed=""):
        choices = await self.actor.autocomplete(self.club.channel, command, option, typed)
        return [choice["value"] for choice in choices]

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages*"
        self.club.env.inject_error("*", path, status=403, code=50007, times=None)

    def _at(self, seen):
        return self.user if seen.message.channel_id == self.user.dm_channel.id else self.actor

    def _answer(self, result):
        assert result.acknowledged, "This interaction failed"
        self.last = result
        return Seen(result.response) if result.response else None


class Club:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        env.backend.edit_bot_profile("Crazy Eights")
        self.guild = env.create_guild("Card club")
        self.channel = self.guild.create_text_channel("cards")
        self.members = []

    def member(self, name=None, **permissions):
        roles = [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))]
        member = Member(self, name or NAMES[len(self.members)], roles if permissions else ())
        self.members.append(member)
        return member

    def people(self, count):
        return [self.member() for _ in range(count)]

    def seen(self, stored):
        return Seen(ResponseMessage(self.env, stored))

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [self.seen(message) for message in stored if not message.is_ephemeral]

    @property
    def table(self):
        marks = ("Game `", "## Crazy Eights", "Next deal", "this lobby", "This lobby")
        return [seen for seen in self.messages() if any(m in seen.text for m in marks)][-1]

    @property
    def game_id(self):
        buttons = self.table.parts(2)
        return (
            buttons[0]["custom_id"].split(":")[1]
            if buttons
            else re.findall(r"`(\w+)`", self.table.text)[0]
        )

    @property
    def over(self):
        return "Rematch" in self.table.labels

    def on_turn(self):
        [name] = re.findall(r"### (.*) to play", self.table.text)
        return next((member for member in self.members if member.name == name), None)

    async def lobby(self, host, *others, **options):
        lobby = await host.say("eights start", **options)
        for other in others:
            await other.press(lobby, "Join")
        return lobby

    async def deal(self, host, *others, **options):
        await host.press(await self.lobby(host, *others, **options), "Start")

    async def play(self, players, until=None, presses=5000):
        """Plays on, by clicks alone, until the game is over or the condition holds."""
        for _ in range(presses):
            if self.over or (until and until()):
                return
            for player in players:
                if await player.move():
                    break
            else:
                await self.wait(1)
        raise AssertionError(f"The table jammed:\n{self.table.text}")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def rig(self, state, computers=0, players=None, **options):
        """Deals a game, and has the bot find this position in its place after a restart."""
        players = players or self.people(len(state.hands) - computers)
        await self.deal(*players, computers=computers, **options)
        game = self.stored()
        rigged = replace(game, table=replace(game.table, rules=state.rules), state=state, events=())
        self.sql("UPDATE games SET snapshot = ? WHERE id = ?", games.dump(rigged), game.table.id)
        await self.restart()
        return players

    def stored(self, game_id=None):
        [(snapshot,)] = self.sql("SELECT snapshot FROM games WHERE id = ?", game_id or self.game_id)
        return games.parse(snapshot)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.settings.eights_database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def restart(self, downtime=0):
        await self.env.bot.close()
        await self.wait(downtime)
        await self.env.restart_bot(EightsBot(self.settings))
        _stop_real_time(self.env)

    async def gateway_event(self, name, *details):
        with self.env._bot_scope():  # so that simcord waits for what the bot does about it
            self.env.bot.dispatch(name, *details)
        await self.env.settle()

    def calls(self, since=0):
        return [f"{call.method} {call.path}" for call in self.env.http_requests[since:]]


def _stop_real_time(env):
    """simcord would sit out a computer's pause in real time. Here only `wait` passes it."""
    call_at = env._runtime.call_at

    def call_much_later(when, *args, **options):
        wait = when - real_monotonic()  # to the bot, the loop's own clock is the virtual one
        return call_at(when if wait < 0.1 else when + 1e6, *args, **options)

    env._runtime = replace(env._runtime, call_at=call_much_later)


@asynccontextmanager
async def open_club(database, **settings):
    settings = Settings(
        _env_file=None, eights_database=database, discord_requests_per_second=10_000, **settings
    )
    async with simcord.run(EightsBot(settings), shard_count=1, settle_timeout=30) as env:
        _stop_real_time(env)
        env._validate_idle = lambda _: 0.001  # it would look for finished work only every 50 ms
        try:
            club = Club(env, settings)
            await env.settle()
            yield club
        finally:
            await env.bot.close()
