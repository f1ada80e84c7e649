"""Cards as emojis where they have been uploaded, and as text where they have not."""

from collections.abc import Mapping

from bot.screens.parts import Part
from bot.screens.words import SUIT_NAMES, card_name
from engine.cards import Card, Suit

BACK = "card_back"

# A screen reader says an emoji's name.
EMOJI_NAMES: dict[Card | Suit, str] = {
    **{card: card_name(card).replace(" ", "_") for card in Card},
    **{suit: f"suit_{name}" for suit, name in SUIT_NAMES.items()},
}


def emoji_url(emoji_id: int) -> str:
    return f"https://cdn.discordapp.com/emojis/{emoji_id}.png"


class Art:
    """Worked out once, since every screen asks for dozens."""

    def __init__(self, emoji_ids: Mapping[str, int]) -> None:
        self._emojis: dict[Card | Suit | None, Part] = {
            face: {"id": str(emoji_ids[name]), "name": name}
            for face, name in (*EMOJI_NAMES.items(), (None, BACK))
            if name in emoji_ids
        }
        self._cards = {card: self._inline(card) + card_name(card) for card in Card}
        self._suits = {suit: self._inline(suit) + name for suit, name in SUIT_NAMES.items()}

    def emoji(self, face: Card | Suit | None) -> Part | None:
        """For a button. None is the back of a card."""
        return self._emojis.get(face)

    def card(self, card: Card) -> str:
        return self._cards[card]

    def suit(self, suit: Suit) -> str:
        return self._suits[suit]

    def picture(self, card: Card | None) -> str | None:
        """The emoji at full size, so that a move uploads nothing."""
        emoji = self.emoji(card)
        return emoji_url(emoji["id"]) if emoji else None

    def _inline(self, face: Card | Suit) -> str:
        emoji = self.emoji(face)
        return f"<:{emoji['name']}:{emoji['id']}> " if emoji else ""


TEXT_ONLY = Art({})
