"""Which cards go on the pile. Legality, the computers and the screens all ask here."""

from engine.cards import JOKER, Card, Rank, Suit
from engine.cardsets import OF_RANK, OF_SUIT, CardSet
from engine.owed import OwedCards
from engine.pack import Pack
from engine.rules import Answers, WildOnWild
from engine.view import View


def following(pack: Pack, top: Card, suit: Suit, demanded: Rank | None, *, wild: bool) -> CardSet:
    """The cards that follow this top card, wilds and debts aside."""
    if demanded:
        return OF_RANK[demanded] | pack.rank_namers
    return OF_SUIT[suit] if wild else OF_SUIT[suit] | OF_RANK[top.rank]


def accepted(view: View, pack: Pack) -> CardSet:
    """The cards with which the holder of this pack may open a play."""
    top, demanded = view.top, view.demanded
    cards = following(pack, top, view.suit, demanded, wild=view.wild_on_top)
    if not demanded:
        cards |= pack.wilds
    if isinstance(view.owed, OwedCards):
        same_rank = OF_RANK[top.rank]
        reach = same_rank if view.rules.answers is Answers.SAME_RANK else cards | same_rank
        cards = reach & pack.penalties | same_rank & pack.clearing
    elif view.owed:
        cards = (cards | OF_RANK[top.rank]) & pack.skips
    barred = barred_wilds(view, pack)
    return cards & ~barred if barred else cards


def barred_wilds(view: View, pack: Pack) -> CardSet:
    """The wilds that may not go on the wild on top."""
    rule = view.rules.wild_on_wild
    if rule is WildOnWild.YES or not view.wild_on_top:
        return 0
    if rule is WildOnWild.NO:
        return pack.wilds
    return 0 if view.top is JOKER else pack.wilds & OF_RANK[view.top.rank]
