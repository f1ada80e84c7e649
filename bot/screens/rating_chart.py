"""A small chart of a rating over time."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 720, 260
_LEFT, _TOP, _RIGHT, _BOTTOM = 90, 28, 692, 204
_GROUND, _GRID, _LABEL, _LINE = "#23252B", "#4A4E58", "#D5D8DE", "#F5B83D"
_MOST_POINTS = 300


def rating_chart(ratings: Sequence[int]) -> bytes:
    """Takes the starting rating and at least one more. The font is Latin, so it has no words."""
    games = len(ratings) - 1
    low, high = min(ratings) // 10 * 10, max(ratings) // 10 * 10 + 10

    def height(rating: float) -> float:
        return _BOTTOM - (rating - low) / (high - low) * (_BOTTOM - _TOP)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _GROUND)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(26)
    for rating in (low, (low + high) // 2, high):
        pen.line((_LEFT, height(rating), _RIGHT, height(rating)), _GRID, 2)
        pen.text((_LEFT - 14, height(rating)), str(rating), _LABEL, font, anchor="rm")
    pen.text((_LEFT, _BOTTOM + 16), "0", _LABEL, font, anchor="la")
    pen.text((_RIGHT, _BOTTOM + 16), str(games), _LABEL, font, anchor="ra")

    shown = [*range(0, games, games // _MOST_POINTS + 1), games]
    line = [(_LEFT + game / games * (_RIGHT - _LEFT), height(ratings[game])) for game in shown]
    pen.line(line, _LINE, 5, joint="curve")
    pen.circle(line[-1], 9, _LINE)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
