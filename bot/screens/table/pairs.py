"""Telling the sides of a game with partners apart."""

from collections.abc import Iterable

from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, small
from data.model.table import Table
from engine.view import View

MARKS = "🔵🔶🟩💜⭐"  # they differ in shape as well as in colour


def marked(t: Translator, table: Table, seat: int, words: str) -> str:
    """A screen reader gets no marks on a hand, whose lines say who is with whom."""
    if not table.rules.partners or t.spoken:
        return words
    return f"{MARKS[table.side(seat)[0]]} {words}"


def one_of_each_side(table: Table, seats: Iterable[int]) -> list[int]:
    return [seat for seat in seats if seat == table.side(seat)[0]]


def side_name(t: Translator, table: Table, seat: int, reader: int | None = None) -> str:
    """A player's name, or a pair's two."""
    side = table.side(seat)
    others = [seat_name(t, table, each) for each in side if each != reader]
    # Translators: In a list of scores: “Ann 12, you 30”.
    return t.all_of([t("you"), *others] if reader in side else others)


def side_heading(t: Translator, table: Table, seat: int) -> str:
    return marked(t, table, seat, bold(side_name(t, table, seat)))


def relation(t: Translator, table: Table, view: View, seat: int) -> str | None:
    """For a seat's line on a hand."""
    partner = view.partner(seat)
    if partner is None or view.seat in (None, seat):
        return None
    if partner == view.seat:
        return bold(t("your partner"))
    # Translators: Beside a player's name. {name} is their partner.
    return t("partner: {name}", name=seat_name(t, table, partner)) if t.spoken else None


def pair_lines(t: Translator, table: Table, view: View) -> list[str | None]:
    """For the table: who is with whom, in words, and each pair's one total."""
    if not table.rules.partners:
        return []
    scored = view.rules.goal.has_totals and any(view.totals)
    return [
        small(
            dotted(
                marked(t, table, seat, side_name(t, table, seat)),
                t("score {score}", score=bold(str(view.totals[seat]))) if scored else None,
            )
        )
        for seat in one_of_each_side(table, view.seats)
    ]


def place_among(t: Translator, place: str, players: int, *, in_pair: bool) -> str:
    if in_pair:
        # Translators: A finishing place: “2nd of 3 pairs”. There are 2 to 5.
        return t("{place} of {number} pairs", place=place, number=players // 2)
    # Translators: A finishing place: “2nd of 4”.
    return t("{place} of {players}", place=place, players=players)


def about_each(t: Translator, table: Table, notes: dict[int, str | None]) -> list[str | None]:
    """Small print under a side's heading, by seat. What holds for both partners is said once."""
    first, *others = notes.values()
    if not others:
        return [small(first)]
    if first and others == [first]:
        # Translators: Before what each of two partners has won.
        return [small(dotted(t("Each"), first))]
    return [small(dotted(seat_name(t, table, s), note)) for s, note in notes.items() if note]
