"""The calls to Discord, and what each failure means."""

import asyncio
import io
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from bot.gateway.discord_internals import RawRequests
from bot.screens.kit.components import Screen

TOKEN_SECONDS = 14.5 * 60  # of Discord's 15 minutes
TIMEOUT_SECONDS = 15
SLOWEST_UPLOAD = 50_000  # bytes a second
EPHEMERAL, _COMPONENTS_V2 = 1 << 6, 1 << 15
_PUBLIC_THREAD = 11
_AUTOMOD = 200000

Payload = dict[str, Any]
Route = tuple[str, str, Payload]  # the method, the path, and the ids that fill its braces


class Failure(Enum):
    TEMPORARY = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    MEMBER_GONE = auto()
    DMS_CLOSED = auto()
    DMS_OPENED_TOO_FAST = auto()
    EDITED_TOO_OFTEN = auto()
    ARCHIVED = auto()
    BAD_BODY = auto()
    ALREADY_ANSWERED = auto()
    PERMANENT = auto()


_FAILURES = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10007: Failure.MEMBER_GONE,
    10008: Failure.MESSAGE_GONE,
    10013: Failure.MEMBER_GONE,
    40003: Failure.DMS_OPENED_TOO_FAST,
    40004: Failure.TEMPORARY,  # sending is disabled for now
    40006: Failure.TEMPORARY,  # the feature is disabled for now
    40060: Failure.ALREADY_ANSWERED,
    40333: Failure.TEMPORARY,  # Cloudflare has stopped the request
    50007: Failure.DMS_CLOSED,
    50278: Failure.DMS_CLOSED,
    50035: Failure.BAD_BODY,
    50083: Failure.ARCHIVED,
}


class Undelivered(Exception):
    """Says only the status and code: the library's own errors can hold a token or a hand."""

    def __init__(self, failure: Failure, detail: str, retry_after: float = 0) -> None:
        super().__init__(detail)
        self.retry_after = retry_after
        self.failure = failure


class Blocked(Undelivered):
    """By a server's AutoMod."""

    def __init__(self, *, hidden: bool) -> None:
        """`hidden`: it was accepted, and shown only to the person whose token the call used."""
        super().__init__(Failure.PERMANENT, f"AutoMod {'hid' if hidden else 'refused'} it")
        self.hidden = hidden


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """An answered interaction's credential. Calls made with it are outside the global limit."""

    secret: str
    expires_at: float
    message_id: int | None = None  # None: the message that the answer itself made or rewrote

    @property
    def message_path(self) -> str:
        return f"/messages/{self.message_id or '@original'}"


