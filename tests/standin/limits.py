"""Rate limits, and the errors that Discord answers with."""

import time
from collections import deque


class Refusal(Exception):
    def __init__(self, status, code=0, headers=None, **body):
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": "Refused by the stand-in", **body}


def _too_many(wait, is_global):
    return Refusal(429, headers={"Via": "1.1 stand-in"}, retry_after=wait, **{"global": is_global})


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
