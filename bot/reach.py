"""The way to Discord: custom addresses, and what to tell the host when it is shut."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route
from yarl import URL

from bot.settings import Settings, Trouble

PATIENCE_SECONDS = 20


def redirect(http: HTTPClient, settings: Settings) -> None:
    """discord.py has no option for either address."""
    if settings.discord_api_url:
        Route.BASE = str(settings.discord_api_url).rstrip("/")
    if settings.discord_gateway_url:
        gateway, dial = URL(str(settings.discord_gateway_url)), http.ws_connect

        # Every connection passes here, also those to the addresses that the gateway hands out.
        async def dial_ours(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
            return await dial(str(gateway.with_query(URL(url).query)), compress=compress)

        http.ws_connect = dial_ours  # type: ignore[method-assign]


async def greet_gateway(http: HTTPClient) -> None:
    """Waits for its hello, but does not identify, which Discord rations.

    The library would retry a gateway that it cannot reach for ever, and never say why.
    """
    with explained("Discord's gateway", "DISCORD_GATEWAY_URL"):
        async with asyncio.timeout(PATIENCE_SECONDS):
            url = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json")
            async with await http.ws_connect(str(url)) as socket:
                await socket.receive_json()


@contextmanager
def explained(what: str = "Discord", setting: str = "DISCORD_API_URL") -> Iterator[None]:
    try:
        yield
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:
            raise Trouble(f"Discord closed the connection, code {error.code}.") from None
        raise Trouble(
            "Discord refused the token. Press Reset Token on the Bot page at "
            "https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        status = getattr(error, "status", "an error")
        raise Trouble(
            f"{what} answered with {status}. See https://discordstatus.com, "
            f"and check {setting} if you have set it."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Trouble(
            f"{what} cannot be reached ({type(error).__name__}). Check this machine's network "
            f"and firewall, and {setting} if you have set it."
        ) from None
