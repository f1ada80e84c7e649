"""Over random games: leaving never pays, and never costs those who stay."""

from random import Random

import pytest

from bot.services.league.outcome import result_of
from bot.services.league.ratings import START, rate
from bot.services.table import steps
from data.model.people import Person
from data.model.results import POINT, Place
from data.model.table_parts import Ending
from engine.conflicts import conflict
from engine.presets import CLASSIC, PRESETS
from tests.engine.random_games import random_rules
from tests.table.games import course, dealt, leave, step


def places_of(game):
    return {place.user_id: place for place in result_of(game, 0).places}


def random_course(rng):
    rules = random_rules(rng)
    size = rng.choice([size for size in (2, 2, 3, 4, 6) if not conflict(rules, size)])
    games = [dealt(rules, size, str(rng.random()))]
    for _ in range(rng.choice((0, 1, 5, 20, 80))):
        games.append(step(games[-1]))
        if games[-1].table.ending:
            return games[:-1]
    return games


def rating_after(places, weight, ratings):
    return rate(ratings, places, weight, crowded=True)[1].rating.value


def all_go_quiet(game, rng):
    return course(game, idlers=range(10))[-1]


def others_miss_a_turn_too(game, rng):
    while not game.table.ending:
        careless = [s for s, p in enumerate(game.table.players) if p.missed < 2]
        game = step(game, (0, *careless) if game.table.players[0].missed else (0,))
    return game


WAYS_OUT = {
    "leaving": lambda game, rng: course(leave(game, 0))[-1],
    "leaving after another": lambda game, rng: course(leave(game, *game.state.seats[2:3], 0))[-1],
    "leaving before a stop": lambda game, rng: steps.close(leave(game, 0), Ending.STOPPED),
    "idling": lambda game, rng: course(game, idlers=(0,))[-1],
    "idling while others slip": others_miss_a_turn_too,
    "idling with everyone": all_go_quiet,
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_way_out_is_better_than_coming_last(way):
    gone = 0
    for seed in range(25):
        rng = Random(f"{way} {seed}")
        game = WAYS_OUT[way](random_course(rng)[-1], rng)
        result, own = result_of(game, 0), places_of(game)[1]
        ratings = {p.user_id: START._replace(value=rng.gauss(1000, 80)) for p in result.places}
        last = [
            Place(p.user_id, 1 if own.is_against(p) else 2, 0, False, False, True, pair=p.pair)
            for p in result.places
        ]
        lost = rating_after(last, result.weight, ratings)
        got = rating_after(result.places, result.weight, ratings)
        assert own.counts
        gone += own.left_early or bool(game.table.players[0].stand_in)
        if own.left_early or not own.present:
            assert (own.points, own.won, got) == (0, False, pytest.approx(lost))
        else:  # they played most of it, so the cards decide
            player = game.table.players[0]
            assert 2 * player.turns_missed <= player.turns
            assert own.points <= result.players * result.weight * POINT
    assert gone >= 12


@pytest.mark.parametrize("way", [*WAYS_OUT, "stopping"])
def test_against_computers_every_way_out_is_a_loss(way):
    game = dealt(CLASSIC, 1, "seed", computers=2)
    if way == "stopping":
        game = steps.close(game, Ending.STOPPED, Person(1, "P0"))
    else:
        game = WAYS_OUT[way](game, None)
    own = places_of(game)[1]
    assert (own.counts, own.won, own.points) == (True, False, 0)


@pytest.mark.parametrize("preset", ["classic", "family", "countdown"])
@pytest.mark.parametrize("people", [2, 4])
def test_a_walkout_is_worth_nothing_in_the_first_lap_and_a_whole_win_after_it(preset, people):
    for seed in range(3):
        for turn, game in enumerate(course(dealt(PRESETS[preset], people, str(seed)))[:-1]):
            result = result_of(leave(game, *range(1, people)), 0)
            stayer, *leavers = result.places
            whole = (True, True, people * result.weight * POINT)
            assert (stayer.counts, stayer.won, stayer.points) == (
                whole if turn >= people else (False, False, 0)
            )
            assert {(each.counts, each.left_early, each.points) for each in leavers} == {(1, 1, 0)}


def test_eight_who_leave_at_once_cost_the_two_who_play_on_nothing():
    game = leave(dealt(PRESETS["family"], 10, "seed"), *range(2, 10))
    earned = sorted(place.points / POINT for place in places_of(course(game)[-1]).values())
    assert earned == [0] * 8 + [8, 10]
