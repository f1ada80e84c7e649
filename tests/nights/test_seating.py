from collections import Counter
from itertools import combinations

import pytest

from bot.services.nights.seating import seat, table_sizes

EVERY_SIZE = range(3, 201)


def rounds_for(people, rounds, seed="seed"):
    tables = []
    for number in range(rounds):
        tables += seat(range(people), tables, f"{seed} {number}")
    return tables


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


def test_tables_seat_three_to_five_and_never_differ_by_two():
    for people in EVERY_SIZE:
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert 3 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)


def test_everyone_sits_once_a_round_and_from_15_up_meets_nobody_twice_in_three():
    for people in EVERY_SIZE:
        tables, sizes = rounds_for(people, 3), table_sizes(people)
        assert list(map(len, tables)) == sizes * 3
        for start in range(0, len(tables), len(sizes)):
            seated = [person for table in tables[start : start + len(sizes)] for person in table]
            assert sorted(seated) == list(range(people))
        # A table of five cannot be filled from four earlier tables without a repeat.
        if people >= 15 and max(sizes) <= len(sizes):
            assert repeats(tables) == 0, people


def every_seating(people, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(people, sizes[0]):
        for rest in every_seating([p for p in people if p not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize("people", range(6, 11))
def test_a_small_night_repeats_no_more_than_the_best_of_all_seatings(people):
    earlier = rounds_for(people, 2)

    def meetings_again(tables):
        pairs = [set(pair) for table in tables for pair in combinations(table, 2)]
        return sum(pair <= set(table) for pair in pairs for table in earlier)

    best = min(map(meetings_again, every_seating(range(people), table_sizes(people))))
    assert meetings_again(seat(range(people), earlier, "third")) == best


def test_the_seed_decides_and_the_order_of_signing_up_does_not():
    assert seat(range(20), [], "a") == seat(reversed(range(20)), [], "a")
    assert seat(range(20), [], "a") != seat(range(20), [], "b")
