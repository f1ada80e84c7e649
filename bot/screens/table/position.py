"""The lines that the table, the hands and replays all use to show a position."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from bot.screens.kit.art import Art
from bot.screens.kit.card_words import card_count, card_name, rank_name, ranks
from bot.screens.kit.component_types import Button, Component
from bot.screens.kit.components import beside, button, text
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, labelled, ordinal, sentence, small
from bot.screens.table import pairs
from bot.screens.table.actions import MakeMove
from bot.services.table.visible_game import ANY_MOMENT, on_last_card
from data.model.player import Player
from data.model.table import Kind, Table
from engine.card_table import Jobs, Names, number_of
from engine.cards import JOKER, Card, Rank, Suit
from engine.goals import FixedRounds, KnockOut, level_rank
from engine.legality import why_unplayable
from engine.matching import next_higher
from engine.rules import LastCard, Penalties
from engine.view import Phase, View

MOST_ANSWERS = 8  # that are named


def with_top_card(t: Translator, view: View, art: Art, *lines: str | None) -> Component:
    alt = t("Top card: {card}", card=card_name(t, view.top))
    return beside(text(*lines), art.picture(view.top), alt)


def to_follow(t: Translator, view: View, art: Art, *, pictured: bool = True) -> str:
    """`pictured`: the top card's picture stands beside these lines."""
    suit = None if view.owed else view.suit
    demanded = None if view.melee or view.covering else view.demanded
    top, is_wild, is_joker = view.top, view.wild_on_top, view.top is not view.pile[-1]
    return _to_follow(
        t, art, top, suit, demanded, pictured=pictured, is_wild=is_wild, is_joker=is_joker
    )


@lru_cache(maxsize=1024)
def _to_follow(
    t: Translator,
    art: Art,
    top: Card,
    to_follow: Suit | None,
    demanded: Rank | None,
    *,
    pictured: bool,
    is_wild: bool,
    is_joker: bool,
) -> str:
    card = bold(card_name(t, top) if pictured else art.card(t, top))
    if is_joker:
        card = f"{card} ({card_name(t, JOKER)})"
    if demanded:
        demand = t("Demanded: {ranks}", ranks=bold(ranks(t, demanded)))
        return t("Top card: {card}", card=card) + "\n" + demand
    if to_follow is None:
        return t("Top card: {card}", card=card)
    suit = bold(art.suit(t, to_follow))
    if is_wild:
        # Translators: What may be played next.
        return t("Top card: {card}, wild", card=card) + "\n" + t("Follow {suit}", suit=suit)
    follow = t("Follow {suit} or {ranks}", suit=suit, ranks=bold(ranks(t, top.rank)))
    return t("Top card: {card}", card=card) + "\n" + follow


def pending_penalty(t: Translator, table: Table, view: View) -> str | None:
    """And whatever else an earlier play asks of the seat on turn."""
    if not (view.demand or view.owed or view.run):
        return None
    if view.melee:
        return _melee(t, table, view, view.melee.defender)
    if view.covering and view.on_turn:
        return t("You may lay any one card on it.")
    if view.covering:
        return t("{name} may lay any one card on it.", name=seat_name(t, table, view.turn.seat))
    lines = _demand_lasts(t, table, view), _owed_turns(t, table, view), _owed_cards(t, table, view)
    return "\n".join(filter(None, lines)) or None


def _melee(t: Translator, table: Table, view: View, defender: int) -> str:
    higher, number = next_higher(view.rules, view.top), number_of(view.top)
    assert higher is not None  # or the melee would be over
    card = bold(card_name(t, higher, as_object=True))
    if defender == view.seat:
        stake = t("If nobody does, you draw **{number}**.", number=number)
    else:
        name = seat_name(t, table, defender)
        stake = t("If nobody does, {name} draws **{number}**.", name=name, number=number)
    return "⚔️ " + t("Melee! Who lays {the_card}?", the_card=card) + f" {stake}"


