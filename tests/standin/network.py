"""What can stand between a bot and the stand-in, all on loopback: TLS, and a proxy."""

import asyncio
import ssl
from collections import Counter
from contextlib import suppress

import trustme


class _Relay:
    """A listener that passes each connection's bytes on to a port of this machine."""

    _tls = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            if port := await self._destination(reader, writer):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(pass_on(reader, far_writer), pass_on(far_reader, writer))
        writer.close()


async def pass_on(reader, writer):
    try:
        while data := await reader.read(2**16):
            writer.write(data)
    finally:
        writer.close()


class Encrypted(_Relay):
    """The stand-in behind a certificate that only `authority` vouches for."""

    def __init__(self, discord):
        self._plain_port = int(discord.address.split(":")[1])
        self.authority = trustme.CA()
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("127.0.0.1", "localhost").configure_cert(self._tls)
        self.connections = 0

    def environment(self):
        """The two go by different names, as Discord's do."""
        return {
            "DISCORD_API_URL": f"https://127.0.0.1:{self.port}/api/v10",
            "DISCORD_GATEWAY_URL": f"wss://localhost:{self.port}/gateway",
        }

    async def _destination(self, reader, writer):
        self.connections += 1
        return self._plain_port


class Proxy(_Relay):
    """Asks for a password, and leads only to the given port."""

    CREDENTIALS, _HEADER = "ann:hush", b"Basic YW5uOmh1c2g="

    def __init__(self, port):
        self._only_port = port
        self.tunnels = Counter()  # by host

    async def _destination(self, reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        if self._HEADER not in request:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            return None
        self.tunnels[request.split()[1].decode().split(":")[0]] += 1
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return self._only_port
