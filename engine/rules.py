"""A rule set as a value, and the table of card effects that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from engine.cards import JOKER, NUMBER, RANKS, Card, Cards, Rank

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MIN_STOCK = 10
FIRST_LEVEL = 8
WILD_COST = 50


class Penalties(StrEnum):
    PASSED_ON = "passed-on"
    PAID_FIRST = "paid-first"


class LastCard(StrEnum):
    NO_CALL = "no-call"
    AUTOMATIC = "automatic"
    IF_CAUGHT = "if-caught"


class Length(StrEnum):
    ROUND = "round"
    MATCH = "match"
    COUNTDOWN = "countdown"


@dataclass(frozen=True, slots=True)
class Effect:
    """What playing a card does. Being wild is apart: in Countdown it depends on who holds it."""

    draw: int = 0
    skip: bool = False
    reverse: bool = False
    again: bool = False

    @property
    def special(self) -> bool:
        return bool(self.draw or self.skip or self.reverse or self.again)


@dataclass(frozen=True)
class Rules:
    """The defaults are the classic game."""

    preset: str = "classic"

    deal: int | None = None  # None: by player count
    draws: int | None = 3  # None: until a card is playable
    free_draw: bool = True  # while able to play
    drawn_waits: bool = False
    reshuffle: bool = True
    name_suit: bool = True
    skips: tuple[Rank, ...] = ()
    reverses: tuple[Rank, ...] = ()
    twos: bool = False
    spade_queen: bool = False
    penalties: Penalties = Penalties.PASSED_ON
    play_after_penalty: bool = False
    starter_counts: bool = False
    several: bool = False
    last_card: LastCard = LastCard.AUTOMATIC
    last_card_penalty: int = 2
    jokers: bool = False
    length: Length = Length.MATCH
    target: int = 100

    # These come with a preset and are not house rules.
    ranks: tuple[Rank, ...] = RANKS
    wild: Rank = Rank.EIGHT
    wild_on_itself: bool = True
    penalty_cards: tuple[tuple[Card, int], ...] = ()
    clearing_cards: Cards = ()  # on a penalty card of their rank, they clear the sum
    again: tuple[Rank, ...] = ()
    no_going_out: tuple[Rank, ...] = ()

    @cached_property
    def effects(self) -> Mapping[Card, Effect]:
        return _effects(self)

    @property
    def deck(self) -> Cards:
        faces = tuple(card for card in Card if card.rank in self.ranks)
        return (*faces, JOKER, JOKER) if self.jokers else faces

    def hand_size(self, players: int) -> int:
        return self.deal or (7 if players == 2 else 5)

    def stock_size(self, players: int, decks: int) -> int:
        return len(self.deck) * decks - players * self.hand_size(players) - 1

    def decks(self, players: int) -> int:
        crowd = 5 if self.length is Length.COUNTDOWN else 6
        return 2 if players >= crowd or self.stock_size(players, 1) < MIN_STOCK else 1

    def wild_rank(self, level: int) -> Rank:
        return RANKS[level - 1] if self.length is Length.COUNTDOWN else self.wild

    def is_wild(self, card: Card, level: int) -> bool:
        return card is JOKER or card.rank is self.wild_rank(level)

    def cost(self, card: Card) -> int:
        return WILD_COST if card is JOKER or card.rank is self.wild else min(NUMBER[card.rank], 10)

    def plays_like(self, other: "Rules") -> bool:
        """Equal in all but the preset's name and a target that no match uses."""
        target = self.target if self.length is Length.MATCH else other.target
        return replace(self, preset=other.preset, target=target) == other


@lru_cache(maxsize=256)
def _effects(rules: Rules) -> Mapping[Card, Effect]:
    effects = {
        card: Effect(
            draw=2 if rules.twos and card.rank is Rank.TWO else 0,
            skip=card.rank in rules.skips,
            reverse=card.rank in rules.reverses,
            again=card.rank in rules.again,
        )
        for card in Card
    }
    # A rule for one card beats the rule for its rank.
    effects |= {card: Effect(draw=draw) for card, draw in rules.penalty_cards}
    if rules.spade_queen:
        effects[Card("QS")] = Effect(draw=5)
    if rules.jokers:
        effects[JOKER] = Effect(draw=5)
    return effects
