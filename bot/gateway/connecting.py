"""The way to Discord: addresses, proxies, and what to tell the host when it is shut."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.gateway import discord_internals
from bot.settings import Settings, SetupProblem, token_source

PATIENCE_SECONDS = 20
PORTAL = "https://discord.com/developers/applications"


def redirect(client: discord.Client, settings: Settings) -> None:
    discord_internals.route_api(client, settings.discord_api_url, settings.proxy_for)
    discord_internals.route_gateway(client, settings.discord_gateway_url, settings.proxy_for)


@asynccontextmanager
async def logged_in(
    settings: Settings, trace: aiohttp.TraceConfig | None = None
) -> AsyncIterator[tuple[discord.Client, discord.AppInfo]]:
    """A client that only makes calls. It is safe beside a running bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
    intents = discord.Intents(guilds=True)
    async with discord.Client(intents=intents, http_trace=trace) as client:  # type: ignore[arg-type]
        redirect(client, settings)
        with explained():
            async with asyncio.timeout(PATIENCE_SECONDS):
                await client.login(settings.token())
        assert client.application is not None
        yield client, client.application


async def greet_gateway(client: discord.Client) -> None:
    """Waits for its hello, but does not identify, which Discord rations.

    The library would retry a gateway that it cannot reach for ever, and never say why.
    """
    with explained("Discord's gateway", "DISCORD_GATEWAY_URL"):
        async with asyncio.timeout(PATIENCE_SECONDS):
            async with await discord_internals.open_gateway_socket(client) as socket:
                await socket.receive_json()


@contextmanager
def explained(what: str = "Discord", setting: str = "DISCORD_API_URL") -> Iterator[None]:
    """Never quotes aiohttp's own errors, which can hold the proxy's password."""
    try:
        yield
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:
            hint = " Check DISCORD_SHARD_MULTIPLE." if error.code == 4010 else ""
            raise SetupProblem(f"Discord closed the connection, code {error.code}.{hint}") from None
        source = token_source()
        remedy = (
            "Unset DISCORD_TOKEN in the environment to use that one."
            if "overrides" in source
            else f"Press Reset Token on the Bot page at {PORTAL}, and put the new one in "
            "DISCORD_TOKEN."
        )
        raise SetupProblem(f"Discord refused the token from {source}. {remedy}") from None
    except discord.HTTPException as error:
        if error.status == 429 and "Content-Type" not in error.response.headers:
            raise SetupProblem(  # Discord's own has a body
                f"The proxy at {setting} refused a call with 429. Set it to queue calls instead."
            ) from None
        wait = error.response.headers.get("Retry-After", "")
        raise SetupProblem(_bad_answer(what, setting, error.status, wait)) from None
    except aiohttp.WSServerHandshakeError as error:
        wait = error.headers.get("Retry-After", "") if error.headers else ""
        raise SetupProblem(_bad_answer(what, setting, error.status, wait)) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "").rstrip(".")
        raise SetupProblem(
            f"Python does not trust the certificate of {error.host} ({reason}). On macOS, run "
            "Install Certificates.command in Python's folder under Applications. On Linux, "
            "install ca-certificates. If your network inspects traffic, set SSL_CERT_FILE in the "
            "environment to its certificate. Check this machine's date too."
        ) from None
    except aiohttp.ClientHttpProxyError as error:
        remedy = (
            "Put its user and password in HTTPS_PROXY, as in http://user:password@host:3128."
            if error.status == 407
            else "It must allow discord.com and *.discord.gg."
        )
        raise SetupProblem(
            f"The proxy refused to connect to {what}, with {error.status}. {remedy}"
        ) from None
    except aiohttp.ClientProxyConnectionError as error:
        raise SetupProblem(
            f"The proxy at {error.host}:{error.port} cannot be reached. Check HTTPS_PROXY."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise SetupProblem(
            f"{what} cannot be reached ({type(error).__name__}). Check this machine's network "
            f"and firewall, and {setting} or HTTPS_PROXY if you have set them."
        ) from None


def _bad_answer(what: str, setting: str, status: int, retry_after: str) -> str:
    """The library waits out an ordinary 429, and no permission is needed to log in."""
    if status not in (403, 429):
        return (
            f"{what} answered with {status}. See https://discordstatus.com, "
            f"and check {setting} if you have set it."
        )
    wait = f"{math.ceil(int(retry_after) / 60)} min" if retry_after.isdigit() else "up to a day"
    return (
        f"{what} has blocked this machine's address (HTTP {status}). That follows too many "
        "refused calls from any program that shares the address, as on cheap hosting. Leave the "
        f"bot stopped for {wait}, or use another address. The token is not at fault."
    )