def _demand_lasts(t: Translator, table: Table, view: View) -> str | None:
    if view.demand is None:
        return None
    if view.demand.until == view.seat:
        lasts = t("The demand lasts until your turn is over.")
    else:
        name = seat_name(t, table, view.demand.until)
        lasts = t("The demand lasts until {name} has had a turn.", name=name)
    namers = _answers(t, view, lambda jobs: jobs.names is Names.RANK)
    if not 0 < len(namers) <= MOST_ANSWERS:
        return small(lasts)
    return small(f"{lasts} " + t("To change it: {cards}.", cards=t.one_of(namers)))


def _owed_turns(t: Translator, table: Table, view: View) -> str | None:
    if not view.turns_owed:
        return None
    if view.on_turn:
        owed = t.plural("Sit out **{count}** turn.", "Sit out **{count}** turns.", view.turns_owed)
    else:
        owed = t.plural(
            "{name} must sit out **{count}** turn.",
            "{name} must sit out **{count}** turns.",
            view.turns_owed,
            name=seat_name(t, table, view.turn.seat),
        )
    return " ".join(["⚠️", owed, *_passing_on(t, _answers(t, view, lambda jobs: jobs.skip))])


def _owed_cards(t: Translator, table: Table, view: View) -> str | None:
    if view.run:
        # Translators: {number} is how many cards have added up so far.
        return small(t("Penalties in a row add up. Total so far: {number}.", number=view.run))
    if not view.penalty:
        return None
    if view.rules.penalties is Penalties.COUNT:  # it is drawn only by one who cannot add to it
        lines = [t("The count is **{number}**.", number=view.penalty)]
    elif view.on_turn:
        lines = [t("Draw **{number}**.", number=view.penalty)]
    else:
        name = seat_name(t, table, view.turn.seat)
        lines = [t("{name} must draw **{number}**.", name=name, number=view.penalty)]
    lines += _passing_on(t, _answers(t, view, lambda jobs: jobs.draw or jobs.adds))
    same_rank = (card for card in dict.fromkeys(view.rules.deck) if card.rank is view.top.rank)
    if clearing := [card for card in same_rank if view.rules.jobs(card).clears]:
        names = t.one_of(card_name(t, card) for card in clearing)
        lines.append(t("To cancel it: {cards}.", cards=names))
    return f"⚠️ {' '.join(lines)}"


def _passing_on(t: Translator, answers: list[str]) -> list[str]:
    if len(answers) > MOST_ANSWERS:
        return [t("Many cards pass it on.")]
    return [t("To pass it on: {cards}.", cards=t.one_of(answers))] if answers else []


def _answers(t: Translator, view: View, job: Callable[[Jobs], object]) -> list[str]:
    """The cards with this job that would play now, of those that someone could hold."""
    rules, top = view.rules, view.top
    theirs = replace(view, seat=view.turn.seat, hand=())
    answers = [
        card
        for card in dict.fromkeys(rules.deck)
        if job(rules.jobs(card)) and why_unplayable(theirs, card) is None
    ]
    by_rank = Counter(card.rank for card in answers)
    names = []
    for card in answers:
        if by_rank[card.rank] == 4 or card is JOKER:
            names.append(ranks(t, card.rank))
        elif card is not top or rules.decks(len(view.counts)) > 1:
            names.append(card_name(t, card))
    return list(dict.fromkeys(names))


def is_scored(view: View) -> bool:
    """Whether scores carry from round to round."""
    return view.rules.goal.has_totals


def progress(t: Translator, view: View, seat: int) -> str | None:
    """A seat's level or score, in games that have one. On a hand, `scores` has the others'."""
    if view.rules.goal.has_levels and view.seat in (None, seat):
        level = view.levels[seat]
        wild = rank_name(t, level_rank(level))
        return t("level {level}, wild {rank}", level=level, rank=wild)
    on_table = has_scores(view) and view.seat is None
    return t("score {score}", score=view.totals[seat]) if on_table else None


