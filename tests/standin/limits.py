"""Rate limits, and the errors that Discord answers with."""

import math
import time
from collections import defaultdict, deque

from aiohttp import web


class Refusal(Exception):
    def __init__(self, status, code=0, headers=None, **body):
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": "Refused by the stand-in", **body}


def _too_many(wait, is_global, code=0):
    return Refusal(429, code, {"Via": "1.1 stand-in"}, retry_after=wait, **{"global": is_global})


class AddressBlock:
    """Cloudflare, in front of every route. It answers in HTML, and bans for invalid requests."""

    def __init__(self):
        self.ban_at = 10_000
        self.calls_while_blocked = 0
        self._ends = 0
        self._invalid = deque()

    def start(self, seconds):
        self._ends = time.monotonic() + seconds

    def note(self, status):
        if status in (401, 403, 429):
            now = time.monotonic()
            self._invalid.append(now)
            while self._invalid[0] < now - 600:
                self._invalid.popleft()
            if len(self._invalid) >= self.ban_at:
                self.start(24 * 3600)

    def response(self):
        """None while the address is not blocked."""
        left = self._ends - time.monotonic()
        if left <= 0:
            return None
        self.calls_while_blocked += 1
        return web.Response(
            status=429,
            text="<!DOCTYPE html><title>Access denied</title>Error 1015",
            content_type="text/html",
            headers={"Retry-After": str(math.ceil(left))},
        )


class OldMessageEdits:
    """Three in six seconds for each channel, of messages over an hour old. No header warns."""

    def __init__(self):
        self._edits = defaultdict(lambda: deque(maxlen=3))

    def spend(self, message):
        now = time.monotonic()
        if now - message.made_at > 3600:
            edits = self._edits[message.channel.id]
            if len(edits) == edits.maxlen and now - edits[0] < 6:
                raise _too_many(edits[0] + 6 - now, is_global=False, code=30046)
            edits.append(now)


class DmOpens:
    """Discord does not publish this limit, so there is none until a test sets one."""

    def __init__(self):
        self.per_ten_seconds = math.inf
        self.tried_at, self._opened_at = [], deque()

    def spend(self):
        now = time.monotonic()
        self.tried_at.append(now)
        while self._opened_at and self._opened_at[0] < now - 10:
            self._opened_at.popleft()
        if len(self._opened_at) >= self.per_ten_seconds:
            raise Refusal(400, 40003)
        self._opened_at.append(now)


class GlobalLimit:
    """Over any one second, which is stricter than counting second by second."""

    def __init__(self, per_second):
        self._calls = deque(maxlen=per_second)

    def spend(self):
        now = time.monotonic()
        if len(self._calls) == self._calls.maxlen and now - self._calls[0] < 1:
            raise _too_many(self._calls[0] + 1 - now, is_global=True)
        self._calls.append(now)


class Buckets:
    def __init__(self, calls, seconds):
        self._calls, self._seconds = calls, seconds
        self._windows = {}

    def spend(self, name, key):
        """Returns the headers that tell the caller what is left."""
        now = time.monotonic()
        ends, used = self._windows.get((name, key), (0, 0))
        if now >= ends:
            ends, used = now + self._seconds, 0
        if used >= self._calls:
            raise _too_many(ends - now, is_global=False)
        self._windows[name, key] = ends, used + 1
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self._calls),
            "X-RateLimit-Remaining": str(self._calls - used - 1),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
