"""The host's house-rule menus, and the buttons under Rules."""

from typing import Annotated

from pydantic import Field

from bot.screens.kit.actions import Action, On
from engine.card_table import Target
from engine.house_rules import PENALTY_SIZES

_MOST_DRAWN = PENALTY_SIZES[-1]


class ShowRules(Action, word="rules", on=On.TABLE):
    game: str


class EditRules(Action, word="edit_rules", on=On.ANSWER):
    game: str
    page: int


class UseRules(Action, word="use_rules", on=On.ANSWER):
    game: str
    menu: int  # no two menus of a message may have one id
    choice: str = ""


class SetRule(Action, word="set_rule", on=On.ANSWER):
    game: str
    page: int
    setting: str
    choice: int = 0


class AskTarget(Action, word="ask_target", on=On.ANSWER):
    game: str


class SetTarget(Action, word="set_target", on=On.ANSWER):
    game: str
    choice: str = ""


class AskCode(Action, word="ask_code", on=On.ANSWER):
    game: str


class UseCode(Action, word="use_code", on=On.ANSWER):
    game: str
    choice: str = ""


class ShowCode(Action, word="show_code", on=On.HAND | On.ANSWER):
    game: str


class ShowCardJobs(Action, word="card_jobs", on=On.HAND | On.ANSWER):
    game: str


class EditCards(Action, word="edit_cards", on=On.ANSWER):
    game: str


class EditCard(Action, word="edit_card", on=On.ANSWER):
    game: str
    choice: Target | None = None


class PickCard(Action, word="pick_card", on=On.ANSWER):
    game: str
    choice: Target | None = None


class AddJokers(Action, word="add_jokers", on=On.ANSWER):
    game: str


class SetPlaying(Action, word="set_playing", on=On.ANSWER):
    game: str
    target: Target
    choice: Annotated[int, Field(ge=0, lt=8)] = 0  # a place in `WAYS_TO_PLAY`


class SetPenalty(Action, word="set_penalty", on=On.ANSWER):
    game: str
    target: Target
    choice: Annotated[int, Field(ge=-_MOST_DRAWN, le=_MOST_DRAWN)] = 0  # below 0: backwards


class SetOtherJobs(Action, word="set_jobs", on=On.ANSWER):
    game: str
    target: Target
    choice: str = ""  # with commas between


class AskCost(Action, word="ask_cost", on=On.ANSWER):
    game: str
    target: Target


class SetCost(Action, word="set_cost", on=On.ANSWER):
    game: str
    target: Target
    choice: str = ""


class ResetCard(Action, word="reset_card", on=On.ANSWER):
    game: str
    target: Target
