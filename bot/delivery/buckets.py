"""Keeps discord.py's record of rate limits small.

It holds a bucket for five minutes after each use of a channel, and scans them all for every new
one. With a DM channel for each player, that is thousands.
"""

from discord.http import HTTPClient, Ratelimit

FEW = 256


def forget_spent_buckets(http: HTTPClient) -> None:
    def sweep() -> None:
        if len(http._buckets) >= FEW:
            http._buckets = {key: each for key, each in http._buckets.items() if not _spent(each)}

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def _spent(bucket: Ratelimit) -> bool:
    """Once its window has passed and no call uses it, a new one would behave the same."""
    unused = not bucket.outgoing and not bucket._pending_requests
    return (unused and bucket.is_expired()) or bucket.is_inactive()