class DiscordApi:
    def __init__(self, client: discord.Client, art_refused: Callable[[], None]) -> None:
        assert client.application_id is not None and client.user is not None
        self._user_id = client.user.id
        self._requests = RawRequests(client)
        self._application_id = client.application_id
        self._art_refused = art_refused

    async def respond(self, interaction: discord.Interaction, kind: int, data: Payload) -> None:
        """An answer that holds no screen."""
        await self._call_back(interaction, {"type": kind, "data": data})

    async def respond_by_updating(self, interaction: discord.Interaction, screen: Screen) -> None:
        def call(screen: Screen) -> Awaitable[Any]:
            return self._call_back(interaction, {"type": 7, "data": _payload(screen)})

        await self._show(screen, call)

    async def respond_with_message(
        self, interaction: discord.Interaction, screen: Screen, *, private: bool
    ) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            body = {"type": 4, "data": _payload(screen, private=private)}
            return self._call_back(interaction, body, screen, {"with_response": "1"})

        if reply := await self._show(screen, call):
            answered = reply["interaction"]
            if answered.get("response_message_ephemeral") and not private:
                raise Blocked(hidden=True)
            return int(answered["response_message_id"])
        # Its reply was lost, and an edit is how to learn the message's id.
        return await self.edit_by_token(Token(interaction.token, 0), screen)

    async def follow_up(self, token: Token, screen: Screen, *, private: bool) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            route = self._token_route("POST", token, "")
            return self._by_token(route, _payload(screen, private=private), screen, {"wait": "1"})

        posted = await self._show(screen, call)
        if posted.get("flags", 0) & EPHEMERAL and not private:
            raise Blocked(hidden=True)
        return int(posted["id"])

    async def edit_by_token(self, token: Token, screen: Screen) -> int:
        def call(screen: Screen) -> Awaitable[Any]:
            route = self._token_route("PATCH", token, token.message_path)
            return self._by_token(route, _payload(screen), screen)

        return int((await self._show(screen, call))["id"])

    async def delete_by_token(self, token: Token) -> None:
        route = self._token_route("DELETE", token, token.message_path)
        await checked(self._requests.by_token(*route), TIMEOUT_SECONDS)

    async def open_dm(self, user_id: int) -> int:
        route = "POST", "/users/@me/channels", Payload()
        return int((await self._as_bot(route, {"recipient_id": user_id}))["id"])

    async def newest_message_id(self, channel_id: int) -> int:
        """The message itself is not read, and may have been deleted."""
        route = "GET", "/channels/{channel_id}", {"channel_id": channel_id}
        return int((await self._as_bot(route, None)).get("last_message_id") or 0)

    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Repeating a nonce within a few minutes returns the first message, and posts no other."""

        def call(screen: Screen) -> Awaitable[Any]:
            route = "POST", "/channels/{channel_id}/messages", {"channel_id": channel_id}
            return self._as_bot(route, _payload(screen) | {"nonce": nonce, "enforce_nonce": True})

        return int((await self._show(screen, call))["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        route = _message_route("PATCH", channel_id, message_id)
        await self._show(screen, lambda screen: self._as_bot(route, _payload(screen)))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._as_bot(_message_route("DELETE", channel_id, message_id), None)

    async def roles_of(self, guild_id: int, user_id: int) -> set[int]:
        ids = {"guild_id": guild_id, "user_id": user_id}
        member = await self._as_bot(("GET", "/guilds/{guild_id}/members/{user_id}", ids), None)
        return set(map(int, member["roles"]))

    async def set_role(self, guild_id: int, user_id: int, role_id: int, *, held: bool) -> None:
        path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
        ids = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
        await self._as_bot(("PUT" if held else "DELETE", path, ids), None)

    async def allowed_by_overwrites(self, guild_id: int, role_id: int) -> dict[int, int]:
        """The role's permission bits in each channel or category that has any of its own."""
        route = "GET", "/guilds/{guild_id}/channels", {"guild_id": guild_id}
        return {
            int(channel["id"]): int(overwrite["allow"])
            for channel in await self._as_bot(route, None)
            for overwrite in channel.get("permission_overwrites", ())
            if int(overwrite["id"]) == role_id
        }

    async def own_threads(self, guild_id: int, channel_id: int) -> list[tuple[int, str]]:
        """The ids and names of the bot's threads in a channel that are active and not locked."""
        route = "GET", "/guilds/{guild_id}/threads/active", {"guild_id": guild_id}
        return [
            (int(thread["id"]), thread["name"])
            for thread in (await self._as_bot(route, None))["threads"]
            if (int(thread["parent_id"]), int(thread["owner_id"])) == (channel_id, self._user_id)
            and not thread["thread_metadata"].get("locked")
        ]

    async def make_thread(self, channel_id: int, name: str) -> int:
        """It has no nonce, so a call that may have landed is never repeated here."""
        route = "POST", "/channels/{channel_id}/threads", {"channel_id": channel_id}
        body = {"name": name, "type": _PUBLIC_THREAD, "auto_archive_duration": 60}
        return int((await self._as_bot(route, body, raise_for_status=_no_second_try))["id"])

    async def own_events(self, guild_id: int) -> list[Payload]:
        listed = await self._as_bot(_event_route("GET", guild_id), None)
        return [each for each in listed if each.get("creator_id") == str(self._user_id)]

    async def make_event(self, guild_id: int, event: Payload) -> None:
        """It has no nonce either."""
        await self._as_bot(_event_route("POST", guild_id), event, raise_for_status=_no_second_try)

    async def edit_event(self, guild_id: int, event_id: str, changes: Payload) -> None:
        await self._as_bot(_event_route("PATCH", guild_id, event_id), changes)

    async def delete_event(self, guild_id: int, event_id: str) -> None:
        await self._as_bot(_event_route("DELETE", guild_id, event_id), None)

    async def _show(self, screen: Screen, call: Callable[[Screen], Awaitable[Any]]) -> Any:
        """One emoji that Discord dislikes fails a whole message, so that is sent again as text."""
        try:
            return await call(screen)
        except Undelivered as error:
            if error.failure is not Failure.BAD_BODY:
                raise
            as_text = screen.without_art()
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
        route = "POST", path, {"webhook_id": interaction.id, "webhook_token": interaction.token}
        for may_retry in (True, False):
            try:
                return await self._by_token(route, body, screen, params)
            except Undelivered as error:
                if error.failure is Failure.ALREADY_ANSWERED:  # an earlier try did land
                    break
                if not (may_retry and error.failure is Failure.TEMPORARY):
                    raise
        return None

    def _token_route(self, method: str, token: Token, rest: str) -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}" + rest
        return method, path, {"webhook_id": self._application_id, "webhook_token": token.secret}

    async def _by_token(
        self,
        route: Route,
        body: Payload,
        screen: Screen | None = None,
        params: Payload | None = None,
    ) -> Any:
        sent: Payload = _multipart(body, screen) if screen and screen.files else {"payload": body}
        request = self._requests.by_token(*route, params=params, **sent)
        upload = screen.upload_bytes / SLOWEST_UPLOAD if screen else 0
        return await checked(request, TIMEOUT_SECONDS + upload)

    async def _as_bot(self, route: Route, body: Payload | None, **options: Any) -> Any:
        # Timed by aiohttp: cancelling the library in a global 429 would leave its gate shut.
        sent: Payload = options | ({"json": body} if body else {})
        timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
        return await checked(self._requests.as_bot(*route, timeout=timeout, **sent))


