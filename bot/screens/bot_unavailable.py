"""Answers for when the bot is stopping, or is not on the server at all."""

from bot.screens.components import Screen, link, note
from bot.screens.translator import Translator


def stopping(t: Translator) -> Screen:
    return note(t("I am going offline, so that changed nothing. Try again when I am back."))


def cut_short(t: Translator) -> Screen:
    return note(t("I am going offline, so that may not have finished. Check when I am back."))


def not_on_server(t: Translator, invite_url: str) -> Screen:
    return note(
        t("This server has my commands, but not me. Someone with Manage Server can add me."),
        link(t("Add the bot"), invite_url),
    )
