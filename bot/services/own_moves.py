"""Tells the move that a person made from those that the bot has made for them since."""

from collections.abc import Sequence

from engine.computers.choice import MEMORY
from engine.events import AcceptedSkip, Drew, Event, Passed, Played, Reshuffled, Why


def first_made_for(seat: int, news: Sequence[Event]) -> int | None:
    """Where in a seat's news the first move is that its person did not click.

    The news begins anew with each click, so any later move was a stand-in's, or a forced one.
    """
    later = range(_end_of_click(seat, news), len(news))
    return next((at for at in later if _is_move(seat, news[at])), None)


def _is_move(seat: int, event: Event) -> bool:
    if isinstance(event, Drew):
        return event.seat == seat and event.why is Why.TURN
    return isinstance(event, Played | Passed | AcceptedSkip) and event.seat == seat


def _end_of_click(seat: int, news: Sequence[Event]) -> int:
    if len(news) >= MEMORY:  # the click is too long ago to have been kept
        return 0
    for at, event in enumerate(news):
        match event:
            case Reshuffled():
                pass
            case Drew(seat=drawer, why=Why.TURN) if drawer == seat:
                pass  # one click draws on, and may pass
            case Drew(seat=drawer, why=Why.MISSED_CALL) if drawer != seat:
                pass  # that comes before the move
            case Played() if any(_is_move(seat, each) for each in news[:at]):
                return at  # a click that draws never plays
            case _:
                return at + 1
    return len(news)
