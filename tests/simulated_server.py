"""A simulated server whose members know only what their messages show."""

import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import partial

import discord

from bot import simcord_internals
from bot.client import EightsBot
from bot.screens.kit.card_words import card_sign
from bot.screens.kit.translator import ENGLISH
from bot.services.league.points import weight
from bot.settings import Settings
from data.core import games
from data.db.postgres.url import PostgresUrl
from data.stored.codec import GAME
from engine.cards import Card
from tests import postgres, reading, shortcuts

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lee"]
HUNG_SECONDS = 300  # real ones, for one step: only a bot that never comes to rest takes them


def sign(notation):
    return card_sign(ENGLISH, Card(notation))


class ShownMessage:
    """One message, always as it stands now."""

    def __init__(self, message):
        self.message = message
        self.id = message.id

    @property
    def components(self):
        return simcord_internals.components_of(self.message)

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
    def __init__(self, server, name, roles=()):
        self.server, self.name = server, name
        self.user = server.env.create_user(f"user{len(server.members)}", global_name=name)
        self.actor = server.guild.add_member(self.user, roles=roles)
        self.id = self.user.id
        self.locale = server.usual_locale

    @property
    def dms(self):
        return self.server.messages(self.user.dm_channel)

    @property
    def private(self):
        """What only this member sees in the channel."""
        theirs = simcord_internals.private_messages(
            self.server.env, self.server.channel.id, self.id
        )
        return list(map(ShownMessage, theirs))

    @property
    def hand(self):
        link = f"/{self.server.channel.id})"
        hands = [
            seen
            for seen in self.dms + self.private
            if (link in seen.text and not seen.message.content and "has moved" not in seen.text)
            or (seen.message.ephemeral and re.search("(?m)^### (Your turn|.* to play)", seen.text))
            or (seen.message.ephemeral and "Next round" in seen.labels)
            or "Back to my cards" in seen.labels
        ]
        return max(hands, key=lambda seen: seen.id, default=None)

    async def command(self, command, channel=None, **options):
        await self.server.wait(0.11)
        result = await self.actor.slash(channel or self.server.channel, command, **options)
        return self._answer(result)

    async def tap(self, *labels):
        """Presses buttons on the hand, one after another. A card is given in notation."""
        for label in labels:
            await self.press(self.hand, sign(label) if len(label) == 2 else label)

    async def press(self, seen, label):
        await self.server.wait(0.11)  # nobody clicks ten times a second
        return self._answer(await self._at(seen).click(seen.message, label=label))

    async def host_option(self, lobby, label):
        return await self.press(await self.press(lobby, "Host options"), label)

    def start_press(self, seen, label):
        """A click that Discord accepts now, and that reaches the bot when the result is called.

        Discord itself rejects a click on a button that is no longer on its message, so only a click
        that something overtakes can be stale.
        """
        return partial(self._deliver, seen, seen.id_of(label))

    async def _deliver(self, seen, custom_id):
        env, actor = self.server.env, self._at(seen)
        return self._answer(
            await simcord_internals.click_unchecked(env, actor, seen.message, custom_id)
        )

    async def choose(self, seen, label):
        [(menu, value)] = [
            (menu["custom_id"], option["value"])
            for menu in seen.parts(3)
            for option in menu["options"]
            if option["label"] == label
        ]
        await self.server.wait(0.11)
        return self._answer(await self._at(seen).select(seen.message, [value], custom_id=menu))

    async def invite(self, lobby, *others):
        [label] = [b["label"] for b in lobby.parts(2) if b["custom_id"].startswith("invite_menu")]
        menu = await self.press(lobby, label)
        await self.server.wait(0.11)
        self._answer(await self.actor.select(menu.message, [each.actor for each in others]))
        return menu

    async def move(self, calls=True):
        """Makes one press if the hand asks for one."""
        hand = self.hand
        label = hand and reading.next_press(hand.components, calls)
        if label:
            await self.press(hand, label)
        return bool(label)

    async def suggestions(self, command, option, typed=""):
        await self.server.wait(0.11)
        choices = await self.actor.autocomplete(self.server.channel, command, option, typed)
        return [choice["value"] for choice in choices]

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages*"
        self.server.env.inject_error("*", path, status=403, code=50007, times=None)

    def _at(self, seen):
        return self.user if seen.message.channel_id == self.user.dm_channel.id else self.actor

    def _answer(self, result):
        assert result.acknowledged, "This interaction failed"
        self.last = result
        return ShownMessage(result.response) if result.response else None


