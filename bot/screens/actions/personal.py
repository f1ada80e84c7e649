"""Preferences, and being forgotten."""

from bot.screens.actions.base import Action, On


class SetPreference(Action, word="prefer", on=On.ANSWER):
    name: str
    choice: str = ""


class ForgetMe(Action, word="forget", on=On.ANSWER):
    pass
