"""From format 1 to format 2, on plain data. Both are released, so nothing here may change.

A key that is not needed any more is popped, and the rest are passed on. So a missing key fails
here, and an unknown one when the value is read.
"""

import re
from collections import Counter
from itertools import groupby
from typing import Any

Plain = dict[str, Any]


def game(old: Plain) -> Plain:
    state, events = old["state"], old["events"]
    seats = len(state["hands"]) if state else 0
    return old | {
        "table": _table(old["table"], _turns_by_seat(old["moves"])),
        "state": state and _state(state),
        "events": [each | {"rank": None} if each["kind"] == "played" else each for each in events],
        "news_from": [_last_move_of(seat, events) for seat in range(seats)],
    }


def replay(old: Plain) -> Plain:
    return old | {"rules": _rules(old["rules"]), "proof": None}


def saved_rules(old: Plain) -> Plain:
    return {"rules": _rules(old)}


def saved_preferences(old: Plain) -> Plain:
    return {"preferences": dict(**old, forced="ask")}  # which refuses a second "forced"


def _table(old: Plain, turns: Counter[int]) -> Plain:
    by = old["stopped_by"]
    return old | {
        "players": [_player(each, turns[seat]) for seat, each in enumerate(old["players"])],
        "rules": _rules(old["rules"]),
        "season_rules": old["season_rules"] and _rules(old["season_rules"]),
        "stopped_by": by and by | {"name": _name(by["id"], by["name"]), "username": ""},
        "gains": [each | {"over_limit": 0, "rating_limited": False} for each in old["gains"]],
        "fingerprint": None,
        "clock_waits": False,
        "given_back_at": 0,
        "venue": "server",
        "lessons": [],
        "night": None,
        "host_awaited_from": old["moved_at"],
        "barred": [],
        "queue": [],
        "notices": [],
        "has_invited": False,
        "pause": {"days": 0, "wanted_by": [], "until": 0, "asked_at": 0, "taken": 0},
    }


def _player(old: Plain, turns: int) -> Plain:
    computer = old.pop("level")
    return old | {
        **saved_preferences(old["preferences"]),
        "name": _name(old["user_id"], old["name"]),
        "username": "",
        "computer": computer,
        "stand_in": None,
        "turns": turns,
        "turns_missed": min(old["missed"], turns),
        "left_at_share": 1,
        "name_proof": None,
    }


def _name(user_id: int | None, name: str) -> str:
    """Format 1 held English words for someone who was forgotten."""
    return "" if user_id is not None and user_id < 0 else name


def _state(old: Plain) -> Plain:
    penalty = old.pop("penalty")
    return old | {
        "rules": _rules(old["rules"]),
        "owed": {"kind": "cards", "count": penalty} if penalty else None,
        "demand": None,
        "sitting_out": [],
        "finishers": [],
    }


def _rules(old: Plain) -> Plain:
    new = {
        "cards": _card_table(old),
        "rounds": None,
        "play_on": False,
        "deck_size": 4 * len(old.pop("ranks")),
        "two_decks": False,
        "after_draw": "waits" if old.pop("drawn_waits") else "may-play",
        "wild_on_wild": "yes" if old.pop("wild_on_itself") else "other-rank",
        "runs": False,
        "skipping": "at-once",
        "answers": "any",
        "after_penalty": "may-play" if old.pop("play_after_penalty") else "turn-ends",
    }
    return old | new


def _card_table(rules: Plain) -> list[Plain]:
    """Format 1 had a list of ranks for each job. A penalty on one card replaced its effects."""
    keys = "wild name_suit twos spade_queen penalty_cards clearing_cards"
    old = {key: rules.pop(key) for key in f"{keys} skips reverses again no_going_out".split()}
    penalties = dict(old["penalty_cards"]) | ({"QS": 5} if old["spade_queen"] else {}) | {"X": 5}

    def row(card: str) -> Plain:
        rank, own = card[:1], card in penalties
        has = {
            "wild": rank in (old["wild"], "X"),
            "clears": card in old["clearing_cards"],
            "skip": rank in old["skips"] and not own,
            "reverse": rank in old["reverses"] and not own,
            "again": rank in old["again"] and not own,
            "no-going-out": rank in old["no_going_out"],
        }
        return {
            "card": card,
            "jobs": [job for job in has if has[job]],
            "names": "suit" if has["wild"] and (old["name_suit"] or rank == "X") else None,
            "draw": penalties.get(card, 2 if rank == "2" and old["twos"] else 0),
            "cost": None,
        }

    return list(map(row, dict.fromkeys((*"A23456789TJQK", *penalties, *old["clearing_cards"]))))


def _turns_by_seat(moves: str) -> Counter[int]:
    """Format 1 did not count them. From 0, one missed turn could pass for most of a game."""
    seats = re.findall(r"(\d+):(?!call|catch|leave)", moves)
    return Counter(int(seat) for seat, _ in groupby(seats))


def _last_move_of(seat: int, told: list[Plain]) -> int:
    """Format 1 did not mark it. From 0, a hand would take its player's moves for a stand-in's."""
    began, drawing = 0, False
    for at, event in enumerate(told):
        if event["kind"] == "reshuffled":
            continue
        is_own = event.get("seat") == seat
        draws = is_own and event["kind"] == "drew" and event["why"] == "turn"
        goes_on = draws or event["kind"] == "passed"  # one click draws on, and may pass
        if is_own and (event["kind"] == "played" or (goes_on and not drawing)):
            began = at
        drawing = draws
    return began
