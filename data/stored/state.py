"""The engine's state: the cards, and whose turn it is."""

from typing import Literal

from data.stored import format1, rules
from data.stored.model import Model
from engine.cards import Card, Rank, Suit
from engine.owed import Demand, Owed, OwedCards, OwedTurns
from engine.state import State
from engine.view import Phase, Showdown, Turn


class StoredTurn(Model):
    seat: int
    number: int
    drawn: int
    may_draw: bool


def _store_turn(turn: Turn) -> StoredTurn:
    return {
        "seat": turn.seat,
        "number": turn.number,
        "drawn": turn.drawn,
        "may_draw": turn.may_draw,
    }


def _load_turn(stored: StoredTurn) -> Turn:
    return Turn(
        seat=stored["seat"],
        number=stored["number"],
        drawn=stored["drawn"],
        may_draw=stored["may_draw"],
    )


class StoredOwed(Model):
    kind: Literal["cards", "turns"]
    count: int


def _store_owed(owed: Owed) -> StoredOwed:
    return {"kind": "cards" if isinstance(owed, OwedCards) else "turns", "count": owed.count}


def _load_owed(stored: StoredOwed) -> Owed:
    return (OwedCards if stored["kind"] == "cards" else OwedTurns)(stored["count"])


class StoredDemand(Model):
    rank: str
    until: int


class StoredShowdown(Model):
    winner: int | None
    hands: tuple[tuple[str, ...], ...]
    costs: tuple[int, ...]


def store_showdown(showdown: Showdown) -> StoredShowdown:
    return {
        "winner": showdown.winner,
        "hands": showdown.hands,
        "costs": showdown.costs,
    }


def load_showdown(stored: StoredShowdown) -> Showdown:
    return Showdown(
        winner=stored["winner"],
        hands=tuple(tuple(map(Card, hand)) for hand in stored["hands"]),
        costs=stored["costs"],
    )


class StoredState(Model):
    rules: rules.StoredRules
    seed: str
    hands: tuple[tuple[str, ...], ...]
    totals: tuple[int, ...]
    levels: tuple[int, ...]
    dealer: int
    turn: StoredTurn
    stock: tuple[str, ...]
    pile: tuple[str, ...]
    suit: str
    wild_on_top: bool
    direction: int
    owed: StoredOwed | None
    demand: StoredDemand | None
    sitting_out: tuple[int, ...]
    run: int
    called: tuple[int, ...]
    owes_call: int | None
    decision: int
    moves: int
    shuffles: int
    phase: str
    round: int
    leavers: tuple[int, ...]
    finishers: tuple[int, ...]
    yet_to_move: tuple[int, ...]
    showdown: StoredShowdown | None


def store(state: State) -> StoredState:
    demand = state.demand
    return {
        "rules": rules.store(state.rules),
        "seed": state.seed,
        "hands": state.hands,
        "totals": state.totals,
        "levels": state.levels,
        "dealer": state.dealer,
        "turn": _store_turn(state.turn),
        "stock": state.stock,
        "pile": state.pile,
        "suit": state.suit,
        "wild_on_top": state.wild_on_top,
        "direction": state.direction,
        "owed": _store_owed(state.owed) if state.owed else None,
        "demand": {"rank": demand.rank, "until": demand.until} if demand else None,
        "sitting_out": state.sitting_out,
        "run": state.run,
        "called": state.called,
        "owes_call": state.owes_call,
        "decision": state.decision,
        "moves": state.moves,
        "shuffles": state.shuffles,
        "phase": state.phase,
        "round": state.round,
        "leavers": state.leavers,
        "finishers": state.finishers,
        "yet_to_move": state.yet_to_move,
        "showdown": store_showdown(state.showdown) if state.showdown else None,
    }


def load(stored: StoredState) -> State:
    demand = stored["demand"]
    return State(
        rules=rules.load(stored["rules"]),
        seed=stored["seed"],
        hands=tuple(tuple(map(Card, hand)) for hand in stored["hands"]),
        totals=stored["totals"],
        levels=stored["levels"],
        dealer=stored["dealer"],
        turn=_load_turn(stored["turn"]),
        stock=tuple(map(Card, stored["stock"])),
        pile=tuple(map(Card, stored["pile"])),
        suit=Suit(stored["suit"]),
        wild_on_top=stored["wild_on_top"],
        direction=stored["direction"],
        owed=_load_owed(stored["owed"]) if stored["owed"] else None,
        demand=Demand(Rank(demand["rank"]), demand["until"]) if demand else None,
        sitting_out=stored["sitting_out"],
        run=stored["run"],
        called=stored["called"],
        owes_call=stored["owes_call"],
        decision=stored["decision"],
        moves=stored["moves"],
        shuffles=stored["shuffles"],
        phase=Phase(stored["phase"]),
        round=stored["round"],
        leavers=stored["leavers"],
        finishers=stored["finishers"],
        yet_to_move=stored["yet_to_move"],
        showdown=load_showdown(stored["showdown"]) if stored["showdown"] else None,
    )


def upgrade(old: format1.State) -> StoredState:
    return {
        "rules": rules.upgrade(old["rules"]),
        "seed": old["seed"],
        "hands": old["hands"],
        "totals": old["totals"],
        "levels": old["levels"],
        "dealer": old["dealer"],
        "turn": old["turn"],
        "stock": old["stock"],
        "pile": old["pile"],
        "suit": old["suit"],
        "wild_on_top": old["wild_on_top"],
        "direction": old["direction"],
        "owed": {"kind": "cards", "count": old["penalty"]} if old["penalty"] else None,
        "demand": None,
        "sitting_out": (),
        "run": old["run"],
        "called": old["called"],
        "owes_call": old["owes_call"],
        "decision": old["decision"],
        "moves": old["moves"],
        "shuffles": old["shuffles"],
        "phase": old["phase"],
        "round": old["round"],
        "leavers": old["leavers"],
        "finishers": (),
        "yet_to_move": old["yet_to_move"],
        "showdown": old["showdown"],
    }
