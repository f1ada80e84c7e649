"""Leaderboards, a season's final standings, and a player's record."""

from bot.screens.chart import rating_chart
from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Verb,
    button,
    custom_id,
    divider,
    option,
    panel,
    picture,
    row,
    select,
    text,
)
from bot.screens.words import count, day, dotted, listed, medal, ordinal, plain, points
from bot.services.boards import Leaderboard, Record
from data.ratings import shown
from data.results import Line
from data.standings import ALL_TIME, COMPUTER, SETTLED_AFTER, Board, Standing
from data.tables import Kind

RATING = "rating"
_UNRANKED: dict[str, str] = {Kind.COMPUTER: "against computers", Kind.CASUAL: "casual"}
_BY_POINTS = (
    "A point for each player you beat, and one for the win; triple in long games. "
    "Ties go to more wins, then fewer games."
)
_BY_RATING = f"Listed from {SETTLED_AFTER} ranked games on. Ratings are compared before rounding."


def board_key(board: Board) -> str:
    return RATING if board.by_rating else str(board.number)


def board_from_key(guild_id: int, key: str) -> Board:
    return Board(guild_id, ALL_TIME, by_rating=True) if key == RATING else Board(guild_id, int(key))


def leaderboard_screen(shown_board: Leaderboard, asker: str) -> Screen:
    board, own, page = shown_board.board, shown_board.own, shown_board.page
    key, titles = board_key(board), _titles(shown_board)
    lines = [_line(board, each, each == own) for each in shown_board.rows]
    if own is None:
        own_line = f"-# {plain(asker)} is not on this board yet." if lines else None
    else:
        own_line = None if own in shown_board.rows else _line(board, own, True)
    to_computers = button(titles[str(COMPUTER)], custom_id(Verb.BOARD, COMPUTER, 0))
    offered = list(titles.items())[:25]
    return panel(
        Accent.GOLD,
        text(f"## {plain(titles[key])}", _champions(shown_board)),
        text(*lines) if lines else text(_how_to_get_on(shown_board)),
        None if lines or board.number == COMPUTER else row(to_computers),
        *((divider(), text(own_line)) if own_line else ()),
        text(f"-# {_BY_RATING if board.by_rating else _BY_POINTS}") if lines else None,
        select(
            custom_id(Verb.BOARD, "", 0),
            (option(title, value, chosen=value == key) for value, title in offered),
            "Another board",
        ),
        _pager(key, page, shown_board.pages),
    )


def _pager(key: str, page: int, pages: int) -> Part | None:
    if pages == 1:
        return None
    return row(
        button("Previous", custom_id(Verb.BOARD, key, page - 1), enabled=page > 0),
        button(f"{page + 1} of {pages}", custom_id(Verb.BOARD, key, page), enabled=False),
        button("Next", custom_id(Verb.BOARD, key, page + 1), enabled=page + 1 < pages),
    )


def _titles(shown_board: Leaderboard) -> dict[str, str]:
    current, *past = shown_board.seasons
    return {
        str(current.number): f"{current.name} standings",
        RATING: "Ratings",
        str(ALL_TIME): "All time",
        str(COMPUTER): "Against computers",
    } | {str(season.number): f"{season.name}: final standings" for season in past}


def _is_past(shown_board: Leaderboard) -> bool:
    return 0 < shown_board.board.number < shown_board.seasons[0].number


def _champions(shown_board: Leaderboard) -> str | None:
    first = [plain(each.name) for each in shown_board.rows if each.rank == 1 and each.points]
    if not (first and _is_past(shown_board)):
        return None
    return f"🏆 {'Champion' if len(first) == 1 else 'Champions'}: **{listed(first)}**"


def _how_to_get_on(shown_board: Leaderboard) -> str:
    if _is_past(shown_board):
        return "No ranked game was played in this season."
    if shown_board.board.by_rating:
        return f"Nobody is here yet. Finish {SETTLED_AFTER} ranked games to get on this board."
    if shown_board.board.number == COMPUTER:
        return "Nobody is here yet. Finish a game with `/eights start computers:1` to get on it."
    return (
        "No ranked games yet. Finish a game of `/eights start` with another person to get on "
        "this board. Games against computers have their own."
    )


def _line(board: Board, standing: Standing, own: bool) -> str:
    name = f"**{plain(standing.name)}**"
    place = medal(standing.rank) if standing.rank else "Unplaced"
    if board.by_rating:
        figures = _rating_words(standing)
    else:
        figures = f"{points(standing.points)}\n-# {count(standing.wins, 'win')}"
        figures += f" in {count(standing.games, 'game')}"
    return dotted(f"{place} {name}" + (" 👈" if own else ""), figures)


def _rating_words(standing: Standing) -> str:
    rating = "being recomputed" if standing.mu is None else str(shown(standing.mu))
    if standing.games < SETTLED_AFTER:
        return f"{rating}, provisional ({standing.games} of {SETTLED_AFTER} games)"
    return rating


def season_over_screen(final: Leaderboard) -> Screen:
    ended = next(season for season in final.seasons if season.number == final.board.number)
    lines = [_line(final.board, each, False) for each in final.rows]
    return panel(
        Accent.GOLD,
        text(f"## {plain(ended.name)} is over", _champions(final)),
        text(*lines) if lines else text(_how_to_get_on(final)),
        divider(),
        text(f"**{plain(final.seasons[0].name)}** starts now. Ratings carry over."),
        row(button("Full standings", custom_id(Verb.BOARD, board_key(final.board), 0)))
        if final.pages > 1
        else None,
    )


def stats_screen(record: Record) -> Screen:
    """Draws a chart, so call it off the event loop."""
    name, ratings = plain(record.person.name), record.ratings
    if not record.recent:
        return panel(Accent.QUIET, text(f"**{name}** has no games that count here yet."))
    charted = len(ratings) > 1
    alt = (
        f"Rating over {count(len(ratings) - 1, 'ranked game')}: from {ratings[0]} to "
        f"{ratings[-1]}, lowest {min(ratings)}, highest {max(ratings)}."
    )
    wins, games = record.against_computers
    return panel(
        Accent.GOLD,
        text(
            f"## {name}",
            *_ranked_figures(record),
            f"Against computers: {count(wins, 'win')} in {count(games, 'game')}" if games else None,
        ),
        picture("rating.png", alt) if charted else None,
        divider(),
        text("**Recent games**", *map(_recent_line, record.recent)),
        files=(("rating.png", rating_chart(ratings)),) if charted else (),
    )


def _ranked_figures(record: Record) -> list[str]:
    standing = record.standing
    if standing is None:
        return ["No ranked games yet."]
    place = f"{ordinal(standing.rank)} on this server" if standing.rank else None
    figures = [
        dotted(f"Rating **{_rating_words(standing)}**", place),
        f"**{count(standing.wins, 'win')}** in {count(standing.games, 'ranked game')}",
        dotted(points(standing.points), f"average place **{record.average_place:.1f}**"),
        f"Winning streak **{record.streak}**, best {record.best_streak}",
    ]
    if record.against_asker is not None:
        ahead, level, behind = record.against_asker
        figures.append(f"Ahead of you **{ahead}**, level **{level}**, behind **{behind}**")
    return figures


def _recent_line(line: Line) -> str:
    outcome = "Left" if line.left_early else f"{ordinal(line.place)} of {line.players}"
    earned = f"+{points(line.points)}" if line.kind == Kind.RANKED else _UNRANKED[line.kind]
    details = dotted(plain(line.rules_name), day(line.finished_at), f"`{line.game_id}`")
    return f"{dotted(outcome, earned)}\n-# {details}"
