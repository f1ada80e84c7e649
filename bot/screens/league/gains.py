"""What a game is worth to the league, what it gave each person, and why."""

from collections.abc import Iterator

from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import dotted, labelled, points, sentence, small
from bot.services.league.points import Finish, for_a_win, weight
from bot.services.table.visible_game import VisibleGame
from data.model.table import Kind, Table
from data.model.table_parts import Ending, Gain
from engine.computers.difficulty import Difficulty

_COUNTS_AS_WIN = {
    Difficulty.EASY: later("Counts as a win against easy computers"),
    Difficulty.MEDIUM: later("Counts as a win against medium computers"),
    Difficulty.HARD: later("Counts as a win against hard computers"),
}


def ranked_words(t: Translator, table: Table) -> str:
    """For a ranked lobby."""
    seats = len(table.players)
    is_long = weight(table.rules, seats) > 1
    win = t("{points} for a win", points=points(t, for_a_win(table.rules, seats)))
    return dotted(
        t("Ranked, triple points") if is_long else t("Ranked"), win if seats > 1 else None
    )


def limit_lines(t: Translator, table: Table) -> Iterator[str | None]:
    for each in table.stakes.near_limits if table.kind is Kind.RANKED else ():
        name, opponent = seat_name(t, table, each.seat), seat_name(t, table, each.against)
        if each.points:
            # Translators: {points} is like “3 points”.
            words = later("For now, {name} can earn only {points} more against {opponent}.")
        else:
            words = later("For now, {name} can earn no more points against {opponent}.")
        yield small("⚠️ " + t(words, name=name, opponent=opponent, points=points(t, each.points)))


def gain_words(t: Translator, visible: VisibleGame, seat: int, gain: Gain) -> str | None:
    table = visible.table
    if table.hardest_computer:
        won = gain.points and visible.places[seat] == 1
        return t(_COUNTS_AS_WIN[table.hardest_computer]) if won else None
    earned = f"+{points(t, gain.points)}"
    if gain.points:
        finish = Finish.of(seat, visible.places, partners=table.rules.partners)
        earned = labelled(t, _sum(t, finish, table.stakes.weight), earned)
    return dotted(earned, _limit(t, gain))


def rating_words(t: Translator, gain: Gain) -> str:
    fields = {"rating": gain.rating, "change": f"{gain.change:+}"}
    if gain.provisional:
        rating = t("rating {rating} ({change}, provisional)", **fields)
    else:
        rating = t("rating {rating} ({change})", **fields)
    # Translators: The rating moved less, since these opponents had met too often.
    return dotted(rating, t("rating limited") if gain.rating_limited else None)


def why_limited(t: Translator) -> str:
    return t("Only so much counts against one opponent. Playing others raises that limit.")


def _sum(t: Translator, finish: Finish, weight: int) -> str:
    """Like "Ahead of 3 and won, ×3"."""
    parts = []
    if finish.ahead_of:
        # Translators: These four are joined as in “Ahead of 3 and won: +4 points”.
        parts.append(t("ahead of {number}", number=finish.ahead_of))
    if finish.level_with and not finish.won:
        parts.append(t("level with {number}", number=finish.level_with))
    elif finish.level_with:
        parts.append(t("shared the win with {number}", number=finish.level_with))
    elif finish.won:
        parts.append(t.in_context("the sum of a game's points", "won"))
    return sentence(t.all_of(parts)) + (f", ×{weight}" if weight > 1 else "")


def _limit(t: Translator, gain: Gain) -> str | None:
    if gain.over_limit > 0:
        return t("over the limit: {points}", points=points(t, gain.over_limit))
    if gain.over_limit < 0:
        return t("no longer over the limit: {points}", points=points(t, -gain.over_limit))
    return None


def league_note(t: Translator, visible: VisibleGame) -> str | None:
    """What the lines above it leave unexplained."""
    table = visible.table
    if not table.gains:
        stopped = table.stopped_by and table.kind is not Kind.CASUAL
        return t("It counts for nobody.") if stopped else None
    was_played = table.ending is Ending.FINISHED and not visible.walked_out
    if was_played or any(gain.points for gain in table.gains):  # or someone had gone out
        return why_limited(t) if any(gain.over_limit for gain in table.gains) else None
    if table.ending in (Ending.ABANDONED, Ending.DESERTED):
        return t("It counts as a loss for everyone.")
    if table.stopped_by and table.kind is Kind.COMPUTER:
        return t("Against computers, stopping or leaving counts as a loss.")
    return t("In the league, it counts only as a loss for anyone who had left.")
