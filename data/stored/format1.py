"""Format 1, as it was released. Nothing here may ever change."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field

from data.stored.model import Model

Cards = tuple[str, ...]


class Rules(Model):
    preset: str
    deal: int | None
    draws: int | None
    free_draw: bool
    drawn_waits: bool
    reshuffle: bool
    name_suit: bool
    skips: tuple[str, ...]
    reverses: tuple[str, ...]
    twos: bool
    spade_queen: bool
    penalties: str
    play_after_penalty: bool
    starter_counts: bool
    several: bool
    last_card: str
    last_card_penalty: int
    jokers: bool
    length: str
    target: int
    ranks: tuple[str, ...]
    wild: str
    wild_on_itself: bool
    penalty_cards: tuple[tuple[str, int], ...]
    clearing_cards: Cards
    again: tuple[str, ...]
    no_going_out: tuple[str, ...]


class Preferences(Model):
    hand: str
    sort: str
    reminders: str


class Person(Model):
    id: int
    name: str


class Player(Model):
    user_id: int | None
    name: str
    level: str | None
    preferences: Preferences
    missed: int
    departure: str | None


class Gain(Model):
    user_id: int
    points: int
    rating: int | None
    change: int
    provisional: bool


class Showdown(Model):
    winner: int | None
    hands: tuple[Cards, ...]
    costs: tuple[int, ...]


class Table(Model):
    id: str
    guild_id: int
    channel_id: int
    channel_name: str
    host_id: int
    players: tuple[Player, ...]
    rules: Rules
    rules_name: str
    pace: str
    seal: str
    deadline: float
    moved_at: float
    casual: bool
    season_rules: Rules | None
    ready: tuple[int, ...]
    stop_votes: tuple[int, ...]
    played_on: int | None
    voted_at: float
    last_showdown: Showdown | None
    ending: str | None
    stopped_by: Person | None
    open_seed: str | None
    gains: tuple[Gain, ...]


class Turn(Model):
    seat: int
    number: int
    drawn: int
    may_draw: bool


class State(Model):
    rules: Rules
    seed: str
    hands: tuple[Cards, ...]
    totals: tuple[int, ...]
    levels: tuple[int, ...]
    dealer: int
    turn: Turn
    stock: Cards
    pile: Cards
    suit: str
    wild_on_top: bool
    direction: int
    penalty: int
    run: int
    called: tuple[int, ...]
    owes_call: int | None
    decision: int
    moves: int
    shuffles: int
    phase: str
    round: int
    leavers: tuple[int, ...]
    yet_to_move: tuple[int, ...]
    showdown: Showdown | None


class Dealt(Model):
    kind: Literal["dealt"]
    dealer: int
    starter: str
    buried: Cards


class Played(Model):
    kind: Literal["played"]
    seat: int
    cards: Cards
    suit: str | None


class Drew(Model):
    kind: Literal["drew"]
    seat: int
    count: int
    why: str
    cards: Cards


class Caught(Model):
    kind: Literal["caught"]
    seat: int
    by: int


class DroppedLevel(Model):
    kind: Literal["dropped-level"]
    seat: int
    level: int


class SeatEvent(Model):
    kind: Literal["passed", "skipped", "cleared", "called", "left"]
    seat: int


class TableEvent(Model):
    kind: Literal["reversed", "reshuffled"]


Event = Dealt | Played | Drew | Caught | DroppedLevel | SeatEvent | TableEvent


class Game(Model):
    table: Table
    seed: str
    state: State | None
    events: tuple[Annotated[Event, Discriminator("kind")], ...]
    moves: str
    version: int


class FirstDeal(Model):
    dealer: int
    starter: str
    hands: tuple[Cards, ...]


class Outcome(Model):
    finished: bool
    places: tuple[int, ...]
    totals: tuple[int, ...]


class Replay(Model):
    format: Literal[1]
    game: str
    players: Annotated[tuple[str, ...], Field(min_length=2, max_length=10)]
    rules: Rules
    seal: str
    seed: str
    deal: FirstDeal
    moves: tuple[str, ...]
    result: Outcome
