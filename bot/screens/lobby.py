"""The table before the deal, and the host's house-rule menus."""

from collections.abc import Sequence

from bot.screens import rules as rule_words
from bot.screens.art import Art
from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Style,
    Verb,
    beside,
    button,
    custom_id,
    divider,
    note,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.words import dotted, name_of, plain, relative, sentence
from bot.services.rule_sets import SEASON
from data.rule_sets import RuleSet
from data.tables import Ending, Kind, Pace, Player, Table
from engine.computers.levels import Level
from engine.house_rules import TARGETS, choices
from engine.rules import MAX_PLAYERS, Length

PACES = {Pace.FAST: "20 s a turn", Pace.LIVE: "60 s a turn", Pace.SLOW: "24 h a turn"}
TOPICS = {
    "Game": ("length", "deal", "jokers", "starter_counts"),
    "Drawing": ("draws", "free_draw", "drawn_waits", "reshuffle"),
    "Cards": ("name_suit", "skips", "reverses", "several"),
    "Penalties": ("twos", "spade_queen", "penalties", "play_after_penalty"),
    "Last card": ("last_card", "last_card_penalty"),
}
TARGET_FORM = ("Match target", f"Play to what total? ({TARGETS[0]} to {TARGETS[-1]})")


def lobby_screen(table: Table, art: Art) -> Screen:
    if table.ending:
        return _closed(table)
    game, changed = table.id, rule_words.changes(table.rules)
    room = len(table.players) < MAX_PLAYERS
    computers = any(player.level for player in table.players)
    heading = text(
        "## Crazy Eights",
        f"**{rule_words.title(table.rules_name, table.rules)}**",
        f"-# {dotted(_standing(table), PACES[table.pace])}",
        rule_words.brief(table.rules),
    )
    return panel(
        Accent.FELT,
        beside(heading, art.picture(None), "The back of a card"),
        text(f"**Different from {table.rules.preset}**", *(f"- {line}" for line in changed))
        if changed
        else None,
        divider(),
        text(
            f"**Players** · {len(table.players)} of {MAX_PLAYERS}",
            *(_seat(table, player) for player in table.players),
        ),
        text("-# Join, and your hand comes by DM at the deal."),
        row(
            button("Join", custom_id(Verb.JOIN, game), Style.BLUE, enabled=room),
            button("Leave", custom_id(Verb.LEAVE, game)),
            button("Start", custom_id(Verb.START, game), Style.GREEN),
        ),
        divider(),
        text("-# The host can add computer players 🤖"),
        row(
            *(
                button(
                    f"+ {level.title()}", custom_id(Verb.ADD_COMPUTER, game, level), enabled=room
                )
                for level in Level
            )
        ),
        row(
            button("Remove a computer", custom_id(Verb.REMOVE_COMPUTER, game))
            if computers
            else _casual_switch(table)
        ),
        row(
            button("Rules", custom_id(Verb.RULES, game)),
            button("House rules", custom_id(Verb.EDIT_RULES, game, 0)),
        ),
        text(f"-# Closes {relative(table.deadline)} if idle."),
    )


def _casual_switch(table: Table) -> Part:
    label = "Make it count" if table.casual else "Make it casual"
    return button(label, custom_id(Verb.CASUAL, table.id, int(not table.casual)))


def _seat(table: Table, player: Player) -> str:
    if player.level:
        return f"- {name_of(player)} · {player.level} computer"
    return f"- {dotted(name_of(player), 'host' if player.user_id == table.host_id else None)}"


def _standing(table: Table) -> str:
    if table.kind is Kind.RANKED:
        return "Ranked"
    if table.kind is Kind.COMPUTER:
        return "Unranked: against computers"
    return "Casual: unranked" if table.casual else "Unranked: not this season's rules"


def _closed(table: Table) -> Screen:
    if table.stopped_by:
        why = f"{plain(table.stopped_by.name)} closed this lobby."
    elif table.ending is Ending.DESERTED:
        why = "Everyone left this lobby."
    else:
        why = "This lobby closed before a game began."
    return panel(Accent.QUIET, text(f"{why} `/eights start` opens a new one."))


def editor_screen(table: Table, offered: Sequence[RuleSet], page: int, notice: str = "") -> Screen:
    game, rules = table.id, table.rules
    topic = list(TOPICS)[page]
    in_season = rules == table.season_rules and any(each.name == SEASON for each in offered)
    start = SEASON if in_season else table.rules_name
    starts = (
        option(
            f"Start from: {each.name}",
            each.name,
            chosen=each.name == start,
            description=blurb(each),
        )
        for each in offered
    )
    target = button(f"Target: {rules.target}", custom_id(Verb.ASK_TARGET, game))
    return panel(
        Accent.FELT,
        text(
            f"### House rules: {topic.lower()}",
            f"⚠️ {notice}" if notice else "-# Each change shows in the lobby at once.",
        ),
        select(custom_id(Verb.USE_RULES, game), starts, "Start from…") if page == 0 else None,
        *(_setting_menu(table, setting, page) for setting in TOPICS[topic]),
        row(target) if page == 0 and rules.length is Length.MATCH else None,
        divider(),
        row(
            *(
                button(
                    name,
                    custom_id(Verb.EDIT_RULES, game, number),
                    Style.BLUE if number == page else Style.GREY,
                )
                for number, name in enumerate(TOPICS)
            )
        ),
        row(button("Start", custom_id(Verb.START, game), Style.GREEN)),
    )


def dealt_screen() -> Screen:
    return note("The cards are dealt. Your hand is in your DMs, or under **My hand**.")


def _setting_menu(table: Table, setting: str, page: int) -> Part:
    current = getattr(table.rules, setting)
    options = (
        option(rule_words.choice_words(setting, choice), index, chosen=choice == current)
        for index, choice in enumerate(choices(table.rules, setting))
    )
    action = custom_id(Verb.SET_RULE, table.id, page, setting)
    return select(action, options, rule_words.SETTING_NAMES[setting])


def blurb(rule_set: RuleSet) -> str:
    if rule_set.name == SEASON:
        return "This season's ranked rules"
    saved = f"Saved on this server: {sentence(rule_words.length_words(rule_set.rules))}"
    return rule_words.PRESET_BLURBS.get(rule_set.name, saved)
