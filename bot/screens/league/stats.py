"""One player's record, with a small chart of their rating."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw, ImageFont

from bot.screens.daily.tries import streak_words
from bot.screens.kit.component_types import Button
from bot.screens.kit.components import Accent, Screen, button, divider, panel, picture, text
from bot.screens.kit.names import names_in_list, plain
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, day, dotted, labelled, ordinal, points, sentence, small
from bot.screens.league import labels
from bot.screens.league.actions import ShareRecord
from bot.screens.league.boards import over_limit, rating_words, wins_in_games
from bot.screens.lobby.computers import COMPUTERS
from bot.screens.rules.presets import rules_name
from bot.screens.table.pairs import place_among
from data.model.league import Record, Standing
from data.model.results import Line
from data.model.table import Kind

MOST_TITLES = 5

_UNRANKED: dict[str, str] = {
    Kind.COMPUTER: later("against computers"),
    Kind.CASUAL: later("casual"),
}

_WIDTH, _HEIGHT = 720, 260
_LEFT, _TOP, _RIGHT, _BOTTOM = 90, 28, 692, 204
_GROUND, _GRID, _LABEL, _LINE = "#23252B", "#4A4E58", "#D5D8DE", "#F5B83D"
_MOST_POINTS = 300


def stats_screen(t: Translator, record: Record, *, brief: bool = False) -> Screen:
    """Draws a chart, so call it off the event loop."""
    name, ratings = plain(record.person.name), record.ratings
    if not (record.recent or record.nights.played or record.daily_streak):
        return panel(
            Accent.GREY, text(t("**{name}** has no games that count here yet.", name=name))
        )
    charted = len(ratings) > 1
    alt = t.plural(
        "Rating over {count} ranked game: from {first} to {last}, lowest {low}, highest {high}.",
        "Rating over {count} ranked games: from {first} to {last}, lowest {low}, highest {high}.",
        len(ratings) - 1,
        first=ratings[0],
        last=ratings[-1],
        low=min(ratings),
        high=max(ratings),
    )
    lines = (_recent_line(t, line) for line in record.recent)
    recent = divider(), text(bold(t("Recent games")), *lines)
    return panel(
        Accent.GOLD,
        text(
            f"## {name}",
            *_ranked_figures(t, record),
            streak_words(t, record.daily_streak),
            _nights(t, record),
            *_against_computers(t, record),
        ),
        picture("rating.png", alt) if charted else None,
        *(recent if record.recent and not brief else ()),
        files=(("rating.png", rating_chart(ratings)),) if charted else (),
    )


def share_button(t: Translator) -> Button:
    return button(t("Share"), ShareRecord())


def _ranked_figures(t: Translator, record: Record) -> list[str | None]:
    standing = record.standing
    if standing is None:
        return [t("No ranked games yet.")]
    place = t("{place} by rating", place=ordinal(t, standing.rank)) if standing.rank else None
    if record.hidden:
        place = t("kept off the boards")
    average = t("Average place **{place}**", place=t.number(record.average_place, "0.0"))
    figures = [
        dotted(t("Rating **{rating}**", rating=rating_words(t, standing)), place),
        _this_season(t, record),
        t("All time: {record}", record=_points_and_wins(t, standing)),
        _titles(t, record),
        average,
        _best_partner(t, record),
        t(
            "Winning streak **{streak}**, best {best}",
            streak=record.streak,
            best=record.best_streak,
        ),
    ]
    if record.against_asker is not None:
        ahead, level, behind = record.against_asker
        figures.append(
            # Translators: How often this player finished ahead of the reader, tied, or behind.
            t(
                "Ahead of you **{ahead}**, level **{level}**, behind **{behind}**",
                ahead=ahead,
                level=level,
                behind=behind,
            )
        )
    return figures


def _best_partner(t: Translator, record: Record) -> str | None:
    if (best := record.best_partner) is None:
        return None
    name = names_in_list(t, [record.person, best.partner])[best.partner.id]
    together = small(wins_in_games(t, best.wins, best.games))
    return t("Best partner: **{name}**", name=name) + f"\n{together}"


def _this_season(t: Translator, record: Record) -> str:
    season, standing = plain(labels.season(t, record.season)), record.in_season
    if standing is None:
        return t("{season}: no ranked games yet", season=season)
    place = bold(ordinal(t, standing.rank)) if standing.rank else None
    figures = dotted(place, _points_and_wins(t, standing))
    return t("{season}: {record}", season=season, record=figures)


def _points_and_wins(t: Translator, standing: Standing) -> str:
    record = dotted(wins_in_games(t, standing.wins, standing.games), over_limit(t, standing))
    return f"{points(t, standing.points)}\n-# {record}"


def _titles(t: Translator, record: Record) -> str | None:
    if not record.titles:
        return None
    count = t.plural("**{count} title**", "**{count} titles**", len(record.titles))
    return "🏆 " + dotted(
        count, *(plain(labels.season(t, each)) for each in record.titles[:MOST_TITLES])
    )


def _nights(t: Translator, record: Record) -> str | None:
    won, played = record.nights.won, record.nights.played
    return t("Nights won: **{won}** of {played}", won=won, played=played) if played else None


def _against_computers(t: Translator, record: Record) -> Iterator[str | None]:
    if record.against_computers:
        wins, games = map(sum, zip(*record.against_computers.values(), strict=True))
        yield t("Against computers: {record}", record=wins_in_games(t, wins, games))
    for level, (wins, games) in record.against_computers.items():
        yield small(labelled(t, sentence(t(COMPUTERS[level])), wins_in_games(t, wins, games)))


def _recent_line(t: Translator, line: Line) -> str:
    # Someone who was mostly away is placed behind all the pairs.
    in_pair = line.pair > 0 and line.place < line.players
    placed = place_among(t, ordinal(t, line.place), line.players, in_pair=in_pair)
    earned = f"+{points(t, line.points)}" if line.kind == Kind.RANKED else t(_UNRANKED[line.kind])
    details = dotted(
        plain(rules_name(t, line.rules_name)), day(line.finished_at), f"`{line.game_id}`"
    )
    return f"{dotted(t('Left the game') if line.left_early else placed, earned)}\n-# {details}"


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
