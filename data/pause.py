"""A slow game's pause: proposed, running, or neither."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pause:
    days: int = 0  # 0: none is proposed or running
    wanted_by: tuple[int, ...] = ()  # seats, the proposer's first
    until: float = 0  # 0: it is not running
    asked_at: float = 0
    taken: int = 0  # in the whole game

    @property
    def is_running(self) -> bool:
        return self.until > 0

    @property
    def is_proposed(self) -> bool:
        return self.days > 0 and not self.is_running

    def dropped(self) -> "Pause":
        return Pause(asked_at=self.asked_at, taken=self.taken)
