"""Which cards go on the pile. Legality, the computers and the screens all ask here."""

from engine.card_table import number_of
from engine.cards import JOKER, RANKS, Card, Rank, Suit
from engine.cardsets import ANY_CARD, FACE, OF_RANK, OF_SUIT, CardSet
from engine.owed import Cover, Melee, OwedCards
from engine.pack import Pack
from engine.rules import Answers, Penalties, Rules, WildOnWild
from engine.view import View


def following(pack: Pack, top: Card, suit: Suit, demanded: Rank | None, *, wild: bool) -> CardSet:
    """The cards that follow this top card, wilds and debts aside."""
    if demanded:
        return OF_RANK[demanded] | pack.rank_namers
    return OF_SUIT[suit] if wild else OF_SUIT[suit] | OF_RANK[top.rank]


def accepted(view: View, pack: Pack) -> CardSet:
    """The cards with which the holder of this pack may open a play."""
    cards = _accepted_as_they_are(view, pack)
    if pack.any_card:
        cards &= pack.faces
        return cards and cards | pack.any_card
    return cards


def _accepted_as_they_are(view: View, pack: Pack) -> CardSet:
    top, demanded, owed = view.top, view.demanded, view.owed
    cards = following(pack, top, view.suit, demanded, wild=view.wild_on_top)
    if not demanded:
        cards |= pack.wilds
    if isinstance(owed, OwedCards):
        same_rank = OF_RANK[top.rank]
        reach = same_rank if view.rules.answers is Answers.SAME_RANK else cards | same_rank
        if view.rules.penalties is Penalties.COUNT:
            reach = ANY_CARD
        cards = reach & pack.penalties | pack.adders | same_rank & pack.clearing
    elif isinstance(owed, Melee):
        higher = next_higher(view.rules, top)
        return FACE[higher] if higher else 0
    elif isinstance(owed, Cover):
        cards = ANY_CARD
    elif owed:
        cards = (cards | OF_RANK[top.rank]) & pack.skips
    barred = barred_wilds(view, pack)
    return cards & ~barred if barred else cards


def next_higher(rules: Rules, card: Card) -> Card | None:
    """The one that beats this card in a melee, where ten is the highest."""
    number = number_of(card)
    if card.suit is None or number == 10 or RANKS[number] not in rules.ranks:
        return None
    return Card(RANKS[number] + card.suit)


def barred_wilds(view: View, pack: Pack) -> CardSet:
    """The wilds that may not go on the wild on top."""
    rule = view.rules.wild_on_wild
    if rule is WildOnWild.YES or not view.wild_on_top:
        return 0
    if rule is WildOnWild.NO:
        return pack.wilds
    return 0 if view.top is JOKER else pack.wilds & OF_RANK[view.top.rank]
