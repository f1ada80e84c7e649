"""The moves that a computer chooses among."""

from collections.abc import Iterator

from engine.cards import Card, Cards, Rank, without
from engine.legality import allowed, namings, playable
from engine.moves import Draw, Pass, Play, TurnMove
from engine.several import runs_from, same_rank
from engine.view import View

# Hoarding half the pack beats a simple player, but makes a round last hundreds of moves.
FULL_HAND = 15
# Only a huge hand with several cards at once has more, and then the largest sets are kept.
MOST_PLAYS = 24


def candidates(view: View) -> list[TurnMove]:
    """Every move worth weighing: few, however large the hand."""
    plays = _distinct_plays(view)
    if going_out := [play for play in plays if len(play.cards) == len(view.hand)]:
        return [*going_out]
    may_hold_back = not plays or view.owed or len(view.hand) < FULL_HAND
    held = no_play(view) if may_hold_back else None
    return [*plays, held] if held else [*plays]


def openers(view: View) -> Cards:
    """The playable cards, less those that would keep penalties going round for ever.

    Once the stock is gone, a penalty drawn at once only hands over the card played before it,
    which can then be played back. A run longer than the deck shows that this is happening.
    """
    cards = playable(view)
    if view.run <= view.rules.deck_size:
        return cards
    return tuple(card for card in cards if not view.rules.jobs(card).draw) or cards


def no_play(view: View) -> Draw | Pass | None:
    """The one way not to play, if the rules leave one."""
    draw, stop = Draw(view.turn.seat), Pass(view.turn.seat)
    if allowed(view, draw):
        return draw
    return stop if allowed(view, stop) else None


def fullest_set(view: View, first: Card) -> Cards:
    """This card and as many as may go with it."""
    return max([_whole_rank(view, first), *runs_from(view, first)], key=len)


def _whole_rank(view: View, first: Card) -> Cards:
    if not view.rules.several:
        return (first,)
    played = (first, *same_rank(view, first))
    # Some cards may not end a hand, and then the last stays behind.
    return played if len(played) == 1 or may_end(view, played) else played[:-1]


def may_end(view: View, played: Cards) -> bool:
    return len(played) < len(view.hand) or not view.rules.jobs(played[-1]).no_going_out


def _distinct_plays(view: View) -> list[Play]:
    """One play for each outcome: which wild names a suit, say, makes no difference."""
    plays: dict[object, Play] = {}
    for first in openers(view):
        for played in _sets(view, first):
            for suit, rank, face in namings(view, played):
                top = face or played[-1]
                jobs = view.jobs(top)
                # Of a joker's many plain faces, only the suit matters much.
                kind = jobs if face else (top.rank, jobs)
                outcome = first.rank, kind, suit or top.suit, rank, len(played)
                if outcome not in plays and _worth_naming(view, rank):
                    plays[outcome] = Play(view.turn.seat, played, suit, rank, face)
    in_order = sorted(plays.values(), key=lambda play: (-len(play.cards), bool(play.stands_for)))
    return in_order[:MOST_PLAYS]


def _worth_naming(view: View, rank: Rank | None) -> bool:
    """The demand comes back to the one who made it."""
    return rank is None or any(card.rank is rank for card in view.hand)


def _sets(view: View, first: Card) -> Iterator[Cards]:
    """The card alone, its whole rank with each choice of top card, and its runs."""
    yield (first,)
    others = _whole_rank(view, first)[1:]
    for top in dict.fromkeys(others):
        if may_end(view, played := (first, *without(others, (top,)), top)):
            yield played
    yield from runs_from(view, first)
