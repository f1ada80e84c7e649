"""A night's points and order, and who plays next. Pure functions of the night."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.services.nights.seating import SMALLEST_TABLE, table_sizes
from data.model.night import FINAL, Attendance, Entrant, Night, Sitting
from engine.rules import MIN_PLAYERS

WIN = 12  # shares evenly among two, three or four opponents
FINALISTS = 4
MOST_FINALS = 2  # one that is cut short is dealt again, once


@dataclass(frozen=True, slots=True)
class NightStanding:
    entrant: Entrant
    points: float
    wins: int
    opponents_points: float


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who plays the next round."""

    user_ids: list[int]
    final: bool

    @property
    def table_numbers(self) -> list[int]:
        return [FINAL] if self.final else list(range(1, len(table_sizes(len(self.user_ids))) + 1))


def points(sitting: Sitting, user_id: int) -> float:
    if not sitting.closed or not sitting.scores(user_id):
        return 0
    if not sitting.decided:
        return WIN / 2
    places = _places(sitting)
    return points_for(places[user_id], list(places.values()))


def points_for(place: int, everyone: Sequence[int]) -> float:
    """The share of opponents beaten, so first, last and the average are alike at any table."""
    beaten = sum(other > place for other in everyone) + (everyone.count(place) - 1) / 2
    return WIN * beaten / (len(everyone) - 1)


def winners(sitting: Sitting) -> list[int]:
    places = _places(sitting) if sitting.decided else {}
    stayed = {who: place for who, place in places.items() if sitting.scores(who)}
    return [who for who, place in stayed.items() if place == min(stayed.values())]


def standings(night: Night) -> list[NightStanding]:
    """By points, then wins, then the points of everyone met, then by lot. Finals add nothing."""
    earned: dict[int, float] = defaultdict(float)
    wins: dict[int, int] = defaultdict(int)
    met: dict[int, list[int]] = defaultdict(list)
    for sitting in night.sittings:
        if sitting.number != FINAL:
            for user_id in sitting.user_ids:
                earned[user_id] += points(sitting, user_id)
                met[user_id] += [other for other in sitting.user_ids if other != user_id]
            for user_id in winners(sitting):
                wins[user_id] += 1
    rows = [
        # A mean, or the larger tables would win every tie.
        NightStanding(
            each, earned[each.id], wins[each.id], _mean([earned[o] for o in met[each.id]])
        )
        for each in night.entrants
        if each.attendance is Attendance.PRESENT or has_sat(night, each.id)
    ]
    lots = {each.id: _lot(night, number) for number, each in enumerate(night.entrants)}
    return sorted(rows, key=lambda s: (-s.points, -s.wins, -s.opponents_points, lots[s.entrant.id]))


def finishing_order(night: Night) -> list[NightStanding]:
    """The winner, the other finalists by their places in the final, and then the standings."""
    finals = [each for each in night.finals if each.decided]
    places = _places(finals[-1]) if finals else {}
    return sorted(
        standings(night),
        key=lambda row: (
            row.entrant.id != night.winner_id,
            row.entrant.id not in places,
            places.get(row.entrant.id, 0),
        ),
    )


def fits_one_table(night: Night) -> bool:
    return all(each.number <= 1 for each in night.sittings)


def lineup(night: Night) -> Lineup | None:
    """None when there is nothing left to play."""
    if any(map(winners, night.finals)) or len(night.finals) >= MOST_FINALS:
        return None
    present = _present(night)
    small = fits_one_table(night)
    if not night.sittings:
        fewest = SMALLEST_TABLE
    elif small:  # or a leader's friends could end the night by withdrawing
        fewest = MIN_PLAYERS
    else:  # with no more people than the final seats, further rounds would decide nothing
        fewest = FINALISTS + 1
    if len(present) >= fewest and night.round < night.rounds and not night.finals:
        return Lineup([row.entrant.id for row in present], final=False)
    if small:  # everyone has met in every round, so only a shared lead needs a final
        lead = max((row.points for row in contenders(night)), default=0)
        present = [row for row in present if row.points == lead]
    if len(present) < MIN_PLAYERS or not night.sittings:
        return None
    return Lineup([row.entrant.id for row in present[:FINALISTS]], final=True)


def night_winner(night: Night) -> int | None:
    """The final's winner, or with no final the leader. The standings break a tie in the final."""
    if best := [user_id for final in night.finals for user_id in winners(final)]:
        return next(row.entrant.id for row in standings(night) if row.entrant.id in best)
    rows = [row for row in contenders(night) if row.points]
    # Whoever withdraws from a shared lead has turned down the final that would settle it.
    rows.sort(key=lambda row: (-row.points, row.entrant.attendance is not Attendance.PRESENT))
    return rows[0].entrant.id if rows else None


def contenders(night: Night) -> list[NightStanding]:
    """Who can win with no final. To withdraw once no round is left to sit out costs nothing."""
    still_in = set(night.who(Attendance.PRESENT))
    if fits_one_table(night) and night.round == night.rounds:
        still_in |= {
            who for s in night.latest_sittings for who in s.user_ids if who not in s.leavers
        }
    still_in -= {who for final in night.finals[-1:] for who in final.absent}
    return [row for row in standings(night) if row.entrant.id in still_in]


def _present(night: Night) -> list[NightStanding]:
    return [row for row in standings(night) if row.entrant.attendance is Attendance.PRESENT]


def _places(sitting: Sitting) -> dict[int, int]:
    """Whoever left or never played is behind everyone who stayed."""
    return {
        user_id: place + (len(sitting.places) if user_id in sitting.leavers else 0)
        for user_id, place in zip(sitting.user_ids, sitting.places, strict=True)
    }


def has_sat(night: Night, user_id: int) -> bool:
    return any(user_id in each.user_ids for each in night.sittings)


def _mean(values: list[float]) -> float:
    return sum(values) / len(values) if values else 0


def _lot(night: Night, number: int) -> bytes:
    """By the order of signing up, which stays when someone is forgotten."""
    return hashlib.sha256(f"{night.seed} lot {number}".encode()).digest()
