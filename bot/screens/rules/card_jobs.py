"""A card table in words: which cards do what, and what they cost."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from bot.screens.kit.card_words import card_name, ranks, suit_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import sentence
from engine.card_table import PLAIN, Jobs, Names, Target, cost_of, rank_of, usual_cost
from engine.cards import JOKER, NUMBER, SUITS, Card, Rank
from engine.rules import Rules

Key = TypeVar("Key", bound=Hashable)

# The jobs that a card simply has or lacks. The card editor offers each of them.
SWITCHES = {
    "skip": later("skip the next player"),
    "reverse": later("reverse play"),
    "again": later("play again"),
    "clears": later("cancel a penalty of the same rank"),
    "adds": later("add their number to a penalty"),
    "all_draw": later("everyone else draws 1"),
    "second_draws": later("the player after next draws 1"),
    "cover": later("lay any card on top"),
    "melee": later("start a melee"),
    "cancels_cost": later("cancel another card's cost"),
    "no_going_out": later("cannot be your last card"),
}


def cards_words(t: Translator, cards: Iterable[Card]) -> str:
    """By rank where that is shorter."""
    by_rank: dict[Rank, list[Card]] = defaultdict(list)
    for card in cards:
        by_rank[card.rank].append(card)
    names = []
    for rank, same in by_rank.items():
        others = [suit for suit in SUITS if suit not in {card.suit for card in same}]
        if not others or JOKER in same:
            names.append(ranks(t, rank))
        elif len(others) == 1:
            suit = suit_name(t, others[0])
            # Translators: Three cards of a rank: “queens (not of spades)”.
            names.append(t("{ranks} (not of {suit})", ranks=ranks(t, rank), suit=suit))
        else:
            names += [card_name(t, card) for card in same]
    return t.all_of(names)


def jobs_words(t: Translator, jobs: Jobs) -> str:
    return ", ".join(each_job(t, jobs)) or t("no job")


def each_job(t: Translator, jobs: Jobs) -> Iterator[str]:
    if jobs.any_card:
        yield t("stand for any card that could be played")
    elif jobs.wild:
        # Translators: Jobs are listed after a card's name: “Eights: wild, reverse play”.
        yield t("wild")
    if jobs.names is Names.SUIT:
        yield t("name a suit of the same colour") if jobs.own_colour else t("name the next suit")
    elif jobs.wild and not jobs.any_card:
        yield t("its own suit is next")
    if jobs.names is Names.RANK:
        yield t("demand a rank")
    if jobs.backwards:
        yield t("previous player draws {number}", number=jobs.draw)
    elif jobs.draw:
        yield t("next player draws {number}", number=jobs.draw)
    yield from (t(words) for job, words in SWITCHES.items() if getattr(jobs, job))
    if jobs.cost is not None:
        yield t("cost {number}", number=jobs.cost)


def target_name(t: Translator, target: Target) -> str:
    return card_name(t, target) if isinstance(target, Card) else ranks(t, target)


def jobs_in_play(rules: Rules, target: Target) -> Jobs:
    """A row of the card table, less what counts for nothing in this kind of game."""
    jobs = rules.cards.jobs(target)
    if rules.cards.jobs(rank_of(target)).cost is not None:  # so "usual" would mean the rank's
        jobs = replace(jobs, cost=cost_of(target, jobs))
    if rules.goal.has_levels and jobs.wild and rank_of(target) is not Rank.JOKER:
        jobs = jobs.not_wild
    return jobs if rules.goal.has_costs else replace(jobs, cost=None)


def row_words(t: Translator, rules: Rules, target: Target) -> str:
    return _line(t, target_name(t, target), jobs_in_play(rules, target))


def job_lines(t: Translator, rules: Rules, told: Callable[[Jobs], Jobs] = lambda j: j) -> list[str]:
    """A line for each group of cards with the same jobs, the wilds first."""
    groups = grouped(rules, lambda card: told(replace(rules.jobs(card), cost=None)))
    groups.pop(PLAIN, None)
    wilds_first = sorted(groups, key=lambda jobs: not jobs.wild)
    return [_line(t, cards_words(t, groups[jobs]), jobs) for jobs in wilds_first]


def cost_lines(t: Translator, rules: Rules) -> list[str]:
    """For the cards that do not cost their number, the costliest first."""

    def cost(card: Card) -> int | None:
        numbered = card.rank.value.isdigit() or card.rank is Rank.TEN
        return (
            None if numbered and rules.cost(card) == usual_cost(card, PLAIN) else rules.cost(card)
        )

    groups = {price: cards for price, cards in grouped(rules, cost).items() if price is not None}
    return [
        # Translators: In a list of what cards cost: “eights 50”.
        t("{cards} {cost}", cards=cards_words(t, groups[price]), cost=price)
        for price in sorted(groups, reverse=True)
    ]


def _line(t: Translator, cards: str, jobs: Jobs) -> str:
    return t("{cards}: {jobs}", cards=sentence(cards), jobs=jobs_words(t, jobs))


def grouped(rules: Rules, key: Callable[[Card], Key]) -> dict[Key, list[Card]]:
    groups: dict[Key, list[Card]] = defaultdict(list)
    for card in sorted(dict.fromkeys(rules.deck), key=lambda card: NUMBER[card.rank]):
        groups[key(card)].append(card)
    return groups
