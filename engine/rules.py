"""A rule set as a value: a card table, the settings and a goal.

A field with `_setting` is a house rule, and declares its choices. A new one's default must play
as the game did without it.
"""

# ruff: noqa: RUF009  (`_setting` is `field` with metadata)
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from engine.card_table import WILD, CardTable, Jobs
from engine.cards import JOKER, RANKS, Card, Cards, Rank
from engine.goals import Countdown, FixedRounds, Goal, KnockOut, Match, OneRound
from engine.pack import Pack, pack_of

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MIN_STOCK = 10
FIRST_LEVEL = 8
TARGETS = range(25, 501)
DECK_RANKS = {52: RANKS, 36: (Rank.ACE, *RANKS[5:]), 32: (Rank.ACE, *RANKS[6:])}


class Length(StrEnum):
    ROUND = "round"
    MATCH = "match"
    COUNTDOWN = "countdown"
    ROUNDS = "rounds"


class AfterDraw(StrEnum):
    MAY_PLAY = "may-play"
    WAITS = "waits"
    MUST_PLAY = "must-play"


class WildOnWild(StrEnum):
    YES = "yes"
    NO = "no"
    OTHER_RANK = "other-rank"  # not on a wild of its own rank, jokers aside


class Skipping(StrEnum):
    AT_ONCE = "at-once"
    PASSED_ON = "passed-on"
    ADDS_UP = "adds-up"  # passed on, and the turns to sit out add up


class Penalties(StrEnum):
    PASSED_ON = "passed-on"
    PAID_FIRST = "paid-first"
    EACH_ALONE = "each-alone"  # drawn at once, and one never adds to another
    COUNT = "count"  # passed on by any penalty card, which must be played

    @property
    def wait(self) -> bool:
        """Whether the next player gets a turn in which to answer."""
        return self in (Penalties.PASSED_ON, Penalties.COUNT)


class Answers(StrEnum):
    ANY = "any"  # any penalty card that plays, or has the top card's rank
    SAME_RANK = "same-rank"


class AfterPenalty(StrEnum):
    TURN_ENDS = "turn-ends"
    MAY_PLAY = "may-play"
    MUST_PLAY = "must-play"


class LastCard(StrEnum):
    NO_CALL = "no-call"
    AUTOMATIC = "automatic"
    IF_CAUGHT = "if-caught"


def _setting(
    default: object,
    choices: Iterable[object] = (False, True),
    when: "Callable[[Rules], object]" = lambda rules: True,
) -> Any:
    """`when`: the rules under which the setting makes any difference."""
    return field(default=default, metadata={"choices": tuple(choices), "when": when})


JOKERS = replace(WILD, draw=5)
EIGHTS_WILD = CardTable.of({Rank.EIGHT: WILD, Rank.JOKER: JOKERS})


