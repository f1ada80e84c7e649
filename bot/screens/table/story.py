"""Events in few words: what others did, and what happened to the reader."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.screens.kit.card_words import SUIT_SIGNS, ranks, signs, suit_name, whole_hand
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import labelled, ordinal
from data.model.player import Departure
from data.model.table import Table
from engine import events as e
from engine.cards import Card, Cards, Rank, Suit
from engine.goals import level_rank

MOST_DEEDS = 6  # of one player; a lap of the table seldom holds more than three

_DEPARTURES = {
    Departure.LEFT: later("left the game"),
    Departure.REMOVED: later("removed by a moderator"),
    Departure.ABSENT: later("left the game by missing turns"),
}
_YOU_DREW = {
    e.Why.TURN: later("You drew {the_cards}."),
    e.Why.PENALTY: later("You drew {the_cards} as a penalty."),
    e.Why.MISSED_CALL: later("You drew {the_cards} for not calling last card."),
    e.Why.MELEE: later("You drew {the_cards} for losing the melee."),
    e.Why.NEW_LEVEL: later("You drew a new hand: {the_cards}."),
}


def story(t: Translator, table: Table, events: Sequence[e.Event], lines: int) -> list[str]:
    """The last few lines, in order."""
    told = []
    for seat, span in goes(events)[-lines:]:
        happened = events[span]
        if seat is not None:
            told.append(labelled(t, seat_name(t, table, seat), deeds(t, table, happened)))
        told += table_news(t, table, happened)
    return told[-lines:]


def goes(events: Sequence[e.Event]) -> list[tuple[int | None, slice]]:
    """Each stretch in which one seat acts, in order. A reshuffle does not end one."""
    found: list[tuple[int | None, slice]] = []
    for at, event in enumerate(events):
        seat, start = doer(event), at
        if found and (seat == found[-1][0] or isinstance(event, e.Reshuffled)):
            seat, start = found[-1][0], found.pop()[1].start
        found.append((seat, slice(start, at + 1)))
    return found


def doer(event: e.Event) -> int | None:
    return getattr(event, "seat", None)


def deeds(t: Translator, table: Table, events: Iterable[e.Event]) -> str:
    """One player's events, as a list to stand beside their name."""
    merged = _draws_together(event for event in events if doer(event) is not None)
    listed = ", ".join([_deed(t, table, event) for event in merged[-MOST_DEEDS:]])
    return f"…, {listed}" if len(merged) > MOST_DEEDS else listed


def table_news(t: Translator, table: Table, events: Iterable[e.Event]) -> list[str]:
    """The events that are no one player's."""
    news = []
    for event in events:
        match event:
            case e.Dealt(dealer=dealer, starter=starter):
                name, card = seat_name(t, table, dealer), signs(t, [starter], as_object=True)
                news.append(t("{name} dealt and turned up {the_card}.", name=name, the_card=card))
            case e.Reversed():
                news.append(t("Play changed direction."))
            case e.Reshuffled():
                news.append(t("The played cards became a new draw pile."))
    return list(dict.fromkeys(news))


def own_news(t: Translator, table: Table, events: Iterable[e.Event]) -> list[str]:
    """The reader's own events. Cards gained or lost for one reason are told in one sentence."""
    told: dict[object, str] = {}
    cards: dict[object, list[Card]] = defaultdict(list)
    lost_turns = charged = 0
    for event in events:
        match event:
            case e.Played():
                cards[e.Played] += event.cards
                told[e.Played] = t(
                    "You played {the_cards}.", the_cards=_in_order(t, cards[e.Played])
                )
                if event.rank:
                    told[Rank] = t(
                        "You demanded {the_ranks}.", the_ranks=ranks(t, event.rank, as_object=True)
                    )
            case e.Drew(count=0):
                told[e.Drew] = t("There was nothing left for you to draw.")
            case e.Drew(why=why):
                cards[why] += event.cards
                told[why] = t(_YOU_DREW[why], the_cards=_in_order(t, cards[why]))
            case e.Passed() | e.Declined():
                told[e.Passed] = t("You passed.")
            case e.Skipped():
                lost_turns += 1
                told[e.Skipped] = t.plural(
                    "You lost a turn.", "You lost {count} turns.", lost_turns
                )
            case e.AcceptedSkip(turns=turns):
                told[e.AcceptedSkip] = t.plural(
                    "You accepted a skip.", "You accepted {count} skips.", turns
                )
            case e.Cleared():
                told[e.Cleared] = t("You cancelled the penalty.")
            case e.Charged(amount=amount):
                charged += amount
                told[e.Charged] = t("Emptying the draw pile cost you {cost}.", cost=charged)
            case e.Caught(by=by):
                told[e.Caught] = t("{name} caught you.", name=seat_name(t, table, by))
            case e.DroppedLevel(level=level):
                told[e.DroppedLevel] = t(
                    "You dropped to level {level}, where {ranks} are wild.",
                    level=level,
                    ranks=ranks(t, level_rank(level)),
                )
    return list(told.values())


