"""One player's review: a verdict, and the moves that cost them most."""

from collections.abc import Iterator
from textwrap import indent

from bot.screens.kit.art import Art
from bot.screens.kit.card_words import card_count, whole_hand
from bot.screens.kit.component_types import Button, Component
from bot.screens.kit.components import Accent, Screen, button, divider, panel, row, text
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, dotted, labelled, small
from bot.screens.replays import StepReplay
from bot.screens.review.reasons import reason_words
from bot.screens.table import pairs, position
from bot.screens.table.hints import move_words
from data.model.table import Table
from engine.review.judging import Fault, Review
from engine.review.luck import Chance
from engine.review.outlook import Measure, measure_of

MOST_OTHERS = 3  # whose hands are counted, from the next player on

_WINNING = later("Your chance of winning fell from about **{before}%** to **{after}%**.")
_NEXT_OUT = later("Your chance of going out next fell from about **{before}%** to **{after}%**.")
_LUCK = {
    Chance.OWN_WILDS: later("Wilds that you got: {hits}, where about {usual} is usual."),
    Chance.OTHERS_WILDS: later("Wilds dealt to opponents: {hits}, where about {usual} is usual."),
    Chance.PLAYABLE_DRAWS: later(
        "Drawn cards that you could play: {hits} of {cards}, where about {usual} is usual."
    ),
}


def review_screen(t: Translator, table: Table, review: Review, art: Art) -> Screen:
    faults: list[Component] = []
    for fault in review.faults:
        faults += [divider(), text(*_fault(t, table, fault, art))]
    return panel(
        Accent.GREEN if review.played_well else Accent.GREY,
        text("## " + t("Your review"), *_verdict(t, review), *_remarks(t, review)),
        *faults,
        divider(),
        row(*(_in_replay(t, table, fault) for fault in review.faults)),
        text(*map(small, _small_print(t, table, review))),
    )


def _verdict(t: Translator, review: Review) -> Iterator[str | None]:
    if not review.decisions:
        yield t("I have no choices of yours to review in this game.")
        return
    if review.played_well:
        yield bold(t("Well played, on the whole.") if review.faults else t("Well played!"))
    else:
        yield t("Here is what cost you most.") if review.faults else t("I found no clear mistake.")
    same, made = review.as_hard, review.decisions
    yield small(t("Same choice as the hard computer: {same} of {all}.", same=same, all=made))


def _remarks(t: Translator, review: Review) -> Iterator[str]:
    if review.bad_luck:
        evidence = (
            t(_LUCK[chance], hits=tally.hits, cards=tally.cards, usual=round(tally.usual))
            for chance, tally in review.bad_luck.items()
        )
        yield " ".join([bold(t("The cards were against you.")), *evidence])
    if review.missed_call_cards:
        yield t.plural(
            "Not calling your last card cost you {count} card.",
            "Not calling your last card cost you {count} cards.",
            review.missed_call_cards,
        )


def _fault(t: Translator, table: Table, fault: Fault, art: Art) -> Iterator[str]:
    view = fault.view
    in_round = t("Round {number}", number=view.round) if position.is_scored(view) else None
    yield "### " + dotted(in_round, _move_number(t, fault))
    yield indent("\n".join(filter(None, _position(t, table, fault, art))), "> ")
    yield labelled(t, t("Your move"), move_words(t, view, fault.move))
    yield "💡 " + labelled(t, t("Better"), bold(move_words(t, view, fault.better)))
    yield f"{reason_words(t, table, fault.reason)} {_cost(t, fault)}"


def _position(t: Translator, table: Table, fault: Fault, art: Art) -> Iterator[str | None]:
    view = fault.view
    yield position.to_follow(t, view, art, pictured=False)
    yield position.pending_penalty(t, table, view)
    hand = labelled(t, t("Your hand"), whole_hand(t, view.hand))
    yield dotted(hand, position.progress(t, view, view.turn.seat))
    if view.turn.drawn or not view.turn.may_draw:
        yield small(t("You had already drawn in this turn."))
    others = view.after(view.turn.seat)
    shown = {*others[:MOST_OTHERS], min(others, key=view.counts.__getitem__), fault.reason.seat}
    for seat in (seat for seat in others if seat in shown):
        held = labelled(t, seat_name(t, table, seat), card_count(t, view.counts[seat]))
        yield small(dotted(held, pairs.relation(t, table, view, seat)))
    yield small(position.scores(t, table, view)) if view.rules.goal.has_levels else None


def _cost(t: Translator, fault: Fault) -> str:
    rules = fault.view.rules
    if measure_of(rules) is Measure.POINTS:
        return t.plural(
            "That set you back about **{count}** point.",
            "That set you back about **{count}** points.",
            max(1, _roughly(fault.cost, 5 if fault.cost > 12 else 1)),
        )
    step = 5 if fault.cost >= 5 else 1
    before = _roughly(fault.with_better, step)
    after = max(0, before - _roughly(fault.cost, step))
    return t(_NEXT_OUT if rules.goal.plays_on else _WINNING, before=before, after=after)


def _roughly(number: float, step: int) -> int:
    return round(number / step) * step


def _move_number(t: Translator, fault: Fault) -> str:
    return t("Move {number}", number=fault.number + 1)


def _in_replay(t: Translator, table: Table, fault: Fault) -> Button:
    return button(_move_number(t, fault), StepReplay(table.id, fault.number + 1, "open"))


def _small_print(t: Translator, table: Table, review: Review) -> Iterator[str]:
    if review.faults:
        yield t("Costs are estimates, from only what you could see. A button opens the replay.")
    if review.is_partial:
        yield t("It was a long game, so only your last choices are reviewed.")
    if review.was_played_for:
        yield t("Moves that a computer made for you are left out.")
    yield t("Game `{id}`", id=table.id)
