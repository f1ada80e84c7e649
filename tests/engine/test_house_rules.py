"""The presets' values, and which combinations of settings are refused."""

import pytest

from engine.cards import Card, Rank
from engine.conflicts import Conflict, conflict
from engine.dealing import new_game
from engine.house_rules import changed_cards, choices, chosen, current, differences, on_offer
from engine.presets import PRESETS
from engine.rules import LastCard, Length, Penalties, Rules
from tests.engine.positions import IDLE, after, counts, giving, house, position

EVERY_RANK = " ".join("A23456789TJQK")
CLASSIC = {
    "deal": None,
    "draws": 3,
    "free_draw": True,
    "after_draw": "may-play",
    "reshuffle": True,
    "name_suit": True,
    "skips": (),
    "reverses": (),
    "twos": False,
    "spade_queen": False,
    "penalties": Penalties.PASSED_ON,
    "after_penalty": "turn-ends",
    "starter_counts": False,
    "several": False,
    "last_card": LastCard.AUTOMATIC,
    "last_card_penalty": 2,
    "jokers": False,
    "length": Length.MATCH,
    "target": 100,
    "rounds": None,
    "play_on": False,
    "deck_size": 52,
    "two_decks": False,
    "wild_on_wild": "yes",
    "runs": False,
    "skipping": "at-once",
    "answers": "any",
}
FAMILY = {
    "deal": 7,
    "draws": 1,
    "free_draw": False,
    "twos": True,
    "spade_queen": True,
    "penalties": Penalties.PAID_FIRST,
    "after_penalty": "must-play",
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
SWITCH = RELATIVE | {"deal": 7, "twos": True, "reverses": (Rank.KING,), "several": True}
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
    "mau-mau": RELATIVE | {"deal": 5, "deck_size": 32, "wild_on_wild": "other-rank"},
    "pesten": RELATIVE
    | {
        "deal": 7,
        "jokers": True,
        "twos": True,
        "reverses": (Rank.ACE,),
        "after_penalty": "may-play",
    },
    "switch": SWITCH,
    "swedish-rummy": {"draws": None, "reshuffle": False, "last_card": "no-call"},
    "rockaway": {
        "two_decks": True,
        "deal": 7,
        "name_suit": False,
        "draws": None,
        "free_draw": False,
        "last_card": "no-call",
        "reshuffle": False,
        "length": "rounds",
    },
    "prsi": RELATIVE
    | {
        "deck_size": 32,
        "deal": 4,
        "skips": (Rank.ACE,),
        "after_draw": "waits",
        "last_card": "no-call",
        "skipping": "passed-on",
        "answers": "same-rank",
        "starter_counts": True,
    },
    "tschau-sepp": RELATIVE | {"deck_size": 36, "deal": 5, "reverses": (Rank.TEN,)},
    "makao": RELATIVE
    | {
        "deal": 5,
        "twos": True,
        "skips": (Rank.FOUR,),
        "last_card_penalty": 5,
        "skipping": "adds-up",
        "several": True,
    },
    "huit-americain": RELATIVE
    | {
        "deal": 7,
        "jokers": True,
        "twos": True,
        "skips": (Rank.JACK,),
        "reverses": (Rank.ACE,),
        "answers": "same-rank",
    },
    "black-jack": SWITCH | {"runs": True, "answers": "same-rank"},
    "creights": RELATIVE
    | {
        "length": "rounds",
        "deal": 8,
        "twos": True,
        "skips": (Rank.FOUR,),
        "reverses": (Rank.TEN,),
        "free_draw": False,
        "after_draw": "waits",
        "starter_counts": True,
        "penalties": "count",
        "rounds": 15,
    },
    "last-one": RELATIVE
    | {
        "length": "match",
        "deal": 6,
        "jokers": True,
        "twos": True,
        "skips": (Rank.JACK,),
        "reverses": (Rank.ACE,),
        "after_draw": "waits",
        "starter_counts": True,
        "penalties": "each-alone",
        "last_card_penalty": 1,
    },
}