def _in_order(t: Translator, cards: Sequence[Card]) -> str:
    return (signs if len(cards) <= 8 else whole_hand)(t, cards, as_object=True)


def _draws_together(events: Iterable[e.Event]) -> list[e.Event]:
    merged: list[e.Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if isinstance(event, e.Drew) and isinstance(last, e.Drew) and event.why is last.why:
            count, cards = last.count + event.count, last.cards + event.cards
            merged[-1] = e.Drew(event.seat, count, event.why, cards)
        else:
            merged.append(event)
    return merged


def _deed(t: Translator, table: Table, event: e.Event) -> str:
    match event:
        case e.Played():
            return _played(t, event.cards, event.suit, event.rank, event.stands_for)
        case e.Drew():
            return _drew(t, event.count, event.why, event.cards)
        case e.Passed() | e.Declined():
            return t("passed")
        case e.Skipped():
            return t("lost a turn")
        case e.AcceptedSkip(turns=turns):
            return t.plural("accepted a skip", "accepted {count} skips", turns)
        case e.WentOut(place=place):
            # Translators: {place} is like “2nd”.
            return t("went out {place}", place=ordinal(t, place))
        case e.Cleared():
            return t("cancelled the penalty")
        case e.Charged(amount=amount):
            return t("emptied the draw pile (+{cost})", cost=amount)
        case e.Called():
            return t("called last card")
        case e.Caught(by=by):
            return t("caught by {name}", name=seat_name(t, table, by))
        case e.DroppedLevel(level=level):
            return t("dropped to level {level}", level=level)
        case e.Joined(total=total):
            return t("joined on a score of {score}", score=total)
        case e.Left(seat=seat):
            return t(_DEPARTURES[table.players[seat].departure or Departure.LEFT])
    raise AssertionError(f"no words for {type(event).__name__}")


@lru_cache(maxsize=1024)  # every hand tells it, until its player has moved
def _played(
    t: Translator, cards: Cards, suit: Suit | None, rank: Rank | None, face: Card | None
) -> str:
    shown = signs(t, cards, as_object=True)
    if face:
        # Translators: A joker, and the card that it stands for.
        shown = t("{the_cards} as {card}", the_cards=shown, card=signs(t, [face]))
    if suit and t.spoken:
        return t("played {the_cards} ({suit} next)", the_cards=shown, suit=suit_name(t, suit))
    if suit:
        shown = f"{shown}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}`{SUIT_SIGNS[suit]}`"
    elif rank:
        demanded = ranks(t, rank, as_object=True)
        return t("played {the_cards}, demanded {the_ranks}", the_cards=shown, the_ranks=demanded)
    # Translators: After a name: “Ann: drew 1, played 7♥”. The gender is unknown. Keep these short.
    return t("played {the_cards}", the_cards=shown)


@lru_cache(maxsize=1024)
def _drew(t: Translator, count: int, why: e.Why, cards: Cards) -> str:
    if not count:
        return t("found nothing to draw")
    what = _in_order(t, cards) or count  # a replay shows the cards
    match why:
        case e.Why.PENALTY:
            return t("drew {cards_or_number} (penalty)", cards_or_number=what)
        case e.Why.MELEE:
            return t("drew {cards_or_number} (melee)", cards_or_number=what)
        case e.Why.MISSED_CALL:
            return t("drew {cards_or_number} (no call)", cards_or_number=what)
    # Translators: The field is how many cards, or in a replay the cards' signs.
    return t("drew {cards_or_number}", cards_or_number=what)
