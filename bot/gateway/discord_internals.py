"""All that leans on the internals of discord.py. Check this file when raising that pin."""

from collections.abc import Awaitable, Callable
from copy import copy
from math import inf
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket
from discord.http import HTTPClient, Ratelimit, Route
from discord.webhook.async_ import async_context
from pydantic import AnyUrl
from yarl import URL

MAX_BUCKETS = 256
_SESSION = "_HTTPClient__session"

ProxyFor = Callable[[URL], str | None]


def route_api(client: discord.Client, address: AnyUrl | None, proxy_for: ProxyFor) -> None:
    if address:
        Route.BASE = str(address).rstrip("/")
    client.http.proxy = proxy_for(URL(Route.BASE))


def route_gateway(client: discord.Client, address: AnyUrl | None, proxy_for: ProxyFor) -> None:
    # Every connection passes here, also those to the addresses that the gateway hands out.
    async def dial(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        target = URL(str(address)).with_query(URL(url).query) if address else URL(url)
        http = copy(client.http)  # the library has one proxy, and NO_PROXY goes by host
        http.proxy = proxy_for(target)
        return await HTTPClient.ws_connect(http, str(target), compress=compress)

    client.http.ws_connect = dial  # type: ignore[method-assign]


async def open_gateway_socket(client: discord.Client) -> aiohttp.ClientWebSocketResponse:
    url = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json")
    return await client.http.ws_connect(str(url))


class ShardSocket:
    """One shard's connection to the gateway."""

    def __init__(self, socket: DiscordWebSocket) -> None:
        self._socket = socket

    @classmethod
    def all_of(cls, client: discord.AutoShardedClient) -> list["ShardSocket"]:
        """A simulated Discord has none."""
        sockets = (shard._parent.ws for shard in client.shards.values())
        return [cls(socket) for socket in sockets if isinstance(socket, DiscordWebSocket)]

    @property
    def heard_at(self) -> float:
        """By `time.perf_counter`. A socket that is closed has heard nothing."""
        keep_alive = self._socket._keep_alive
        return keep_alive._last_recv if keep_alive else -inf

    async def send_heartbeat(self) -> None:
        if keep_alive := self._socket._keep_alive:
            await self._socket.send_as_json(keep_alive.beat())


def through_bot_user(interaction: discord.Interaction) -> bool:
    """Discord gives 0 as the server that installed the bot only in a DM with the bot itself."""
    return interaction._integration_owners.get(0) == 0


def allowed_in(channel: discord.abc.GuildChannel) -> dict[int, int]:
    """The bits that each overwrite allows, by its role or member. `overwrites` is far slower."""
    return {each.id: each.allow for each in channel._overwrites}


def watch_calls(client: discord.Client, *middlewares: aiohttp.ClientMiddlewareType) -> None:
    """All that follow the check of the token. The library offers only tracing, which costs more."""
    http, log_in = client.http, client.http.static_login

    async def static_login(token: str) -> Any:
        user = await log_in(token)
        vars(http)[_SESSION].detach()
        vars(http)[_SESSION] = aiohttp.ClientSession(
            connector=http.connector,
            ws_response_class=DiscordClientWebSocketResponse,
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=middlewares,
        )
        return user

    http.static_login = static_login  # type: ignore[method-assign]


def forget_spent_buckets(client: discord.Client) -> None:
    """Keeps the library's record of rate limits small.

    It holds a bucket for five minutes after each use of a channel, and scans them all for every
    new one. With a DM channel for each player, that is thousands.
    """
    http = client.http

    def sweep() -> None:
        if len(http._buckets) >= MAX_BUCKETS:
            http._buckets = {key: each for key, each in http._buckets.items() if not _spent(each)}

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def _spent(bucket: Ratelimit) -> bool:
    """Once its window has passed and no call uses it, a new one would behave the same."""
    unused = not bucket.outgoing and not bucket._pending_requests
    return (unused and bucket.is_expired()) or bucket.is_inactive()


def trim_events(client: discord.Client, name: str, trim: Callable[[Any], Any]) -> None:
    """The library gets each gateway event of this name as `trim` returns it."""
    parsers = client._connection.parsers
    parse = parsers[name]
    parsers[name] = lambda event: parse(trim(event))


class RawInteractions:
    """Takes each interaction from the gateway, before the library acts on it."""

    def __init__(self, client: discord.Client, arrived: Callable[[Any], None]) -> None:
        self._state = client._connection
        self.handle = self._state.parsers["INTERACTION_CREATE"]
        self._state.parsers["INTERACTION_CREATE"] = arrived

    def read(self, payload: Any) -> discord.Interaction:
        return discord.Interaction(data=payload, state=self._state)


class RawRequests:
    """The library's request layer, which handles rate limits, without its message objects.

    Those cannot edit `@original` by a bare token, drop `allowed_mentions` from some edits, and
    parse every reply. `ids` fill the path's braces, and their names choose the rate-limit bucket.
    """

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http
        self._session = discord.Webhook.partial(0, "", client=client).session

    def as_bot(self, method: str, path: str, ids: dict[str, Any], **options: Any) -> Awaitable[Any]:
        return self._http.request(Route(method, path, **ids), **options)

    def by_token(
        self, method: str, path: str, ids: dict[str, Any], **options: Any
    ) -> Awaitable[Any]:
        http, route = self._http, Route(method, path, **ids)
        return async_context.get().request(
            route, self._session, proxy=http.proxy, proxy_auth=http.proxy_auth, **options
        )
