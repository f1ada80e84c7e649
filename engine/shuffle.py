"""Chance, all of it drawn from the game's secret seed.

A keyed hash stands in for `random`, whose sequences may change between Python versions and can
be predicted from their output.
"""

import hashlib
import hmac
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# A seed that begins so deals each round the same cards, however the earlier rounds were played.
FIXED_DEALS = "fixed-"
_SHUFFLES_PER_ROUND = 1_000_000  # more than any round can make


def shuffled(items: Sequence[T], seed: str, purpose: str) -> tuple[T, ...]:
    key = hmac.digest(seed.encode(), purpose.encode(), "sha256")
    lots = struct.unpack(f">{len(items)}Q", hashlib.shake_256(key).digest(8 * len(items)))
    return tuple(items[index] for index in sorted(range(len(items)), key=lots.__getitem__))


def next_deal_number(seed: str, shuffles: int, rounds: int) -> int:
    """Shuffles are numbered in one row, so a reshuffle usually changes every later deal."""
    return rounds * _SHUFFLES_PER_ROUND if seed.startswith(FIXED_DEALS) else shuffles


def seal(seed: str) -> str:
    """Shown before the deal, this ties the table to its seed without giving it away."""
    return hashlib.sha256(seed.encode()).hexdigest()[:32]
