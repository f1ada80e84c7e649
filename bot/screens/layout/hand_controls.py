"""The lower half of a hand: its cards and other buttons, with the words that go with them."""

from collections import Counter
from functools import lru_cache

from bot.screens.kit.actions import Action
from bot.screens.kit.art import Art
from bot.screens.kit.card_words import (
    by_rank,
    by_suit,
    card_sign,
    signs,
    whole_hand,
)
from bot.screens.kit.component_types import Button, Component, Style
from bot.screens.kit.components import button, row, rows, text
from bot.screens.kit.refusals import refusal_words
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, ordinal, sentence, small
from bot.screens.layout.naming import naming
from bot.screens.seats import votes
from bot.screens.seats.actions import AskToLeave, TakeBreak
from bot.screens.solo.tips import lesson_line
from bot.screens.table import position
from bot.screens.table.actions import (
    AskHint,
    HandMode,
    PickCards,
    ReadRules,
    ShowCards,
    ShowLastRound,
    move_action,
    play_action,
)
from bot.screens.table.hand_story import follows_a_break
from bot.screens.table.hints import hint_words, needs_call
from bot.services.core.refusals import Refused
from bot.services.solo.lessons import due
from bot.services.table import steps
from bot.services.table.visible_game import VisibleGame
from data.model.people import Sort
from data.model.table_parts import Lesson
from data.model.venue import Venue
from engine.cards import Card, Cards, is_run
from engine.legality import Illegal, allowed, playable, why_unplayable
from engine.moves import Call, Draw, Pass, Play, SeatMove
from engine.several import companions

ROW = 3  # a fourth card would wrap on a phone
PAGE = 15  # with every other button, this keeps within a message's 40 components


def _lit_card(t: Translator, art: Art, card: Card, copies: int, action: Action) -> Button:
    label = card_sign(t, card) + (f" ×{copies}" if copies > 1 else "")
    return button(label, action, Style.GREEN, art.emoji(card))


@lru_cache(maxsize=1024)  # most cards on most screens are these
def _unlit_card(t: Translator, art: Art, card: Card, copies: int) -> Button:
    lit = _lit_card(t, art, card, copies, ShowCards(""))
    return {**lit, "custom_id": card.value, "style": int(Style.GREY), "disabled": True}


@lru_cache(maxsize=4096)  # every hand of a game has the same
def _rules_and_refresh(t: Translator, game: str, page: int) -> tuple[Button, Button]:
    # Discord can revert an edit, and a hand in the channel outlives its token.
    return button(t("Rules"), ReadRules(game)), button(t("Refresh"), ShowCards(game, page))


