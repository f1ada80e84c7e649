"""Time zones, as people name them. The first use reads the disk, so call these in a thread.

A `locale` is Discord's, such as "de" or "pt-BR".
"""

from bot.services.league.zones.clocks import clock, is_in_the_us
from bot.services.league.zones.names import (
    candidates,
    find,
    is_only_a_zone,
    label,
    likely,
    matching,
)

__all__ = [
    "candidates",
    "clock",
    "find",
    "is_in_the_us",
    "is_only_a_zone",
    "label",
    "likely",
    "matching",
]
