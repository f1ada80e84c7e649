"""A rule set's table of cards."""

from functools import lru_cache
from typing import Literal

from data.stored import format1
from data.stored.model import Model
from engine.card_table import CardTable, Jobs, Names, Target
from engine.cards import Card, Rank

_Job = Literal["wild", "backwards", "clears", "skip", "reverse", "again", "no-going-out"]


class StoredRow(Model):
    card: str  # one letter for a rank, and two for one card
    jobs: tuple[_Job, ...]
    names: str | None
    draw: int
    cost: int | None  # None: 50 if wild, 10 for a picture, or else its number


@lru_cache(maxsize=256)  # every move stores the same table again
def store(table: CardTable) -> tuple[StoredRow, ...]:
    return tuple(_store_row(target, jobs) for target, jobs in table.rows)


def _store_row(target: Target, jobs: Jobs) -> StoredRow:
    has: dict[_Job, bool] = {
        "wild": jobs.wild,
        "backwards": jobs.backwards,
        "clears": jobs.clears,
        "skip": jobs.skip,
        "reverse": jobs.reverse,
        "again": jobs.again,
        "no-going-out": jobs.no_going_out,
    }
    return {
        "card": target,
        "jobs": tuple(job for job in has if has[job]),
        "names": jobs.names,
        "draw": jobs.draw,
        "cost": jobs.cost,
    }


def load(rows: tuple[StoredRow, ...]) -> CardTable:
    return _table(tuple(map(_load_row, rows)))


@lru_cache(maxsize=256)  # games with the same table share it
def _table(rows: tuple[tuple[Target, Jobs], ...]) -> CardTable:
    return CardTable(rows)


def _load_row(row: StoredRow) -> tuple[Target, Jobs]:
    target = Rank(row["card"]) if len(row["card"]) == 1 else Card(row["card"])
    return target, Jobs(
        wild="wild" in row["jobs"],
        names=Names(row["names"]) if row["names"] else None,
        draw=row["draw"],
        backwards="backwards" in row["jobs"],
        clears="clears" in row["jobs"],
        skip="skip" in row["jobs"],
        reverse="reverse" in row["jobs"],
        again="again" in row["jobs"],
        no_going_out="no-going-out" in row["jobs"],
        cost=row["cost"],
    )


def upgrade(old: format1.Rules) -> tuple[StoredRow, ...]:
    """Format 1 had a list of ranks for each job. A penalty on one card replaced its effects."""
    penalties = dict(old["penalty_cards"]) | ({"QS": 5} if old["spade_queen"] else {}) | {"X": 5}

    def row(card: str) -> StoredRow:
        rank, own = card[:1], card in penalties
        has: dict[_Job, bool] = {
            "wild": rank in (old["wild"], "X"),
            "clears": card in old["clearing_cards"],
            "skip": rank in old["skips"] and not own,
            "reverse": rank in old["reverses"] and not own,
            "again": rank in old["again"] and not own,
            "no-going-out": rank in old["no_going_out"],
        }
        return {
            "card": card,
            "jobs": tuple(job for job in has if has[job]),
            "names": "suit" if has["wild"] and (old["name_suit"] or rank == "X") else None,
            "draw": penalties.get(card, 2 if rank == "2" and old["twos"] else 0),
            "cost": None,
        }

    return tuple(map(row, dict.fromkeys((*"A23456789TJQK", *penalties, *old["clearing_cards"]))))
