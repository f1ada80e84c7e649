"""Whole nights of pure steps, with results by lot."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.services.nights import guests, standings, steps
from data.model.night import FINAL, Attendance, NightEnding, Sitting
from tests.nights.values import begun, play_round


def play_night(night, outcome):
    while not night.ending:
        night = play_round(night, outcome)
    return night


def ranked(scores):
    return tuple(1 + sum(other < own for other in scores) for own in scores)


def lowest_id_wins(user_ids):
    return ranked(user_ids), ()


def closed(places, leavers=()):
    return Sitting(1, 1, "g", 1, tuple(range(len(places))), True, places, leavers)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_first_last_and_the_average_are_worth_the_same_at_any_table(size):
    in_order = closed(tuple(range(1, size + 1)))
    assert (standings.points(in_order, 0), standings.points(in_order, size - 1)) == (12, 0)
    for scores in product(range(3), repeat=size):
        points = [standings.points(closed(ranked(scores)), seat) for seat in range(size)]
        assert sum(points) == 6 * size
        assert ranked([-each for each in points]) == ranked(scores)


def test_leaving_earns_nothing_and_a_table_cut_short_earns_the_average():
    assert [standings.points(closed((1, 2, 3), (0,)), seat) for seat in range(3)] == [0, 12, 6]
    for cut in (
        replace(closed((1, 2, 3), (2,)), **how) for how in ({"void": True}, {"places": ()})
    ):
        assert [standings.points(cut, seat) for seat in range(3)] == [6, 6, 0]


def test_a_night_of_every_size_ends_with_one_winner_who_won_its_final():
    for people in range(4, 201):
        rng = Random(people)

        def by_lot(user_ids, rng=rng):
            leavers = tuple(each for each in user_ids[1:] if rng.random() < 0.03)
            scores = [9 if each in leavers else rng.randrange(6) for each in user_ids]
            return (() if rng.random() < 0.03 else ranked(scores)), leavers

        night = play_night(begun(people, rounds=3 if people < 40 else 2), by_lot)
        assert night.ending is NightEnding.WON
        order = [row.entrant.id for row in standings.finishing_order(night)]
        assert order[0] == night.winner_id
        assert sorted(order) == list(range(1, people + 1))
        for each in night.sittings:
            later = {who for s in night.sittings if s.round > each.round for who in s.user_ids}
            assert not later & set(each.leavers)
        if night.finals and night.finals[-1].decided:
            final = night.finals[-1]
            assert final.places[final.user_ids.index(night.winner_id)] == 1
            points = {row.entrant.id: row.points for row in standings.standings(night)}
            left_out = set(night.who(Attendance.PRESENT)) - set(final.user_ids)
            assert all(points[a] >= points[b] for a in final.user_ids for b in left_out)


def test_ties_go_by_wins_and_then_by_the_strength_of_those_met():
    def table(number, *user_ids):
        return Sitting(number, 1, str(user_ids), 1, user_ids, True, (1, 2, 3))

    tables = table(1, 1, 2, 3), table(1, 4, 5, 6), table(2, 6, 2, 1), table(2, 4, 5, 3)
    rows = standings.standings(replace(begun(6), sittings=tables))
    assert [row.points for row in rows] == [24, 12, 12, 12, 12, 0]
    assert [row.entrant.id for row in rows] == [4, 6, 1, 5, 2, 3]


def test_whoever_tops_the_standings_and_loses_the_final_does_not_win():
    night = begun(8, rounds=1)
    night = play_round(night, lowest_id_wins)
    fourth = standings.lineup(night).user_ids[-1]
    night = play_round(night, lambda _: ((4, 3, 2, 1), ()))
    assert night.winner_id == fourth


def test_a_tied_final_goes_to_the_better_standing():
    night = play_round(begun(8, rounds=1), lowest_id_wins)
    second = standings.lineup(night).user_ids[1]
    assert play_round(night, lambda _: ((4, 1, 1, 3), ())).winner_id == second


@pytest.mark.parametrize("people", [4, 5])
def test_one_table_needs_no_final_unless_the_lead_is_shared(people):
    night = play_night(begun(people), lowest_id_wins)
    assert (night.round, night.finals, night.winner_id) == (3, [], 1)

    night = play_round(begun(people, rounds=1), lambda ids: (ranked([max(i, 2) for i in ids]), ()))
    lineup = standings.lineup(night)
    assert (sorted(lineup.user_ids), lineup.table_numbers) == ([1, 2], [FINAL])


def test_a_night_that_shrinks_to_four_goes_straight_to_its_final():
    night = play_round(begun(6), lambda ids: (ranked(ids), (max(ids),)))
    assert standings.lineup(night).final


def test_a_final_that_is_cut_short_is_dealt_once_more_and_then_the_standings_decide():
    night = play_round(begun(8, rounds=1), lowest_id_wins)
    leader = standings.standings(night)[0].entrant.id
    night = play_night(night, lambda _: ((), ()))
    assert (len(night.finals), night.winner_id) == (2, leader)


def test_a_night_that_everyone_leaves_has_no_winner():
    night = play_night(begun(8), lambda user_ids: ((), user_ids))
    assert (night.ending, night.winner_id) == (NightEnding.DESERTED, None)


def test_a_leader_who_withdraws_in_the_last_round_of_a_small_night_still_wins_it():
    night = steps.dealt(begun(4, rounds=1), [Sitting(1, 1, "g", 1, (1, 2, 3, 4))], 0)
    night = guests.withdraw(night, 1)
    won = replace(night.sittings[0], closed=True, places=(1, 2, 2, 4))
    assert steps.table_closed(night, won, set(), 0).winner_id == 1
