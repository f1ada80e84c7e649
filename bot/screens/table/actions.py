"""What a click during play asks for, and what a hand is then in the middle of."""

from dataclasses import dataclass

from bot.screens.kit.actions import Action, CardList, On
from bot.services.table.visible_game import moment_of
from engine.cards import JOKER, Card, Cards
from engine.computers.hints import Hint
from engine.legality import namings
from engine.moves import Play, SeatMove, write_move
from engine.view import View


class ShowMyHand(Action, word="my_hand", on=On.TABLE | On.ANSWER):
    game: str


class ShowCards(Action, word="hand", on=On.HAND):
    game: str
    page: int = 0


class MakeMove(Action, word="move", on=On.HAND | On.TABLE):
    game: str
    moment: int  # see playing.moment_of
    notation: str  # without the seat, which comes from whoever clicks


def move_action(game: str, view: View, move: SeatMove) -> MakeMove:
    return MakeMove(game, moment_of(view, move), write_move(move).partition(":")[2])


class PickCards(Action, word="pick", on=On.HAND):
    game: str
    turn: int
    cards: CardList
    page: int = 0


class ChooseSuit(Action, word="name_suit", on=On.HAND):
    game: str
    turn: int
    cards: CardList
    faces: CardList = ()  # the card that a joker stands for, once that is chosen


def play_action(game: str, view: View, play: Play) -> MakeMove | ChooseSuit:
    """The play itself, or the way to what its player has yet to name."""
    (suit, rank, face), *others = namings(view, play.faces)
    if others:
        return ChooseSuit(game, view.turn.number, play.cards, play.faces if play.stands_for else ())
    return move_action(game, view, Play(play.seat, play.cards, suit, rank, play.stands_for or face))


class NameCard(Action, word="name_card", on=On.HAND):
    game: str
    turn: int
    menu: int  # no two menus of a message may have one id
    choice: Card = JOKER


class AskHint(Action, word="hint", on=On.HAND):
    game: str
    turn: int


class ReadRules(Action, word="read_rules", on=On.HAND):
    game: str


class NextRound(Action, word="next_round", on=On.HAND | On.TABLE):
    game: str
    after_round: int


@dataclass(frozen=True, slots=True)
class HandMode:
    page: int = 0
    picked: Cards | None = None  # choosing several cards: those chosen so far
    naming: Cards = ()  # choosing what these name
    stands_for: Card | None = None  # what they were named as, if they are a joker
    reading: bool = False  # the rules
    resting: bool = False  # choosing how to take a break
    leaving: bool = False  # asked whether they mean it
    notice: str = ""  # why the last click changed nothing
    hint: Hint | None = None  # it stays through the choices that lead to its move


DEFAULT_MODE = HandMode()


class ShowTable(Action, word="show_table", on=On.ANSWER):
    game: str


class ShowLastRound(Action, word="last_round", on=On.TABLE | On.HAND):
    game: str
