"""The named rule sets. Each lists only what differs from the classic game.

A game carries its own rules, so changing or removing a preset affects only new lobbies.
"""

from dataclasses import replace

from engine.card_table import STANDS_FOR_ANY, WILD, CardTable, Jobs, Names, Target
from engine.cards import Card, Rank
from engine.rules import (
    JOKERS,
    AfterDraw,
    AfterPenalty,
    Answers,
    LastCard,
    Length,
    Penalties,
    Rules,
    Skipping,
    WildOnWild,
)

_SKIP, _REVERSE, _AGAIN = Jobs(skip=True), Jobs(reverse=True), Jobs(again=True)
_DRAW_2, _DRAW_5, _CLEAR = Jobs(draw=2), Jobs(draw=5), Jobs(clears=True)


def _cards(rows: dict[str, Jobs]) -> CardTable:
    """Keyed by notation: `Q` for the queens, `QS` for one of them and `X` for the jokers."""
    targets: dict[Target, Jobs] = {Rank.JOKER: JOKERS}
    for key, jobs in rows.items():
        targets[Rank(key) if len(key) == 1 else Card(key)] = jobs
    return CardTable.of(targets)


def _not_last(jobs: Jobs) -> Jobs:
    return replace(jobs, no_going_out=True)


CLASSIC = Rules()

_FAMILY = Rules(
    preset="family",
    cards=_cards({"8": WILD, "2": _DRAW_2, "QS": _DRAW_5}),
    deal=7,
    draws=1,
    free_draw=False,
    penalties=Penalties.PAID_FIRST,
    after_penalty=AfterPenalty.MUST_PLAY,
    starter_counts=True,
    last_card=LastCard.IF_CAUGHT,
    last_card_penalty=7,
    length=Length.ROUND,
)

_RELATIVE = Rules(draws=1, last_card=LastCard.IF_CAUGHT, length=Length.ROUND)

_SWITCH = replace(
    _RELATIVE,
    preset="switch",
    cards=_cards(
        {"A": WILD, "2": _DRAW_2, "8": _SKIP, "K": _REVERSE}
        | {"JC": _DRAW_5, "JS": _DRAW_5, "JD": _CLEAR, "JH": _CLEAR}
    ),
    deal=7,
    several=True,
)

