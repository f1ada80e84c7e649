"""What a lobby may change in a rule set, and how a rule set differs from its preset.

The fields of `Rules` declare their own choices. The settings added here are shortcuts to the
commonest changes to the card table.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any

from engine.card_table import CardTable, Jobs, Names, Target, cost_of, rank_of
from engine.cards import Card, Rank
from engine.presets import PRESETS
from engine.rules import Rules

PENALTY_SIZES = range(11)  # that a card may be given
COSTS = range(101)

_SPADE_QUEEN = Card("QS")


@dataclass(frozen=True, slots=True)
class Setting:
    choices: Sequence[object]
    read: Callable[[Rules], object]
    write: Callable[[Rules, Any], Rules]
    matters: Callable[[Rules], object] = lambda rules: True
    shortcut: bool = False
    # A choice as these rules offer it, so that it changes only what its menu is about.
    offer: Callable[[Rules, Any], object] = lambda rules, choice: choice


def _field(name: str, choices: Sequence[object], when: Callable[[Rules], object]) -> Setting:
    return Setting(choices, attrgetter(name), lambda rules, to: replace(rules, **{name: to}), when)


def _ranks_that(job: str, *choices: tuple[Rank, ...]) -> Setting:
    def read(rules: Rules) -> tuple[Rank, ...]:
        return tuple(rank for rank in rules.ranks if getattr(rules.cards.jobs(rank), job))

    def write(rules: Rules, ranks: tuple[Rank, ...]) -> Rules:
        changed = set(ranks) ^ set(read(rules))
        rows = {rank: rules.cards.jobs(rank) for rank in changed} | dict(rules.cards.rows)
        for target, jobs in rows.items():
            # A penalty card with a row of its own keeps to that row.
            if rank_of(target) in changed and not (isinstance(target, Card) and jobs.draw):
                change: dict[str, Any] = {job: rank_of(target) in ranks}
                rows[target] = replace(jobs, **change)
        return replace(rules, cards=CardTable.of(rows))

    def offer(rules: Rules, ranks: tuple[Rank, ...]) -> tuple[Rank, ...]:
        given_by_hand = set(read(rules)).difference(read(_preset(rules)), *choices)
        return tuple(rank for rank in rules.ranks if rank in ranks or rank in given_by_hand)

    return Setting(choices, read, write, shortcut=True, offer=offer)


def _switch(
    edit: Callable[[CardTable, bool], CardTable],
    *choices: bool,
    when: Callable[[Rules], object] = lambda rules: True,
) -> Setting:
    """It reads as None once the cards concerned have been given other jobs."""

    def read(rules: Rules) -> bool | None:
        return next((on for on in choices if edit(rules.cards, on) == rules.cards), None)

    def write(rules: Rules, on: bool | None) -> Rules:
        return rules if on is None else replace(rules, cards=edit(rules.cards, on))

    return Setting(choices, read, write, when, shortcut=True)


def _name_suit(table: CardTable, on: bool) -> CardTable:
    rows = dict(table.rows)
    for target, jobs in table.rows:
        if jobs.wild and target is not Rank.JOKER and jobs.names is not Names.RANK:
            rows[target] = replace(jobs, names=Names.SUIT if on else None)
    return CardTable.of(rows)


def _twos(table: CardTable, on: bool) -> CardTable:
    return table.giving(Rank.TWO, replace(table.jobs(Rank.TWO), draw=2 * on, backwards=False))


def _spade_queen(table: CardTable, on: bool) -> CardTable:
    own = table.jobs(_SPADE_QUEEN)
    as_any_queen = replace(table.jobs(Rank.QUEEN), cost=own.cost)
    if not on:
        return table.giving(_SPADE_QUEEN, as_any_queen)
    kept = Jobs(cost=cost_of(_SPADE_QUEEN, own)) if own == as_any_queen else own
    return table.giving(_SPADE_QUEEN, replace(kept, draw=5, backwards=False))


SETTINGS = {
    **{each.name: _field(each.name, **each.metadata) for each in fields(Rules) if each.metadata},
    "name_suit": _switch(_name_suit, True, False),
    "skips": _ranks_that("skip", (), (Rank.QUEEN,), (Rank.JACK,), (Rank.JACK, Rank.QUEEN)),
    "reverses": _ranks_that("reverse", (), (Rank.ACE,)),
    "twos": _switch(_twos, False, True, when=lambda rules: Rank.TWO in rules.ranks),
    "spade_queen": _switch(_spade_queen, False, True),
}


def current(rules: Rules, setting: str) -> object:
    return SETTINGS[setting].read(rules)


def matters(rules: Rules, setting: str) -> bool:
    """Whether the setting makes any difference under these rules."""
    return bool(SETTINGS[setting].matters(rules))


def choices(rules: Rules, name: str) -> Sequence[object]:
    """The preset's own value and the present one are on offer, even if no general choice."""
    setting = SETTINGS[name]
    usual = *setting.choices, setting.read(_preset(rules))
    return tuple(dict.fromkeys([*(setting.offer(rules, c) for c in usual), setting.read(rules)]))


