"""The table from cards to what they do and cost."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.cards import JOKER, NUMBER, SUITS, Card, Rank

WILD_COST = 50

Target = Rank | Card  # what a row is about; the jokers are a rank


class Names(StrEnum):
    SUIT = auto()
    RANK = auto()


@dataclass(frozen=True, slots=True)
class Jobs:
    """What a card does. The defaults are a plain card."""

    wild: bool = False
    names: Names | None = None  # a wild that names no suit keeps its own
    draw: int = 0
    backwards: bool = False  # its penalty falls on the previous player
    clears: bool = False  # it wipes out a penalty of its own rank
    skip: bool = False
    reverse: bool = False
    again: bool = False
    no_going_out: bool = False
    cost: int | None = None  # None: the usual cost

    @property
    def special(self) -> bool:
        """Whether it changes whose turn is next, or what they must draw."""
        return bool(self.draw or self.skip or self.reverse or self.again)

    @property
    def plain(self) -> bool:
        """Whether it has no job, whatever it costs."""
        return not (self.special or self.wild or self.names or self.clears or self.no_going_out)


PLAIN = Jobs()
WILD = Jobs(wild=True, names=Names.SUIT)


def rank_of(target: Target) -> Rank:
    return target.rank if isinstance(target, Card) else target


def usual_cost(target: Target, jobs: Jobs) -> int:
    return WILD_COST if jobs.wild else min(NUMBER[rank_of(target)], 10)


def cost_of(target: Target, jobs: Jobs) -> int:
    return usual_cost(target, jobs) if jobs.cost is None else jobs.cost


@dataclass(frozen=True, slots=True)
class CardTable:
    """A card's row beats its rank's. Rows that say nothing are dropped, and the rest sorted.

    A card that is not in the deck keeps its row, for when it comes back.
    """

    rows: tuple[tuple[Target, Jobs], ...]

    def __post_init__(self) -> None:
        given = dict(self.rows)
        rows: list[tuple[Target, Jobs]] = []
        for rank in Rank:
            shared = _tidy(rank, given.get(rank, PLAIN))
            faces = [JOKER] if rank is Rank.JOKER else [Card(rank + suit) for suit in SUITS]
            own = {card: _tidy(card, given[card]) if card in given else shared for card in faces}
            if len(set(own.values())) == 1:
                shared = own[faces[0]]
            if shared != PLAIN:
                rows.append((rank, shared))
            rows += [(card, jobs) for card, jobs in own.items() if jobs != shared]
        object.__setattr__(self, "rows", tuple(rows))

    @classmethod
    def of(cls, rows: Mapping[Target, Jobs]) -> "CardTable":
        return cls(tuple(rows.items()))

    def jobs(self, target: Target) -> Jobs:
        rows = dict(self.rows)
        return rows.get(target) or rows.get(rank_of(target), PLAIN)

    def giving(self, target: Target, jobs: Jobs) -> "CardTable":
        """A card that is given its rank's jobs loses its own row."""
        return CardTable.of({**dict(self.rows), target: jobs})


def _tidy(target: Target, jobs: Jobs) -> Jobs:
    cost = None if jobs.cost == usual_cost(target, jobs) else jobs.cost
    return replace(jobs, cost=cost, backwards=jobs.backwards and jobs.draw > 0)
