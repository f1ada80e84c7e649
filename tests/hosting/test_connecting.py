"""The way to Discord: certificates, proxies and blocked addresses."""

import asyncio
import sys

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.hosting.commands import cli, free_port
from tests.standin.network import Encrypted, Proxy
from tests.standin.players import Players
from tests.standin.process import Bot, until


@pytest.fixture
async def encrypted(discord):
    async with Encrypted(discord) as encrypted:
        yield encrypted


@pytest.fixture
async def proxy(encrypted):
    async with Proxy(encrypted.port) as proxy:
        yield proxy


@pytest.fixture
def proxied(encrypted, proxy, tmp_path):
    encrypted.authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
    return encrypted.environment() | {
        "SSL_CERT_FILE": str(tmp_path / "trusted.pem"),
        "HTTPS_PROXY": f"http://{Proxy.CREDENTIALS}@127.0.0.1:{proxy.port}",
    }


async def test_every_route_and_the_gateway_go_through_the_proxy(
    discord, encrypted, proxy, proxied, tmp_path
):
    group = Players(discord, discord.guild(), size=2)
    async with Bot(discord, tmp_path, **proxied, EIGHTS_LOG_LEVEL="DEBUG") as bot:
        await group.deal()
        await discord.gateway.drop()
        await until(lambda: discord.gateway.resumes)
    assert {kind for _, kind in discord.calls} == {"token", "counted"}
    assert set(proxy.tunnels) == {"127.0.0.1", "localhost"}
    assert proxy.tunnels.total() >= encrypted.connections  # so none came directly
    assert "hush" not in bot.log


@pytest.mark.parametrize(
    ("exempt", "tunnelled"), [("localhost", "127.0.0.1"), ("127.0.0.1", "localhost")]
)
async def test_no_proxy_exempts_one_host_and_not_the_other(
    discord, proxy, proxied, tmp_path, exempt, tunnelled
):
    assert (await cli(discord, tmp_path, "doctor", **proxied, NO_PROXY=exempt))[0] == 0
    assert set(proxy.tunnels) == {tunnelled}


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("http://ann:hushed@127.0.0.1:{proxy}", "with 407. Put its user and password"),
        ("http://ann:hush@127.0.0.1:{nothing}", "cannot be reached. Check HTTPS_PROXY"),
        ("socks5://ann:hush@127.0.0.1:{proxy}", "SOCKS is not supported"),
    ],
)
async def test_a_proxys_fault_is_named_and_its_password_is_not(
    doctor, encrypted, proxy, address, words
):
    address = address.format(proxy=proxy.port, nothing=free_port())
    code, output = await doctor(**encrypted.environment(), HTTPS_PROXY=address)
    assert (code, words in output, "hush" in output) == (1, True, False), output


@pytest.mark.parametrize("setting", ["DISCORD_API_URL", "DISCORD_GATEWAY_URL"])
async def test_an_untrusted_certificate_is_named_with_its_remedy(doctor, encrypted, setting):
    code, output = await doctor(**{setting: encrypted.environment()[setting]})
    assert (code, "Install Certificates.command" in output) == (1, True), output
    assert "firewall" not in output


async def test_a_blocked_address_is_named_with_the_wait_and_is_not_retried(
    discord, doctor, tmp_path
):
    calls = []

    async def blocked(request):
        calls.append(request.path)
        page = {"text": "<html>Error 1015</html>", "content_type": "text/html"}
        return web.Response(status=429, headers={"Retry-After": "3540"}, **page)

    async with RawTestServer(blocked, host="127.0.0.1") as server:
        address = f"127.0.0.1:{server.port}"
        results = [
            await cli(discord, tmp_path, "run", DISCORD_API_URL=f"http://{address}/api"),
            await doctor(DISCORD_GATEWAY_URL=f"ws://{address}/gateway"),
        ]
    for code, output in results:
        assert (code, "blocked this machine's" in output, "59 min" in output) == (1, True, True)
    assert calls == ["/api/users/@me", "/gateway"]


async def test_a_proxys_own_429_is_not_taken_for_a_blocked_address(doctor):
    async def refusing(_):
        return web.Response(status=429, headers={"Retry-After": "0.25"})

    async with RawTestServer(refusing, host="127.0.0.1") as server:
        code, output = await doctor(DISCORD_API_URL=f"http://127.0.0.1:{server.port}/api")
    assert (code, "queue calls" in output, "blocked" in output) == (1, True, False), output


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address")
@pytest.mark.parametrize(
    ("host", "served", "closed"),
    [("", "127.0.0.1", "127.0.0.2"), ("127.0.0.2", "127.0.0.2", "127.0.0.1")],
)
async def test_metrics_listen_only_where_they_are_asked_to(discord, tmp_path, host, served, closed):
    port = free_port()
    async with Bot(discord, tmp_path, EIGHTS_METRICS_PORT=str(port), EIGHTS_METRICS_HOST=host):
        async with aiohttp.request("GET", f"http://{served}:{port}/metrics") as response:
            assert "eights_open_tables" in await response.text()
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection(closed, port)
