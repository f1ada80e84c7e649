"""A hosted PostgreSQL: the tests' own server behind a proxy on loopback."""

import asyncio
import ssl
import struct
from contextlib import asynccontextmanager, suppress

import trustme

from tests.postgres import PASSWORD
from tests.standin.network import pass_on

ASKS_FOR_TLS = struct.pack("!I", 80877103)
FORWARDED = (b"user", b"database", b"application_name", b"options")


class Proxy:
    """Like Neon's, it ends TLS itself and drops most start-up parameters."""

    def __init__(self, postgres):
        self._socket, self.authority = postgres.folder / ".s.PGSQL.5432", trustme.CA()
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("localhost").configure_cert(self._tls)

    def address(self, options="", host="localhost", before=""):
        return f"postgresql://eights:{PASSWORD}@{before}{host}:{self.port}/league?{options}"

    async def serve(self, reader, writer):
        async def packet():
            return await reader.readexactly(int.from_bytes(await reader.readexactly(4)) - 4)

        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            if (start := await packet()) == ASKS_FOR_TLS:
                writer.write(b"S")
                await writer.start_tls(self._tls)
                start = await packet()
            words = start[4:].split(b"\0")
            pairs = zip(words[::2], words[1::2], strict=False)
            kept = b"".join(b"%s\0%s\0" % pair for pair in pairs if pair[0] in FORWARDED)
            far_reader, far_writer = await asyncio.open_unix_connection(self._socket)
            far_writer.write(struct.pack("!I", len(kept) + 9) + start[:4] + kept + b"\0")
            await asyncio.gather(pass_on(reader, far_writer), pass_on(far_reader, writer))
        writer.close()


@asynccontextmanager
async def behind_proxy(postgres):
    proxy = Proxy(postgres)
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    proxy.port = server.sockets[0].getsockname()[1]
    yield proxy
    server.close()
