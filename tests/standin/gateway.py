"""The gateway: a socket for each shard."""

import json
import time

from aiohttp import WSMsgType, web

from tests.standin.models import APPLICATION_ID, BOT


class Gateway:
    def __init__(self, shards):
        self.shards = shards
        self.guild_ids = []
        self.sockets = {}
        self.identifies = self.resumes = 0
        self.identified_at = []
        self.limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.shard_multiple = 1  # what Discord assigns to a large bot
        self.down = False
        self.heartbeats = 0
        self._dead = set()
        self._sequence = 0

    def shard_of(self, guild_id):
        return 0 if guild_id is None else (guild_id >> 22) % self.shards

    async def dispatch(self, shard, event, data):
        """With nobody listening, the event is lost."""
        socket = self.sockets.get(shard)
        if socket is not None and not socket.closed and socket not in self._dead:
            self._sequence += 1
            try:
                await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})
            except ConnectionError:
                return

    def go_silent(self):
        """The connections stay open, and nothing passes either way."""
        self._dead.update(self.sockets.values())

    async def drop(self):
        for socket in list(self.sockets.values()):
            await socket.close(code=4000)

    async def serve(self, request):
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        shard = None
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            if socket in self._dead:
                continue
            message = json.loads(frame.data)
            if message["op"] == 1:
                self.heartbeats += 1
                await socket.send_json({"op": 11})
            elif message["op"] == 2:
                shard, count = message["d"]["shard"]
                if count % self.shard_multiple:
                    await socket.close(code=4010)
                    break
                self.limit["remaining"] -= 1
                self.sockets[shard] = socket
                self.identifies += 1
                self.identified_at.append(time.monotonic())
                await self._ready(shard)
            elif message["op"] == 6:
                shard = int(message["d"]["session_id"])
                self.sockets[shard] = socket
                self.resumes += 1
                await self.dispatch(shard, "RESUMED", {})
            elif message["op"] == 8:
                await self._members(shard, message["d"])
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
        return socket

    async def _members(self, shard, asked):
        """Nobody ever leaves a server here."""
        assert 0 < len(asked["user_ids"]) <= 100
        members = [
            {"user": BOT | {"id": str(each), "bot": False}, "roles": [], "flags": 0}
            for each in asked["user_ids"]
        ]
        chunk = {"guild_id": str(asked["guild_id"]), "nonce": asked["nonce"], "members": members}
        await self.dispatch(
            shard, "GUILD_MEMBERS_CHUNK", chunk | {"chunk_index": 0, "chunk_count": 1}
        )

    async def _ready(self, shard):
        guilds = [str(each) for each in self.guild_ids if self.shard_of(each) == shard]
        ready = {
            "user": BOT,
            "session_id": str(shard),
            # Nothing listens there: a bot given its own gateway address must not follow this.
            "resume_gateway_url": "ws://127.0.0.1:1",
            "shard": [shard, self.shards],
            "application": {"id": str(APPLICATION_ID), "flags": 0},
            "guilds": [{"id": each, "unavailable": True} for each in guilds],
        }
        await self.dispatch(shard, "READY", ready)
        for each in guilds:
            guild = {"id": each, "name": "Club", "unavailable": False, "member_count": 1}
            await self.dispatch(shard, "GUILD_CREATE", guild)
