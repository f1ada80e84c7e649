"""What each feature of a move is worth to the hard player.

The numbers are fitted by policy gradient; `benchmarks/tune_hard.py` has the method. Features
overlap, so one weight means little alone, and only differences between moves count.
"""

from collections.abc import Mapping

from engine.rules import Length
from engine.view import View

# Columns: a match of two, a match of more, a race of two, a race of more. In a race (one round,
# or Countdown) whoever goes out wins, and what the cards cost decides no win.
FITTED: dict[str, tuple[float, float, float, float]] = {
    # The hand that is left.
    "wilds_kept": (31.0, 56.1, 81.0, 68.6),  # wilds, as a share of it
    "suit_length": (-1.3, 4.5, -3.4, 2.6),  # cards of the suit to follow
    "suit_share": (19.4, -13.9, 21.1, -6.6),  # the same, as a share of it
    "pairs": (4.2, -0.7, 7.5, -0.4),  # cards that repeat a rank, and so can change suit
    "cover": (-91.6, 2.2, -69.9, -23.3),  # share of unseen cards that it could follow
    "can_follow_reply": (69.8, 45.6, 47.0, 48.0),  # chance of following the next card, × closeness
    # The cards that are played.
    "wild": (-124.1, -95.5, -75.5, -71.5),
    "wild_in_danger": (89.9, 93.4, 49.1, 32.9),
    "wild_at_last_card": (67.3, 54.6, 5.4, 10.7),  # somebody has one card
    "wild_when_close": (37.8, -1.7, 40.3, 6.4),
    "cost": (4.4, 2.4, 0.0, 0.0),  # in tens, wilds aside
    "cost_in_danger": (24.0, 38.2, 0.0, 0.0),
    "last_of_suit": (-24.0, -23.5, -18.5, -17.6),  # × the suit's share of unseen cards
    # The next player. A threat is 1 over the cards that they hold.
    "next_stuck": (1.0, 3.1, -0.4, 5.0),  # chance that they have no play
    "next_threat_stuck": (109.4, 54.1, 92.6, 26.2),
    "next_last_card_stuck": (30.3, 12.6, 91.6, 42.8),
    "next_stuck_in_my_suit": (-3.7, -2.4, 2.2, -2.1),  # × suit_length
    "draws_fail": (33.2, 38.8, 55.7, 64.9),  # chance that a turn's draws find no play
    "next_named_suit": (-1.8, 7.5, 12.2, 9.9),
    "next_threat_named_suit": (-41.7, -43.7, -56.9, -54.0),
    "next_avoided_suit": (3.9, 0.7, 4.5, 0.7),
    # The players after that, summed.
    "later_threat_stuck": (0.0, 6.3, 0.0, 8.9),
    "later_last_card_stuck": (0.0, 37.6, 0.0, 33.5),
    "later_threat_named_suit": (0.0, -19.2, 0.0, -9.3),
    # Special cards.
    "penalty": (-23.1, -22.1, -16.9, -7.4),
    "penalty_on_threat": (54.9, 30.6, 67.2, 33.4),
    "takes_penalty": (-3.3, -40.7, -6.0, -28.5),  # for each card drawn with an answer in hand
    "skips_threat": (0.0, 37.5, 0.0, 25.0),  # the skipped player's threat less the next one's
    "again": (56.9, 0.0, 52.4, 56.1),
    "again_with_play": (28.3, 0.0, 23.4, 86.2),
    # Drawing or passing with a playable card in hand.
    "hold": (-0.6, -21.3, 3.8, -12.9),
    "hold_in_danger": (-6.6, -7.2, 17.1, 11.6),
    "hold_when_close": (-74.9, -118.7, -80.4, -105.5),
    "hold_with_wilds": (-33.2, -34.8, -16.8, -14.3),
    "hold_with_time": (-11.2, 47.0, -3.0, 0.6),  # grows with the smallest other hand
    "may_draw_wild": (-33.6, -35.5, 49.2, -60.7),  # chance that the next card is one
}

# Set by judgement, for rules that the fitting did not play.
FIXED = {
    "extra_cards": 20.0,  # each card of a set beyond the first, wilds aside
    "stranded": -60.0,  # no card is left that may end the hand, × closeness
}

_COLUMNS = [FIXED | {name: row[index] for name, row in FITTED.items()} for index in range(4)]


def column(length: Length, players: int) -> int:
    return 2 * (length is not Length.MATCH) + (players > 2)


def weights_for(view: View) -> Mapping[str, float]:
    return _COLUMNS[column(view.rules.length, len(view.seats))]
