"""A rule set in plain words, generated from it so that the two cannot disagree."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from bot.screens.daily.tries import invitation
from bot.screens.kit.card_words import ranks
from bot.screens.kit.component_types import Button, Component
from bot.screens.kit.components import Accent, Screen, button, panel, row, text
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, sentence, small
from bot.screens.rules import sentences
from bot.screens.rules.actions import ShowCardJobs, ShowCode
from bot.screens.rules.card_jobs import job_lines, row_words
from bot.screens.rules.card_summaries import by_job, costs_by_sign, main_jobs
from bot.screens.rules.presets import rules_name
from bot.screens.rules.settings import WORDS, choice_words, length_words
from data.model.table import Table
from data.model.venue import Venue
from data.stored import rules_code
from engine.house_rules import changed_cards, changed_settings, current
from engine.presets import PRESETS
from engine.rules import Rules

# In characters. Discord allows a message 4,000, and a table's seal goes below its rules.
MESSAGE_ROOM = 3400
CHANGED_CARDS_ROOM = 400
BRIEF_ROOM = 200
TWO_LINES = 66  # on a phone

Sections = dict[str, list[str]]


def title(t: Translator, name: str, rules: Rules) -> str:
    length = None if rules.length == name else length_words(t, rules)
    return dotted(plain(sentence(rules_name(t, name))), length)


def changes(t: Translator, rules: Rules) -> list[str]:
    """The house rules, apart from the game's length, which the title gives."""
    lines, room = _changed_settings(t, rules), CHANGED_CARDS_ROOM
    cards = _changed_cards(t, rules)
    for shown, line in enumerate(cards):
        if (room := room - len(line)) < 0:
            more = t.plural(
                "{count} more change to the cards: see **Rules**",
                "{count} more changes to the cards: see **Rules**",
                len(cards) - shown,
            )
            return [*lines, more]
        lines.append(line)
    return lines


def _changed_settings(t: Translator, rules: Rules) -> list[str]:
    changed = set(changed_settings(rules)) - {"length", "target", "rounds", "knock_out"}
    return [choice_words(t, name, current(rules, name)) for name in WORDS if name in changed]


def _changed_cards(t: Translator, rules: Rules) -> list[str]:
    return [row_words(t, rules, target) for target in changed_cards(rules)]


@lru_cache(maxsize=256)
def brief(t: Translator, rules: Rules) -> str:
    """What is wild and which cards are special, in a line or two."""
    groups = main_jobs(t, rules, sizes=True)
    if len(dotted(*groups)) > TWO_LINES:
        groups = main_jobs(t, rules, sizes=False)
    wilds = {card for card in rules.deck if rules.jobs(card).wild}
    wild_ranks = sorted({card.rank for card in wilds})
    whole_ranks = wilds == {card for card in rules.deck if card.rank in wild_ranks}
    if len(groups) == len(wild_ranks) == 1 and whole_ranks:
        groups = [
            t("Play the same suit, number or letter. Wild: {ranks}.", ranks=ranks(t, wild_ranks[0]))
        ]
    if rules.goal.has_levels:
        groups.insert(0, t("Your level's rank is wild"))
    words = dotted(*groups) or t("Play the same suit, number or letter.")
    return words if len(words) <= BRIEF_ROOM else t("Many cards have jobs: see **Rules**.")


def code_words(t: Translator, rules: Rules) -> list[str | None]:
    """A preset goes by its name, so only other rules have any."""
    if rules == PRESETS.get(rules.preset):
        return []
    return [
        t("Code: `{code}`", code=rules_code.write(rules)),
        small(t("Keep it, and give it as `rules:` on any server, in a chat or in a solo game.")),
    ]


def rules_pages(t: Translator, name: str, rules: Rules) -> list[Screen]:
    """One message. Where that cannot hold them, the cards' jobs and costs get a second."""
    heading, code = f"## {title(t, name, rules)}", code_words(t, rules)
    jobs = job_lines(t, rules, lambda jobs: replace(jobs, no_going_out=False))
    whole = _sections(
        t,
        rules,
        costs=sentences.costs(t, rules),
        jobs=[*(f"{line}." for line in jobs), *sentences.no_going_out(t, rules)],
    )
    different = t("Different from {preset}", preset=plain(rules_name(t, rules.preset)))
    whole[different] = _changed_settings(t, rules) + _changed_cards(t, rules)
    lines = [*whole, *filter(None, code), *(line for part in whole.values() for line in part)]
    if sum(len(line) + 5 for line in lines) <= MESSAGE_ROOM:
        return [_page(heading, whole, code)]
    elsewhere = t("What each card does is under **Card jobs**.")
    cards = {t("Card jobs"): by_job(t, rules), t("Costs"): costs_by_sign(t, rules)}
    return [_page(heading, _sections(t, rules, [], [elsewhere]), []), _page(heading, cards, code)]


def _sections(t: Translator, rules: Rules, costs: Iterable[str], jobs: list[str]) -> Sections:
    return {
        t("Winning"): [*sentences.winning(t, rules), *costs],
        t.in_context("heading in the rules", "Your turn"): [*sentences.turn(t, rules)],
        t("Special cards"): [
            *jobs,
            *sentences.wilds(t, rules),
            *sentences.penalties(t, rules),
            *sentences.other_jobs(t, rules),
        ],
        t("Last card"): [*sentences.last_card(t, rules)],
    }


def _page(heading: str, sections: Sections, code: list[str | None]) -> Screen:
    return panel(
        Accent.GREEN,
        text(heading),
        *(
            text(f"**{subject}**", *(f"- {line}" for line in lines))
            for subject, lines in sections.items()
            if lines
        ),
        text(*code),
    )


def table_rules_screen(t: Translator, table: Table, way_back: Button | None = None) -> Screen:
    rules, *more = rules_pages(t, table.rules_name, table.rules)
    seal = t(
        "Seal `{seal}`. **Details** will show the same one at the end, which proves that the "
        "cards were fixed before the first move.",
        seal=table.seal,
    )
    whose = t("These are the rules of your solo game.") if table.venue is Venue.SOLO else None
    buttons = row(
        way_back,
        button(t("Card jobs"), ShowCardJobs(table.id)) if more else None,
        button(t("Copy code"), ShowCode(table.id)) if code_words(t, table.rules) else None,
    )
    notes = [invitation(t)] if table.daily else [whose, seal]  # its result has no Details
    below: list[Component | None] = [text(*map(small, notes)), buttons]
    return replace(rules, components=[*rules.components, *filter(None, below)])
