"""From format 2 to format 3, on plain data, in the manner of `to_format2`."""

from typing import Any

Plain = dict[str, Any]

_JOBS = (
    *("wild", "backwards", "clears", "skip", "reverse", "again", "no-going-out", "own-colour"),
    *("any-card", "adds", "all-draw", "second-draws", "cover", "melee", "cancels-cost"),
)
_ADDED_TO_STATE: Plain = {"knock_outs": [], "charged": [], "stands_for": None}


def game(old: Plain) -> Plain:
    state = old["state"]
    return old | {
        "table": _table(old["table"], dealt=state is not None),
        "made_for": _made_for(old),
        "clicked_to": [len(old["events"])] * len(old["news_from"]),
        "events": [
            each | {"stands_for": None} if each["kind"] == "played" else each
            for each in old["events"]
        ],
        "state": state and state | {"rules": _rules(state["rules"])} | _ADDED_TO_STATE,
    }


def _made_for(old: Plain) -> str:
    """Which turns were missed was not kept, so any move of someone who missed one may have been."""
    players = enumerate(old["table"]["players"])
    seats = tuple(f"{seat}:" for seat, player in players if player["turns_missed"])
    moves = enumerate(old["moves"].split())
    return "".join(f"{place} " for place, move in moves if move.startswith(seats))


def replay(old: Plain) -> Plain:
    return old | {"rules": _rules(old["rules"])}


def saved_rules(old: Plain) -> Plain:
    return _rules(old.pop("rules")) | old


def saved_preferences(old: Plain) -> Plain:
    return _preferences(old.pop("preferences")) | old


def night(old: Plain) -> Plain:
    rule_set = {"name": old.pop("rules_name"), "rules": _rules(old.pop("rules"))}
    rules = {"rule_set": rule_set, "source": "unknown", "length": None, "season_rules": None}
    new = {
        "league_id": old.pop("guild_id"),
        "plan": {**_take(old, "starts_at", "rounds"), "rules": rules, "seats": 200},
        "weekly": old["weekly"] and old["weekly"] | {"usual": None, "regulars": []},
        "ping": None,
        "listed": False,
        "listed_as": "",
        "mentions_made": 0,
        "board_id": 0,
        "sittings": [each | {"absent": []} for each in old["sittings"]],
        "bar_marks": [],
    }
    return old | new


def _table(old: Plain, *, dealt: bool) -> Plain:
    for player in (*old["players"], *old["queue"]):
        del player["left_at_share"]
        player |= {"preferences": _preferences(player["preferences"]), "is_back": False}
        player["is_out"] = False
    pause = old.pop("pause")
    days, wanted_by, until = (pause.pop(key) for key in ("days", "wanted_by", "until"))
    closing = _take(old, "ending", "stopped_by", "fingerprint", "gains", seed="open_seed")
    was_ranked = any(gain["rating"] is not None for gain in closing["gains"])
    closing["absence_counts"] = was_ranked and closing["ending"] == "finished" and not old["night"]
    if old["clock_waits"]:
        old["deadline"] += (90 - 7) * 24 * 3600  # it waits as long as one that stalls today
    # Who had agreed was not kept. Anyone who is away may not have.
    agreed_by = [
        seat
        for seat, player in enumerate(old["players"])
        if seat in wanted_by
        or not (player["stand_in"] or player["computer"] or player["departure"])
    ]
    paused = {"until": until, "wanted_by": wanted_by, "agreed_by": agreed_by}
    new = {
        "daily": None,
        "league_id": old.pop("guild_id"),
        "language": None,
        "is_custom_solo": False,
        "rules": _rules(old["rules"]),
        "season_rules": old["season_rules"] and _rules(old["season_rules"]),
        "notices": [each | {"about_id": each["about_id"] or None} for each in old["notices"]],
        "lobby": {
            **_take(old, "host_awaited_from", "barred", "queue", "has_invited"),
            "opened_at": old["moved_at"],
            "wishes": [],
            **dict.fromkeys(("offers_alerts", "has_alerted", "offers_computers"), False),
        },
        "clock": {
            "played_at": old["moved_at"],
            **_take(old, "deadline", "moved_at", "given_back_at", waits="clock_waits"),
            "pause": paused if until else None,
            "empty": None,
            "empty_before": 0,
            "pauses_taken": pause.pop("taken"),
        },
        "votes": {
            **_take(old, "ready", "played_on", to_stop="stop_votes", stop_voted_at="voted_at"),
            "to_pause": {"days": days, "wanted_by": wanted_by} if days and not until else None,
            "pause_asked_at": pause.pop("asked_at"),
        },
        "stakes": {"weight": _weight(old) if dealt else 1, "crowded": False, "near_limits": []},
        "closing": closing if closing["ending"] else None,
    }
    return {**old, **pause, **new}


def _preferences(old: Plain) -> Plain:
    return {"cards": "pictures", "invitations": "on"} | old


def _weight(table: Plain) -> int:
    """As release 2.0.0 promised it, for a game that is under way."""
    rules = table["rules"]
    is_long = {
        "match": rules["target"] >= 100,
        "rounds": (rules["rounds"] or len(table["players"])) >= 3,
        "countdown": True,
    }
    return 3 if is_long.get(rules["length"]) else 1


def _rules(old: Plain) -> Plain:
    return old | {"cards": {"rows": list(map(_row, old["cards"]))}}


def _row(old: Plain) -> list[Any]:
    card, jobs = old.pop("card"), old.pop("jobs")
    return [card, old | {job.replace("-", "_"): job in jobs for job in (*_JOBS, *jobs)}]


def _take(old: Plain, *keys: str, **renamed: str) -> Plain:
    return {new: old.pop(key) for new, key in (*zip(keys, keys, strict=True), *renamed.items())}
