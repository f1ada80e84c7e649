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
    own_colour: bool = False  # the suit that it names must be of its colour
    any_card: bool = False  # a joker that is played as the card that its player names
    adds: bool = False  # its number, to a penalty that is waiting
    all_draw: bool = False  # everyone else draws one
    second_draws: bool = False  # the player after next draws one, or the partner
    cover: bool = False  # any one card may be laid on it in the same turn
    melee: bool = False
    cancels_cost: bool = False  # of another card in the hand: see `Pack.cost_of`

    @property
    def makes_draw(self) -> bool:
        return bool(self.draw or self.all_draw or self.second_draws or self.melee)

    @property
    def special(self) -> bool:
        """Whether it changes whose turn is next, or what they must draw."""
        return self.makes_draw or self.skip or self.reverse or self.again or self.cover

    @property
    def plain(self) -> bool:
        """Whether it has no job in play, whatever it costs."""
        return replace(self, cost=None, cancels_cost=False) == PLAIN

    @property
    def not_wild(self) -> "Jobs":
        names = None if self.names is Names.SUIT else self.names
        return replace(self, wild=False, names=names, own_colour=False)


PLAIN = Jobs()
WILD = Jobs(wild=True, names=Names.SUIT)
STANDS_FOR_ANY = Jobs(wild=True, any_card=True)


def rank_of(target: Target) -> Rank:
    return target.rank if isinstance(target, Card) else target


def number_of(target: Target) -> int:
    return min(NUMBER[rank_of(target)], 10)


def usual_cost(target: Target, jobs: Jobs) -> int:
    return WILD_COST if jobs.wild else number_of(target)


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
    is_joker = rank_of(target) is Rank.JOKER
    if jobs.any_card and is_joker:  # in play it has the jobs of the card that it stands for
        jobs = replace(STANDS_FOR_ANY, cost=jobs.cost)
    return replace(
        jobs,
        cost=None if jobs.cost == usual_cost(target, jobs) else jobs.cost,
        backwards=jobs.backwards and jobs.draw > 0,
        own_colour=jobs.own_colour and jobs.names is Names.SUIT and not is_joker,
        any_card=jobs.any_card and is_joker,
        melee=jobs.melee and not is_joker,  # it has no next higher card
    )
