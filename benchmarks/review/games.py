"""Games between computers, with a blunder planted or not, and play-outs to a round's end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.cards import SUITS, without
from engine.computers.choice import MEMORY, choose
from engine.computers.difficulty import Difficulty
from engine.computers.hard import hard
from engine.dealing import new_game
from engine.events import Dealt, Event, seen_by
from engine.legality import allowed, namings, playable
from engine.moves import Call, Deal, Draw, Move, Play, TurnMove, write_move
from engine.play import apply
from engine.review.decisions import finished, records
from engine.review.judging import Review, review
from engine.review.outlook import Outlook, went_out
from engine.rules import Rules
from engine.state import State
from engine.view import Phase, View

EARLY = 4  # cards, or more, in every hand


@dataclass(frozen=True)
class Point:
    """A game so far."""

    state: State
    events: tuple[Event, ...]
    moves: tuple[str, ...] = ()

    def after(self, move: Move) -> "Point":
        state, events = apply(self.state, move)
        before = () if any(isinstance(each, Dealt) for each in events) else self.events
        point = Point(state, (*before, *events)[-MEMORY:], (*self.moves, write_move(move)))
        return point if state.owes_call is None else point.after(Call(state.owes_call))

    def chosen(self, level: Difficulty, rng: Random) -> TurnMove:
        seat = self.state.turn.seat
        return choose(level, self.state.view(seat), seen_by(seat, self.events), rng)

    def reviewed(self) -> Review:
        """For the first seat."""
        state = self.state
        found = finished(records(state.rules, len(state.hands), state.seed, self.moves, [0]))
        return finished(review(found[0]))


def dealt(rules: Rules, size: int, seed: str) -> Point:
    state, events = new_game(rules, size, seed)
    return Point(state, tuple(events))


def course(point: Point, first_seat: Difficulty = Difficulty.HARD) -> Iterator[Point]:
    """From here to the game's end. The other seats are hard."""
    rng = Random(point.state.seed)
    yield point
    while point.state.phase is not Phase.OVER:
        level = first_seat if point.state.turn.seat == 0 else Difficulty.HARD
        playing = point.state.phase is Phase.PLAYING
        point = point.after(point.chosen(level, rng) if playing else Deal())
        yield point


def true_cost(point: Point, own: TurnMove, better: TurnMove, rng: Random) -> float:
    """One pair of play-outs by hard players, on the real hands and a shuffled stock."""
    stock = rng.sample(point.state.stock, len(point.state.stock))
    start = replace(point.state, stock=tuple(stock), seed=str(rng.random()))

    def outcome(move: TurnMove) -> float:
        later = (each.state for each in course(Point(start, point.events).after(move)))
        return Outlook(start, move.seat)(next(s for s in later if went_out(start, s) is not None))

    return outcome(better) - outcome(own)


# Each takes the move that hard would make, and says nothing of what the review would think.
def _early_wild(view: View, move: TurnMove) -> TurnMove | None:
    wilds = [card for card in playable(view) if view.is_wild(card)]
    is_plain = isinstance(move, Play) and not any(map(view.is_wild, move.cards))
    if not (wilds and is_plain) or min(view.counts[seat] for seat in view.holders) < EARLY:
        return None
    suits = [card.suit for card in view.hand if not view.is_wild(card)]
    named = max(namings(view, (wilds[0],)), key=lambda each: suits.count(each[0]))
    return Play(move.seat, (wilds[0],), *named)


def _suit_not_held(view: View, move: TurnMove) -> TurnMove | None:
    if not (isinstance(move, Play) and move.suit):
        return None
    held = {card.suit for card in without(view.hand, move.cards) if not view.is_wild(card)}
    lacking = [suit for suit in SUITS if suit not in held]
    return replace(move, suit=lacking[0]) if lacking and move.suit in held else None


def _not_going_out(view: View, move: TurnMove) -> TurnMove | None:
    return Draw(move.seat) if isinstance(move, Play) and move.cards == view.hand else None


def _penalty_taken(view: View, move: TurnMove) -> TurnMove | None:
    return Draw(move.seat) if isinstance(move, Play) and view.penalty else None


BLUNDERS: dict[str, Callable[[View, TurnMove], TurnMove | None]] = {
    "a wild wasted early": _early_wild,
    "a suit named and not held": _suit_not_held,
    "a draw in place of going out": _not_going_out,
    "a penalty taken with an answer": _penalty_taken,
}


def blunders(points: Sequence[Point]) -> dict[str, list[tuple[Point, TurnMove]]]:
    """Each that the first seat could have made, by kind."""
    found: dict[str, list[tuple[Point, TurnMove]]] = {}
    for point in points:
        view = point.state.view(0)
        if view.on_turn and playable(view):
            move = hard(view, seen_by(0, point.events))
            for kind, blunder in BLUNDERS.items():
                if (planted := blunder(view, move)) and allowed(view, planted):
                    found.setdefault(kind, []).append((point, planted))
    return found
