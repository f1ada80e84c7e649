"""How a round came to its end, and what each hand was charged for."""

from bot.screens.kit.card_words import signs, whole_hand
from bot.screens.kit.components import Accent, Screen, note, panel, text
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, labelled, small
from bot.screens.table import pairs
from bot.screens.table.story import story
from bot.services.table.visible_game import VisibleGame
from data.model.table import Table
from engine.events import Dealt, Drew, Event, Played, Why
from engine.view import Showdown, View


def heading(t: Translator, table: Table, view: View) -> str:
    winner = view.showdown.winner if view.showdown else None
    if winner is None:
        return t("Nobody wins round {number}", number=view.round)
    if table.rules.partners:
        if view.seat in table.side(winner):
            return "🏁 " + t("Your pair wins round {number}", number=view.round)
        names = pairs.side_name(t, table, winner)
        return "🏁 " + t("{names} win round {number}", names=names, number=view.round)
    if winner == view.seat:
        return "🏁 " + t("You win round {number}", number=view.round)
    name = seat_name(t, table, winner)
    return "🏁 " + t("{name} wins round {number}", name=name, number=view.round)


def how_it_ended(t: Translator, visible: VisibleGame) -> list[str | None]:
    table, view = visible.table, visible.view
    if view.showdown is None or (visible.ended_early and view.rules.goal.has_levels):
        return []
    plays = [index for index, event in enumerate(visible.events) if isinstance(event, Played)]
    winner = view.showdown.winner
    if view.finishers:  # the winner is long out, so the end is that of whoever went out last
        out = [seat for seat in view.seats if not view.counts[seat]]
        winner = next((seat for seat in out if seat not in view.finishers), None)
        if winner is None and len(view.seats) - len(out) == 1:  # the others left
            return []
    how: str | None
    if winner is None:
        last_lap = visible.events[plays[-1] :] if plays else visible.events
        if view.finishers:
            how = t("Nobody else could go out, so the cheapest hand takes the next place.")
        else:
            how = t("Nobody could go out, so every hand counts.")
    else:
        last_lap = visible.events[plays[-2] :] if len(plays) > 1 else visible.events
        # The reader's own last card is told with their other news.
        how = None if winner == view.seat else _went_out(t, visible, winner)
    # Others may have gone out on the same count.
    as_well = [] if view.finishers or winner is None else view.after(winner)
    more = [_went_out(t, visible, s) for s in as_well if not view.counts[s] and s != view.seat]
    # The reader's own penalty is told with their other news.
    penalties: list[Event] = [
        event
        for event in last_lap
        if isinstance(event, Drew) and event.why is not Why.TURN and event.seat != view.seat
    ]
    return [how, *more, *map(small, story(t, table, penalties, lines=3))]


def _went_out(t: Translator, visible: VisibleGame, seat: int) -> str:
    plays = [e.cards for e in visible.events if isinstance(e, Played) and e.seat == seat]
    name, cards = seat_name(t, visible.table, seat), plays[-1] if plays else (visible.view.top,)
    shown = signs(t, cards, as_object=True)
    return t("{name} went out with {the_cards}.", name=name, the_cards=shown)


def cards_charged(t: Translator, table: Table, view: View, seat: int) -> list[str | None]:
    """To this seat's side. A pair has a line for each hand."""
    was_dealt = dict(view.knock_outs).get(seat, view.round) == view.round
    if view.showdown is None or seat in view.leavers or not was_dealt:
        return []
    hands = {each: whole_hand(t, view.showdown.hands[each]) for each in table.side(seat)}
    if len(hands) == 1:
        return [small(hands[seat])]
    return [
        small(labelled(t, seat_name(t, table, each), hand or t("went out")))
        for each, hand in hands.items()
    ]


def who_won(t: Translator, visible: VisibleGame, ended: Showdown) -> str:
    """The round before this one."""
    number = visible.view.round - 1
    if ended.winner is None:
        return t("Nobody won round {number}.", number=number)
    if visible.table.rules.partners:
        if visible.view.seat in visible.table.side(ended.winner):
            return t("Your pair won round {number}.", number=number)
        names = pairs.side_name(t, visible.table, ended.winner)
        return t("{names} won round {number}.", names=names, number=number)
    if ended.winner == visible.view.seat:
        return t("You won round {number}.", number=number)
    name = seat_name(t, visible.table, ended.winner)
    return t("{name} won round {number}.", name=name, number=number)


def last_round(t: Translator, visible: VisibleGame) -> str | None:
    """For the table's first turns of a round, as players may have missed the break."""
    ended = visible.table.last_showdown
    if not (ended and visible.events and isinstance(visible.events[0], Dealt)):
        return None
    return small(who_won(t, visible, ended))


def last_round_screen(t: Translator, visible: VisibleGame) -> Screen:
    table, ended = visible.table, visible.table.last_showdown
    if ended is None:
        return note(t("No round is over yet."))
    charged = (
        dotted(
            pairs.marked(t, table, seat, seat_name(t, table, seat)),
            bold(f"{cost:+}"),
            whole_hand(t, hand),
        )
        for seat, (hand, cost) in enumerate(zip(ended.hands, ended.costs, strict=True))
        if hand
    )
    return panel(Accent.GOLD, text(f"🏁 {who_won(t, visible, ended)}", *map(small, charged)))
