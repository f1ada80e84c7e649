"""The calls to Discord, and what each failure means.

They go through discord.py's request layer, for its rate-limit handling, and not through its
message objects: those cannot edit `@original` by a bare token, drop `allowed_mentions` from some
edits, and parse every reply.
"""

import asyncio
import io
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.screens.parts import Part, Screen

TOKEN_SECONDS = 14.5 * 60  # of Discord's 15 minutes
TIMEOUT_SECONDS = 15
SLOWEST_UPLOAD = 50_000  # bytes a second
EPHEMERAL, _COMPONENTS_V2 = 1 << 6, 1 << 15
_EMOJI_MARKUP = re.compile(r"<:\w+:\d+> ?")

Payload = dict[str, Any]


class Failure(Enum):
    PASSING = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    NO_DM = auto()
    ARCHIVED = auto()
    BAD_BODY = auto()
    ALREADY_ANSWERED = auto()
    REFUSED = auto()


_FAILURES = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    40003: Failure.NO_DM,  # opening DMs too quickly: a turn cannot wait for that to pass
    40060: Failure.ALREADY_ANSWERED,
    50007: Failure.NO_DM,
    50278: Failure.NO_DM,
    50035: Failure.BAD_BODY,
    50083: Failure.ARCHIVED,
}


class Undelivered(Exception):
    """Says only the status and code: the library's own errors can hold a token or a hand."""

    def __init__(self, failure: Failure, detail: str) -> None:
        super().__init__(detail)
        self.failure = failure


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """An answered interaction's credential. Calls made with it are outside the global limit."""

    secret: str
    expires_at: float
    message_id: int | None = None  # None: the message that the answer itself made or rewrote


class Wire:
    def __init__(self, client: discord.Client, art_refused: Callable[[], None]) -> None:
        assert client.application_id is not None
        self._http = client.http
        self._application_id = client.application_id
        self._session = discord.Webhook.partial(self._application_id, "", client=client).session
        self._art_refused = art_refused

    async def respond(self, interaction: discord.Interaction, kind: int, data: Payload) -> None:
        """An answer that holds no screen."""
        await self._call_back(interaction, {"type": kind, "data": data})

    async def respond_by_updating(self, interaction: discord.Interaction, screen: Screen) -> None:
        def call(screen: Screen) -> Awaitable[Any]:
            return self._call_back(interaction, {"type": 7, "data": _payload(screen)})

        await self._show(screen, call)

    async def respond_with_message(
        self, interaction: discord.Interaction, screen: Screen, private: bool
    ) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            body = {"type": 4, "data": _payload(screen, private)}
            return self._call_back(interaction, body, screen, {"with_response": "1"})

        if reply := await self._show(screen, call):
            return int(reply["interaction"]["response_message_id"])
        # Its reply was lost, and an edit is how to learn the message's id.
        return await self.edit_by_token(Token(interaction.token, 0), screen)

    async def follow_up(self, token: Token, screen: Screen, private: bool) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            route = self._token_route("POST", token, "")
            return self._by_token(route, _payload(screen, private), screen, {"wait": "1"})

        return int((await self._show(screen, call))["id"])

    async def edit_by_token(self, token: Token, screen: Screen) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            route = self._token_route(
                "PATCH", token, f"/messages/{token.message_id or '@original'}"
            )
            return self._by_token(route, _payload(screen), screen)

        return int((await self._show(screen, call))["id"])

    async def open_dm(self, user_id: int) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._as_bot(route, {"recipient_id": user_id}))["id"])

    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Repeating a nonce within a few minutes returns the first message, and posts no other."""

        def call(screen: Screen) -> Awaitable[Any]:
            route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
            return self._as_bot(route, _payload(screen) | {"nonce": nonce, "enforce_nonce": True})

        return int((await self._show(screen, call))["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        route = _message_route("PATCH", channel_id, message_id)
        await self._show(screen, lambda screen: self._as_bot(route, _payload(screen)))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._as_bot(_message_route("DELETE", channel_id, message_id), None)

    async def _show(self, screen: Screen, call: Callable[[Screen], Awaitable[Any]]) -> Any:
        """One emoji that Discord dislikes fails a whole message, so that is sent again as text."""
        try:
            return await call(screen)
        except Undelivered as error:
            if error.failure is not Failure.BAD_BODY:
                raise
            as_text = replace(screen, components=list(map(_without_art, screen.components)))
            if as_text == screen:
                raise
        sent = await call(as_text)
        self._art_refused()
        return sent

    async def _call_back(
        self,
        interaction: discord.Interaction,
        body: Payload,
        screen: Screen | None = None,
        params: Payload | None = None,
    ) -> Any:
        """The library does not retry a dropped connection, and there is time for one more try."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        for may_retry in (True, False):
            try:
                return await self._by_token(route, body, screen, params)
            except Undelivered as error:
                if error.failure is Failure.ALREADY_ANSWERED:  # an earlier try did land
                    break
                if not (may_retry and error.failure is Failure.PASSING):
                    raise
        return None

    def _token_route(self, method: str, token: Token, rest: str) -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}" + rest
        return Route(method, path, webhook_id=self._application_id, webhook_token=token.secret)

    async def _by_token(
        self,
        route: Route,
        body: Payload,
        screen: Screen | None = None,
        params: Payload | None = None,
    ) -> Any:
        sent: Payload = _multipart(body, screen) if screen and screen.files else {"payload": body}
        request = async_context.get().request(
            route, self._session, params=params, proxy=self._http.proxy, **sent
        )
        upload = screen.upload_bytes / SLOWEST_UPLOAD if screen else 0
        return await checked(request, TIMEOUT_SECONDS + upload)

    async def _as_bot(self, route: Route, body: Payload | None) -> Any:
        # Timed by aiohttp: cancelling the library in a global 429 would leave its gate shut.
        sent: Payload = {"json": body} if body else {}
        timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
        return await checked(self._http.request(route, timeout=timeout, **sent))


