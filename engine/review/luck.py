"""What the shuffle gave one seat, beside what it gives on average. No move is judged by this."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import sqrt

from engine.cards import Cards
from engine.cardsets import FACE, CardSet
from engine.events import Drew, Why
from engine.matching import accepted
from engine.state import State

UNUSUAL = 1.3  # standard deviations, which is one game in ten
FEWEST_CARDS = 2  # off the usual: one alone would sound like an excuse


class Chance(StrEnum):
    OWN_WILDS = auto()  # dealt or drawn
    OTHERS_WILDS = auto()  # dealt to opponents
    PLAYABLE_DRAWS = auto()


@dataclass(slots=True)
class Tally:
    cards: int = 0
    hits: int = 0
    usual: float = 0
    variance: float = 0

    def add(self, got: Cards, wanted: CardSet, source: Cards) -> None:
        share = len([card for card in source if FACE[card] & wanted]) / len(source)
        self.cards += len(got)
        self.hits += len([card for card in got if FACE[card] & wanted])
        self.usual += share * len(got)
        self.variance += share * (1 - share) * len(got)


@dataclass(slots=True)
class Luck:
    tallies: dict[Chance, Tally] = field(default_factory=lambda: {each: Tally() for each in Chance})

    def note_deal(self, state: State, seat: int) -> None:
        for holder in state.holders:
            self._note_wilds(state, seat, holder, state.hands[holder], state.rules.deck)

    def note_draw(self, before: State, after: State, seat: int, drew: Drew) -> None:
        source = before.stock if len(before.stock) > drew.count else before.rules.deck
        if drew.seat == seat or drew.why is Why.NEW_LEVEL:
            self._note_wilds(after, seat, drew.seat, drew.cards, source)
        if drew.seat == seat and drew.why is Why.TURN:
            view = before.view(seat)
            self.tallies[Chance.PLAYABLE_DRAWS].add(drew.cards, accepted(view, view.pack), source)

    def _note_wilds(self, state: State, seat: int, holder: int, got: Cards, source: Cards) -> None:
        is_opponent = holder not in state.side(seat)
        if holder == seat or (is_opponent and seat in state.holders):
            tally = self.tallies[Chance.OTHERS_WILDS if is_opponent else Chance.OWN_WILDS]
            tally.add(got, state.rules.pack(state.levels[holder]).wilds, source)

    def against(self) -> dict[Chance, Tally]:
        """The evidence, if the cards as a whole were unusually bad."""
        short = {
            chance: (tally.usual - tally.hits) * (-1 if chance is Chance.OTHERS_WILDS else 1)
            for chance, tally in self.tallies.items()
            if tally.variance
        }
        bad = {chance: short[chance] / sqrt(self.tallies[chance].variance) for chance in short}
        if sum(bad.values()) <= UNUSUAL * sqrt(len(bad)):
            return {}
        shown = [each for each in bad if bad[each] >= 1 and short[each] >= 1]
        is_telling = sum(round(short[each]) for each in shown) >= FEWEST_CARDS
        return {each: self.tallies[each] for each in shown if is_telling}
