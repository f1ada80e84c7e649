"""A card table job by job, with cards as signs. However many rows it has, this stays short."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bot.screens.kit.card_words import SUIT_SIGNS, card_sign, rank_sign
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import labelled, sentence
from bot.screens.rules.card_jobs import each_job, grouped
from engine.card_table import Jobs, Names
from engine.cards import JOKER, SUITS, Card
from engine.rules import Rules


def main_jobs(t: Translator, rules: Rules, *, sizes: bool) -> list[str]:
    """In a word or two each, for those that change the course of play. `sizes`: of penalties."""

    def words(jobs: Jobs) -> Iterator[str]:
        if jobs.wild:
            yield t("wild")
        if jobs.draw:
            # Translators: The penalty of a card or of a missed call: draw this many cards.
            yield t("draw {number}", number=jobs.draw) if sizes else t("penalty")
        if jobs.all_draw:
            yield t.in_context("a card's job", "all draw") if sizes else t("penalty")
        if jobs.second_draws:
            yield t.in_context("a card's job", "second draws") if sizes else t("penalty")
        if jobs.cover:
            yield t.in_context("a card's job", "cover")
        if jobs.melee:
            yield t.in_context("a card's job", "melee")
        if jobs.skip:
            yield t.in_context("a card's job", "skip")
        if jobs.reverse:
            yield t.in_context("a card's job", "reverse")
        if jobs.again:
            yield t("play again")
        if jobs.names is Names.SUIT and not jobs.wild:
            yield t("new suit")
        if jobs.names is Names.RANK:
            yield t.in_context("a card's job", "demand")

    groups = (f"{_signs(t, cards)} {job}" for job, cards in _having(rules, words).items())
    return [group.replace(" ", "\u00a0") for group in groups]  # so that each stays on one line


def by_job(t: Translator, rules: Rules) -> list[str]:
    having = _having(
        rules, lambda jobs: each_job(t, replace(jobs, draw=0, backwards=False, cost=None))
    )
    penalties = grouped(rules, lambda card: (rules.jobs(card).backwards, rules.jobs(card).draw))
    for (backwards, draw), cards in sorted(penalties.items()):
        having |= dict.fromkeys(each_job(t, Jobs(draw=draw, backwards=backwards)), cards)
    return [labelled(t, sentence(job), _signs(t, cards)) for job, cards in having.items()]


def costs_by_sign(t: Translator, rules: Rules) -> list[str]:
    if not rules.goal.has_costs:
        return []
    costing = grouped(rules, rules.cost)
    return [
        ", ".join(f"{_signs(t, costing[cost])} {cost}" for cost in sorted(costing, reverse=True))
    ]


def _having(rules: Rules, words: Callable[[Jobs], Iterable[str]]) -> dict[str, list[Card]]:
    """The wilds' jobs first."""
    having: dict[str, list[Card]] = {}
    groups = grouped(rules, rules.jobs)
    for jobs in sorted(groups, key=lambda jobs: (not jobs.wild, not jobs.draw, jobs.draw)):
        for job in words(jobs):
            having.setdefault(job, []).extend(groups[jobs])
    return having


def _signs(t: Translator, cards: list[Card]) -> str:
    """A whole rank is its one sign. Of many single cards, each suit is named once."""
    in_order = [card for card in Card if card in cards]
    whole = [
        card
        for card in in_order
        if card is JOKER or all(Card(card.rank + suit) in cards for suit in SUITS)
    ]
    named = [card_sign(t, card) if card is JOKER else rank_sign(card.rank) for card in whole]
    singles = [card for card in in_order if card not in whole]
    if len(singles) <= 8:
        return f"`{' '.join([*dict.fromkeys(named), *(card_sign(t, c) for c in singles)])}`"
    spans = [" ".join(dict.fromkeys(named))]
    for suit in SUITS:
        if same := [rank_sign(card.rank) for card in singles if card.suit is suit]:
            spans.append(" ".join([SUIT_SIGNS[suit], *same]))
    return " ".join(f"`{span}`" for span in spans if span)
