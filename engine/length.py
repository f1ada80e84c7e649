"""Roughly how many turns a game takes, under any rules.

Playing trial games would hold up a lobby at each change, so this is a formula, fitted to such games
by benchmarks/game_length.py.
"""

from functools import lru_cache
from math import exp, log

from engine.card_table import Jobs
from engine.goals import FixedRounds, KnockOut, Match, OneRound
from engine.rules import FIRST_LEVEL, AfterDraw, AfterPenalty, Penalties, Rules

ENDLESS_DRAWS = 8  # drawing until a card plays is about as long as this many

WEIGHTS = {
    "base": 1.585,
    "players": 0.475,
    "hand": 0.692,
    "deck": 0.419,
    "wilds": -1.956,
    "skips": -0.263,
    "no going out": 0.079,
    "penalties": 0.527,
    "penalties in a crowd": 0.146,
    "penalties end the turn": -0.115,
    "penalties paid first": -0.076,
    "draws": 0.219,
    "draws in a crowd": -0.034,
    "drawn cards wait": 0.055,
    "no reshuffle": -0.118,
    "several": -0.402,
    "runs": -0.193,
    "play on": 0.537,
    "match": 0.677,
    "rounds": 1.326,
    "match in a crowd": -0.470,
    "match with penalties": -0.693,
    "match of pairs": -0.381,
    "knock-out": 0.455,
    "melees": -0.208,
    "levels": 4.533,
    "hand with levels": -1.241,
    "levels in a crowd": 0.198,
}


@lru_cache(maxsize=512)
def expected_turns(rules: Rules, players: int) -> int:
    weighed = sum(WEIGHTS[name] * amount for name, amount in features(rules, players).items())
    return max(players, round(fixed_rounds(rules, players) * exp(weighed)))


def fixed_rounds(rules: Rules, players: int) -> int:
    return rules.goal.length(players) if isinstance(rules.goal, FixedRounds) else 1


def features(rules: Rules, players: int) -> dict[str, float]:
    goal, deck = rules.goal, rules.deck
    jobs = [rules.pack(FIRST_LEVEL).jobs[card] for card in deck]
    penalties = log(1 + 4 * sum(_drawn_for(each, players) for each in jobs) / len(deck))
    deals = [rules.hand_size(players, number + 1) for number in range(fixed_rounds(rules, players))]
    hand, crowd = log(sum(deals) / len(deals)), log(players)
    is_match = isinstance(goal, Match)
    # How many cards a player must be left with, over all its rounds, for a match to end.
    cards_to_lose = rules.target * len(deck) / max(sum(map(rules.cost, deck)), 1)
    rounds = log(1 + cards_to_lose / 5) * is_match
    return {
        "base": 1,
        "players": crowd,
        "hand": hand,
        "deck": log(len(deck) / 52),
        "wilds": sum(each.wild for each in jobs) / len(deck),
        "skips": sum(each.skip or each.again for each in jobs) / len(deck),
        "no going out": sum(each.no_going_out for each in jobs) / len(deck),
        "penalties": penalties,
        "penalties in a crowd": penalties * crowd,
        "penalties end the turn": penalties * (rules.after_penalty is AfterPenalty.TURN_ENDS),
        "penalties paid first": penalties * (rules.penalties is Penalties.PAID_FIRST),
        "draws": log(rules.draws or ENDLESS_DRAWS),
        "draws in a crowd": log(rules.draws or ENDLESS_DRAWS) * crowd,
        "drawn cards wait": rules.after_draw is AfterDraw.WAITS,
        "no reshuffle": not rules.reshuffle,
        "several": rules.several,
        "runs": rules.runs,
        "play on": log(players - 1) * (isinstance(goal, OneRound) and goal.play_on),
        "match": is_match,
        "rounds": rounds,
        "match in a crowd": crowd * is_match,
        "match with penalties": penalties * is_match,
        "match of pairs": is_match and rules.partners,
        "knock-out": log(players - 1) * isinstance(goal, KnockOut),
        "melees": crowd * sum(each.melee for each in jobs) / len(deck),
        "levels": goal.has_levels,
        "hand with levels": hand * goal.has_levels,
        "levels in a crowd": crowd * goal.has_levels,
    }


def _drawn_for(jobs: Jobs, players: int) -> int:
    """The cards that playing such a card usually has the others draw."""
    return jobs.draw + jobs.all_draw * (players - 1) + jobs.second_draws + 4 * jobs.melee
