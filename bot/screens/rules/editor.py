"""The host's house-rule menus."""

from collections.abc import Iterator, Sequence

from bot.screens.kit.component_types import Component, Form, Style
from bot.screens.kit.components import (
    MENU_SIZE,
    Accent,
    Screen,
    button,
    divider,
    form,
    notification,
    option,
    panel,
    row,
    rows,
    select,
    text,
)
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import small
from bot.screens.lobby.actions import Start
from bot.screens.rules.actions import (
    AskCode,
    AskTarget,
    EditCards,
    EditRules,
    SetRule,
    SetTarget,
    ShowCode,
    UseCode,
    UseRules,
)
from bot.screens.rules.explanation import brief, code_words
from bot.screens.rules.offers import blurb
from bot.screens.rules.settings import CARDS_PAGE, TOPICS, choice_words, setting_name
from bot.services.rules.offers import Offer, Source
from data.model.table import Table
from data.stored import rules_code
from engine.conflicts import conflict
from engine.house_rules import choices, chosen, current, matters
from engine.rules import TARGETS


def editor_screen(
    t: Translator, table: Table, offered: Sequence[Offer], page: int, notice: str = ""
) -> Screen:
    """The first page leads to the others, each of which fits a phone."""
    game, rules = table.id, table.rules
    topic = list(TOPICS)[page]
    settings = [setting for setting in TOPICS[topic] if matters(rules, setting)]
    target = button(t("Target: {target}", target=rules.target), AskTarget(game))
    start = button(t("Start"), Start(game), Style.GREEN)
    if page:
        ways_on = [row(button(t("Back"), EditRules(game, 0), Style.BLUE), start)]
    else:
        pages = [button(t(name), EditRules(game, n)) for n, name in enumerate(TOPICS) if n]
        copy = button(t("Copy code"), ShowCode(game)) if code_words(t, rules) else None
        ways_on = [*rows(pages, 3), *rows([button(t("Paste code"), AskCode(game)), copy, start], 2)]
    return panel(
        Accent.GREEN,
        text(
            "### " + t("House rules: {topic}", topic=t(topic)),
            f"⚠️ {notice}" if notice else small(t("Each change shows in the lobby at once.")),
        ),
        *(_start_menus(t, table, offered) if page == 0 else ()),
        *(_way_to_card_editor(t, table) if page == CARDS_PAGE else ()),
        *(_setting_menu(t, table, setting, page) for setting in settings if setting != "target"),
        row(target) if "target" in settings else None,
        divider(),
        *ways_on,
    )


def _way_to_card_editor(t: Translator, table: Table) -> list[Component | None]:
    edit = button(t("Edit a card"), EditCards(table.id), Style.BLUE)
    return [text(brief(t, table.rules)), row(edit)]


def _start_menus(t: Translator, table: Table, offered: Sequence[Offer]) -> Iterator[Component]:
    """Once the rules are changed none is marked, so that any can be chosen afresh."""
    same = (each for each in offered if each.rule_set.rules == table.rules)
    start = next(
        (o for o in same if o.source is Source.SEASON or o.rule_set.name == table.rules_name), None
    )
    starts = [
        option(
            t("Start from: {name}", name=each.key),
            each.key,
            chosen=each is start,
            description=blurb(t, each),
        )
        for each in offered
    ]
    if len(starts) <= MENU_SIZE:
        yield select(UseRules(table.id, 0), starts, t("Start from…"))
        return
    own = sum(each.source is not Source.PRESET for each in offered)
    yield select(UseRules(table.id, 0), starts[:own], t("Start from this server's rules…"))
    yield select(UseRules(table.id, 1), starts[own:], t("Start from a preset…"))


def code_form(t: Translator, table: Table) -> Form:
    return form(UseCode(table.id), t("Paste code"), t("A rules code"), "", rules_code.LONGEST)


def code_screen(table: Table) -> Screen:
    """Nothing but the code, as a phone copies a plain message whole."""
    return notification(rules_code.write(table.rules))


def target_form(t: Translator, table: Table) -> Form:
    return form(
        SetTarget(table.id),
        t("Match target"),
        t("Play to what total? ({least} to {most})", least=TARGETS[0], most=TARGETS[-1]),
        str(table.rules.target),
        20,
    )


def _setting_menu(t: Translator, table: Table, setting: str, page: int) -> Component | None:
    """Only of the choices that this table could be dealt."""
    rules, players = table.rules, len(table.players)
    now = current(rules, setting)
    options = [
        option(choice_words(t, setting, choice), index, chosen=choice == now)
        for index, choice in enumerate(choices(rules, setting))
        # A shortcut reads as None for jobs that were given by hand, which it cannot bring back.
        if choice == now
        or (
            current(after := chosen(rules, setting, choice), setting) == choice
            and not conflict(after, after.table_for(players))
        )
    ]
    menu = select(SetRule(table.id, page, setting), options, setting_name(t, setting))
    return menu if len(options) > 1 else None
