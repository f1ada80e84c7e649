"""Events told as sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice

from bot.screens.art import Art
from bot.screens.words import SUIT_NAMES, count, name_of, ranks, signs
from bot.services.limits import MISSED_TURNS
from data.tables import Departure, Table
from engine import events as e

_DEPARTURES = {
    Departure.LEFT: "left the game",
    Departure.REMOVED: "was removed by a moderator",
    Departure.ABSENT: f"missed {MISSED_TURNS} turns and left the game",
}


def story(
    table: Table, events: Sequence[e.Event], you: int | None, art: Art, lines: int
) -> list[str]:
    """The last few sentences. What one player did in one go makes one sentence."""
    told: list[str] = []
    for seat, deeds in islice(groupby(reversed(events), key=_doer), lines):
        phrases = [_phrase(table, event, seat == you, art) for event in _merged(deeds)[-4:]]
        if seat is None:
            told.append(". ".join(phrases) + ".")
        else:
            who = "You" if seat == you else name_of(table.players[seat])
            told.append(f"{who} {', then '.join(phrases)}.")
    return told[::-1]


def _doer(event: e.Event) -> int | None:
    return getattr(event, "seat", None)


def _merged(latest_first: Iterable[e.Event]) -> list[e.Event]:
    """One player's deeds in their order, with cards drawn one by one told together."""
    deeds: list[e.Event] = []
    for event in latest_first:
        later = deeds[-1] if deeds else None
        if isinstance(event, e.Drew) and isinstance(later, e.Drew) and event.why is later.why:
            count, cards = event.count + later.count, event.cards + later.cards
            deeds[-1] = e.Drew(event.seat, count, event.why, cards)
        else:
            deeds.append(event)
    return deeds[::-1]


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
