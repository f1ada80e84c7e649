"""The lines that a night's messages share, and those that its tables and hands show."""

from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import button, link
from bot.screens.kit.names import names_in_list, person_name, plain
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, dotted, jump_url, points, relative, small
from bot.screens.nights.actions import JoinEveryWeek, JoinNight, LeaveNight
from bot.screens.rules.presets import rules_name
from bot.services.nights.guests import takes_latecomers
from bot.services.nights.refusals import FEWEST_AT_NIGHT
from bot.services.nights.standings import points_for
from bot.services.nights.steps import longest_seconds
from bot.services.table.visible_game import VisibleGame
from data.model.night import (
    FINAL,
    MOST_SEATS,
    Attendance,
    Night,
    NightEnding,
    NightPlan,
    NightTable,
    Stage,
)
from data.model.results import POINT
from data.model.table_parts import Ending
from data.model.venue import LeagueId

_CALLED_OFF = {
    # Translators: {number} is 4.
    NightEnding.TOO_FEW: later("The night is called off: it takes {number} players."),
    NightEnding.DESERTED: later("Everyone has left, so the night has no winner."),
    NightEnding.NO_THREADS: later("The night is called off: I could not make its threads."),
    NightEnding.MISSED: later("The night is called off: I was away for over an hour. Sorry!"),
    NightEnding.RESTORED: later("The night is called off: I was restored from a backup. Sorry!"),
    NightEnding.UNREACHABLE: later("The night is called off: I lost its channel."),
}


def weekday_and_time(time: float) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{int(time)}:F>"


def table_name(t: Translator, number: int) -> str:
    return t("Final") if number == FINAL else t("Table {number}", number=number)


def thread_name(t: Translator, night: Night, number: int) -> str:
    """With the night's id, by which it is found again in each round and after a crash."""
    return f"{table_name(t, number)} ({night.id})"


def round_name(t: Translator, number: int, *, final: bool, rounds: int) -> str:
    return t("Final") if final else t("Round {number} of {rounds}", number=number, rounds=rounds)


def entrant_names(t: Translator, night: Night) -> dict[int, str]:
    return names_in_list(t, (each.person for each in night.entrants))


def verdict(t: Translator, night: Night) -> str:
    if night.winner_id is not None:
        name = entrant_names(t, night)[night.winner_id]
        return "🏆 " + bold(t("{name} wins the night!", name=name))
    if night.cancelled_by:
        name, when = person_name(t, night.cancelled_by.name), weekday_and_time(night.starts_at)
        if night.next_at:
            return t("{name} cancelled one night only: {when}.", name=name, when=when)
        if night.weekly:
            return t("{name} cancelled every night from {when} on.", name=name, when=when)
        return t("{name} cancelled the night of {when}.", name=name, when=when)
    if night.ending is NightEnding.DESERTED and night.who(Attendance.PRESENT):
        return t("The night ends with no winner.")
    assert night.ending is not None
    return t(_CALLED_OFF[night.ending], number=FEWEST_AT_NIGHT)


def size_and_rules(t: Translator, plan: NightPlan, *, weekly: bool) -> list[str | None]:
    # Translators: {minutes} is any number, so use an abbreviation if its word would change.
    length = t.plural(
        "{count} round and a final, {minutes} minutes at most",
        "{count} rounds and a final, {minutes} minutes at most",
        plan.rounds,
        minutes=longest_seconds(plan) // 60,
    )
    rules = t("Crazy Eights: {rules}", rules=plain(rules_name(t, plan.rules.rule_set.name)))
    limited = plan.seats < MOST_SEATS
    seats = t.plural("{count} seat", "{count} seats", plan.seats) if limited else None
    return [
        small(length),
        small(dotted(rules, seats, t("Weekly") if weekly else None)),
        unranked(t, plan),
    ]


def unranked(t: Translator, plan: NightPlan) -> str | None:
    return small(t("Unranked: not this season's rules")) if plan.rules.unranked else None


def join_button(t: Translator, night: Night) -> Button | None:
    if not takes_latecomers(night):
        return None
    if night.sittings:
        label = t("Join the next round")
    else:
        label = t("Sign up") if night.stage is Stage.SIGN_UP else t("I'm here")
    return button(label, JoinNight(night.id), Style.GREEN)


def every_week_button(t: Translator, night: Night) -> Button | None:
    return button(t("Every week"), JoinEveryWeek(night.id)) if night.weekly else None


def withdraw_button(t: Translator, night: Night) -> Button:
    return button(t("Withdraw"), LeaveNight(night.id))


def time_limit(t: Translator, night: NightTable | None) -> str | None:
    if night is None:
        return None
    name = t("The night's final") if night.final else t("Night, round {number}", number=night.round)
    return small(dotted(name, t("ends {when}", when=relative(night.ends_at))))


def back_to_night(t: Translator, league_id: LeagueId, night: NightTable) -> Button:
    return link(t("Back to the night"), jump_url(league_id.server_id, night.channel_id))


def points_words(t: Translator, amount: float) -> str:
    return points(t, round(amount * POINT))


def night_points(t: Translator, visible: VisibleGame) -> str | None:
    """On a hand, where the league's own points follow."""
    table, seat = visible.table, visible.view.seat
    if (
        seat is None
        or table.night is None
        or table.night.final
        or table.ending is not Ending.FINISHED
    ):
        return None
    absent = table.placed_as_absent(seat)
    earned = 0 if absent else points_for(visible.places[seat], visible.places)
    return t("For the night: **{points}**", points=points_words(t, earned))


def time_was_up(t: Translator, night: NightTable | None) -> str | None:
    if night and night.time_up:
        return "⏱️ " + t("Time was up, so the computer played every hand to the end.")
    return None


def event_words(t: Translator, night: Night) -> tuple[str, str]:
    """The name and description of its scheduled event, which is found again by the night's id."""
    where = t(
        "Sign up in {channel}. Being interested here gets you no seat.",
        channel=f"<#{night.channel_id}>",
    )
    return dotted(t("Game night"), t("Crazy Eights")), f"{where} ({night.id})"
