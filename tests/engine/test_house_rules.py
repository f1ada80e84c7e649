"""The presets' values, and which combinations of settings are refused."""

import pytest

from engine.cards import Rank
from engine.dealing import new_game
from engine.house_rules import Conflict, choices, chosen, conflict, differences
from engine.presets import PRESETS
from engine.rules import LastCard, Length, Penalties, Rules
from tests.engine.positions import IDLE, after, counts, house, position

CLASSIC = {
    "deal": None,
    "draws": 3,
    "free_draw": True,
    "drawn_waits": False,
    "reshuffle": True,
    "name_suit": True,
    "skips": (),
    "reverses": (),
    "twos": False,
    "spade_queen": False,
    "penalties": Penalties.PASSED_ON,
    "play_after_penalty": False,
    "starter_counts": False,
    "several": False,
    "last_card": LastCard.AUTOMATIC,
    "last_card_penalty": 2,
    "jokers": False,
    "length": Length.MATCH,
    "target": 100,
}
FAMILY = {
    "deal": 7,
    "draws": 1,
    "free_draw": False,
    "twos": True,
    "spade_queen": True,
    "penalties": Penalties.PAID_FIRST,
    "play_after_penalty": True,
    "starter_counts": True,
    "last_card": LastCard.IF_CAUGHT,
    "last_card_penalty": 7,
    "length": Length.ROUND,
}
RELATIVE = {
    "draws": 1,
    "skips": (Rank.EIGHT,),
    "last_card": LastCard.IF_CAUGHT,
    "length": Length.ROUND,
}
DEPARTURES = {
    "classic": {},
    "advanced": {
        "twos": True,
        "skips": (Rank.QUEEN,),
        "reverses": (Rank.ACE,),
        "starter_counts": True,
    },
    "family": FAMILY,
    "countdown": FAMILY | {"deal": 8, "starter_counts": False, "length": Length.COUNTDOWN},
    "kids": {"draws": 1, "free_draw": False, "last_card": LastCard.NO_CALL, "length": Length.ROUND},
    "mau-mau": RELATIVE | {"deal": 5},
    "pesten": RELATIVE
    | {
        "deal": 7,
        "jokers": True,
        "twos": True,
        "reverses": (Rank.ACE,),
        "play_after_penalty": True,
    },
    "switch": RELATIVE | {"deal": 7, "twos": True, "reverses": (Rank.KING,), "several": True},
}


@pytest.mark.parametrize("name", sorted({*PRESETS, *DEPARTURES}))
def test_a_presets_settings(name):
    assert {key: getattr(PRESETS[name], key) for key in CLASSIC} == CLASSIC | DEPARTURES[name]


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_seats_two_to_ten(name):
    assert [n for n in range(13) if conflict(PRESETS[name], n) is None] == list(range(2, 11))


@pytest.mark.parametrize(
    ("rules", "players", "reason"),
    [
        (house(), 1, Conflict.PLAYER_COUNT),
        (house(), 11, Conflict.PLAYER_COUNT),
        (house(deal=10), 10, Conflict.STOCK_TOO_SMALL),
        (house("mau-mau", deal=9), 6, Conflict.STOCK_TOO_SMALL),
        (house("countdown", reshuffle=False), 2, Conflict.COUNTDOWN_RESHUFFLES),
        (house("mau-mau", length=Length.COUNTDOWN), 2, Conflict.COUNTDOWN_NEEDS_LOW_CARDS),
        (house("mau-mau", twos=True), 2, Conflict.NO_TWOS),
        (Rules(preset="uno"), 2, Conflict.UNKNOWN_RULES),
        (house(deal=2), 2, Conflict.UNKNOWN_RULES),
        (house(deal=13), 2, Conflict.UNKNOWN_RULES),
        (house(draws=0), 2, Conflict.UNKNOWN_RULES),
        (house(target=24), 2, Conflict.UNKNOWN_RULES),
        (house(target=501), 2, Conflict.UNKNOWN_RULES),
        (house(skips=(Rank.EIGHT,)), 2, Conflict.UNKNOWN_RULES),
        (house(wild=Rank.JACK), 2, Conflict.UNKNOWN_RULES),
    ],
)
def test_what_cannot_play_is_refused_before_the_deal(rules, players, reason):
    assert conflict(rules, players) is reason
    with pytest.raises(ValueError, match=reason):
        new_game(rules, players, "refused")


def test_a_presets_own_value_stays_on_offer_after_it_is_changed():
    rules = chosen(PRESETS["switch"], "skips", ())
    assert (Rank.EIGHT,) in choices(rules, "skips")
    assert (Rank.EIGHT,) not in choices(PRESETS["classic"], "skips")


def test_differences_name_the_changed_settings():
    assert differences(PRESETS["pesten"]) == []
    assert differences(house("pesten", draws=4, jokers=False)) == ["draws", "jokers"]


def test_a_choice_given_as_its_text_plays_as_that_choice():
    rules = chosen(house(twos=True), "penalties", "paid-first")
    assert counts(after(position(rules, f"2C {IDLE}", IDLE), "0:2C")) == [3, 5]


def test_a_choice_that_is_not_on_offer_is_kept_for_the_check_to_refuse():
    assert conflict(chosen(house(), "target", 7)) is Conflict.UNKNOWN_RULES


def test_rules_play_alike_whatever_their_name_or_unused_target():
    assert house("kids", target=30).plays_like(house(**DEPARTURES["kids"]))
    assert not house(target=30).plays_like(house())
