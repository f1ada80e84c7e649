"""Everything that has happened since a player's own last move, as their hand tells it."""

from collections import defaultdict

from bot.screens.kit.card_words import whole_hand
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, small
from bot.screens.table import position
from bot.screens.table.showdown import last_round_lines
from bot.screens.table.story import deeds, doer, own_news, table_news
from bot.services.table import steps
from bot.services.table.time_limits import misses_left
from bot.services.table.visible_game import VisibleGame, first_made_for
from data.model.table import Pace
from engine.events import Dealt, Event, WentOut

FULL_SIZE_UP_TO = 4  # other players; with more, their lines are small so that a phone fits them


def own_lines(t: Translator, visible: VisibleGame) -> list[str | None]:
    table, seat = visible.table, visible.view.seat
    assert seat is not None
    first = first_made_for(seat, visible.news)
    earlier, news = (
        own_news(t, table, (event for event in events if doer(event) == seat))
        for events in (visible.news[: first or 0], visible.news[first:])
    )
    if misses := visible.view.sitting_out.count(seat):
        news.append(
            t.plural("You sit out your next turn.", "You sit out your next {count} turns.", misses)
        )
    moved = _missed_turn(t, visible, seat)
    if first is not None and not moved:
        moved = "💤 " + t("I moved for you.")
    return [_last_round(t, visible, seat), " ".join(earlier), moved, " ".join(news)]


def others_lines(t: Translator, visible: VisibleGame) -> list[str | None]:
    """Everyone in the order of play, starting after this player, each with what they did."""
    table, view = visible.table, visible.view
    assert view.seat is not None
    done: dict[int | None, list[Event]] = defaultdict(list)
    for event in visible.news:
        done[doer(event)].append(event)
    lines = [
        dotted(position.seat_line(t, table, view, seat), deeds(t, table, done[seat]))
        for seat in view.after(view.seat)
    ]
    lines += [
        dotted(
            position.seat_line(t, table, view, seat), deeds(t, table, _less_going_out(done[seat]))
        )
        for seat in view.finishers
        if seat != view.seat
    ]
    lines += [
        dotted(seat_name(t, table, seat), deeds(t, table, done[seat]))
        for seat in view.leavers
        if done[seat] and seat not in view.finishers
    ]
    return [
        *(lines if len(lines) <= FULL_SIZE_UP_TO else map(small, lines)),
        small(table_news(t, table, done[None])),
        small(position.stage(t, view)),
    ]


def _less_going_out(events: list[Event]) -> list[Event]:
    """A finisher's line says that already."""
    return [event for event in events if not isinstance(event, WentOut)]


def _last_round(t: Translator, visible: VisibleGame, seat: int) -> str | None:
    """Until the player's first move of the next, since they may have missed the break."""
    table, showdown = visible.table, visible.table.last_showdown
    if not (showdown and visible.news and isinstance(visible.news[0], Dealt)):
        return None
    number = visible.view.round - 1
    if table.pace is Pace.SLOW:  # the break is long over by the time that most of them look
        return "\n".join(last_round_lines(t, visible))
    if showdown.winner != seat and not showdown.hands[seat]:  # they came late
        return None
    if showdown.winner == seat:
        return "🏁 " + t("You won round {number}.", number=number)
    if showdown.winner is None:
        outcome = t("Round {number} was blocked.", number=number)
    else:
        name = seat_name(t, table, showdown.winner)
        outcome = t("{name} won round {number}.", name=name, number=number)
    cards = whole_hand(t, showdown.hands[seat])
    return f"🏁 {outcome} " + t(
        "It cost you {cost}: {cards}.", cost=showdown.costs[seat], cards=cards
    )


def _missed_turn(t: Translator, visible: VisibleGame, seat: int) -> str | None:
    missed = visible.table.players[seat].missed
    if not missed or visible.table.ending or seat in visible.view.finishers:
        return None
    if steps.offers_stand_ins(visible.table):
        return "💤 " + t.plural(
            "I moved for you. Miss {count} more turn and a computer takes over.",
            "I moved for you. Miss {count} more turns and a computer takes over.",
            misses_left(visible.table, seat),
        )
    return "💤 " + t.plural(
        "I moved for you. Miss {count} more turn and you are out.",
        "I moved for you. Miss {count} more turns and you are out.",
        misses_left(visible.table, seat),
    )
