"""What the shuffle gave one seat, beside what it gives on average. No move is judged by this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import sqrt

from engine.cardsets import FACE
from engine.events import Drew
from engine.matching import accepted
from engine.state import State

UNUSUAL = 1.3  # standard deviations, which is one game in ten


class Chance(StrEnum):
    OWN_WILDS = auto()  # dealt or drawn on a turn
    OTHERS_WILDS = auto()  # dealt to opponents
    PLAYABLE_DRAWS = auto()


@dataclass(slots=True)
class Tally:
    cards: int = 0
    hits: int = 0
    usual: float = 0
    variance: float = 0

    def add(self, hits: Sequence[bool], share: float) -> None:
        self.cards += len(hits)
        self.hits += sum(hits)
        self.usual += share * len(hits)
        self.variance += share * (1 - share) * len(hits)


@dataclass(slots=True)
class Luck:
    tallies: dict[Chance, Tally] = field(default_factory=lambda: {each: Tally() for each in Chance})

    def note_deal(self, state: State, seat: int) -> None:
        if seat not in state.holders:
            return
        rules = state.rules
        for other in state.holders:
            if other == seat or other not in state.side(seat):
                wilds = rules.pack(state.levels[other]).wilds
                share = sum(bool(FACE[card] & wilds) for card in rules.deck) / len(rules.deck)
                tally = self.tallies[Chance.OWN_WILDS if other == seat else Chance.OTHERS_WILDS]
                tally.add([bool(FACE[card] & wilds) for card in state.hands[other]], share)

    def note_draw(self, before: State, drew: Drew) -> None:
        view = before.view(drew.seat)
        pack, stock = view.pack, [FACE[card] for card in before.stock]
        wanted = {Chance.OWN_WILDS: pack.wilds, Chance.PLAYABLE_DRAWS: accepted(view, pack)}
        for chance, cards in wanted.items():
            share = len([face for face in stock if face & cards]) / len(stock)
            self.tallies[chance].add([bool(FACE[card] & cards) for card in drew.cards], share)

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
        return {each: self.tallies[each] for each in bad if bad[each] >= 1 and short[each] >= 1}
