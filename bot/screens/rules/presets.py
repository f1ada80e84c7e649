"""What each preset is called, and a line about it for menus."""

from bot.screens.kit.translator import Translator, later, later_in_context

_NAMES = {
    # Translators: Shown in titles. Keep a foreign game's own name, in your spelling.
    "classic": later_in_context("preset", "classic"),
    "advanced": later_in_context("preset", "advanced"),
    "family": later_in_context("preset", "family"),
    "countdown": later_in_context("preset", "Countdown"),
    "kids": later_in_context("preset", "kids"),
    "mau-mau": later_in_context("preset", "Mau-Mau"),
    "pesten": later_in_context("preset", "Pesten"),
    "switch": later_in_context("preset", "Switch"),
    "swedish-rummy": later_in_context("preset", "Swedish Rummy"),
    "rockaway": later_in_context("preset", "Rockaway"),
    "prsi": later_in_context("preset", "Prší"),
    "tschau-sepp": later_in_context("preset", "Tschau Sepp"),
    "makao": later_in_context("preset", "Makao"),
    "huit-americain": later_in_context("preset", "Huit américain"),
    "black-jack": later_in_context("preset", "Black Jack"),
    "creights": later_in_context("preset", "Creights"),
    "last-one": later_in_context("preset", "Last One"),
}
PRESET_BLURBS = {
    "classic": later("Eights are wild, nothing else is special"),
    "advanced": later("Twos draw two, queens skip and aces reverse"),
    "family": later("Penalties pile up, and forgetting to call costs 7 cards"),
    "countdown": later("Eight levels, each with its own wild rank"),
    "kids": later("One simple round with no call to forget"),
    "mau-mau": later("The German game: 32 cards, jacks are wild"),
    "pesten": later("The Dutch game, with jokers"),
    "switch": later("The British game: aces are wild, several cards at once"),
    "swedish-rummy": later("Draw until you can play, with no reshuffle"),
    "rockaway": later("Two decks, aces are wild, a round for each player"),
    "prsi": later("The Czech game: 32 cards, queens are wild"),
    "tschau-sepp": later("The Swiss game: 36 cards, jacks are wild"),
    "makao": later("The Polish game: jacks demand a rank"),
    "huit-americain": later("The French game, with jokers"),
    # Translators: Switch is the name of a game.
    "black-jack": later("Switch, with runs in one suit"),
    "creights": later("Fifteen rounds, and nearly every card has a job"),
    "last-one": later("Fours start a melee, and the last one left wins"),
}


def rules_name(t: Translator, name: str) -> str:
    """A preset's is translated, and one that somebody typed is not."""
    return t(_NAMES[name]) if name in _NAMES else name
