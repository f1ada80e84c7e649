"""What each feature of a move is worth to the hard player.

The numbers are fitted by policy gradient; `benchmarks/tune_hard.py` has the method. Features
overlap, so one weight means little alone, and only differences between moves count.
"""

from collections.abc import Mapping

from engine.goals import Goal
from engine.view import View

# Columns: a match of two, a match of more, a race of two, a race of more. In a race (one round,
# or Countdown) whoever goes out wins, and what the cards cost decides no win.
FITTED: dict[str, tuple[float, float, float, float]] = {
    # The hand that is left.
    "wilds_kept": (31.0, 56.1, 55.3, 64.1),  # wilds, as a share of it
    "suit_length": (-1.3, 4.5, 0.2, 4.1),  # cards of the suit to follow
    "suit_share": (19.4, -13.9, 3.5, -6.3),  # the same, as a share of it
    "pairs": (4.2, -0.7, 11.9, -1.8),  # cards that repeat a rank, and so can change suit
    "cover": (-91.6, 2.2, -21.6, 14.9),  # share of unseen cards that it could follow
    "can_follow_reply": (69.8, 45.6, 59.4, 44.0),  # chance of following the next card, × closeness
    # The cards that are played.
    "wild": (-124.1, -95.5, -73.3, -85.8),
    "wild_in_danger": (89.9, 93.4, 60.4, 39.3),
    "wild_at_last_card": (67.3, 54.6, 1.7, 24.2),  # somebody has one card
    "wild_when_close": (37.8, -1.7, 13.1, 11.5),
    "cost": (4.4, 2.4, 0.0, 0.0),  # in tens, wilds aside
    "cost_in_danger": (24.0, 38.2, 0.0, 0.0),
    "last_of_suit": (-24.0, -23.5, 24.7, 14.2),  # × the suit's share of unseen cards
    # The next player. A threat is 1 over the cards that they hold.
    "next_stuck": (1.0, 3.1, -6.0, 1.2),  # chance that they have no play
    "next_threat_stuck": (109.4, 54.1, 116.5, 46.6),
    "next_last_card_stuck": (30.3, 12.6, 58.4, 28.8),
    "next_stuck_in_my_suit": (-3.7, -2.4, 1.6, -3.2),  # × suit_length
    "draws_fail": (33.2, 38.8, 53.5, 63.3),  # chance that a turn's draws find no play
    "next_named_suit": (-1.8, 7.5, 20.0, 8.6),
    "next_threat_named_suit": (-41.7, -43.7, -97.4, -47.8),
    "next_avoided_suit": (3.9, 0.7, 1.7, 2.2),
    # The players after that, summed.
    "later_threat_stuck": (0.0, 6.3, 0.0, -0.4),
    "later_last_card_stuck": (0.0, 37.6, 0.0, 44.4),
    "later_threat_named_suit": (0.0, -19.2, 0.0, -13.6),
    # Special cards.
    "penalty": (-23.1, -22.1, -15.9, -14.5),
    "penalty_on_threat": (54.9, 30.6, 70.0, 48.8),
    "takes_penalty": (-3.3, -40.7, -11.5, -28.5),  # for each card drawn with an answer in hand
    "skips_threat": (0.0, 37.5, 0.0, 46.3),  # the skipped player's threat less the next one's
    "again": (56.9, 0.0, 35.3, 67.6),
    "again_with_play": (28.3, 0.0, 57.2, 94.4),
    # Several cards at once. Fitted in races only; the match columns repeat those.
    "extra_cards": (-2.2, -23.0, -2.2, -23.0),  # each card beyond the first, wilds aside
    "ranks_kept": (-6.2, -44.9, -6.2, -44.9),
    "plays_from_out": (36.1, 97.3, 36.1, 97.3),  # 1 over the plays that would empty the hand
    # Drawing or passing with a playable card in hand.
    "hold": (-0.6, -21.3, 2.2, -18.2),
    "hold_in_danger": (-6.6, -7.2, 33.3, 24.2),
    "hold_when_close": (-74.9, -118.7, -107.9, -133.9),
    "hold_with_wilds": (-33.2, -34.8, -16.0, -21.1),
    "hold_with_time": (-11.2, 47.0, -8.4, 33.4),  # grows with the smallest other hand
    "may_draw_wild": (-33.6, -35.5, 35.6, -113.9),  # chance that the next card is one
}

# Set by judgement, for rules that the fitting did not play.
FIXED = {
    "stranded": -60.0,  # no card is left that may end the hand, × closeness
    "holds_demanded": 60.0,  # a card of the rank demanded is left in hand
    "takes_skip": -40.0,  # for each turn sat out with an answer in hand
}

_COLUMNS = [FIXED | {name: row[index] for name, row in FITTED.items()} for index in range(4)]


def column(goal: Goal, players: int) -> int:
    return 2 * (not goal.has_totals) + (players > 2)


def weights_for(view: View) -> Mapping[str, float]:
    return _COLUMNS[column(view.rules.goal, 1 + len(view.after(view.turn.seat)))]
