"""A game's recent events. A new kind gets a model here, added to `StoredEvent`."""

from typing import Annotated, Literal

from pydantic import Discriminator

from data.stored import format1
from data.stored.model import Model
from engine import events
from engine.cards import Card, Rank, Suit
from engine.events import Event, Why


class Played(format1.Played):
    rank: str | None


class AcceptedSkip(Model):
    kind: Literal["accepted-skip"]
    seat: int
    turns: int


class WentOut(Model):
    kind: Literal["went-out"]
    seat: int
    place: int


class Joined(Model):
    kind: Literal["joined"]
    seat: int
    total: int


StoredEvent = Annotated[
    format1.Dealt
    | Played
    | format1.Drew
    | format1.Caught
    | format1.DroppedLevel
    | format1.SeatEvent
    | format1.TableEvent
    | AcceptedSkip
    | WentOut
    | Joined,
    Discriminator("kind"),
]


def store(event: Event) -> StoredEvent:
    match event:  # the commonest first
        case events.Played():
            return {
                "kind": "played",
                "seat": event.seat,
                "cards": event.cards,
                "suit": event.suit,
                "rank": event.rank,
            }
        case events.Drew():
            return {
                "kind": "drew",
                "seat": event.seat,
                "count": event.count,
                "why": event.why,
                "cards": event.cards,
            }
        case events.Passed():
            return {"kind": "passed", "seat": event.seat}
        case events.Skipped():
            return {"kind": "skipped", "seat": event.seat}
        case events.Called():
            return {"kind": "called", "seat": event.seat}
        case events.Reversed():
            return {"kind": "reversed"}
        case events.Reshuffled():
            return {"kind": "reshuffled"}
        case events.Dealt(dealer, starter, buried):
            return {"kind": "dealt", "dealer": dealer, "starter": starter, "buried": buried}
        case events.Cleared():
            return {"kind": "cleared", "seat": event.seat}
        case events.Caught():
            return {"kind": "caught", "seat": event.seat, "by": event.by}
        case events.DroppedLevel():
            return {"kind": "dropped-level", "seat": event.seat, "level": event.level}
        case events.AcceptedSkip():
            return {"kind": "accepted-skip", "seat": event.seat, "turns": event.turns}
        case events.WentOut():
            return {"kind": "went-out", "seat": event.seat, "place": event.place}
        case events.Joined():
            return {"kind": "joined", "seat": event.seat, "total": event.total}
        case events.Left():
            return {"kind": "left", "seat": event.seat}


def load(stored: StoredEvent) -> Event:
    match stored["kind"]:
        case "played":
            suit = Suit(stored["suit"]) if stored["suit"] else None
            rank = Rank(stored["rank"]) if stored["rank"] else None
            return events.Played(stored["seat"], tuple(map(Card, stored["cards"])), suit, rank)
        case "drew":
            cards = tuple(map(Card, stored["cards"]))
            return events.Drew(stored["seat"], stored["count"], Why(stored["why"]), cards)
        case "passed":
            return events.Passed(stored["seat"])
        case "skipped":
            return events.Skipped(stored["seat"])
        case "called":
            return events.Called(stored["seat"])
        case "reversed":
            return events.Reversed()
        case "reshuffled":
            return events.Reshuffled()
        case "dealt":
            buried = tuple(map(Card, stored["buried"]))
            return events.Dealt(stored["dealer"], Card(stored["starter"]), buried)
        case "cleared":
            return events.Cleared(stored["seat"])
        case "caught":
            return events.Caught(stored["seat"], stored["by"])
        case "dropped-level":
            return events.DroppedLevel(stored["seat"], stored["level"])
        case "accepted-skip":
            return events.AcceptedSkip(stored["seat"], stored["turns"])
        case "went-out":
            return events.WentOut(stored["seat"], stored["place"])
        case "joined":
            return events.Joined(stored["seat"], stored["total"])
        case "left":
            return events.Left(stored["seat"])


def upgrade(old: format1.Event) -> StoredEvent:
    if old["kind"] == "played":
        return {**old, "rank": None}
    return old
