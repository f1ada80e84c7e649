"""Who is still in a game, and who sits with whom. A state and a view of it know this alike."""

from engine.rules import Rules


class Seats:
    __slots__ = ()

    rules: Rules
    totals: tuple[int, ...]
    direction: int
    leavers: tuple[int, ...]  # the earliest first
    finishers: tuple[int, ...]  # out, while the others play on for places; the first first
    knock_outs: tuple[tuple[int, int], ...]  # a seat that reached the target, and in which round

    @property
    def seats(self) -> list[int]:
        """Those who have not left."""
        return [seat for seat in range(len(self.totals)) if seat not in self.leavers]

    @property
    def knocked_out(self) -> tuple[int, ...]:
        return tuple([seat for seat, _ in self.knock_outs])

    @property
    def placed(self) -> tuple[int, ...]:
        """Those whose game is over though the others play on. Leaving costs them nothing."""
        return self.finishers + self.knocked_out if self.knock_outs else self.finishers

    @property
    def holders(self) -> list[int]:
        """Those who still take turns."""
        placed = self.placed
        return [seat for seat in self.seats if seat not in placed]

    def after(self, seat: int) -> list[int]:
        """The others who take turns, in the order of play from this seat."""
        ring = [*range(seat + 1, len(self.totals)), *range(seat)][:: self.direction]
        gone = self.leavers + self.placed
        return [other for other in ring if other not in gone] if gone else ring

    def partner(self, seat: int) -> int | None:
        return self.rules.partner(seat, len(self.totals))

    def side(self, seat: int) -> tuple[int, ...]:
        return self.rules.side(seat, len(self.totals))

    def sides(self, seats: list[int]) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(map(self.side, seats)))
