"""Prometheus metrics."""

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.open_tables = Gauge("eights_open_tables", "Lobbies and games", registry=registry)
        self.backlog = Gauge(
            "eights_delivery_backlog", "Calls waiting to be made", registry=registry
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

    def serve(self, port: int) -> None:
        start_http_server(port, addr="127.0.0.1", registry=self._registry)

    def trace(self) -> aiohttp.TraceConfig:
        """Counts at the socket, so that the library's own retries are seen too."""

        async def ended(
            _session: object, _context: object, call: aiohttp.TraceRequestEndParams
        ) -> None:
            if "Authorization" in call.headers:
                self._counted.inc()
            if call.response.status == 429:
                self._limited.inc()

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(ended)
        return trace
