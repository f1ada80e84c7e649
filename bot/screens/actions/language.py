"""Choosing a language."""

from bot.screens.actions.base import Action, On

AUTOMATIC = "auto"


class SetOwnLanguage(Action, word="my_language", on=On.ANSWER):
    choice: str = ""


class SetServerLanguage(Action, word="server_language", on=On.ANSWER):
    choice: str = ""
