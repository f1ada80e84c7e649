"""The limits that Discord states in its answers. It publishes them nowhere else."""

import re

import aiohttp


class RateLimitsSeen:
    def __init__(self) -> None:
        self.by_route: dict[str, str] = {}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note)

    async def _note(
        self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        headers = call.response.headers
        calls, seconds = headers.get("X-RateLimit-Limit"), headers.get("X-RateLimit-Reset-After")
        if calls and seconds:
            path = re.sub(r"\d+", "ID", re.sub(r"^/api(/v\d+)?", "", call.url.path))
            # A route's first answer shows its whole window.
            self.by_route.setdefault(f"{call.method} {path}", f"{calls} in {float(seconds):.3g} s")
