"""One player's private message: the table in brief, then their cards as buttons."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from bot.screens import position
from bot.screens.art import Art
from bot.screens.endings import Spot, game_end_screen, last_round, round_end_screen
from bot.screens.notices import gone_screen
from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Style,
    Verb,
    button,
    custom_id,
    divider,
    panel,
    row,
    rows,
    text,
)
from bot.screens.refusals import WORDS
from bot.screens.rules import rules_screen
from bot.screens.story import story
from bot.screens.words import (
    SUIT_NAMES,
    by_rank,
    by_suit,
    card_name,
    card_sign,
    channel_link,
    count,
    dotted,
    name_of,
    relative,
    signs,
)
from bot.services.limits import MISSED_TURNS
from bot.services.scene import Scene
from data.preferences import Sort
from data.tables import Kind
from engine.cards import SUITS, Card, Cards, without
from engine.legality import Refusal, allowed, card_refusal, companions, names_suit, playable
from engine.moves import Call, Draw, Pass
from engine.view import Phase

ROW = 3  # a fourth card would wrap on a phone
PAGE = 15  # with every other button, this keeps within a message's 40 components


@dataclass(frozen=True, slots=True)
class Pose:
    """How the player is holding their hand. None of it is part of the game."""

    page: int = 0
    picked: Cards | None = None  # choosing several cards: those chosen so far
    naming: Cards = ()  # choosing the suit for these
    reading: bool = False  # the rules
    notice: str = ""


AT_EASE = Pose()


def hand_screen(scene: Scene, art: Art, pose: Pose, ephemeral: bool) -> Screen:
    table, view = scene.table, scene.view
    assert view.seat is not None
    if departure := table.players[view.seat].departure:
        return gone_screen(table, departure)
    if table.ending or view.phase is Phase.BETWEEN_ROUNDS:
        spot = Spot.CHANNEL if ephemeral else Spot.DM
        return (game_end_screen if table.ending else round_end_screen)(scene, spot, pose.notice)
    if pose.reading:
        back = button("Back to my cards", custom_id(Verb.HAND, table.id, 0), Style.BLUE)
        return rules_screen(table.rules_name, table.rules, back)
    return _Hand(scene, view.seat, art, pose, ephemeral).screen()


def _lit_card(art: Art, card: Card, copies: int, action: str) -> Part:
    label = card_sign(card) + (f" ×{copies}" if copies > 1 else "")
    return button(label, action, Style.GREEN, art.emoji(card))


@lru_cache(maxsize=256)  # most cards on most screens are these
def _unlit_card(art: Art, card: Card, copies: int) -> Part:
    return _lit_card(art, card, copies, card.value) | {"style": int(Style.GREY), "disabled": True}


class _Hand:
    def __init__(self, scene: Scene, seat: int, art: Art, pose: Pose, ephemeral: bool) -> None:
        self.scene, self.table, self.view = scene, scene.table, scene.view
        self.seat, self.art, self.pose, self.ephemeral = seat, art, pose, ephemeral
        self.player = self.table.players[seat]
        self.playable = playable(self.view) if self.view.on_turn else ()
        self.may_call = allowed(self.view, Call(seat))
        self.order = by_rank if self.player.preferences.sort is Sort.RANK else by_suit

    def screen(self) -> Screen:
        table, view, art = self.table, self.view, self.art
        if self.pose.naming:
            prompt, *buttons = self._naming()
        elif self.pose.picked is not None:
            prompt, *buttons = self._picking(self.pose.picked)
        else:
            prompt, *buttons = self._holding()
        on_turn = table.players[view.turn.seat]
        clock = None if on_turn.level else f"Time runs out {relative(table.deadline)}"
        small_print = dotted(None if self.ephemeral else channel_link(table), clock)
        return panel(
            Accent.LIT if view.on_turn else Accent.QUIET,
            position.with_top_card(
                view,
                art,
                "### Your turn" if view.on_turn else f"### {name_of(on_turn)} to play",
                position.to_follow(view, art),
                position.pending_penalty(table, view),
                small_print and f"-# {small_print}",
            ),
            text(*self._table_in_brief()),
            text(
                last_round(self.scene),
                *(f"-# {line}" for line in story(table, self.scene.events, self.seat, art, 3)),
                position.stop_vote(table),
            ),
            divider(),
            prompt,
            row(self._call_button()),
            *buttons,
        )

    def _table_in_brief(self) -> list[str]:
        """Everyone in the order of play, starting after this player."""
        lines = [position.seat_line(self.table, self.view, s) for s in self.view.after(self.seat)]
        return [*lines, f"-# {position.stage(self.view)}"]

    def _prompt(self, *lines: str | None) -> Part:
        view, missed = self.view, self.player.missed
        away = (
            f"💤 I moved for you. Miss {count(MISSED_TURNS - missed, 'more turn')} and you are out."
        )
        if self.may_call:
            when = "now!" if view.owes_call == self.seat else "before you play down to one card."
            call = f"📣 **Call last card {when}**"
        else:
            call = "📣 You have called last card." if self.seat in view.called else ""
        return text(*lines, away if missed else None, self.pose.notice, call)

    def _holding(self) -> list[Part | None]:
        view = self.view
        held = Counter(view.hand)
        faces = sorted(held, key=self.order)
        pages = -(-len(faces) // PAGE)
        page = self.pose.page % pages
        if pages > 1:
            faces.sort(key=lambda card: card not in self.playable)
        cards = [
            _lit_card(self.art, card, held[card], self._play((card,)))
            if card in self.playable
            else _unlit_card(self.art, card, held[card])
            for card in faces[page * PAGE : (page + 1) * PAGE]
        ]
        summary = dotted(
            f"**Your {count(len(view.hand), 'card')}**", position.progress(view, self.seat)
        )
        more = button(f"More cards ({page + 1}/{pages})", self._id(Verb.HAND, page + 1))
        others = [
            *(self._turn_buttons() if view.on_turn else ()),
            position.catch_button(self.table, view),
            more if pages > 1 else None,
            *(() if self.table.stop_votes else self._aids(page)),
        ]
        vote = position.vote_buttons(self.table, view)
        prompt = self._prompt(summary, self._advice())
        return [prompt, *rows(cards, ROW), *rows(list(filter(None, others)), ROW), vote]

    def _advice(self) -> str:
        """Says in words what the buttons show, since those that are not lit are faint."""
        if not self.view.on_turn:
            return signs(sorted(self.view.hand, key=self.order), 2 * PAGE)
        if not self.playable:
            return f"-# {self._why_stuck()}"
        names = [
            card_name(card) + (" (wild)" if self.view.is_wild(card) else "")
            for card in sorted(self.playable, key=self.order)
        ]
        named = names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"]
        return f"-# Playable: {', '.join(named)}"

    def _why_stuck(self) -> str:
        reasons = {card_refusal(self.view, card) for card in self.view.hand}
        for surprise in (Refusal.NO_GOING_OUT, Refusal.WILD_ON_ITSELF):
            if surprise in reasons:
                return WORDS[surprise]
        return (
            "No card of yours passes it on." if self.view.penalty else "No card of yours matches."
        )

    def _aids(self, page: int) -> list[Part | None]:
        aid = None
        if self.view.on_turn and self.table.kind is not Kind.RANKED:
            aid = button("Hint", self._decide(Verb.HINT))
        elif self.ephemeral and not self.view.on_turn:
            # Its token may lapse while it waits, and then only a click can redraw it.
            aid = button("Refresh", self._id(Verb.HAND, page))
        return [aid, button("Rules", self._id(Verb.READ_RULES))]

    def _turn_buttons(self) -> list[Part]:
        view, buttons = self.view, []
        only_way = Style.GREY if self.playable else Style.BLUE
        if allowed(view, Draw(self.seat)):
            label = f"Draw {view.penalty}" if view.penalty else "Draw"
            action = self._decide(Verb.MOVE, "draw")
            buttons.append(button(label, action, only_way, self.art.emoji(None)))
        if allowed(view, Pass(self.seat)):
            buttons.append(button("Pass", self._decide(Verb.MOVE, "pass"), only_way))
        if openers := self._set_openers():
            first = openers[0] if len(openers) == 1 else ""
            buttons.append(button("Play several", self._decide(Verb.PICK, first)))
        return buttons

    def _set_openers(self) -> list[Card]:
        return [card for card in self.playable if companions(self.view, (card,))]

    def _picking(self, picked: Cards) -> list[Part | None]:
        offered = Counter(companions(self.view, picked) if picked else self._set_openers())
        cards = [
            self._addition(picked, card, offered[card]) for card in sorted(offered, key=self.order)
        ]
        if picked:
            lines = [f"**Add a card to** {signs(picked)}", "-# The last one added ends on top."]
        else:
            lines = ["**Which card goes down first?**"]
        play = None
        if len(picked) > 1:
            play = button(f"Play {len(picked)} cards", self._play(picked), Style.BLUE)
        return [self._prompt(*lines), *rows(cards, ROW), row(play, self._back())]

    def _addition(self, picked: Cards, card: Card, copies: int) -> Part:
        """The last card that can join the others plays them all, which saves a click."""
        cards = (*picked, card)
        if companions(self.view, cards):
            return _lit_card(self.art, card, copies, self._decide(Verb.PICK, "+".join(cards)))
        label = f"Add {card_sign(card)} and play"
        return button(label, self._play(cards), Style.GREEN, self.art.emoji(card))

    def _naming(self) -> list[Part | None]:
        view, wilds = self.view, self.pose.naming
        left = without(view.hand, wilds)
        held = Counter(card.suit for card in left if not view.is_wild(card))
        suits = [
            button(
                SUIT_NAMES[suit].title() + (f" ({held[suit]})" if left else ""),
                self._decide(Verb.MOVE, f"{'+'.join(wilds)}>{suit}"),
                Style.BLUE,
                self.art.emoji(suit),
            )
            for suit in SUITS
        ]
        played = self.art.card(wilds[0]) if len(wilds) == 1 else signs(wilds)
        kept = signs(sorted(left, key=self.order), PAGE)
        after = f"-# You keep {kept}" if kept else "-# You will draw a new hand."
        prompt = self._prompt(f"**Name a suit for the {played}**", after)
        return [prompt, *rows(suits, 2), row(self._back())]

    def _call_button(self) -> Part | None:
        if not self.may_call:
            return None
        return button(
            "Last card!", position.out_of_turn(self.table, "call"), Style.RED, {"name": "📣"}
        )

    def _back(self) -> Part:
        return button("Back", self._id(Verb.HAND, 0))

    def _play(self, cards: Cards) -> str:
        verb = Verb.NAME_SUIT if names_suit(self.view, cards) else Verb.MOVE
        return self._decide(verb, "+".join(cards))

    def _decide(self, verb: Verb, *details: object) -> str:
        return self._id(verb, self.view.decision, *details)

    def _id(self, verb: Verb, *details: object) -> str:
        return custom_id(verb, self.table.id, *details)