def has_scores(view: View) -> bool:
    """Until a round has been scored they are all 0, which would only fill the screen."""
    return is_scored(view) and any(view.totals)


def draw_pile(t: Translator, view: View) -> str:
    return t("draw pile {number}", number=view.stock)


def stage(t: Translator, view: View) -> str | None:
    """Which round this is, and how the match is won."""
    if not is_scored(view):
        return None
    if isinstance(fixed := view.rules.goal, FixedRounds):
        rounds = fixed.length(len(view.counts))
        of_all = t.in_context(
            "of a match", "Round {number} of {rounds}", number=view.round, rounds=rounds
        )
        return dotted(of_all, t("Lowest wins"))
    if isinstance(view.rules.goal, KnockOut):
        out_at = sentence(t("out at {target}", target=view.rules.target))
        return dotted(t("Round {number}", number=view.round), out_at)
    # Translators: The match ends when a score reaches {target}.
    goal = t("To {target}, lowest wins", target=view.rules.target)
    return dotted(t("Round {number}", number=view.round), goal)


def scores(t: Translator, table: Table, view: View) -> str | None:
    """For a hand, whose lines for the players have no room for them. The leader comes first."""
    by_level = view.rules.goal.has_levels
    numbers = view.levels if by_level else view.totals
    if not (len(set(numbers)) > 1 if by_level else has_scores(view)):
        return None

    def score(seat: int) -> str:
        words = f"{pairs.side_name(t, table, seat, view.seat)}\N{NO-BREAK SPACE}{numbers[seat]}"
        return bold(words) if view.seat in table.side(seat) else words

    in_order = pairs.one_of_each_side(table, sorted(view.seats, key=numbers.__getitem__))
    return labelled(t, t("Levels") if by_level else t("Scores"), ", ".join(map(score, in_order)))


def seat_line(t: Translator, table: Table, view: View, seat: int, deeds: str = "") -> str:
    name, held = seat_name(t, table, seat), card_count(t, view.counts[seat])
    if seat == view.turn.seat and view.phase is Phase.PLAYING:
        name = f"▶\ufe0e **{name}**"
    name = pairs.marked(t, table, seat, name)
    if deeds:
        name = labelled(t, name, deeds)
    if seat in view.finishers:
        place = ordinal(t, view.finishers.index(seat) + 1)
        return dotted(name, "🏁 " + t("went out {place}", place=place))
    if seat in view.knocked_out:
        return dotted(name, t("knocked out"))
    misses = view.sitting_out.count(seat)
    return dotted(
        name,
        bold(held) if view.counts[seat] == 1 else held,
        pairs.relation(t, table, view, seat) if table.rules.partners else progress(t, view, seat),
        t.plural("sits out {count} turn", "sits out {count} turns", misses) if misses else None,
        _absence(t, table.players[seat]),
    )


def _absence(t: Translator, player: Player) -> str | None:
    if player.stand_in:
        return dotted(
            t("left the game") if player.departure else None, "💤 " + t("computer playing")
        )
    # Translators: Of a player who missed their last turn.
    return "💤 " + t("away") if player.missed and not player.is_back else None


def catch_button(t: Translator, table: Table, view: View) -> Button | None:
    """For any last card, called or not, so that the offer does not give the answer away."""
    partner = None if view.seat is None else view.partner(view.seat)
    if view.rules.last_card is LastCard.IF_CAUGHT and set(on_last_card(view)) - {partner}:
        # Translators: Accuses a player of not calling last card.
        return button(t("Catch"), MakeMove(table.id, ANY_MOMENT, "catch"))
    return None


def small_print(t: Translator, table: Table, *, void: bool = False) -> str | None:
    standing = t("Ranked") if table.kind is Kind.RANKED else t("Unranked")
    return small(dotted(t("Game `{id}`", id=table.id), t("Void") if void else standing))
