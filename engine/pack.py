"""A card table worked out for every card, as it stands for one player."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from engine.card_table import WILD_COST, CardTable, Jobs, Names, cost_of
from engine.cards import JOKER, RANKS, Card, Cards, Rank
from engine.cardsets import FACE, CardSet, adding

ONLY_CANCELLING = -50  # what each card costs in a hand that has no cost to cancel


class Pack:
    """Shared between games, and never changed."""

    def __init__(self, jobs: dict[Card, Jobs], deck: Cards) -> None:
        self.jobs = jobs
        self.costs = {card: cost_of(card, own) for card, own in jobs.items()}
        self.one_deck = adding(0, deck)
        self.two_decks = adding(self.one_deck, deck)

        def having(job: Callable[[Jobs], object]) -> CardSet:
            return sum(FACE[card] for card in set(deck) if job(jobs[card]))

        self.wilds = having(lambda own: own.wild)
        self.penalties = having(lambda own: own.draw)
        self.adders = having(lambda own: own.adds)
        self.any_card = having(lambda own: own.any_card)
        self.faces = having(lambda own: not own.any_card)
        self.clearing = having(lambda own: own.clears)
        self.skips = having(lambda own: own.skip)
        self.rank_namers = having(lambda own: own.names is Names.RANK)
        self.no_going_out = having(lambda own: own.no_going_out)
        plain = {card.rank for card in deck} - {card.rank for card in deck if not jobs[card].plain}
        self.plain_ranks = tuple(rank for rank in RANKS if rank in plain)

    def cost_of(self, hand: Cards) -> int:
        """A card that cancels a cost takes the dearest other that is cheaper than a usual wild."""
        cancelling = sum(self.jobs[card].cancels_cost for card in hand)
        if cancelling == len(hand):
            return ONLY_CANCELLING * cancelling
        others = (self.costs[card] for card in hand if not self.jobs[card].cancels_cost)
        cancelled = sorted((cost for cost in others if cost < WILD_COST), reverse=True)[:cancelling]
        return sum(self.costs[card] for card in hand) - sum(cancelled)


@lru_cache(maxsize=512)
def pack_of(table: CardTable, deck: Cards, wild_rank: Rank | None, *, by_level: bool) -> Pack:
    """`by_level`: `wild_rank` is wild in place of the table's wilds, jokers aside."""
    jobs = {card: table.jobs(card) for card in Card}
    if by_level:
        wilds = [card for card in Card if jobs[card].wild and card is not JOKER]
        named = not wilds or any(jobs[card].names is Names.SUIT for card in wilds)
        for card in wilds:
            jobs[card] = jobs[card].not_wild
        for card in (card for card in Card if card.rank is wild_rank):
            names = jobs[card].names or (Names.SUIT if named else None)
            jobs[card] = replace(jobs[card], wild=True, names=names)
    return Pack(jobs, deck)
