"""The host's menus for what a rank, one card or the jokers do and cost."""

from collections.abc import Iterator
from dataclasses import replace

from bot.screens.kit.card_words import card_name, ranks
from bot.screens.kit.component_types import Component, Form, Option, Style
from bot.screens.kit.components import (
    LABEL_LENGTH,
    Accent,
    Screen,
    button,
    form,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import sentence, small
from bot.screens.rules.actions import (
    AddJokers,
    AskCost,
    EditCard,
    EditRules,
    PickCard,
    ResetCard,
    SetCost,
    SetOtherJobs,
    SetPenalty,
    SetPlaying,
)
from bot.screens.rules.card_jobs import SWITCHES, jobs_in_play, jobs_words, row_words, target_name
from bot.screens.rules.settings import CARDS_PAGE
from data.model.table import Table
from engine.card_table import (
    PLAIN,
    STANDS_FOR_ANY,
    WILD,
    Jobs,
    Names,
    Target,
    cost_of,
    rank_of,
    usual_cost,
)
from engine.cards import SUITS, Card, Rank
from engine.house_rules import COSTS, PENALTY_SIZES, with_presets_jobs
from engine.rules import Rules

# A menu's value is a place in this table.
WAYS_TO_PLAY = {
    PLAIN: later("Played as usual"),
    Jobs(names=Names.SUIT): later("Played as usual, then names a suit"),
    Jobs(names=Names.RANK): later("Played as usual, then demands a rank"),
    WILD: later("Wild, and names a suit"),
    Jobs(wild=True): later("Wild, and keeps its suit"),
    Jobs(wild=True, names=Names.RANK): later("Wild, and demands a rank"),
    replace(WILD, own_colour=True): later("Wild, and names a suit of its colour"),
    STANDS_FOR_ANY: later("Stands for any card"),
}
_COMMON_COSTS = (*range(16), 20, 25, 30, 40, 50, 75, 100)


def card_editor_screen(
    t: Translator, table: Table, target: Target | None, notice: str = ""
) -> Screen:
    """With no target, it asks for one."""
    game, rules = table.id, table.rules
    back = button(t("Back"), EditRules(game, CARDS_PAGE), Style.BLUE)
    heading = "### " + t("House rules: edit a card")
    warning = f"⚠️ {notice}" if notice else None
    if target is None:
        how = small(t("Pick a rank, then say what it does, or what one of its cards does."))
        return panel(Accent.GREEN, text(heading, warning, how), _rank_menu(t, table), row(back))
    if target is Rank.JOKER and not rules.jokers:
        return panel(
            Accent.GREEN,
            text(heading, warning, t("This deck has no jokers.")),
            _rank_menu(t, table, target),
            row(button(t("Add jokers"), AddJokers(game)), back),
        )
    changed = with_presets_jobs(rules, target) != rules
    return panel(
        Accent.GREEN,
        text(heading, warning),
        _rank_menu(t, table, rank_of(target)),
        None if target is Rank.JOKER else _suit_menu(t, table, target),
        text(row_words(t, rules, target), *map(small, _notes(t, rules, target))),
        *_job_menus(t, table, target),
        row(
            button(t("Other cost"), AskCost(game, target)) if rules.goal.has_costs else None,
            button(t("Reset"), ResetCard(game, target), enabled=changed),
            back,
        ),
    )


def cost_form(t: Translator, table: Table, target: Target) -> Form:
    title = sentence(target_name(t, target))
    return form(
        SetCost(table.id, target),
        title,
        t("What does it cost? ({least} to {most})", least=COSTS[0], most=COSTS[-1]),
        "",
        20,
    )


def _rank_menu(t: Translator, table: Table, chosen: Rank | None = None) -> Component:
    rules = table.rules
    options = [
        _card_option(t, rules, sentence(ranks(t, rank)), rank, chosen)
        for rank in (*rules.ranks, Rank.JOKER)
    ]
    return select(EditCard(table.id), options, t("Pick a rank…"))


def _suit_menu(t: Translator, table: Table, chosen: Target) -> Component:
    rank = rank_of(chosen)
    options = [option(t("In every suit"), rank, chosen=chosen is rank)]
    for card in _cards_of(rank):
        label = t("Only the {card}", card=card_name(t, card))
        options.append(_card_option(t, table.rules, label, card, chosen))
    return select(PickCard(table.id), options, t("Which of them?"))


def _card_option(
    t: Translator, rules: Rules, label: str, target: Target, chosen: Target | None
) -> Option:
    if target is Rank.JOKER and not rules.jokers:
        does = t("not in the deck")
    elif _with_own_jobs(rules, target):
        does = t("differs by suit")
    else:
        does = jobs_words(t, jobs_in_play(rules, target))
    if len(does) > LABEL_LENGTH:
        does = t("many jobs")
    return option(label, target, chosen=target is chosen, description=does)


def _notes(t: Translator, rules: Rules, target: Target) -> Iterator[str]:
    if own := _with_own_jobs(rules, target):
        cards = t.all_of(card_name(t, card) for card in own)
        yield t("These keep jobs of their own: {cards}.", cards=cards)
    if rules.goal.has_levels and target is not Rank.JOKER:
        yield t("In Countdown your level says which rank is wild.")


def _with_own_jobs(rules: Rules, target: Target) -> list[Card]:
    if isinstance(target, Card) or target is Rank.JOKER:
        return []
    return [c for c in _cards_of(target) if rules.cards.jobs(c) != rules.cards.jobs(target)]


def _cards_of(rank: Rank) -> list[Card]:
    return [Card(rank + suit) for suit in SUITS]


def _job_menus(t: Translator, table: Table, target: Target) -> Iterator[Component]:
    game, rules = table.id, table.rules
    jobs = jobs_in_play(rules, target)
    ways = (
        option(t(words), number, chosen=way_of(way) == way_of(jobs))
        for number, (way, words) in enumerate(WAYS_TO_PLAY.items())
        if _may_play_so(rules, target, way)
    )
    yield select(SetPlaying(game, target), ways, t("How it plays"))
    if not jobs.any_card:  # it has the jobs of the card that it stands for
        yield select(SetPenalty(game, target), _penalties(t, jobs), t("Penalty"))
        others = (
            option(sentence(t(words)), job, chosen=getattr(jobs, job))
            for job, words in SWITCHES.items()
            if (job, target) != ("melee", Rank.JOKER)
        )
        yield select(SetOtherJobs(game, target), others, t("Skip, reverse and more…"), several=True)
    if rules.goal.has_costs:
        yield select(SetCost(game, target), _costs(t, target, jobs), t("Cost"))


def way_of(jobs: Jobs) -> dict[str, object]:
    """The jobs that the first menu sets."""
    return {job: getattr(jobs, job) for job in ("wild", "names", "own_colour", "any_card")}


def _may_play_so(rules: Rules, target: Target, way: Jobs) -> bool:
    if target is Rank.JOKER:  # it has no suit of its own
        return way in (WILD, STANDS_FOR_ANY)
    return not (way.any_card or (way.wild and rules.goal.has_levels))


def _penalties(t: Translator, jobs: Jobs) -> Iterator[Option]:
    yield option(t("No penalty"), 0, chosen=not jobs.draw)
    for backwards in (False, True):
        for size in PENALTY_SIZES[1:]:
            label = sentence(jobs_words(t, Jobs(draw=size, backwards=backwards)))
            chosen = (size, backwards) == (jobs.draw, jobs.backwards)
            yield option(label, -size if backwards else size, chosen=chosen)


def _costs(t: Translator, target: Target, jobs: Jobs) -> Iterator[Option]:
    usual, now = usual_cost(target, jobs), cost_of(target, jobs)
    for cost in sorted({*_COMMON_COSTS, now}):
        label = t("Costs {number}", number=cost)
        yield option(
            label,
            cost,
            chosen=cost == now,
            description=t("the usual cost") if cost == usual else "",
        )
