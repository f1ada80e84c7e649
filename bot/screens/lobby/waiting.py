"""The table before the deal, and its host's options."""

from dataclasses import replace

from babel.dates import format_timedelta

from bot.screens.kit.art import Art
from bot.screens.kit.component_types import Button, Row, Style
from bot.screens.kit.components import (
    Accent,
    Screen,
    beside,
    button,
    divider,
    note,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.kit.names import ROBOT, person_name, plain, seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, dotted, relative, small, with_reason
from bot.screens.league.gains import limit_lines, ranked_words
from bot.screens.lobby import partners
from bot.screens.lobby.actions import (
    AddComputer,
    CloseLobby,
    Join,
    LeaveLobby,
    RemoveComputer,
    RemovePlayer,
    SetCasual,
    SetLength,
    ShowHostOptions,
    ShowInviteMenu,
    Start,
    StartAlerts,
    StartWithComputers,
)
from bot.screens.lobby.computers import COMPUTERS
from bot.screens.rules import explanation
from bot.screens.rules.actions import EditRules, ShowRules
from bot.screens.rules.presets import rules_name
from bot.services.lobby import estimates
from bot.services.table.refusals import TOO_FEW_PLAYERS
from data.model.table import Kind, Pace, Table
from data.model.table_parts import Ending
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.rules import MAX_PLAYERS, Length

PACES = {
    Pace.FAST: later("20 s a turn"),
    Pace.LIVE: later("60 s a turn"),
    Pace.SLOW: later("24 h a turn"),
}
_ADD_COMPUTER = {
    Difficulty.EASY: later("+ Easy"),
    Difficulty.MEDIUM: later("+ Medium"),
    Difficulty.HARD: later("+ Hard"),
}


def closed_lobby(t: Translator, by: str, reason: str) -> Screen:
    return note(with_reason(t, t("**{name}** closed the lobby.", name=plain(by)), reason))


def lobby_screen(t: Translator, table: Table, art: Art) -> Screen:
    if table.ending:
        return _closed(t, table)
    game, changed = table.id, explanation.changes(t, table.rules)
    heading = text(
        "## " + t("Crazy Eights"),
        bold(explanation.title(t, table.rules_name, table.rules)),
        small(dotted(_standing(t, table), t(PACES[table.pace]))),
        small(_length(t, table)),
        small(_way_to_shorten(t, table)),
    )
    differences = bold(t("Different from {preset}", preset=rules_name(t, table.rules.preset)))
    has_room = len(table.players) < MAX_PLAYERS
    is_lonely = table.lobby.offers_computers and len(table.players) == 1
    return panel(
        Accent.GREEN,
        beside(heading, art.picture(None), t("The back of a card")),
        text(explanation.brief(t, table.rules)),
        text(differences, *(f"- {line}" for line in changed)) if changed else None,
        row(_length_switch(t, table), button(t("Host options"), ShowHostOptions(game))),
        divider(),
        text(
            _head_count(t, table),
            *(_seat(t, table, seat) for seat in range(len(table.players))),
        ),
        *partners.pairing(t, table),
        text(*warnings) if (warnings := list(limit_lines(t, table))) else None,
        row(
            button(t("Join"), Join(game), Style.BLUE, enabled=has_room),
            button(t("Leave"), LeaveLobby(game)),
            _with_computers(t, table)
            if is_lonely
            else button(t("Start"), Start(game), Style.GREEN),
        ),
        row(
            button(t("Invite"), ShowInviteMenu(game), enabled=has_room),
            button(t("Rules"), ShowRules(game)),
            # Translators: Short for “Tell me when a table opens here”.
            button("🔔 " + t("Notify me"), StartAlerts()) if table.lobby.offers_alerts else None,
        ),
        text(
            small(
                t(
                    "Only you will see your hand. The lobby closes {when} if idle.",
                    when=relative(table.clock.deadline),
                )
            )
        ),
    )


def host_options_screen(t: Translator, table: Table) -> Screen:
    game, room = table.id, len(table.players) < MAX_PLAYERS
    computers = [_seat(t, table, seat) for seat, p in enumerate(table.players) if p.computer]
    return panel(
        Accent.GREEN,
        text(
            "### " + t("Host options"),
            dotted(_head_count(t, table), _standing(t, table)),
            *computers,
            small(t("Add computer players 🤖")),
        ),
        row(
            *(
                button(t(label), AddComputer(game, difficulty), enabled=room)
                for difficulty, label in _ADD_COMPUTER.items()
            )
        ),
        row(
            button(t("Remove a computer"), RemoveComputer(game))
            if computers
            else _casual_switch(t, table)
        ),
        _removal_menu(t, table),
        divider(),
        row(
            button(t("House rules"), EditRules(game, 0)),
            button(t("Start"), Start(game), Style.GREEN),
        ),
    )


def absent_host_screen(t: Translator, table: Table) -> Screen:
    return note(
        t("The host has had time to start, so any player may do this."),
        button(t("Start"), Start(table.id), Style.GREEN),
        button(t("Close the lobby"), CloseLobby(table.id), Style.RED),
    )


def too_few_screen(t: Translator, table: Table) -> Screen:
    missing = partners.seats_to_fill(t, table) if table.rules.partners else None
    return note(missing or t(TOO_FEW_PLAYERS.words), _with_computers(t, table))


def _with_computers(t: Translator, table: Table) -> Button:
    action = StartWithComputers(table.id, len(table.players))
    return button(t("Start with computers") + f" {ROBOT}", action, Style.GREEN)


def dealt_screen(t: Translator) -> Screen:
    return note(
        t("The cards are dealt.") + " " + t("Your hand is in your DMs, or under **My hand**.")
    )


def _length(t: Translator, table: Table) -> str:
    people = len(table.people)
    seconds = estimates.seconds(table.rules, table.pace, people, len(table.players) - people)
    time = _duration(t, max(seconds, 60))
    if table.pace is not Pace.SLOW:
        # Translators: {time} is like “5 minutes”: how long the game will take.
        return "⏱️ " + t("About {time}", time=time)
    turns = estimates.turns(table.rules, len(table.players))
    # Translators: {number} is a round figure. {time} and {turn_time} are like “3 days”.
    return "⏱️ " + t(
        "About {number} turns: {time}, if each takes {turn_time}",
        number=t.number(float(f"{turns:.1g}" if turns < 100 else f"{turns:.2g}")),
        time=time,
        turn_time=_duration(t, estimates.PERSON_SECONDS[Pace.SLOW]),
    )


def _way_to_shorten(t: Translator, table: Table) -> str | None:
    rules = table.rules
    if rules.goal.has_totals and estimates.turns(rules, len(table.players)) > estimates.LONG_GAME:
        return t("The host can shorten it under **House rules**.")
    return None


def _duration(t: Translator, seconds: float) -> str:
    # With this threshold, 80 minutes are not rounded to an hour, nor 10 days to a week.
    return format_timedelta(round(seconds), granularity="minute", threshold=2, locale=t.locale)


def _removal_menu(t: Translator, table: Table) -> Row | None:
    others = [
        option(player.name[:100], user_id, description=player.username)
        for user_id, player in table.people.items()
        if user_id != table.host_id
    ]
    return select(RemovePlayer(table.id), others, t("Remove someone…")) if others else None


def _head_count(t: Translator, table: Table) -> str:
    return t("**Players** · {seated} of {most}", seated=len(table.players), most=MAX_PLAYERS)


def _length_switch(t: Translator, table: Table) -> Button | None:
    rules = table.rules
    if rules.length is Length.MATCH:
        return button(t("Make it one round"), SetLength(table.id, Length.ROUND))
    if rules.length is not Length.ROUND or conflict(replace(rules, length=Length.MATCH)):
        return None
    label = t("Make it a match to {target}", target=rules.target)
    return button(label, SetLength(table.id, Length.MATCH))


def _casual_switch(t: Translator, table: Table) -> Button:
    if table.casual:
        return button(t("Make it ranked"), SetCasual(table.id, False))
    return button(t("Make it casual"), SetCasual(table.id, True))


def _seat(t: Translator, table: Table, seat: int) -> str:
    player = table.players[seat]
    if player.computer:
        role = t(COMPUTERS[player.computer])
    else:
        # Translators: Beside the name of whoever opened the table.
        role = t("host") if player.user_id == table.host_id else ""
    return f"- {dotted(seat_name(t, table, seat), role)}"


def _standing(t: Translator, table: Table) -> str:
    if table.kind is Kind.RANKED:
        return ranked_words(t, table)
    if table.kind is Kind.COMPUTER:
        return t("Unranked: against computers")
    return t("Casual: unranked") if table.casual else t("Unranked: not this season's rules")


def _closed(t: Translator, table: Table) -> Screen:
    if table.stopped_by:
        why = t("{name} closed this lobby.", name=person_name(t, table.stopped_by.name))
    elif table.ending is Ending.DESERTED:
        why = t("Everyone left this lobby.")
    else:
        why = t("This lobby closed before a game began.")
    return panel(Accent.GREY, text(f"{why} " + t("`/eights start` opens a new one.")))
