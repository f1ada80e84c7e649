"""The named rule sets. Each lists only what differs from the classic game."""

from dataclasses import replace

from engine.cards import RANKS, Card, Rank, cards
from engine.rules import LastCard, Length, Penalties, Rules

CLASSIC = Rules()

_FAMILY = Rules(
    preset="family",
    deal=7,
    draws=1,
    free_draw=False,
    twos=True,
    spade_queen=True,
    penalties=Penalties.PAID_FIRST,
    play_after_penalty=True,
    starter_counts=True,
    last_card=LastCard.IF_CAUGHT,
    last_card_penalty=7,
    length=Length.ROUND,
)

_RELATIVE = Rules(draws=1, skips=(Rank.EIGHT,), last_card=LastCard.IF_CAUGHT, length=Length.ROUND)

PRESETS = {
    rules.preset: rules
    for rules in (
        CLASSIC,
        Rules(
            preset="advanced",
            twos=True,
            skips=(Rank.QUEEN,),
            reverses=(Rank.ACE,),
            starter_counts=True,
        ),
        _FAMILY,
        replace(_FAMILY, preset="countdown", deal=8, starter_counts=False, length=Length.COUNTDOWN),
        Rules(
            preset="kids",
            draws=1,
            free_draw=False,
            last_card=LastCard.NO_CALL,
            length=Length.ROUND,
        ),
        replace(
            _RELATIVE,
            preset="mau-mau",
            deal=5,
            ranks=(Rank.ACE, *RANKS[RANKS.index(Rank.SEVEN) :]),
            wild=Rank.JACK,
            wild_on_itself=False,
            penalty_cards=tuple((card, 2) for card in cards("7C 7D 7S 7H")),
        ),
        replace(
            _RELATIVE,
            preset="pesten",
            deal=7,
            jokers=True,
            wild=Rank.JACK,
            twos=True,
            reverses=(Rank.ACE,),
            again=(Rank.SEVEN,),
            play_after_penalty=True,
            no_going_out=(Rank.TWO, Rank.SEVEN, Rank.EIGHT, Rank.JACK, Rank.ACE, Rank.JOKER),
        ),
        replace(
            _RELATIVE,
            preset="switch",
            deal=7,
            wild=Rank.ACE,
            twos=True,
            penalty_cards=((Card("JC"), 5), (Card("JS"), 5)),
            clearing_cards=cards("JD JH"),
            reverses=(Rank.KING,),
            several=True,
        ),
    )
}
