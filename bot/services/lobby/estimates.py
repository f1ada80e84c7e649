"""What a waiting player can expect: how long a game takes, and when they are dealt in."""

from data.model.table import Pace, Table
from engine.dealing import has_room
from engine.goals import FixedRounds
from engine.length import expected_turns
from engine.rules import Rules
from engine.view import Phase, View

# Assumed, not measured: what a person takes over a turn. A computer's is its pause for thought.
PERSON_SECONDS = {Pace.FAST: 5, Pace.LIVE: 7, Pace.SLOW: 3 * 3600, Pace.UNTIMED: 7}
COMPUTER_SECONDS = 1.6
LONG_GAME = 300  # turns, which no classic match is expected to take


def for_next_round(table: Table, view: View) -> list[int]:
    """Who in the queue will be dealt in, should there be another round."""
    goal, seats = table.rules.goal, len(table.players)
    in_last_round = isinstance(goal, FixedRounds) and view.round >= goal.length(seats)
    if view.phase is Phase.OVER or in_last_round:
        return []
    coming: list[int] = []
    for user_id in table.queued:
        if table.may_deal_in(user_id) and has_room(table.rules, seats + len(coming)):
            coming.append(user_id)
    return coming


def turns(rules: Rules, players: int) -> int:
    return expected_turns(rules, rules.table_for(players))


def seconds(rules: Rules, pace: Pace, people: int, computers: int = 0) -> float:
    players = rules.table_for(people + computers)
    lap = (players - computers) * PERSON_SECONDS[pace] + computers * COMPUTER_SECONDS
    return turns(rules, players) * lap / players
