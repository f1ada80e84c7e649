"""A game night. Nights first appear in format 2."""

from typing import Literal

from pydantic import TypeAdapter

from data.model.night import (
    Attendance,
    Entrant,
    Night,
    NightEnding,
    Notice,
    NoticeKind,
    Sitting,
    Stage,
    Weekly,
)
from data.model.rules import RuleSet
from data.stored import person, rules
from data.stored.model import Model


class StoredEntrant(person.StoredPerson):
    attendance: str
    joined_in: int


class StoredSitting(Model):
    round: int
    number: int
    game_id: str
    thread_id: int
    user_ids: tuple[int, ...]
    closed: bool
    places: tuple[int, ...]
    leavers: tuple[int, ...]
    void: bool


class StoredNotice(Model):
    kind: str
    number: int
    user_ids: tuple[int, ...]


class StoredWeekly(Model):
    zone: str
    minute_of_day: int
    empty_weeks: int


class StoredNight(Model):
    format: Literal[2]
    id: str
    guild_id: int
    channel_id: int
    rules_name: str
    rules: rules.StoredRules
    rounds: int
    starts_at: float
    weekly: StoredWeekly | None
    seed: str
    stage: str
    deadline: float
    counted_from: float
    entrants: tuple[StoredEntrant, ...]
    sittings: tuple[StoredSitting, ...]
    threads_refused: bool
    notices: tuple[StoredNotice, ...]
    boards_replaced: int
    ending: str | None
    cancelled_by: person.StoredPerson | None
    winner_id: int | None
    next_at: float | None
    settled: bool


_SNAPSHOT = TypeAdapter(StoredNight)


def dump(night: Night) -> str:
    """Without the board's id, which has a column so that `adopt` can clear it."""
    by = night.cancelled_by
    stored: StoredNight = {
        "format": 2,
        "id": night.id,
        "guild_id": night.guild_id,
        "channel_id": night.channel_id,
        "rules_name": night.rule_set.name,
        "rules": rules.store(night.rule_set.rules),
        "rounds": night.rounds,
        "starts_at": night.starts_at,
        "weekly": _store_weekly(night.weekly) if night.weekly else None,
        "seed": night.seed,
        "stage": night.stage,
        "deadline": night.deadline,
        "counted_from": night.counted_from,
        "entrants": tuple(map(_store_entrant, night.entrants)),
        "sittings": tuple(map(_store_sitting, night.sittings)),
        "threads_refused": night.threads_refused,
        "notices": tuple(
            {"kind": n.kind, "number": n.number, "user_ids": n.user_ids} for n in night.notices
        ),
        "boards_replaced": night.boards_replaced,
        "ending": night.ending,
        "cancelled_by": person.store(by) if by else None,
        "winner_id": night.winner_id,
        "next_at": night.next_at,
        "settled": night.settled,
    }
    return _SNAPSHOT.dump_json(stored).decode()


def parse(snapshot: str, board_id: int) -> Night:
    """Raises ValueError for a text that is in no known format."""
    stored = _SNAPSHOT.validate_json(snapshot)
    return Night(
        id=stored["id"],
        guild_id=stored["guild_id"],
        channel_id=stored["channel_id"],
        rule_set=RuleSet(stored["rules_name"], rules.load(stored["rules"])),
        rounds=stored["rounds"],
        starts_at=stored["starts_at"],
        weekly=Weekly(**stored["weekly"]) if stored["weekly"] else None,
        seed=stored["seed"],
        stage=Stage(stored["stage"]),
        deadline=stored["deadline"],
        counted_from=stored["counted_from"],
        entrants=tuple(
            Entrant(e["id"], e["name"], e["username"], Attendance(e["attendance"]), e["joined_in"])
            for e in stored["entrants"]
        ),
        sittings=tuple(Sitting(**each) for each in stored["sittings"]),
        threads_refused=stored["threads_refused"],
        notices=tuple(
            Notice(NoticeKind(n["kind"]), n["number"], n["user_ids"]) for n in stored["notices"]
        ),
        board_id=board_id,
        boards_replaced=stored["boards_replaced"],
        ending=NightEnding(stored["ending"]) if stored["ending"] else None,
        cancelled_by=person.load(stored["cancelled_by"]) if stored["cancelled_by"] else None,
        winner_id=stored["winner_id"],
        next_at=stored["next_at"],
        settled=stored["settled"],
    )


def _store_entrant(entrant: Entrant) -> StoredEntrant:
    return {
        "id": entrant.id,
        "name": entrant.name,
        "username": entrant.username,
        "attendance": entrant.attendance,
        "joined_in": entrant.joined_in,
    }


def _store_weekly(weekly: Weekly) -> StoredWeekly:
    return {
        "zone": weekly.zone,
        "minute_of_day": weekly.minute_of_day,
        "empty_weeks": weekly.empty_weeks,
    }


def _store_sitting(sitting: Sitting) -> StoredSitting:
    return {
        "round": sitting.round,
        "number": sitting.number,
        "game_id": sitting.game_id,
        "thread_id": sitting.thread_id,
        "user_ids": sitting.user_ids,
        "closed": sitting.closed,
        "places": sitting.places,
        "leavers": sitting.leavers,
        "void": sitting.void,
    }
