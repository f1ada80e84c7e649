"""What each preset is called, and a line about it for menus."""

from bot.screens.kit.translator import Translator, later, later_in_context

_NAMES = (
    # Translators: Shown in titles. Keep a foreign game's own name, in your spelling.
    later_in_context("preset", "classic"),
    later_in_context("preset", "advanced"),
    later_in_context("preset", "family"),
    later_in_context("preset", "countdown"),
    later_in_context("preset", "kids"),
    later_in_context("preset", "mau-mau"),
    later_in_context("preset", "pesten"),
    later_in_context("preset", "switch"),
    later_in_context("preset", "swedish-rummy"),
    later_in_context("preset", "rockaway"),
    later_in_context("preset", "prsi"),
    later_in_context("preset", "tschau-sepp"),
    later_in_context("preset", "makao"),
    later_in_context("preset", "huit-americain"),
    later_in_context("preset", "black-jack"),
)
PRESET_BLURBS = {
    "classic": later("Eights are wild, nothing else is special"),
    "advanced": later("Twos, skipping queens and reversing aces"),
    "family": later("Penalties pile up, and a missed call costs 7"),
    "countdown": later("Eight levels, each with its own wild rank"),
    "kids": later("One simple round with no call to forget"),
    "mau-mau": later("The German game: 32 cards, jacks wild"),
    "pesten": later("The Dutch game, with jokers"),
    "switch": later("The British game: aces wild, several cards at once"),
    "swedish-rummy": later("Draw until you can play, with no reshuffle"),
    "rockaway": later("Two decks, aces wild, a round for each player"),
    "prsi": later("The Czech game: 32 cards, queens wild"),
    "tschau-sepp": later("The Swiss game: 36 cards, jacks wild"),
    "makao": later("The Polish game: jacks demand a rank"),
    "huit-americain": later("The French game, with jokers"),
    # Translators: Switch is the name of a game.
    "black-jack": later("Switch, with runs in one suit"),
}


def rules_name(t: Translator, name: str) -> str:
    """A preset's is translated, and one that somebody typed is not."""
    return next((t(each) for each in _NAMES if each == name), name)