PRESETS = {
    rules.preset: rules
    for rules in (
        CLASSIC,
        Rules(
            preset="advanced",
            cards=_cards({"8": WILD, "2": _DRAW_2, "Q": _SKIP, "A": _REVERSE}),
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
            cards=_cards({"J": WILD, "7": _DRAW_2, "8": _SKIP}),
            deck_size=32,
            deal=5,
            wild_on_wild=WildOnWild.OTHER_RANK,
        ),
        replace(
            _RELATIVE,
            preset="pesten",
            cards=_cards(
                {
                    "J": _not_last(WILD),
                    "X": _not_last(JOKERS),
                    "2": _not_last(_DRAW_2),
                    "7": _not_last(_AGAIN),
                    "8": _not_last(_SKIP),
                    "A": _not_last(_REVERSE),
                }
            ),
            deal=7,
            jokers=True,
            after_penalty=AfterPenalty.MAY_PLAY,
        ),
        _SWITCH,
        Rules(preset="swedish-rummy", draws=None, reshuffle=False, last_card=LastCard.NO_CALL),
        Rules(
            preset="rockaway",
            cards=_cards({"A": Jobs(wild=True, cost=15)}),
            two_decks=True,
            deal=7,
            draws=None,
            free_draw=False,
            reshuffle=False,
            last_card=LastCard.NO_CALL,
            length=Length.ROUNDS,
        ),
        replace(
            _RELATIVE,
            preset="prsi",
            cards=_cards({"Q": WILD, "7": _DRAW_2, "A": _SKIP}),
            deck_size=32,
            deal=4,
            after_draw=AfterDraw.WAITS,
            skipping=Skipping.PASSED_ON,
            answers=Answers.SAME_RANK,
            starter_counts=True,
            last_card=LastCard.NO_CALL,
        ),
        replace(
            _RELATIVE,
            preset="tschau-sepp",
            cards=_cards(
                {"J": WILD, "7": _DRAW_2, "8": _SKIP, "T": _REVERSE, "A": _not_last(_AGAIN)}
            ),
            deck_size=36,
            deal=5,
        ),
        replace(
            _RELATIVE,
            preset="makao",
            cards=_cards(
                {"2": _DRAW_2, "3": Jobs(draw=3), "4": _SKIP}
                | {"J": Jobs(names=Names.RANK), "A": Jobs(names=Names.SUIT)}
                | {"K": _CLEAR, "KH": _DRAW_5, "KS": Jobs(draw=5, backwards=True)}
            ),
            deal=5,
            skipping=Skipping.ADDS_UP,
            several=True,
            last_card_penalty=5,
        ),
        replace(
            _RELATIVE,
            preset="huit-americain",
            cards=_cards(
                {"8": WILD, "X": replace(WILD, draw=4), "2": _DRAW_2}
                | {"J": _SKIP, "A": _REVERSE, "T": _AGAIN}
            ),
            deal=7,
            jokers=True,
            answers=Answers.SAME_RANK,
        ),
        replace(_SWITCH, preset="black-jack", runs=True, answers=Answers.SAME_RANK),
        replace(
            _RELATIVE,
            preset="creights",
            cards=_cards(
                {
                    "A": Jobs(adds=True),
                    "2": Jobs(draw=2, cost=20),
                    "3": Jobs(cancels_cost=True),
                    "4": Jobs(skip=True, cost=15),
                    "5": Jobs(all_draw=True, cost=30),
                    "6": Jobs(again=True, cost=30),
                    "7": Jobs(second_draws=True, cost=20),
                    "8": WILD,
                    "9": replace(WILD, own_colour=True, cost=30),
                    "T": Jobs(reverse=True, cost=25),
                }
            ),
            length=Length.ROUNDS,
            rounds=15,
            deal=8,
            deal_changes=True,
            starter_counts=True,
            free_draw=False,
            after_draw=AfterDraw.WAITS,
            stock_charge=True,
            penalties=Penalties.COUNT,
            last_card_acts=True,
        ),
        replace(
            _RELATIVE,
            preset="last-one",
            cards=_cards(
                {
                    "A": Jobs(reverse=True, cost=15),
                    "2": _DRAW_2,
                    "3": Jobs(cover=True),
                    "4": Jobs(melee=True),
                    "8": replace(WILD, cost=25),
                    "J": _SKIP,
                    "X": replace(STANDS_FOR_ANY, cost=40),
                }
            ),
            length=Length.MATCH,
            knock_out=True,
            jokers=True,
            deal=6,
            starter_counts=True,
            after_draw=AfterDraw.WAITS,
            penalties=Penalties.EACH_ALONE,
            last_card_penalty=1,
        ),
    )
}

# By preset: what else people call the same game.
OTHER_NAMES = {
    "classic": ("Crazy Eights", "Crazy 8s", "Eights", "Ocho Loco", "Suits"),
    "countdown": ("Crazy Eights Countdown",),
    "mau-mau": ("Mau Mau", "Maumau"),
    "switch": ("Two Four Jacks", "Irish Switch"),
    "swedish-rummy": ("Swedish Rummy",),
    "prsi": ("Prší",),
    "tschau-sepp": ("Tschau Sepp", "Tschausepp", "Ciao Sepp"),
    "makao": ("Macau", "Macao", "Makaó"),
    "huit-americain": ("8 américain", "Huit américain"),
    "black-jack": ("Black Jack", "Blackjack"),
    "creights": ("Crates", "Craits"),
    "last-one": ("Last One",),
}
