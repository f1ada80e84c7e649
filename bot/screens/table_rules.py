"""A table's rules, with the seal that shows its deal to be fair."""

from dataclasses import replace

from bot.screens.actions.house_rules import ShowCardJobs, ShowCode
from bot.screens.component_types import Button, Part, Row
from bot.screens.components import Screen, button, row, text
from bot.screens.rules import code_words, rules_pages
from bot.screens.translator import Translator
from bot.screens.words import small
from data.game_table import Table


def table_rules_screen(
    t: Translator, table: Table, way_back: Button | None = None, *controls: Row | None
) -> Screen:
    rules, *more = rules_pages(t, table.rules_name, table.rules)
    seal = t(
        "Fair-deal seal `{seal}`. The replay will show the same one, so the cards were fixed "
        "before the first move.",
        seal=table.seal,
    )
    buttons = row(
        way_back,
        button(t("Card jobs"), ShowCardJobs(table.id)) if more else None,
        button(t("Copy code"), ShowCode(table.id)) if code_words(t, table.rules) else None,
    )
    below: list[Part | None] = [text(small(seal)), buttons, *controls]
    return replace(rules, components=[*rules.components, *filter(None, below)])