async def checked(request: Awaitable[Any], seconds: float | None = None) -> Any:
    """Turns every way in which a call can fail into Undelivered."""
    try:
        async with asyncio.timeout(seconds):
            return await request
    except discord.HTTPException as error:
        passing = error.status == 429 or error.status >= 500
        failure = _FAILURES.get(error.code, Failure.PASSING if passing else Failure.REFUSED)
        raise Undelivered(failure, f"HTTP {error.status}, code {error.code}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered(Failure.PASSING, type(error).__name__) from None


def _message_route(method: str, channel_id: int, message_id: int) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return Route(method, path, channel_id=channel_id, message_id=message_id)


def _payload(screen: Screen, private: bool = False) -> Payload:
    pinged = [str(screen.mention)] if screen.mention else []
    payload: Payload = {
        "components": screen.components,
        "allowed_mentions": {"parse": [], "users": pinged},
    }
    if screen.plain_text is not None:
        return payload | {"content": screen.plain_text}
    if screen.files:
        payload["attachments"] = [
            {"id": index, "filename": name} for index, (name, _) in enumerate(screen.files)
        ]
    return payload | {"flags": _COMPONENTS_V2 | (EPHEMERAL if private else 0)}


def _multipart(body: Payload, screen: Screen) -> Payload:
    files = [discord.File(io.BytesIO(content), name) for name, content in screen.files]
    fields = [
        {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        for index, file in enumerate(files)
    ]
    return {
        "files": files,
        "multipart": [{"name": "payload_json", "value": json.dumps(body)}, *fields],
    }


def _without_art(part: Part) -> Part:
    if "accessory" in part:
        return _without_art(part["components"][0])
    part = {key: value for key, value in part.items() if key != "emoji"}
    if "content" in part:
        part["content"] = _EMOJI_MARKUP.sub("", part["content"])
    if "components" in part:
        part["components"] = list(map(_without_art, part["components"]))
    return part
