"""Our deck, drawn for 128-pixel emojis that must still read at 22.

Each face is one large rank and one large suit. Pillow's own font has no suits, so they are shapes.
"""

import io
import math
from collections.abc import Callable
from functools import cache, partial
from itertools import product

from PIL import Image, ImageDraw, ImageFont

from bot.screens.kit.art import BACK, EMOJI_NAMES
from bot.screens.kit.card_words import rank_sign
from engine.cards import Card, Suit

SIZE = 128
_CANVAS = 512  # drawn large and scaled down, for smooth edges
_CARD = (40, 0, 471, 511)
_PAPER, _EDGE, _PURPLE, _FELT, _TRIM = "#FFFFFF", "#8A909A", "#7A2FC0", "#1F6B45", "#F5D58A"
INKS = {
    Suit.CLUBS: "#0B7F34",
    Suit.DIAMONDS: "#1463E0",
    Suit.SPADES: "#15171C",
    Suit.HEARTS: "#D91A2A",
}

Points = list[tuple[float, float]]
_DIAMOND: Points = [(0, -1.05), (0.85, 0), (0, 1.05), (-0.85, 0)]


@cache
def painters() -> dict[str, Callable[[], bytes]]:
    """By emoji name. Each draws its PNG only when asked."""
    return {
        name: cache(partial(_face, face) if isinstance(face, Card) else partial(_suit_tile, face))
        for face, name in EMOJI_NAMES.items()
    } | {BACK: _back}


def _face(card: Card) -> bytes:
    image, pen = _blank(_CARD, _PAPER)
    if card.suit is None:
        _letters(pen, "JKR", 128, 185, _PURPLE)
        pen.polygon(_placed(_star(), 256, 355, 145), fill=_PURPLE)
    else:
        _letters(pen, rank_sign(card.rank), 134, 285, INKS[card.suit])
        _pip(pen, card.suit, 256, 378, 116)
    return _png(image)


def _suit_tile(suit: Suit) -> bytes:
    """On white, so that a spade shows on a dark button."""
    image, pen = _blank((8, 8, 503, 503), _PAPER)
    _pip(pen, suit, 256, 256, 195)
    return _png(image)


def _back() -> bytes:
    image, pen = _blank(_CARD, _PAPER)
    pen.rounded_rectangle((70, 30, 441, 481), radius=36, fill=_FELT)
    for column, line in product(range(3), range(4)):
        pen.polygon(_placed(_DIAMOND, 156 + 100 * column, 106 + 100 * line, 42), fill=_TRIM)
    return _png(image)


def _blank(box: tuple[int, int, int, int], fill: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (_CANVAS, _CANVAS))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle(box, radius=56, fill=fill, outline=_EDGE, width=8)
    return image, pen


def _letters(pen: ImageDraw.ImageDraw, letters: str, middle: int, size: int, ink: str) -> None:
    font = ImageFont.load_default(size)
    # Centred on the height of a digit, so that the tails of J and Q do not shift them.
    _, top, _, bottom = font.getbbox("8", anchor="ms")
    where = 256, middle - (top + bottom) / 2
    pen.text(where, letters, ink, font, anchor="ms", stroke_width=size // 26, stroke_fill=ink)


def _pip(pen: ImageDraw.ImageDraw, suit: Suit, x: float, y: float, size: float) -> None:
    stem = [(0, 0.0), (0.1, 0.65), (0.38, 1), (-0.38, 1), (-0.1, 0.65)]
    shapes: list[Points] = {
        Suit.HEARTS: [_heart()],
        Suit.DIAMONDS: [_DIAMOND],
        Suit.SPADES: [[(0.95 * px, -0.82 * py - 0.2) for px, py in _heart()], stem],
        Suit.CLUBS: [_disc(0, -0.55), _disc(-0.56, 0.2), _disc(0.56, 0.2), _disc(0, 0, 0.25), stem],
    }[suit]
    for shape in shapes:
        pen.polygon(_placed(shape, x, y, size), fill=INKS[suit])


def _heart() -> Points:
    """Two round lobes that meet in a point below."""
    angles = (math.radians(degrees) for degrees in range(-165, 45, 5))
    right = [(0.5 + 0.52 * math.cos(a), -0.42 + 0.52 * math.sin(a)) for a in angles]
    return [*right, (0, 1), *((-x, y) for x, y in reversed(right))]


def _disc(x: float, y: float, radius: float = 0.45) -> Points:
    angles = (math.tau * step / 48 for step in range(48))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def _star() -> Points:
    spokes = ((math.tau * step / 10, 0.42 if step % 2 else 1) for step in range(10))
    return [(reach * math.sin(angle), -reach * math.cos(angle)) for angle, reach in spokes]


def _placed(shape: Points, x: float, y: float, size: float) -> Points:
    return [(x + px * size, y + py * size) for px, py in shape]


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