class SimulatedServer:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        simcord_internals.name_bot(env, "Crazy Eights")
        self.guild = env.create_guild("Card club")
        self.channel = self.guild.create_text_channel("cards")
        self.members = []
        self.posted = {}  # what `every_message` has read, by id: a long run has thousands
        self.usual_locale = "en-US"  # of members who are added from now on
        simcord_internals.rewrite_interactions(env, self._add_locale)

    def _add_locale(self, payload):
        user_id = int(payload.get("member", payload)["user"]["id"])
        payload["locale"] = next((m.locale for m in self.members if m.id == user_id), "en-US")

    def member(self, name=None, **permissions):
        roles = [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))]
        member = Member(self, name or NAMES[len(self.members)], roles if permissions else ())
        self.members.append(member)
        return member

    def people(self, count):
        return [self.member() for _ in range(count)]

    def messages(self, channel=None):
        public = simcord_internals.public_messages(self.env, (channel or self.channel).id)
        return list(map(ShownMessage, public))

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
        lobby = await host.command("eights start", **options)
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

    async def deal_position(self, state, computers=0, players=None, **options):
        """Deals a game, and has the bot find this position in its place after a restart."""
        players = players or self.people(len(state.hands) - computers)
        await self.deal(*players, computers=computers, **options)
        await self.arrange(state)
        return players

    async def arrange(self, state, game_id=None):
        game = self.stored(game_id)
        stakes = replace(game.table.stakes, weight=weight(state.rules, len(state.hands)))
        table = replace(game.table, rules=state.rules, stakes=stakes)
        arranged = replace(game, table=table, state=state, events=())
        self.sql("UPDATE games SET snapshot = ? WHERE id = ?", GAME.dump(arranged), game.table.id)
        await self.restart()

    def stored(self, game_id=None):
        [(snapshot,)] = self.sql("SELECT snapshot FROM games WHERE id = ?", game_id or self.game_id)
        return games.parse(snapshot)

    def sql(self, statement, *values):
        if isinstance(self.settings.eights_database, PostgresUrl):
            return postgres.query(self.settings.eights_database, statement, *values)
        with closing(sqlite3.connect(self.settings.eights_database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def stop(self):
        # Only what simcord dispatches sees the virtual time, so this is what notes the moment.
        if not self.env.bot.is_closed():
            await self.gateway_event("shard_disconnect", 0)
        await self.env.bot.close()

    async def restart(self, downtime=0):
        await self.stop()
        await self.wait(downtime)
        await self.env.restart_bot(EightsBot(self.settings))

    async def gateway_event(self, name, *details):
        await simcord_internals.dispatch(self.env, name, *details)

    def calls(self, since=0):
        return [f"{call.method} {call.path}" for call in self.env.http_requests[since:]]


@asynccontextmanager
async def open_server(database, **settings):
    settings = Settings(
        _env_file=None,
        eights_database=database,
        discord_requests_per_second=10_000,
        discord_new_dms_per_second=10_000,
        **settings,
    )
    with shortcuts.taken(settings.eights_database):
        async with simcord_internals.run_in_virtual_time(
            EightsBot(settings), shard_count=1, settle_timeout=HUNG_SECONDS
        ) as env:
            try:
                server = SimulatedServer(env, settings)
                await env.settle()
                yield server
            finally:
                await env.bot.close()
