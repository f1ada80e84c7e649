"""What a game gave each person in the league, and why."""

from collections.abc import Iterator

from babel.numbers import format_percent

from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, points
from bot.services.league.points import weight
from data.model.player import Player
from data.model.table import Kind, Table
from data.model.table_parts import Ending, Gain


def gain_words(t: Translator, player: Player, gain: Gain) -> str:
    earned = f"+{points(t, gain.points)}"
    fields = {"rating": gain.rating, "change": f"{gain.change:+}"}
    if gain.rating is None:
        # Translators: {points} is like “+3 points”.
        gained = t("{points} against computers", points=earned)
    elif gain.provisional:
        gained = dotted(earned, t("rating {rating} ({change}, provisional)", **fields))
    else:
        gained = dotted(earned, t("rating {rating} ({change})", **fields))
    return dotted(gained, *_own_reasons(t, player, gain))


def _own_reasons(t: Translator, player: Player, gain: Gain) -> Iterator[str]:
    if player.departure and player.left_at_share < 1:
        # Translators: {share} is like “40%”: how much of the game a leaver played.
        yield t("{share} played", share=percent(t, player.left_at_share))
    elif player.turns_missed and not player.departure:
        yield t("turns missed: {missed} of {turns}", missed=player.turns_missed, turns=player.turns)
    if gain.over_limit > 0:
        yield t("over the limit: {points}", points=points(t, gain.over_limit))
    elif gain.over_limit < 0:
        yield t("no longer over the limit: {points}", points=points(t, -gain.over_limit))
    elif gain.rating_limited:
        # Translators: The rating moved less, since these opponents had met too often.
        yield t("rating limited")


def percent(t: Translator, share: float) -> str:
    return format_percent(share, locale=t.locale)


def league_note(t: Translator, table: Table) -> str | None:
    """The rules that bore on this result, and no others."""
    if not table.gains:
        stopped = table.stopped_by and table.kind is not Kind.CASUAL
        return t("It counts for nobody.") if stopped else None
    if table.ending is Ending.FINISHED:
        return " ".join(_rules_that_applied(t, table))
    if any(gain.points for gain in table.gains):  # someone had gone out before it was cut short
        return None
    if table.ending in (Ending.ABANDONED, Ending.DESERTED):
        return t("It counts as a loss for everyone.")
    if table.stopped_by and table.kind is Kind.COMPUTER:
        return t("Against computers, stopping or leaving counts as a loss.")
    return t("It counts only as a loss for anyone who had left.")


def _rules_that_applied(t: Translator, table: Table) -> Iterator[str]:
    if weight(table.rules, len(table.players)) > 1:
        yield t("Three points for each player behind you, and three for the win.")
    else:
        yield t("A point for each player behind you, and one for the win.")
    scorers = {gain.user_id for gain in table.gains if gain.points}  # some leave after going out
    leavers = [each for each in table.players if each.departure and each.user_id not in scorers]
    if leavers:
        yield t("Leaving counts as coming last.")
    if any(player.left_at_share < 1 for player in leavers):
        yield t("Beating a leaver is worth the share of the game that was played.")
    if any(player.turns_missed for player in table.people.values()):
        yield t("Missed turns earn nothing.")
    if any(gain.over_limit or gain.rating_limited for gain in table.gains):
        yield t("Only so much counts against one opponent. Playing others raises that limit.")