class HandControls:
    def __init__(
        self,
        t: Translator,
        visible: VisibleGame,
        art: Art,
        mode: HandMode,
        heading: list[str | None],
    ) -> None:
        table, view = visible.table, visible.view
        assert view.seat is not None
        self.t, self.table, self.view, self.art, self.mode = t, table, view, art, mode
        self.seat, self.heading = view.seat, heading
        self.follows_a_break = follows_a_break(visible)
        self.playable = playable(view) if view.on_turn else ()
        self.lesson = due(table, view)
        self.may_call = allowed(view, Call(self.seat))
        self.order = by_rank if table.players[self.seat].preferences.sort is Sort.RANK else by_suit

    def parts(self) -> list[Component | None]:
        prompt: Component | None
        if self.mode.naming:
            play = Play(self.seat, self.mode.naming, stands_for=self.mode.stands_for)
            lines, choices = naming(self.t, self.art, self.table.id, self.view, play)
            prompt, *buttons = [self._prompt(*lines), *choices]
        elif self.mode.picked is not None:
            prompt, *buttons = self._picking(self.mode.picked)
        else:
            prompt, *buttons = self._holding()
        return [prompt, row(self._call_button()), *buttons]

    def _prompt(self, *lines: str | None, tip: str | None = None) -> Component:
        hint = self.mode.hint
        advice = hint_words(self.t, self.table, self.view, hint) if hint else tip
        says_call = needs_call(self.view, hint) if hint else tip and self.lesson is Lesson.CALL
        call = None if says_call else self._call_words()
        return text(*self.heading, *lines, advice, self.mode.notice, call)

    def _call_words(self) -> str | None:
        t = self.t
        if not self.may_call:
            return (
                "📣 " + t("You have called last card.") if self.seat in self.view.called else None
            )
        if self.view.owes_call == self.seat:
            return "📣 " + bold(t("Call last card now!"))
        return "📣 " + bold(t("Call last card before you play down to one card."))

    def _holding(self) -> list[Component | None]:
        t, view, game = self.t, self.view, self.table.id
        held = Counter(view.hand)
        faces = sorted(held, key=self.order)
        if len(faces) > PAGE:
            faces.sort(key=lambda card: card not in self.playable)
        faces, page, pages = self._page_of(faces)
        cards = [
            _lit_card(self.t, self.art, card, held[card], self._play((card,)))
            if card in self.playable
            else _unlit_card(self.t, self.art, card, held[card])
            for card in faces
        ]
        hints = view.on_turn and self.table.has_hints
        others = [
            *(self._turn_buttons() if view.on_turn else ()),
            position.catch_button(t, self.table, view),
            self._more_cards(page, pages, ShowCards(game, page + 1)) or self._last_round(),
            button(t("Hint"), AskHint(game, view.turn.number)) if hints else None,
        ]
        tip = self.lesson and lesson_line(t, self.lesson, view)
        return [
            self._prompt(self._summary(), self._advice(), tip=tip),
            *rows(cards, ROW),
            *rows(others, ROW),
            row(*_rules_and_refresh(t, game, page), self._way_out()),
            votes.vote_buttons(t, self.table, view),
        ]

    def _last_round(self) -> Button | None:
        """A solo game waits at the break, so its player has seen that."""
        if not self.follows_a_break or self.table.venue is Venue.SOLO:
            return None
        return button(self.t("Last round"), ShowLastRound(self.table.id))

    def _way_out(self) -> Button | None:
        t, table = self.t, self.table
        if table.venue is Venue.SOLO and self.view.on_turn:
            return button(t("Give up"), AskToLeave(table.id))
        if self.seat in self.view.knocked_out and not table.night:
            return button(t("Leave"), AskToLeave(table.id))
        if steps.offers_stand_ins(table):
            # Translators: Leads to stepping away and pausing. Two others share its row.
            return button(t("Take a break"), TakeBreak(table.id))
        return None

    def _summary(self) -> str:
        t, view = self.t, self.view
        if self.seat in view.finishers:
            place = ordinal(t, view.finishers.index(self.seat) + 1)
            # Translators: {place} is like “2nd”.
            return "🏁 " + t("**You went out {place}.** The rest play on for places.", place=place)
        if self.seat in view.knocked_out and self.table.night:  # which leaving would end too
            return bold(sentence(t("knocked out")))
        if self.seat in view.knocked_out:
            return t("**You are knocked out.** You can leave, and keep your place.")
        held = bold(t.plural("Your {count} card", "Your {count} cards", len(view.hand)))
        return dotted(held, position.progress(t, view, self.seat), position.draw_pile(t, view))

    def _page_of(self, faces: list[Card]) -> tuple[list[Card], int, int]:
        """Those to show, the page's number from 0, and how many pages there are."""
        pages = max(1, -(-len(faces) // PAGE))
        page = self.mode.page % pages
        return faces[page * PAGE : (page + 1) * PAGE], page, pages

    def _more_cards(self, page: int, pages: int, onward: Action) -> Button | None:
        if pages == 1:
            return None
        return button(self.t("More cards ({page}/{pages})", page=page + 1, pages=pages), onward)

    def _advice(self) -> str | None:
        """Says in words what the buttons show, since those that are not lit are faint."""
        t, view = self.t, self.view
        if not view.on_turn:
            return self._every_card()
        cards = whole_hand(t, [card for card in self.playable if not view.jobs(card).wild])
        wilds = whole_hand(t, [card for card in self.playable if view.jobs(card).wild])
        choices = dotted(
            cards and t("Playable: {cards}", cards=cards),
            wilds and t("Wild: {cards}", cards=wilds),
        )
        advice = choices or self._why_stuck()
        # A screen reader may pass over the buttons that are not lit.
        return f"{self._every_card()}\n{advice}" if t.spoken else small(advice)

    def _every_card(self) -> str:
        hand = sorted(self.view.hand, key=self.order)
        return signs(self.t, hand) if len(hand) <= PAGE else whole_hand(self.t, hand)

    def _why_stuck(self) -> str:
        reasons = {why_unplayable(self.view, card) for card in self.view.hand}
        for surprise in (Illegal.NO_GOING_OUT, Illegal.WILD_ON_ITSELF):
            if surprise in reasons:
                return refusal_words(self.t, Refused(surprise))
        if self.view.penalty or self.view.turns_owed:
            return self.t("None of your cards can pass it on.")
        return self.t("None of your cards can be played.")

    def _turn_buttons(self) -> list[Button]:
        t, view, buttons = self.t, self.view, []
        only_way = Style.GREY if self.playable else Style.BLUE
        if allowed(view, draw := Draw(self.seat)):
            # Translators: A button: draw this many cards as a penalty.
            label = t("Draw {number}", number=view.penalty) if view.penalty else t("Draw")
            buttons.append(button(label, self._move(draw), only_way, self.art.emoji(None)))
        if allowed(view, Pass(self.seat)):
            label = t("Accept skip") if view.turns_owed else t("Pass")
            buttons.append(button(label, self._move(Pass(self.seat)), only_way))
        if openers := self._set_openers():
            buttons.append(
                button(t("Play several"), self._pick(openers if len(openers) == 1 else ()))
            )
        return buttons

    def _set_openers(self) -> Cards:
        return tuple(card for card in self.playable if companions(self.view, (card,)))

    def _picking(self, picked: Cards) -> list[Component | None]:
        t = self.t
        offered = Counter(companions(self.view, picked) if picked else self._set_openers())
        faces, page, pages = self._page_of(sorted(offered, key=self.order))
        cards = [self._addition(picked, card, offered[card]) for card in faces]
        onward = PickCards(self.table.id, self.view.turn.number, picked, page + 1)
        may_be_run = any(is_run((*picked, card)) for card in offered) or is_run(picked)
        if picked:
            prompt = self._prompt(
                t("**Add a card to** {the_cards}", the_cards=signs(t, picked, as_object=True)),
                small(t("The last one added ends on top.")),
                small(t("In a run, only the last card takes effect.")) if may_be_run else None,
            )
        else:
            prompt = self._prompt(bold(t("Which card goes down first?")))
        play = None
        if len(picked) > 1:
            label = t.plural("Play {count} card", "Play {count} cards", len(picked))
            play = button(label, self._play(picked), Style.BLUE)
        return [
            prompt,
            *rows(cards, ROW),
            row(play, self._more_cards(page, pages, onward), self._back()),
        ]

    def _addition(self, picked: Cards, card: Card, copies: int) -> Button:
        """The last card that can join the others plays them all, which saves a click."""
        cards = (*picked, card)
        if companions(self.view, cards):
            return _lit_card(self.t, self.art, card, copies, self._pick(cards))
        label = self.t("Add {card} and play", card=card_sign(self.t, card))
        return button(label, self._play(cards), Style.GREEN, self.art.emoji(card))

    def _call_button(self) -> Button | None:
        if not self.may_call:
            return None
        # Translators: The call that is shouted at the table.
        return button(self.t("Last card!"), self._move(Call(self.seat)), Style.RED, {"name": "📣"})

    def _back(self) -> Button:
        return button(self.t("Back"), ShowCards(self.table.id))

    def _pick(self, cards: Cards) -> Action:
        return PickCards(self.table.id, self.view.turn.number, cards)

    def _play(self, cards: Cards) -> Action:
        return play_action(self.table.id, self.view, Play(self.seat, cards))

    def _move(self, move: SeatMove) -> Action:
        return move_action(self.table.id, self.view, move)
