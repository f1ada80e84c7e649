"""Small pieces of English: cards, counts, times and people's names."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from data.results import POINT
from data.tables import Player, Table
from engine.cards import NUMBER, SUITS, Card, Rank, Suit

SUIT_NAMES = {suit: suit.name.lower() for suit in Suit}
# The selector after each asks for the text glyph: as emoji, ♠ and ♣ vanish on a dark ground.
SUIT_SIGNS = {suit: f"{sign}\ufe0e" for suit, sign in zip(SUITS, "♣♦♠♥", strict=True)}

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():-]|\.(?=\S)")
_NOT_A_LETTER = re.compile(r"(?:[^\w ]|_)+")
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")


@lru_cache(maxsize=4096)
def plain(typed: str) -> str:
    """What someone typed, with no power to format, link or ping."""
    return _MARKUP.sub(r"\\\g<0>", _INVISIBLE.sub(" ", typed).strip()).replace("@", "@\u200b")


def name_of(player: Player) -> str:
    return f"{plain(player.name)} 🤖" if player.level else plain(player.name)


def rank_sign(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else rank.value


def rank_name(rank: Rank) -> str:
    return str(NUMBER[rank]) if 2 <= NUMBER[rank] <= 10 else rank.name.lower()


@cache
def ranks(rank: Rank) -> str:
    return "sixes" if rank is Rank.SIX else f"{rank.name.lower()}s"


@cache
def card_name(card: Card) -> str:
    """As a screen reader should say it."""
    return f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}" if card.suit else "joker"


@cache
def card_sign(card: Card) -> str:
    return rank_sign(card.rank) + SUIT_SIGNS[card.suit] if card.suit else "Joker"


@cache
def by_suit(card: Card) -> tuple[int, int]:
    return SUITS.index(card.suit) if card.suit else len(SUITS), NUMBER[card.rank]


def by_rank(card: Card) -> tuple[int, int]:
    return by_suit(card)[::-1]


def signs(cards: Sequence[Card], most: int = 12) -> str:
    """In a code span, where Discord leaves the suits as text."""
    more = f" and {len(cards) - most} more" if len(cards) > most else ""
    return f"`{' '.join(map(card_sign, cards[:most]))}`{more}" if cards else ""


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def dotted(*pieces: str | None) -> str:
    return " · ".join(filter(None, pieces))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def because(reason: str) -> str:
    """The end of a sentence that announces a deed."""
    return f": {plain(reason)}" if reason.strip() else "."


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def medal(place: int) -> str:
    return f"{'🥇🥈🥉'[place - 1]} {ordinal(place)}" if place <= 3 else ordinal(place)


def points(amount: int) -> str:
    number = f"{amount / POINT:.2f}".rstrip("0").rstrip(".")
    return f"{number} point" if amount == POINT else f"{number} points"


def relative(time: float) -> str:
    """Discord counts this down by itself, with no edits."""
    return f"<t:{int(time)}:R>"


def day(time: float) -> str:
    return f"<t:{int(time)}:d>"


def jump_url(guild_id: int, channel_id: int, message_id: int = 0) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def channel_link(table: Table) -> str:
    return f"[#{_link_text(table.channel_name)}]({jump_url(table.guild_id, table.channel_id)})"


@lru_cache(maxsize=4096)
def _link_text(name: str) -> str:
    """Only letters and digits go in: markup or an emoji would break the link."""
    return _NOT_A_LETTER.sub("-", name).strip("- ") or "channel"
