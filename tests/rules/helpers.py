"""Crowded card tables, and a lobby whose rules are being edited."""

from random import Random

from engine.card_table import Jobs, Names
from engine.cards import Rank
from engine.house_rules import with_jobs
from tests.engine.positions import house

WORDIEST = house(
    "makao",
    **dict.fromkeys(("jokers", "runs", "two_decks", "starter_counts", "play_on"), True),
    draws=7,
    deal=12,
    reshuffle=False,
    wild_on_wild="other-rank",
    after_draw="waits",
    after_penalty="must-play",
    answers="same-rank",
    last_card_penalty=10,
)


async def editing(server, host=None, **options):
    host = host or server.member()
    return host, await host.host_option(await server.lobby(host, **options), "House rules")


def busy(rows):
    rng, rules = Random(rows), WORDIEST
    cards = [card for card in rules.deck if card.rank not in (Rank.NINE, Rank.JOKER)]
    for number, card in enumerate(rng.sample(cards, rows)):
        wild, *switches = (rng.random() < 0.6 for _ in range(6))
        names, draw = rng.choice([None, *Names]), number % 10 + 1
        jobs = Jobs(wild, names, draw, number % 20 > 9, *switches, cost=51 + number)
        rules = with_jobs(rules, card, jobs)
    return rules
