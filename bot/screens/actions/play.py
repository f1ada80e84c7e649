"""During play."""

from bot.screens.actions.base import Action, CardList, On


class ShowMyHand(Action, word="my_hand", on=On.TABLE | On.ANSWER):
    game: str


class ShowCards(Action, word="hand", on=On.HAND):
    game: str
    page: int = 0


class MakeMove(Action, word="move", on=On.HAND | On.TABLE):
    game: str
    moment: int  # see playing.moment_of
    notation: str  # without the seat, which comes from whoever clicks


class PickCards(Action, word="pick", on=On.HAND):
    game: str
    turn: int
    cards: CardList


class ChooseSuit(Action, word="name_suit", on=On.HAND):
    game: str
    turn: int
    cards: CardList


class AskHint(Action, word="hint", on=On.HAND):
    game: str
    turn: int


class ReadRules(Action, word="read_rules", on=On.HAND):
    game: str


class NextRound(Action, word="next_round", on=On.HAND | On.TABLE):
    game: str
    after_round: int


class AgreeToStop(Action, word="stop", on=On.HAND | On.TABLE):
    game: str


class KeepPlaying(Action, word="play_on", on=On.HAND | On.TABLE):
    game: str


class AskToLeave(Action, word="ask_leave", on=On.HAND | On.TABLE):
    game: str


class LeaveGame(Action, word="leave_game", on=On.HAND):
    game: str
