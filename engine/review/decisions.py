"""Going through a finished game for what each player decided, and what they knew as they did."""

from collections import deque
from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engine.computers.choice import MEMORY
from engine.events import Dealt, Drew, Event, Why, seen_by
from engine.forced import only_move
from engine.legality import playable
from engine.moves import TurnMove, read_move
from engine.replay import replay
from engine.review.luck import Luck
from engine.rules import LastCard, Rules
from engine.state import State
from engine.view import View

# Of a long game only a player's last moves are reviewed, which bounds the time that it takes.
MOST_MOVES_EACH = 400
MOST_MOVES_IN_ALL = 800  # of one table's people, who tend to ask together
_MOVES_IN_A_STEP = 10

T = TypeVar("T")
# It pauses after each small piece of work, so that its caller can see to other things.
Steps = Generator[None, None, T]


@dataclass(frozen=True, slots=True)
class Decision:
    number: int  # of the moves made before it
    view: View
    events: Sequence[Event]  # the latest that the seat had seen in that round
    move: TurnMove


@dataclass(slots=True)
class Record:
    """One seat's game, from move `since` on."""

    since: int = 0
    decisions: list[Decision] = field(default_factory=list)
    was_played_for: bool = False
    missed_call_cards: int = 0
    luck: Luck = field(default_factory=Luck)


def records(
    rules: Rules,
    players: int,
    seed: str,
    moves: Sequence[str],
    seats: Collection[int],
    made_for: Collection[int] = (),
) -> Steps[dict[int, Record]]:
    """For these seats. `made_for`: the places in `moves` of those made by a computer."""
    most = min(MOST_MOVES_EACH, MOST_MOVES_IN_ALL // len(seats))
    found = {}
    for seat in seats:
        mark = f"{seat}:"
        own = [at for at, move in enumerate(moves) if move.startswith(mark) and at not in made_for]
        found[seat] = Record(since=own[-most] if len(own) > most else 0)
        yield
    memory, before = deque[Event](maxlen=MEMORY), None
    for number, (state, events) in enumerate(replay(rules, players, seed, moves)):
        begun = {seat: record for seat, record in found.items() if record.since <= number}
        if any(isinstance(event, Dealt) for event in events):
            memory.clear()
            before = None
        for seat in begun:
            _note_cards(begun[seat], seat, before, state, events)
        memory.extend(events)
        move = read_move(moves[number]) if begun and number < len(moves) else None
        if isinstance(move, TurnMove) and (record := begun.get(move.seat)):
            if number in made_for:
                record.was_played_for = True
            elif has_choice(view := state.view(move.seat)):
                record.decisions.append(Decision(number, view, seen_by(move.seat, memory), move))
        before = state
        if number % _MOVES_IN_A_STEP == 0:
            yield
    return found


def _note_cards(
    record: Record, seat: int, before: State | None, state: State, events: Sequence[Event]
) -> None:
    """`before` is None for a deal."""
    if before is None:
        record.luck.note_deal(state, seat)
        return
    for drew in (event for event in events if isinstance(event, Drew)):
        record.luck.note_draw(before, state, seat, drew)
        if drew.seat == seat and drew.why is Why.MISSED_CALL:
            record.missed_call_cards += drew.count


def has_choice(view: View) -> bool:
    if view.owes_call is not None:
        if view.owes_call == view.seat and view.rules.last_card is LastCard.AUTOMATIC:
            return False  # whatever they press, they only draw for the missed call
        view = replace(view, owes_call=None)  # catching is no choice of card
    return bool(playable(view)) and only_move(view) is None


def finished(steps: Steps[T]) -> T:
    """With no pauses."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result