@dataclass(frozen=True)
class Rules:
    """The defaults are the classic game."""

    preset: str = "classic"  # only a label: play never looks it up
    cards: CardTable = EIGHTS_WILD

    length: Length = _setting(Length.MATCH, Length)
    target: int = _setting(100, TARGETS, lambda rules: rules.length is Length.MATCH)
    rounds: int | None = _setting(  # None: one for each player
        None, (None, *range(2, 16)), lambda rules: rules.length is Length.ROUNDS
    )
    play_on: bool = _setting(False, when=lambda rules: rules.length is Length.ROUND)
    knock_out: bool = _setting(False, when=lambda rules: rules.length is Length.MATCH)
    partners: bool = _setting(False)

    deck_size: int = _setting(52, DECK_RANKS)
    two_decks: bool = _setting(False)  # always, and not only when one is too few
    jokers: bool = _setting(False)
    deal: int | None = _setting(None, (None, *range(3, 13)))  # None: by player count
    deal_changes: bool = _setting(False, when=lambda rules: rules.goal.has_totals)
    starter_counts: bool = _setting(False)

    draws: int | None = _setting(3, (*range(1, 11), None))  # None: until a card is playable
    free_draw: bool = _setting(True, (True, False))  # while able to play
    after_draw: AfterDraw = _setting(AfterDraw.MAY_PLAY, AfterDraw)
    reshuffle: bool = _setting(True, (True, False))
    stock_charge: bool = _setting(False, when=lambda rules: rules.goal.has_totals)

    wild_on_wild: WildOnWild = _setting(WildOnWild.YES, WildOnWild)
    several: bool = _setting(False)  # cards of one rank at once
    runs: bool = _setting(False)  # a run in one suit at once
    skipping: Skipping = _setting(Skipping.AT_ONCE, Skipping, lambda rules: rules.pack().skips)

    penalties: Penalties = _setting(Penalties.PASSED_ON, Penalties)
    answers: Answers = _setting(
        Answers.ANY,
        Answers,
        lambda rules: rules.pack().penalties and rules.penalties is Penalties.PASSED_ON,
    )
    after_penalty: AfterPenalty = _setting(AfterPenalty.TURN_ENDS, AfterPenalty)

    last_card_acts: bool = _setting(False, when=lambda rules: not rules.goal.plays_on)
    last_card: LastCard = _setting(LastCard.AUTOMATIC, LastCard)
    last_card_penalty: int = _setting(
        2, range(1, 11), lambda rules: rules.last_card is not LastCard.NO_CALL
    )

    @cached_property
    def goal(self) -> Goal:
        match self.length:
            case Length.ROUND:
                return OneRound(self.play_on)
            case Length.MATCH:
                return (KnockOut if self.knock_out else Match)(self.target)
            case Length.ROUNDS:
                return FixedRounds(self.rounds)
            case Length.COUNTDOWN:
                return Countdown()

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return DECK_RANKS[self.deck_size]

    @property
    def deck(self) -> Cards:
        return _DECKS[self.deck_size, self.jokers]

    @property
    def drawn_waits(self) -> bool:
        return self.after_draw is AfterDraw.WAITS

    @property
    def finishes_effects(self) -> bool:
        """Whether a round's last card takes effect before the round ends."""
        return self.last_card_acts and not self.goal.plays_on

    @cached_property
    def _packs(self) -> dict[int, Pack]:
        return {}

    def pack(self, level: int = 0) -> Pack:
        """The cards as a player at this level has them. With no level, as they are for all."""
        if level not in self._packs:
            wild_rank = self.goal.wild_rank(level) if level else None
            self._packs[level] = pack_of(
                self.cards, self.deck, wild_rank, by_level=self.goal.has_levels
            )
        return self._packs[level]

    def jobs(self, card: Card) -> Jobs:
        return self.pack().jobs[card]

    def cost(self, card: Card) -> int:
        return self.pack().costs[card]

    def hand_size(self, players: int, round: int = 1) -> int:
        """A changing deal goes down to one card, and up again."""
        most = self.deal or (7 if players == 2 else 5)
        if not self.deal_changes or most == 1:
            return most
        return 1 + abs(most - 1 - (round - 1) % (2 * most - 2))

    def table_for(self, players: int) -> int:
        """The fewest seats that these rules are played with, and that hold this many."""
        return max(4, players + players % 2) if self.partners else max(MIN_PLAYERS, players)

    def partner(self, seat: int, seats: int) -> int | None:
        return (seat + seats // 2) % seats if self.partners else None

    def side(self, seat: int, seats: int) -> tuple[int, ...]:
        """The seats that win and lose together with this one, in order and itself among them."""
        partner = self.partner(seat, seats)
        return (seat,) if partner is None else (min(seat, partner), max(seat, partner))

    def stock_size(self, players: int, decks: int) -> int:
        return len(self.deck) * decks - players * self.hand_size(players) - 1

    def decks(self, players: int) -> int:
        crowded = players >= self.goal.two_decks_from or self.stock_size(players, 1) < MIN_STOCK
        return 2 if self.two_decks or crowded else 1

    def may_start(self, card: Card) -> bool:
        """Whether this card may be the one turned up. Nobody could name anything for it."""
        jobs = self.pack(FIRST_LEVEL).jobs[card]
        return not (jobs.wild or jobs.names) and (self.starter_counts or not jobs.special)

    def plays_like(self, other: "Rules") -> bool:
        """Equal in all but the preset's name and what makes no difference to play."""
        return self._in_play == other._in_play

    @cached_property
    def _in_play(self) -> tuple[object, ...]:
        settings = [each for each in fields(self) if each.metadata and each.metadata["when"](self)]
        return (
            *((each.name, getattr(self, each.name)) for each in settings),
            *map(self.pack(FIRST_LEVEL).jobs.get, self.deck),
        )


_DECKS = {
    (size, jokers): (*(card for card in Card if card.rank in ranks), *[JOKER] * (2 * jokers))
    for size, ranks in DECK_RANKS.items()
    for jokers in (False, True)
}
