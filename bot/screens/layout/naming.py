"""A hand's choices for a play that names something: a suit, a rank, or the card that a joker is."""

from collections import Counter
from dataclasses import replace

from bot.screens.kit.art import Art
from bot.screens.kit.card_words import (
    by_rank,
    card_name,
    card_sign,
    ranks,
    signs,
    suit_name,
    whole_hand,
)
from bot.screens.kit.component_types import Component, Option, Style
from bot.screens.kit.components import (
    LABEL_LENGTH,
    MENU_SIZE,
    button,
    option,
    row,
    rows,
    select,
)
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, sentence, small
from bot.screens.rules.card_jobs import each_job
from bot.screens.rules.explanation import brief
from bot.screens.table.actions import NameCard, ShowCards, move_action, play_action
from engine.cards import SUITS, Card, Cards, without
from engine.legality import faces_to_name, ranks_to_name, suits_to_name
from engine.moves import Play
from engine.view import View

FACE_BUTTONS = 6

Choices = tuple[list[str | None], list[Component | None]]  # the words, and what to press


def naming(t: Translator, art: Art, game: str, view: View, play: Play) -> Choices:
    """`play` is as far as its player has got."""
    left, shown = without(view.hand, play.cards), signs(t, play.faces, as_object=True)
    kept = whole_hand(t, left, as_object=True)
    keeping = small(t("You keep {the_cards}", the_cards=kept)) if left else None
    back = button(t("Back"), ShowCards(game))
    if faces := faces_to_name(view, play.faces):
        question = t("Which card does the joker stand for?")
        buttons = [
            button(
                card_sign(t, face),
                play_action(game, view, replace(play, stands_for=face)),
                Style.GREEN,
                art.emoji(face),
            )
            for face in _likeliest(view, faces)
        ]
        lines = [bold(question), small(brief(t, view.rules)), keeping]
        return lines, [*rows(buttons, 3), *_menus(t, game, view, faces), row(back)]
    if demands := ranks_to_name(view, play.faces):
        held_ranks = Counter(card.rank for card in left)
        buttons = [
            button(
                f"{sentence(ranks(t, rank))} ({held_ranks[rank]})",
                move_action(game, view, replace(play, rank=rank)),
                Style.BLUE if held_ranks[rank] else Style.GREY,
            )
            for rank in demands
        ]
        no_demand = button(t("No demand"), move_action(game, view, play))
        question = t("Demand a rank with {the_cards}", the_cards=shown)
        return [bold(question), keeping], [*rows(buttons, 3), row(no_demand, back)]
    held = Counter(card.suit for card in left if not view.is_wild(card))
    buttons = [
        button(
            sentence(suit_name(t, suit)) + (f" ({held[suit]})" if left else ""),
            move_action(game, view, replace(play, suit=suit)),
            Style.BLUE,
            art.emoji(suit),
        )
        for suit in suits_to_name(view, play.faces)
    ]
    new_hand = small(t("You will draw a new hand.")) if view.rules.goal.has_levels else None
    question = t("Name a suit for {the_cards}", the_cards=shown)
    return [bold(question), keeping or new_hand], [*rows(buttons, 2), row(back)]


def _likeliest(view: View, faces: Cards) -> list[Card]:
    """One for each job, in the suit that the hand has most of."""
    held = Counter(card.suit for card in view.hand if not view.is_wild(card))
    by_job = {
        replace(view.jobs(card), cost=None): card
        for card in sorted(faces, key=lambda card: held[card.suit])
    }
    return sorted(by_job.values(), key=lambda c: (view.jobs(c).plain, by_rank(c)))[:FACE_BUTTONS]


def _menus(t: Translator, game: str, view: View, faces: Cards) -> list[Component]:
    """Of every card. Where one would be too long, there is one for each suit."""
    if len(faces) <= MENU_SIZE:
        groups = {t("Another card…"): list(faces)}
    else:
        groups = {sentence(suit_name(t, s)): [c for c in faces if c.suit is s] for s in SUITS}
    return [
        select(NameCard(game, view.turn.number, menu), (_face(t, view, c) for c in cards), name)
        for menu, (name, cards) in enumerate(groups.items())
        if cards
    ]


def _face(t: Translator, view: View, card: Card) -> Option:
    does = ", ".join(each_job(t, replace(view.jobs(card), cost=None, cancels_cost=False)))
    fits = len(does) <= LABEL_LENGTH
    return option(sentence(card_name(t, card)), card, description=does if fits else t("many jobs"))
