"""A screen for a screen reader, which says the name of every emoji aloud."""

import re

from bot.screens.kit.component_types import Type
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import Translator
from data.model.people import HandStyle
from data.model.player import Player

# Each of these only repeats the words that follow it.
_MARKS = re.compile("(?:^|(?<= ))[💡📣⚠▶🏁💤🏆🥇🥈🥉✋⏸✉⏱⚔][\ufe0e\ufe0f]? ", re.MULTILINE)


def translator_for(t: Translator, player: Player) -> Translator:
    return t.for_screen_reader if player.preferences.cards is HandStyle.WORDS else t


def as_read_by(t: Translator, screen: Screen) -> Screen:
    if not t.spoken:
        return screen
    bare = screen.without_art()  # a copy of every text
    for top in bare.components:
        for part in top["components"] if top["type"] == Type.CONTAINER else [top]:
            if part["type"] == Type.TEXT:
                part["content"] = _MARKS.sub("", part["content"])
    return bare
