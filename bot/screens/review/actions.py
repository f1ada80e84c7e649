"""The button that opens a review."""

from bot.screens.kit.actions import Action, On
from bot.screens.kit.component_types import Button
from bot.screens.kit.components import button
from bot.screens.kit.translator import Translator


class ShowReview(Action, word="review", on=On.TABLE | On.HAND | On.ANSWER):
    game: str


def review_button(t: Translator, action: Action) -> Button:
    # Translators: A noun, on a button: a look at one's own moves in a finished game.
    return button(t("Review"), action)