def chosen(rules: Rules, setting: str, choice: Any) -> Rules:
    # "paid-first" equals its enum member and so passes for it, but play compares by identity.
    choice = next((offer for offer in choices(rules, setting) if offer == choice), choice)
    return SETTINGS[setting].write(rules, choice)


def with_jobs(rules: Rules, target: Target, jobs: Jobs) -> Rules:
    """A rank's new cost also goes to its cards that have their own jobs, but not their own cost."""
    rows, before = dict(rules.cards.rows), rules.cards.jobs(target)
    if isinstance(target, Rank) and jobs.cost != before.cost:
        for card, own in rules.cards.rows:
            same_cost = own.cost == before.cost or cost_of(card, own) == cost_of(target, before)
            if rank_of(card) is target and same_cost:
                rows[card] = replace(own, cost=jobs.cost)
    return replace(rules, cards=CardTable.of(rows | {target: jobs}))


def with_presets_jobs(rules: Rules, target: Target) -> Rules:
    """A rank's cards all go back to the preset's jobs with it."""
    preset = _preset(rules).cards
    if isinstance(target, Card):
        jobs = preset.jobs(target)
        if jobs.cost == preset.jobs(target.rank).cost:
            jobs = replace(jobs, cost=rules.cards.jobs(target.rank).cost)
        return with_jobs(rules, target, jobs)
    rows = {each: jobs for each, jobs in rules.cards.rows if rank_of(each) is not target}
    rows |= {each: jobs for each, jobs in preset.rows if rank_of(each) is target}
    return replace(rules, cards=CardTable.of(rows))


def on_offer(rules: Rules) -> bool:
    """Whether a lobby could have arrived at every value in these rules."""
    return all(
        setting.shortcut or setting.read(rules) in setting.choices for setting in SETTINGS.values()
    ) and all(
        jobs.draw in PENALTY_SIZES and (jobs.cost or 0) in COSTS for _, jobs in rules.cards.rows
    )


def differences(rules: Rules) -> list[str]:
    """The settings that depart from the preset, and `cards` if `changed_cards` has any."""
    return changed_settings(rules) + ["cards"] * bool(changed_cards(rules))


def changed_settings(rules: Rules) -> list[str]:
    """Those that depart from the preset, and make a difference."""
    preset = _preset(rules)
    if rules == preset:
        return []
    if missing := set(preset.ranks) - set(rules.ranks):  # their jobs make no difference
        rows = {each: jobs for each, jobs in preset.cards.rows if rank_of(each) not in missing}
        preset = replace(preset, cards=CardTable.of(rows))
    return [
        name
        for name, setting in SETTINGS.items()
        if (value := setting.read(rules)) != setting.read(preset)
        and setting.matters(rules)
        and (not setting.shortcut or value in setting.choices)
    ]


def changed_cards(rules: Rules) -> list[Target]:
    """The ranks and cards in the deck whose jobs neither the preset nor a changed setting gives."""
    expected = _preset(rules)
    if expected.cards == rules.cards:
        return []
    for name in changed_settings(rules):
        expected = chosen(expected, name, current(rules, name))
    ours = rules.cards
    in_deck = {card.rank for card in rules.deck}
    ranks = [r for r in Rank if r in in_deck and ours.jobs(r) != expected.cards.jobs(r)]
    for rank in ranks:
        expected = with_jobs(expected, rank, ours.jobs(rank))
    deck = dict.fromkeys(rules.deck)
    return [*ranks, *(card for card in deck if ours.jobs(card) != expected.cards.jobs(card))]


def _preset(rules: Rules) -> Rules:
    """Rules whose preset is gone have nothing to differ from."""
    return PRESETS.get(rules.preset, rules)
