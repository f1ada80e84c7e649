"""The REST API, and the things that people do through it."""

import asyncio
import json
import random
import re
import time
from collections import Counter

from aiohttp import web

from bot.screens.kit.card_images import painters
from tests import reading
from tests.standin.gateway import Gateway
from tests.standin.limits import AddressBlock, Buckets, DmOpens, GlobalLimit, Refusal
from tests.standin.messages import Messages, check_access
from tests.standin.models import (
    APPLICATION_ID,
    BOT,
    EVERYTHING,
    PUBLIC_THREAD,
    TOKEN,
    Channel,
    Interaction,
    User,
    member_json,
    new_id,
    user_json,
)

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60


class Discord:
    def __init__(self, shards=1, round_trip=0.0, per_second=50, route_calls=5, seed=0):
        self.gateway = Gateway(shards)
        self.round_trip, self.per_second = round_trip, per_second
        self.jitter = 0.0  # up to this much more on a request's way in, so that calls overtake
        self.failing_edits = 0.0  # the share that gets a 5xx or a dropped connection
        self.failing_calls = 0.0  # the same for every call but those of the bot's start
        self.block, self.dm_opens = AddressBlock(), DmOpens()
        self.failures = {}  # by method and channel: the status and code of the next few calls
        self.calls = Counter()  # by method and "counted" or "token"
        self.refusals = Counter()  # by status and code
        self.emojis = {name: new_id() for name in painters()}
        self.commands = []
        self.interactions = {}
        self._channels, self._users = {}, {}
        self._global = GlobalLimit(per_second)
        self._routes, self._tokens = Buckets(route_calls, 5), Buckets(route_calls, 2)
        self._new_threads = Buckets(50, 300)  # a guess: waits of minutes are reported
        self._messages = Messages(self.failures)
        self._rng = random.Random(seed)

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._serve, access_log=None), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.address = "127.0.0.1:{1}".format(*self._runner.addresses[0])
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def environment(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self.address}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{self.address}/gateway",
            "DISCORD_REQUESTS_PER_SECOND": str(self.per_second),
            "DISCORD_NEW_DMS_PER_SECOND": str(self.per_second),
        }

    def guild(self, shard=0):
        while self.gateway.shard_of(guild_id := new_id()) != shard:
            pass
        self.gateway.guild_ids.append(guild_id)
        return guild_id

    def channel(self, guild_id, **traits):
        channel = Channel(guild_id, **traits)
        self._channels[channel.id] = channel
        return channel

    def user(self, name, **traits):
        user = User(name, **traits)
        self._users[user.id], self._channels[user.dm.id] = user, user.dm
        return user

    async def add_bot_to(self, thread):
        thread.has_bot = True
        shard = self.gateway.shard_of(thread.guild_id)
        await self.gateway.dispatch(shard, "THREAD_CREATE", thread.json())

    async def describe(self, channel):
        """Its server as a whole, where everyone may do everything. Most tests need only the id."""
        guild_id = str(channel.guild_id)
        guild = {"id": guild_id, "name": "Club", "unavailable": False, "member_count": 1}
        guild |= {"channels": [channel.json()], "members": [member_json(BOT)]}
        guild |= {"roles": [{"id": guild_id, "name": "@everyone", "permissions": EVERYTHING}]}
        await self.gateway.dispatch(self.gateway.shard_of(channel.guild_id), "GUILD_CREATE", guild)

    async def command(self, user, channel, words, **options):
        kinds = {str: 3, int: 4, bool: 5}
        given = [
            {"name": key, "type": kinds[type(value)], "value": value}
            for key, value in options.items()
        ]
        return await self._interact(Interaction(user, channel, _command(words, given), None))

    async def suggest(self, user, channel, words, option, typed):
        data = _command(words, [{"name": option, "type": 3, "value": typed, "focused": True}])
        return await self._interact(Interaction(user, channel, data, None, typing=True))

    async def click(self, user, message, custom_id, choice=None):
        """Discord itself rejects one on what is not there to press: the bot never hears of it."""
        data = {"custom_id": custom_id, "component_type": 2}
        if choice is not None:
            data |= {"component_type": 3, "values": [choice]}
        interaction = Interaction(user, message.channel, data, message)
        usable = (part for part in reading.walk(message.components) if not part.get("disabled"))
        if message.id in message.channel.messages and any(
            part.get("custom_id") == custom_id for part in usable
        ):
            return await self._interact(interaction)
        self.refusals["stale click", 0] += 1
        return interaction

    async def _interact(self, interaction):
        """Returns once it is answered, or its three seconds are up."""
        self.interactions[interaction.token] = interaction
        payload = interaction.json()
        await asyncio.sleep(self.round_trip / 2)
        shard = self.gateway.shard_of(interaction.channel.guild_id)
        await self.gateway.dispatch(shard, "INTERACTION_CREATE", payload)
        timer = asyncio.get_running_loop().call_later(ANSWER_SECONDS, interaction.done.set)
        await interaction.done.wait()
        timer.cancel()
        return interaction

    async def _serve(self, request):
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        try:
            body = await _body(request)
        except ConnectionError:
            return web.Response(status=400)
        await asyncio.sleep(self.round_trip / 2 + self._rng.random() * self.jitter)
        if (blocked := self.block.response()) is not None:
            return blocked
        failing = request.method == "PATCH" and self._rng.random() < self.failing_edits
        # 0 stands for a call that lands, but whose reply is lost with the connection.
        fault = self._rng.choice((500, 502, 503, 0)) if failing else None
        if self.failing_calls and not re.search("applications|gateway|@me$", request.path):
            failing = self._rng.random() < self.failing_calls
            fault = self._rng.choice((500, 503, 504, 0)) if failing else fault
        headers = {}
        try:
            if fault == 504:  # it lands too, but too late for Discord's own proxy
                self._route(request, body, headers)
            if fault:
                raise Refusal(fault)
            status, reply = 200, self._route(request, body, headers)
        except Refusal as refusal:
            status, reply, headers = refusal.status, refusal.body, refusal.headers
            self.refusals[status, reply["code"]] += 1
            self.block.note(status)
        await asyncio.sleep(self.round_trip / 2)
        if fault == 0 and request.transport:
            self.refusals["dropped", 0] += 1
            request.transport.abort()
        if reply is None:
            return web.Response(status=204, headers=headers)
        # Exactly this type: with a charset after it, discord.py would not parse the body.
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)

    def _route(self, request, body, headers):
        method, path = request.method, request.path.split("/")[3:]
        if path[0] in ("interactions", "webhooks"):
            self.calls[method, "token"] += 1
            interaction = self.interactions.get(path[2])
            if path[0] == "interactions":
                return self._answer(interaction, body, "with_response" in request.query)
            return self._by_token(interaction, method, path[4:], body, headers)
        self.calls[method, "counted"] += 1
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refusal(401)
        self._global.spend()
        match method, path:
            case _, ["channels", channel_id, "messages", *message_id]:
                headers |= self._routes.spend(method, channel_id)
                return self._messages.by_channel(
                    self._channels[int(channel_id)], method, message_id, body
                )
            case "POST", ["channels", channel_id, "threads"]:
                parent = self._channels[int(channel_id)]
                headers |= self._new_threads.spend("threads", parent.guild_id)
                traits = {"name": body["name"], "parent_id": parent.id, "owner_id": APPLICATION_ID}
                parent.threads.append(self.channel(parent.guild_id, kind=PUBLIC_THREAD, **traits))
                return parent.threads[-1].json()
            case "GET", ["guilds", guild_id, "threads", "active"]:
                parents = (c for c in self._channels.values() if c.guild_id == int(guild_id))
                return {"threads": [each.json() for parent in parents for each in parent.threads]}
            case "GET", ["guilds", _, "members", user_id]:
                return member_json(user_json(user_id, self._users[int(user_id)].name))
            case "GET", ["channels", channel_id]:
                check_access(self._channels[int(channel_id)])
                return self._channels[int(channel_id)].json()
            case "POST", ["users", "@me", "channels"]:
                self.dm_opens.spend()
                # Its real limit is unpublished. With no headers the library would go one by one.
                headers |= {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49"}
                headers |= {"X-RateLimit-Reset-After": "0.001"}
                return self._users[int(body["recipient_id"])].dm.json()
            case "GET", ["users", "@me"]:
                return BOT
            case "GET", ["oauth2", "applications", "@me"]:
                flags = dict.fromkeys(("bot_public", "bot_require_code_grant"), False)
                texts = dict.fromkeys(("name", "description", "verify_key"), "Eights")
                return {"id": str(APPLICATION_ID), "icon": None, "owner": BOT, **flags, **texts}
            case "GET", ["gateway", "bot"]:
                shards, starts = self.gateway.shards, self.gateway.limit
                return {"url": "ws://127.0.0.1:1", "shards": shards, "session_start_limit": starts}
            case "PUT" | "GET", ["applications", _, "commands"]:
                self.commands = self.commands if body is None else body
                return [each | {"id": 1, "application_id": 1} for each in self.commands]
            case "GET", ["applications", _, "emojis"]:
                return {
                    "items": [{"id": str(id), "name": name} for name, id in self.emojis.items()]
                }
        raise Refusal(404)

    def _answer(self, interaction, body, with_response):
        if interaction is None or time.monotonic() - interaction.made_at > ANSWER_SECONDS:
            raise Refusal(404, 10062)
        if interaction.answered_at:
            raise Refusal(400, 40060)
        data = body.get("data", {})
        if body["type"] in (4, 5):
            interaction.original = self._messages.post(interaction.channel, data)
        else:
            interaction.original = interaction.clicked
            if body["type"] == 7:
                self._messages.write(interaction.clicked, data)
        interaction.answered_at, interaction.answer = time.monotonic(), data.get("components")
        interaction.done.set()
        ids = {"id": str(interaction.id)}
        if interaction.original:
            ids["response_message_id"] = str(interaction.original.id)
        return {"interaction": ids} if with_response else None

    def _by_token(self, interaction, method, message_id, body, headers):
        if interaction is None or not interaction.answered_at:
            raise Refusal(404, 10015)
        if interaction.expired or time.monotonic() - interaction.made_at > TOKEN_SECONDS:
            raise Refusal(401, 50027)
        headers |= self._tokens.spend("token", interaction.id)
        if method == "POST":
            return self._messages.post(interaction.channel, body).json()
        wanted = interaction.original.id if message_id == ["@original"] else int(message_id[0])
        return self._messages.edit(interaction.channel.messages.get(wanted), body).json()


def _command(words, options):
    name, *subcommand = words.split()
    if subcommand:
        options = [{"name": subcommand[0], "type": 1, "options": options}]
    return {"id": "1", "name": name, "type": 1, "options": options}


async def _body(request):
    if request.content_type == "multipart/form-data":
        parts = await request.multipart()
        body = json.loads(await (await parts.next()).text())
        await parts.release()
        return body
    raw = await request.content.read()
    return json.loads(raw) if raw else None
