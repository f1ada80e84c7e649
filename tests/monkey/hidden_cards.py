"""Whether a message shows a card that its reader has no right to know."""

import json
import re
from collections import defaultdict

from engine.cards import Card
from engine.events import Dealt, Drew, Played
from engine.matching import next_higher
from engine.owed import Melee
from engine.rules import Skipping

SUIT_SIGNS = dict(zip("♣♦♠♥", "CDSH", strict=True))
RANK = r"(?:10|[2-9AJQK])"
CARD_AS_SETTING = re.compile(r"- \w+ of \w+: ")  # "- Queen of spades: as any queen", in the rules


def cards_in(message):
    """In any form: as signs, in a hand listed by suit, in words, as an emoji or in an id."""
    text = json.dumps([message.text, message.components], ensure_ascii=False)
    if "Which card does the joker stand for?" in message.text:  # any card may be on offer
        text = json.dumps(message.text, ensure_ascii=False)
    text = CARD_AS_SETTING.sub("", text.replace("\ufe0e", ""))
    found = re.findall(rf"({RANK})([♣♦♠♥])", text)
    for sign, ranks in re.findall(rf"`([♣♦♠♥])((?: {RANK})+)`", text):
        found += [(rank, sign) for rank in ranks.split()]
    names = r"(10|[2-9]|ace|jack|queen|king)[ _]of[ _](clubs|diamonds|spades|hearts)"
    found += re.findall(names, text, re.IGNORECASE)
    for custom_id in re.findall(r'"custom_id": "([^"]*)"', text):
        found += re.findall(r"\b([2-9TAJQK])([CDSH])\b", custom_id)
    return {
        Card(("T" if rank == "10" else rank[0].upper()) + SUIT_SIGNS.get(suit, suit[0].upper()))
        for rank, suit in found
    }


class KnownCards:
    """What each seat has seen of each open game's round. It reads no view: those are under test."""

    def __init__(self):
        self._seen = defaultdict(set)  # by game, round and seat; the seat None is everyone

    def follow(self, game):
        if (state := game.state) is None:
            return
        public = self._seen[game.table.id, state.round, None]
        public.update(state.pile)
        if isinstance(state.owed, Melee):  # the table asks for this card, whoever holds it
            public.add(next_higher(state.rules, state.top))
        for showdown in filter(None, (state.showdown, game.table.last_showdown)):
            public.update(*showdown.hands)
        for seat, hand in enumerate(state.hands):
            self._seen[game.table.id, state.round, seat].update(hand)
        for event in game.events:
            match event:
                case Dealt(starter=starter, buried=buried):
                    public.update((starter, *buried))
                case Played(cards=cards, faces=faces):
                    public.update(cards, faces)
                case Drew(seat=seat, cards=cards):
                    self._seen[game.table.id, state.round, seat].update(cards)

    def leaked(self, game, message, user_id, since_round):
        """`since_round`: the earliest round that the message may have been written in."""
        seats = {None, None if user_id is None else game.table.seat_of(user_id)}
        rounds = range(since_round, game.state.round + 1)
        seen = (self._seen[game.table.id, number, seat] for number in rounds for seat in seats)
        return cards_in(message).difference(_named_by(game.state.rules), *seen)


def _named_by(rules):
    """The rules, and the answers to a penalty or a skip, name these cards whoever holds them."""
    jobs = rules.cards.jobs
    unlike_rank = {card.rank for card in rules.deck if jobs(card) != jobs(card.rank)}
    answers = {card for card in rules.deck if jobs(card).draw or jobs(card).adds}
    if rules.skipping is not Skipping.AT_ONCE:
        answers |= {card for card in rules.deck if jobs(card).skip}
    return answers | {card for card in rules.deck if card.rank in unlike_rank}
