"""The lines that a night's messages share, and those that its tables and hands show."""

from bot.screens.kit.component_types import Button
from bot.screens.kit.components import link
from bot.screens.kit.names import names_in_list, person_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, dotted, jump_url, points, relative, small
from bot.services.nights.refusals import FEWEST_AT_NIGHT
from bot.services.nights.standings import points_for
from bot.services.table.visible_game import VisibleGame
from data.model.night import FINAL, Attendance, Night, NightEnding, NightTable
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
        return t("{name} cancelled the night.", name=person_name(t, night.cancelled_by.name))
    if night.ending is NightEnding.DESERTED and night.who(Attendance.PRESENT):
        return t("The night ends with no winner.")
    assert night.ending is not None
    return t(_CALLED_OFF[night.ending], number=FEWEST_AT_NIGHT)


def next_week(t: Translator, night: Night) -> str | None:
    if night.next_at:
        return small(t("The next night: {when}", when=weekday_and_time(night.next_at)))
    if night.weekly:
        return small(t("Too few have come for some weeks, so it no longer repeats."))
    return None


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
