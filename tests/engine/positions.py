"""Positions and moves in card notation, so that a test reads like the rule it checks."""

from dataclasses import replace

import pytest

from engine.card_table import Jobs
from engine.cards import Card, Rank, Suit, cards
from engine.events import Event
from engine.house_rules import SETTINGS, chosen, with_jobs
from engine.legality import Illegal, IllegalMove, legal_moves
from engine.moves import TurnMove, read_move, write_move
from engine.owed import OwedCards
from engine.play import apply
from engine.presets import PRESETS
from engine.rules import FIRST_LEVEL, Rules
from engine.state import State
from engine.view import Turn

# Hands and stock cards that do nothing under any rules, and match no club, heart or spade in use.
IDLE = "TD TD TD"
STOCK = "6D " * 30


def house(preset: str = "classic", **settings) -> Rules:
    rules = PRESETS[preset]
    for name, choice in settings.items():
        if name in SETTINGS:
            rules = chosen(rules, name, choice)
        else:
            rules = replace(rules, **{name: choice})
    return rules


def giving(rules: Rules, targets: str, **jobs) -> Rules:
    """`Q` is the queens, `QS` one of them and `X` the jokers."""
    for target in targets.split():
        rules = with_jobs(rules, Rank(target) if len(target) == 1 else Card(target), Jobs(**jobs))
    return rules


def position(
    rules: Rules,
    *hands: str,
    pile: str = "9C",
    named: str | None = None,
    stock: str = STOCK,
    penalty: int = 0,
    **fields,
) -> State:
    """Seat 0 is on turn. The pile's top card is last, and `named` makes it a played wild."""
    seats = len(hands)
    state = State(
        rules=rules,
        seed="position",
        hands=tuple(map(cards, hands)),
        totals=(0,) * seats,
        levels=(FIRST_LEVEL,) * seats,
        dealer=seats - 1,
        turn=Turn(0, 1),
        stock=cards(stock),
        pile=cards(pile),
        suit=Suit(named or pile[-1]),
        wild_on_top=named is not None,
        owed=OwedCards(penalty) if penalty else None,
        round=1,
    )
    return replace(state, **fields)


def after(state: State, moves: str) -> State:
    for move in moves.split():
        state, _ = apply(state, read_move(move))
    return state


def events_of(state: State, moves: str) -> list[Event]:
    """What the last of these moves set off."""
    *earlier, last = moves.split()
    return apply(after(state, " ".join(earlier)), read_move(last))[1]


def refused(state: State, move: str) -> Illegal:
    with pytest.raises(IllegalMove) as caught:
        apply(state, read_move(move))
    return caught.value.reason


def options(state: State) -> set[str]:
    """The plays, draw and pass open to the seat on turn."""
    moves = legal_moves(state.view(state.turn.seat))
    return {write_move(move).partition(":")[2] for move in moves if isinstance(move, TurnMove)}


def counts(state: State) -> list[int]:
    return [len(hand) for hand in state.hands]


def cards_that_play(state: State) -> set[Card]:
    """Every card of the deck that seat 0 could play here, were it added to their hand."""
    return {
        card
        for card in state.rules.deck
        for hands in [((card, *state.hands[0]), *state.hands[1:])]
        if any(option.startswith(card) for option in options(replace(state, hands=hands)))
    }


def every(*marks: str) -> set[Card]:
    """All the cards of these ranks and suits."""
    return {card for card in Card if card[0] in marks or card[1] in marks}