@pytest.mark.parametrize("name", sorted({*PRESETS, *DEPARTURES}))
def test_a_presets_settings(name):
    assert {key: current(PRESETS[name], key) for key in CLASSIC} == CLASSIC | DEPARTURES[name]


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
        (house(deck_size=36, length=Length.COUNTDOWN), 2, Conflict.COUNTDOWN_NEEDS_LOW_CARDS),
        (house(draws=0), 2, Conflict.UNKNOWN_RULES),
        (house(deal=0), 2, Conflict.UNKNOWN_RULES),
        (house(deck_size=40), 2, Conflict.UNKNOWN_RULES),
        (giving(house(), "K", draw=-1), 2, Conflict.UNKNOWN_RULES),
        (giving(house(jokers=True), "X", draw=5), 2, Conflict.JOKER_NOT_WILD),
        (giving(house(jokers=True), "X", wild=True), 2, Conflict.JOKER_NOT_WILD),
        (giving(house(), EVERY_RANK, wild=True), 2, Conflict.NO_STARTER),
        (giving(house(), EVERY_RANK, skip=True), 2, Conflict.NO_STARTER),
        (giving(house(), EVERY_RANK, no_going_out=True), 2, Conflict.NO_WAY_OUT),
        (giving(house(), EVERY_RANK, cost=0), 2, Conflict.NOTHING_COSTS),
    ],
)
def test_what_cannot_play_is_refused_before_the_deal(rules, players, reason):
    assert conflict(rules, players) is reason
    with pytest.raises(ValueError, match=reason):
        new_game(rules, players, "refused")


@pytest.mark.parametrize(
    "rules",
    [
        house(deal=2),
        house(deal=13),
        house(target=24),
        house(target=501),
        giving(house(), "K", draw=11),
        giving(house(), "K", cost=101),
    ],
)
def test_rules_may_be_playable_and_not_on_offer(rules):
    assert conflict(rules) is None
    assert not on_offer(rules)


def test_every_preset_is_on_offer():
    assert all(map(on_offer, PRESETS.values()))


def test_rules_outlive_their_preset(monkeypatch):
    rules = house("pesten", draws=4)
    dealt = new_game(rules, 3, "gone")
    monkeypatch.delitem(PRESETS, "pesten")
    assert new_game(rules, 3, "gone") == dealt
    assert differences(rules) == []
    assert chosen(rules, "draws", 2).draws == 2
    assert conflict(Rules(preset="never heard of")) is None


def test_a_shorter_deck_takes_the_jobs_of_its_low_cards_away():
    rules = house("makao", deck_size=32)
    assert conflict(rules) is None
    assert rules.jobs(Card("KH")).draw == 5
    assert differences(rules) == ["deck_size"]


def test_a_changed_card_is_a_difference_unless_a_setting_tells_it():
    rules = giving(giving(house(), "2", draw=2), "4 KS", skip=True)
    assert differences(rules) == ["twos", "cards"]
    assert changed_cards(rules) == [Rank.FOUR, Card("KS")]
    assert changed_cards(giving(house("family"), "QS")) == []
    assert changed_cards(giving(house(), "2", draw=3)) == [Rank.TWO]


def test_a_setting_that_makes_no_difference_is_none():
    assert differences(house("kids", last_card_penalty=5, target=30, skipping="adds-up")) == []


def test_tables_that_say_the_same_are_equal():
    assert giving(house(), "7C 7D 7S 7H", draw=2) == giving(house(), "7", draw=2)
    assert giving(house(), "K KS", cost=10) == house()


def test_a_presets_own_value_stays_on_offer_after_it_is_changed():
    rules = chosen(PRESETS["switch"], "skips", ())
    assert (Rank.EIGHT,) in choices(rules, "skips")
    assert (Rank.EIGHT,) not in choices(PRESETS["classic"], "skips")


def test_differences_name_the_changed_settings():
    assert differences(PRESETS["pesten"]) == []
    assert differences(house("pesten", draws=4, jokers=False)) == ["jokers", "draws"]


def test_a_choice_given_as_its_text_plays_as_that_choice():
    rules = chosen(house(twos=True), "penalties", "paid-first")
    assert counts(after(position(rules, f"2C {IDLE}", IDLE), "0:2C")) == [3, 5]


def test_a_choice_that_is_not_on_offer_is_kept_for_the_check_to_refuse():
    assert not on_offer(chosen(house(), "target", 7))


def test_rules_play_alike_whatever_their_name_or_unused_target():
    assert house("kids", target=30).plays_like(house(**DEPARTURES["kids"]))
    assert not house(target=30).plays_like(house())
