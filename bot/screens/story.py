"""Events told as sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.screens.art import Art
from bot.screens.words import SUIT_NAMES, count, name_of, ranks, signs
from data.tables import Departure, Table
from engine import events as e

_DEPARTURES = {
    Departure.LEFT: "left the game",
    Departure.REMOVED: "was removed by a moderator",
    Departure.ABSENT: "missed three turns and left the game",
}


def story(
    table: Table, events: Sequence[e.Event], you: int | None, art: Art, lines: int
) -> list[str]:
    """The last few sentences. What one player did in one go makes one sentence."""
    told: list[str] = []
    deeds = [(getattr(event, "seat", None), event) for event in _merged(events[-4 * lines :])]
    groups = [(seat, list(group)) for seat, group in groupby(deeds, key=lambda deed: deed[0])]
    for seat, group in groups[-lines:]:
        phrases = [_phrase(table, event, seat == you, art) for _, event in group[-4:]]
        if seat is None:
            told.append(". ".join(phrases) + ".")
        else:
            who = "You" if seat == you else name_of(table.players[seat])
            told.append(f"{who} {', then '.join(phrases)}.")
    return told


def _merged(events: Sequence[e.Event]) -> Iterator[e.Event]:
    """Cards drawn one by one are told together."""
    held: e.Event | None = None
    for event in events:
        if (
            isinstance(held, e.Drew)
            and isinstance(event, e.Drew)
            and (held.seat, held.why) == (event.seat, event.why)
        ):
            held = replace(held, count=held.count + event.count, cards=held.cards + event.cards)
            continue
        if held:
            yield held
        held = event
    if held:
        yield held


def _phrase(table: Table, event: e.Event, you: bool, art: Art) -> str:
    was = "were" if you else "was"
    match event:
        case e.Dealt(dealer, starter):
            return f"{name_of(table.players[dealer])} dealt and turned up {art.card(starter)}"
        case e.Played(_, cards, suit):
            what = art.card(cards[0]) if len(cards) == 1 else signs(cards)
            return f"played {what}" + (f" ({SUIT_NAMES[suit]} next)" if suit else "")
        case e.Drew():
            return _drew(event)
        case e.Passed():
            return "passed"
        case e.Skipped():
            return f"{was} skipped"
        case e.Reversed():
            return "Play changed direction"
        case e.Cleared():
            return "cleared the penalty"
        case e.Reshuffled():
            return "The pile was shuffled into a new stock"
        case e.Called():
            return "called last card"
        case e.Caught(_, by):
            return f"{was} caught by {name_of(table.players[by])}"
        case e.DroppedLevel(_, level):
            return f"dropped to level {level} ({ranks(table.rules.wild_rank(level))} wild)"
        case e.Left(seat):
            return _DEPARTURES[table.players[seat].departure or Departure.LEFT]


def _drew(event: e.Drew) -> str:
    if not event.count:
        return "found nothing left to draw"
    what = signs(event.cards, most=8) or count(event.count, "card")
    match event.why:
        case e.Why.PENALTY:
            return f"drew {what} as a penalty"
        case e.Why.MISSED_CALL:
            return f"drew {what} for not calling last card"
        case _:
            return f"drew {what}"
