"""Everything that has happened since a player's own last move, as their hand tells it."""

from collections.abc import Iterator

from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import labelled, small
from bot.screens.table import position
from bot.screens.table.showdown import who_won
from bot.screens.table.story import deeds, doer, goes, own_news, table_news
from bot.services.table import steps
from bot.services.table.time_limits import misses_left
from bot.services.table.visible_game import VisibleGame
from engine.events import Dealt, EndsTurn, WentOut

SPARE_LINES = 4  # beyond one for each seat. Of anything older, only the reader's part is told


def news_lines(t: Translator, visible: VisibleGame) -> Iterator[str | None]:
    """In the order of events, and then whoever has yet to play."""
    table, view, news = visible.table, visible.view, visible.news
    assert view.seat is not None
    told = goes(news)[-len(view.counts) - SPARE_LINES :]
    latest = dict(told)
    yield small(_last_round(t, visible))
    yield from own_lines(t, visible, slice(0, told[0][1].start if told else 0))
    for seat, span in told:
        if seat == view.seat:
            yield from own_lines(t, visible, span)
        elif seat is not None and span is latest[seat] and seat not in view.leavers:
            # A finisher's line says that already.
            done = deeds(t, table, (each for each in news[span] if not isinstance(each, WentOut)))
            yield small(position.seat_line(t, table, view, seat, done))
        elif seat is not None:
            yield small(labelled(t, seat_name(t, table, seat), deeds(t, table, news[span])))
        yield from map(small, table_news(t, table, news[span]))
    for seat in (*view.after(view.seat), *view.finishers):
        if seat not in latest and seat != view.seat:
            yield small(position.seat_line(t, table, view, seat))
    if misses := view.sitting_out.count(view.seat):
        yield t.plural(
            "You sit out your next turn.", "You sit out your next {count} turns.", misses
        )
    yield _warning(t, visible, view.seat)


def own_lines(t: Translator, visible: VisibleGame, span: slice) -> list[str]:
    """The reader's part in this stretch of the news."""
    made_for = visible.made_for
    if made_for is not None and made_for < span.start:
        # Had they ended a later turn themselves, the news would have begun anew.
        ends_turn = any(isinstance(e, EndsTurn) for e in visible.news[span])
        made_for = span.start if ends_turn else None
    if made_for is None or made_for >= span.stop:
        return [_own(t, visible, span)]
    return [
        _own(t, visible, slice(span.start, made_for)),
        f"💤 {t('I moved for you.')} {_own(t, visible, slice(made_for, span.stop))}",
    ]


def _own(t: Translator, visible: VisibleGame, span: slice) -> str:
    events = (event for event in visible.news[span] if doer(event) == visible.view.seat)
    return " ".join(own_news(t, visible.table, events))


def follows_a_break(visible: VisibleGame) -> bool:
    """Until the player's first move of a later round, since they may have missed the break."""
    news = visible.news
    return bool(visible.table.last_showdown and news and isinstance(news[0], Dealt))


def _last_round(t: Translator, visible: VisibleGame) -> str | None:
    ended, seat = visible.table.last_showdown, visible.view.seat
    if not (ended and follows_a_break(visible)):
        return None
    assert seat is not None
    side = visible.table.side(seat)
    charged = sum(ended.costs[each] for each in side)
    if len(side) > 1:
        cost = t("It cost your pair {cost}.", cost=charged)
    else:
        cost = t("It cost you {cost}.", cost=charged) if ended.hands[seat] else ""
    return f"🏁 {who_won(t, visible, ended)} {cost}".rstrip()


def _warning(t: Translator, visible: VisibleGame, seat: int) -> str | None:
    table = visible.table
    if not table.players[seat].missed or seat in visible.view.placed:
        return None
    if steps.offers_stand_ins(table):
        return "⚠️ " + t.plural(
            "Miss {count} more turn and a computer takes over.",
            "Miss {count} more turns and a computer takes over.",
            misses_left(table, seat),
        )
    return "⚠️ " + t.plural(
        "Miss {count} more turn and you are out.",
        "Miss {count} more turns and you are out.",
        misses_left(table, seat),
    )
