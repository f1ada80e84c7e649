"""One message that is kept up to date, and what is known of its delivery."""

import asyncio
from dataclasses import dataclass

from pydantic_core import to_json

from bot.delivery.wire import Token
from bot.screens.hand import AT_EASE, Pose
from bot.screens.parts import Screen
from data.messages import Address


@dataclass(eq=False, slots=True)
class Post:
    address: Address
    token: Token | None = None
    shown: int | None = None  # the fingerprint of what Discord holds, if that is known
    stale: bool = True
    behind_since: float | None = None  # this and the next start afresh with the game's clock
    longest_lag: float = 0
    unsaved: bool = False
    calls: int = 0  # in flight
    overlapped: bool = False  # two calls were in flight, and may have landed in either order
    doubtful: bool = False  # an earlier try may have posted it
    failures: int = 0
    refused: bool = False  # the last failure will not pass by itself
    rest: asyncio.TimerHandle | None = None
    replaces: int = 0  # the message that this one is posted in place of
    displaced: Address | None = None  # a message to delete once this one is posted
    retired: bool = False
    last_screen: Screen | None = None  # of a retired post; without one it is deleted
    pose: Pose = AT_EASE
    posed_at: tuple[int, int] = (-1, -1)  # the decision and the version

    def wake(self) -> None:
        if self.rest:
            self.rest.cancel()
        self.rest = None

    def lag(self, now: float) -> float:
        return 0 if self.behind_since is None else now - self.behind_since

    def catch_up(self, now: float) -> None:
        self.longest_lag, self.behind_since = max(self.longest_lag, self.lag(now)), None


def fingerprint(screen: Screen) -> int:
    return hash((to_json(screen.components), screen.plain_text, screen.mention))
