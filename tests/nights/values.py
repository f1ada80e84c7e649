"""Nights as values, for tests that need no bot."""

from dataclasses import replace

from bot.services.nights import seating, standings, steps
from data.model.night import Attendance, Entrant, Night, NightPlan, NightRules, Sitting, Stage
from data.model.rules import RuleSet
from engine.presets import CLASSIC


def full_night():
    night = begun(200)
    entrants = (replace(e, id=2**62 + e.id, name=f"{e.id:_>32}") for e in night.entrants)
    return replace(night, entrants=tuple(entrants))


def begun(people, rounds=3):
    rules = NightRules(RuleSet("classic", CLASSIC))
    night = Night("n", 1, 2, NightPlan(0, rules, rounds), None, "s", Stage.SIGN_UP, 0, 0)
    entrants = (Entrant(n, f"P{n}", f"p{n}", Attendance.SIGNED_UP) for n in range(1, people + 1))
    return steps.start_now(replace(night, entrants=tuple(entrants)), 0)


def play_round(night, outcome):
    """`outcome` gives a table's places and leavers."""
    lineup, number = standings.lineup(night), night.round + 1
    earlier = [each.user_ids for each in night.sittings]
    tables = [lineup.user_ids] if lineup.final else seating.seat(lineup.user_ids, earlier, "s")
    sittings = [
        Sitting(number, table, f"{number} {table}", table, tuple(user_ids))
        for table, user_ids in zip(lineup.table_numbers, tables, strict=True)
    ]
    night = steps.dealt(night, sittings, 0)
    for each in sittings:
        places, leavers = outcome(each.user_ids)
        closed = replace(each, closed=True, places=places, leavers=leavers)
        night = steps.table_closed(night, closed, set(), 0)
    return night if night.ending else steps.at_deadline(night, 0)
