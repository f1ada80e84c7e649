"""Prometheus metrics."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.open_tables = Gauge("eights_open_tables", "Lobbies and games", registry=registry)
        self.backlog = Gauge(
            "eights_delivery_backlog", "Calls waiting to be made", registry=registry
        )
        self.invalid_responses = Gauge(
            "eights_invalid_responses",
            "Calls answered 401, 403 or 429 in the last ten minutes. Discord bans at 10,000",
            registry=registry,
        )
        self.calls_paused = Gauge(
            "eights_calls_paused", "1 while no call may be made to Discord", registry=registry
        )
        self.answer_seconds = Histogram(
            "eights_answer_seconds",
            "From receiving an interaction to Discord accepting its answer",
            buckets=(0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3),
            registry=registry,
        )
        self._counted = Counter(
            "eights_counted_calls", "Calls that count against the global limit", registry=registry
        )
        self._limited = Counter("eights_rate_limited", "Calls answered 429", registry=registry)

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[None]:
        server, _ = start_http_server(port, addr=host, registry=self._registry)
        with server:
            try:
                yield
            finally:
                server.shutdown()

    async def count(
        self, call: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """At the socket, so that the library's own retries are seen too."""
        response = await send(call)
        if "Authorization" in call.headers:
            self._counted.inc()
        if response.status == 429:
            self._limited.inc()
        return response
