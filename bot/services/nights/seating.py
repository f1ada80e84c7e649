"""Who sits with whom. Pure functions of the people, the earlier tables and a seed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

SMALLEST_TABLE, BEST_TABLE, LARGEST_TABLE = 3, 4, 5
MOST_TABLES = 40
SWAPS = 400  # enough to find the best seating wherever one is known; see the tests


def table_sizes(people: int) -> list[int]:
    """Near four, and never two apart."""
    tables = min((people + BEST_TABLE // 2) // BEST_TABLE, MOST_TABLES)
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seat(people: Iterable[int], earlier: Iterable[Sequence[int]], seed: str) -> list[list[int]]:
    """By lot, so that friends cannot choose each other, and then away from earlier opponents."""
    rng = Random(seed)
    waiting = sorted(people)
    rng.shuffle(waiting)
    tables = [[waiting.pop() for _ in range(size)] for size in table_sizes(len(waiting))]
    if len(tables) > 1:
        met = Counter(pair for table in earlier for pair in permutations(table, 2))
        for _ in range(SWAPS):
            if not _swap_a_repeat(tables, met, rng):
                break
    return tables


def _swap_a_repeat(tables: list[list[int]], met: Counter[tuple[int, int]], rng: Random) -> bool:
    """Moves someone who has met a neighbour before. False if there is nobody like that."""

    def repeats(person: int, table: list[int], without: int) -> int:
        return sum(met[person, other] for other in table if other != without)

    seats = [(table, person) for table in tables for person in table]
    repeating = [(table, person) for table, person in seats if repeats(person, table, person)]
    if not repeating:
        return False
    here, mover = rng.choice(repeating)

    def added(there: list[int], other: int) -> int:
        after = repeats(mover, there, other) + repeats(other, here, mover)
        return after - repeats(mover, here, mover) - repeats(other, there, other)

    rng.shuffle(seats)
    there, other = min((each for each in seats if each[0] is not here), key=lambda s: added(*s))
    if added(there, other) <= 0:  # an even swap can open the way to a better one
        here[here.index(mover)], there[there.index(other)] = other, mover
    return True