async def _no_second_try(response: aiohttp.ClientResponse) -> None:
    """Raises before the library sees a server error, which it would answer by calling again."""
    if response.status >= 500:
        response.raise_for_status()


async def checked(request: Awaitable[Any], seconds: float | None = None) -> Any:
    """Turns every way in which a call can fail into Undelivered."""
    try:
        async with asyncio.timeout(seconds):
            return await request
    except discord.HTTPException as error:
        if error.code == _AUTOMOD:
            raise Blocked(hidden=False) from None
        temporary = error.status in (408, 429) or error.status >= 500
        failure = _FAILURES.get(error.code, Failure.TEMPORARY if temporary else Failure.PERMANENT)
        raise Undelivered(failure, f"HTTP {error.status}, code {error.code}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered(Failure.TEMPORARY, type(error).__name__) from None


def _message_route(method: str, channel_id: int, message_id: int) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return method, path, {"channel_id": channel_id, "message_id": message_id}


def _event_route(method: str, guild_id: int, event_id: str = "") -> Route:
    path = "/guilds/{guild_id}/scheduled-events" + ("/{event_id}" if event_id else "")
    return method, path, {"guild_id": guild_id, "event_id": event_id}


def _payload(screen: Screen, *, private: bool = False) -> Payload:
    pinged = list(map(str, screen.mentions))
    payload: Payload = {
        "components": screen.components,
        "allowed_mentions": {"parse": [], "users": pinged},
    }
    if screen.role_mention:
        payload["allowed_mentions"]["roles"] = [str(screen.role_mention)]
    if screen.plain_text is not None:
        return payload | {"content": screen.plain_text} | ({"flags": EPHEMERAL} if private else {})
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
