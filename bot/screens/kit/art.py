"""Cards as emojis where they have been uploaded, and as text where they have not."""

from collections.abc import Mapping

from bot.screens.kit.card_words import card_name, suit_name
from bot.screens.kit.component_types import Emoji
from bot.screens.kit.translator import ENGLISH, Translator
from engine.cards import Card, Suit

BACK = "card_back"

# A screen reader says an emoji's name.
EMOJI_NAMES: dict[Card | Suit, str] = {
    **{card: card_name(ENGLISH, card).replace(" ", "_") for card in Card},
    **{suit: f"suit_{suit.name.lower()}" for suit in Suit},
}


def emoji_url(emoji_id: int | str) -> str:
    return f"https://cdn.discordapp.com/emojis/{emoji_id}.png"


class Art:
    """Worked out once, since every screen asks for dozens."""

    def __init__(self, emoji_ids: Mapping[str, int]) -> None:
        self._emojis: dict[Card | Suit | None, Emoji] = {
            face: {"id": str(emoji_ids[name]), "name": name}
            for face, name in (*EMOJI_NAMES.items(), (None, BACK))
            if name in emoji_ids
        }
        self._inline = {face: f"<:{e['name']}:{e['id']}> " for face, e in self._emojis.items()}

    def emoji(self, face: Card | Suit | None) -> Emoji | None:
        """For a button. None is the back of a card."""
        return self._emojis.get(face)

    def card(self, t: Translator, card: Card) -> str:
        return self._inline.get(card, "") + card_name(t, card)

    def suit(self, t: Translator, suit: Suit) -> str:
        return self._inline.get(suit, "") + suit_name(t, suit)

    def picture(self, card: Card | None) -> str | None:
        """The emoji at full size, so that a move uploads nothing."""
        emoji = self.emoji(card)
        return emoji_url(emoji["id"]) if emoji else None


TEXT_ONLY = Art({})
