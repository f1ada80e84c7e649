"""The places at a closed table: those of the cards, unless a seat was mostly left to a computer."""

from data.game_table import Ending, Kind, Table
from engine.scoring import places
from engine.state import State

LEAST_PRESENT = 0.5  # of one's turns


def mostly_absent(table: Table) -> list[int]:
    """If these seats kept their places, a loser could have a computer spoil a rival's win."""
    if table.kind is not Kind.RANKED or table.ending is not Ending.FINISHED or table.night:
        return []
    return [seat for seat, p in enumerate(table.players) if p.share_present < LEAST_PRESENT]


def final_places(table: Table, state: State) -> tuple[int, ...]:
    absent = mostly_absent(table)
    standings = [
        (
            left := seat in state.leavers and seat not in state.finishers,
            not left and seat in absent,
            place,
        )
        for seat, place in enumerate(places(state))
    ]
    return tuple(1 + sum(other < own for other in standings) for own in standings)
