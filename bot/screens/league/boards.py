"""Leaderboards, and a season's final standings."""

from bot.screens.kit.component_types import Row
from bot.screens.kit.components import (
    Accent,
    Screen,
    button,
    divider,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.kit.names import names_in_list, plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, medal, points, small
from bot.screens.league import labels
from bot.screens.league.actions import ShowBoard
from bot.services.league.points import CROWD
from bot.services.league.ratings import OPPONENTS_TO_SETTLE, SETTLED_AFTER, rating_board
from data.model.daily import Period
from data.model.league import ALL_TIME, COMPUTER, Board, Leaderboard, Season, Standing
from data.model.venue import LeagueId

RATING = "rating"


def board_key(board: Board) -> str:
    return RATING if board.by_rating else str(board.number)


def board_from_key(league_id: LeagueId, key: str) -> Board:
    return rating_board(league_id) if key == RATING else Board(league_id, int(key))


def leaderboard_screen(t: Translator, shown_board: Leaderboard, asker: str) -> Screen:
    board, own, page = shown_board.board, shown_board.own, shown_board.page
    key, titles = board_key(board), _titles(t, shown_board.seasons)
    lines = [_line(t, shown_board, each, own=each == own) for each in shown_board.rows]
    if own is None:
        own_line = (
            small(t("{name} is not on this board yet.", name=plain(asker))) if lines else None
        )
    elif shown_board.own_hidden:
        own_line = small(t("A manager keeps {name} off the boards.", name=plain(asker)))
    else:
        own_line = None if own in shown_board.rows else _line(t, shown_board, own, own=True)
    to_computers = button(titles[str(COMPUTER)], ShowBoard(str(COMPUTER), 0))
    catching_up = t("Ratings are being recomputed.") if shown_board.recomputing else None
    return panel(
        Accent.GOLD,
        text(f"## {plain(titles[key])}", _champions(t, shown_board), small(catching_up)),
        text(*lines) if lines else text(_how_to_get_on(t, shown_board)),
        None if lines or board.number == COMPUTER else row(to_computers),
        *((divider(), text(own_line)) if own_line else ()),
        text(small(_how_it_is_ordered(t, board))) if lines or own_line else None,
        board_menu(t, shown_board.seasons, key),
        pager(t, key, page, shown_board.pages),
    )


def board_menu(t: Translator, seasons: list[Season], key: str) -> Row:
    offered = list(_titles(t, seasons).items())[:25]
    options = (option(title, value, chosen=value == key) for value, title in offered)
    return select(ShowBoard("", 0), options, t("Another board"))


def _how_it_is_ordered(t: Translator, board: Board) -> str:
    if board.by_rating:
        # Translators: {number} is 5, {opponents} is 3 and {crowd} is 6.
        return t(
            "Listed from {number} rated games on, against {opponents} or more opponents if a "
            "season has {crowd} players. Ratings are compared before rounding.",
            number=SETTLED_AFTER,
            opponents=OPPONENTS_TO_SETTLE,
            crowd=CROWD,
        )
    if board.number == COMPUTER:
        return t(
            "Wins against hard computers come first, then medium, then easy. The hardest at the "
            "table counts. Ties go to fewer games."
        )
    return t(
        "A point for each player you beat, and one for the win; triple in long games. "
        "Ties go to more wins, then fewer games."
    )


def pager(t: Translator, key: str, page: int, pages: int) -> Row | None:
    if pages == 1:
        return None
    # Translators: Between the buttons that turn the pages.
    position = t("{page} of {pages}", page=page + 1, pages=pages)
    return row(
        button(t.in_context("page", "Previous"), ShowBoard(key, page - 1), enabled=page > 0),
        button(position, ShowBoard(key, page), enabled=False),
        button(t.in_context("page", "Next"), ShowBoard(key, page + 1), enabled=page + 1 < pages),
    )


def _titles(t: Translator, seasons: list[Season]) -> dict[str, str]:
    current, *past = seasons
    return {
        str(current.number): t("{season} standings", season=labels.season(t, current)),
        RATING: t("Ratings"),
        str(ALL_TIME): t("All time"),
        str(COMPUTER): t("Against computers"),
        **{period.value: labels.daily_board(t, period) for period in Period},
    } | {
        str(each.number): t("{season}: final standings", season=labels.season(t, each))
        for each in past
    }


def _is_past(shown_board: Leaderboard) -> bool:
    return 0 < shown_board.board.number < shown_board.seasons[0].number


def _champions(t: Translator, shown_board: Leaderboard) -> str | None:
    first = [_name(t, shown_board, each) for each in shown_board.rows if each.is_champion]
    if not (first and _is_past(shown_board)):
        return None
    if len(first) == 1:
        return "🏆 " + t("Champion: **{name}**", name=first[0])
    return "🏆 " + t("Champions: **{names}**", names=t.all_of(first))


def _how_to_get_on(t: Translator, shown_board: Leaderboard) -> str:
    if _is_past(shown_board):
        return t("No ranked game was played in this season.")
    if shown_board.board.by_rating:
        return t.plural(
            "Nobody is here yet. Finish {count} ranked game to get on this board.",
            "Nobody is here yet. Finish {count} ranked games to get on this board.",
            SETTLED_AFTER,
        )
    if shown_board.board.number == COMPUTER:
        return t("Nobody is here yet. Finish a game with `/eights start computers:1` to get on it.")
    return t(
        "No ranked games yet. Finish a game of `/eights start` with another person to get on "
        "this board. Games against computers have their own."
    )


def _name(t: Translator, shown_board: Leaderboard, standing: Standing) -> str:
    listed = (each.person for each in (*shown_board.rows, shown_board.own) if each)
    return names_in_list(t, listed)[standing.user_id]


def _line(t: Translator, shown_board: Leaderboard, standing: Standing, *, own: bool) -> str:
    name = bold(_name(t, shown_board, standing))
    # Translators: In place of a rank on the board.
    place = medal(t, standing.rank) if standing.rank else t("Unplaced")
    if shown_board.board.by_rating:
        figures = rating_words(t, standing)
    elif shown_board.board.number == COMPUTER:
        figures = wins_in_games(t, standing.wins, standing.games) + _by_difficulty(t, standing)
    else:
        record = dotted(wins_in_games(t, standing.wins, standing.games), over_limit(t, standing))
        figures = f"{points(t, standing.points)}\n-# {record}"
    return dotted(f"{place} {name}" + (" 👈" if own else ""), figures)


def _by_difficulty(t: Translator, standing: Standing) -> str:
    hard, medium = standing.hard_wins, standing.medium_wins
    easy = standing.wins - hard - medium
    # Translators: Wins against computers of each difficulty.
    words = t("hard {hard} · medium {medium} · easy {easy}", hard=hard, medium=medium, easy=easy)
    return f"\n-# {words}" if standing.wins else ""


def over_limit(t: Translator, standing: Standing) -> str | None:
    if not standing.over_limit:
        return None
    return t("over the limit for one opponent: {points}", points=points(t, standing.over_limit))


def wins_in_games(t: Translator, wins: int, games: int) -> str:
    won = t.plural("{count} win", "{count} wins", wins)
    # Translators: {wins} is like “3 wins”.
    return t.plural("{wins} in {count} game", "{wins} in {count} games", games, wins=won)


def rating_words(t: Translator, standing: Standing) -> str:
    rating = t("being recomputed") if standing.rating is None else str(round(standing.rating))
    if standing.rating is None or standing.rated_games >= SETTLED_AFTER:
        return rating
    # Translators: {needed} is 5.
    return t(
        "{rating}, provisional ({played} of {needed} games)",
        rating=rating,
        played=standing.rated_games,
        needed=SETTLED_AFTER,
    )


def season_over_screen(t: Translator, final: Leaderboard) -> Screen:
    ended = next(season for season in final.seasons if season.number == final.board.number)
    lines = [_line(t, final, each, own=False) for each in final.rows]
    full = button(t("Full standings"), ShowBoard(board_key(final.board), 0))
    return panel(
        Accent.GOLD,
        text(
            "## " + t("{season} is over", season=plain(labels.season(t, ended))),
            _champions(t, final),
        ),
        text(*lines) if lines else text(_how_to_get_on(t, final)),
        divider(),
        text(
            t(
                "**{season}** starts now. Ratings carry over.",
                season=plain(labels.season(t, final.seasons[0])),
            )
        ),
        row(full) if final.pages > 1 else None,
    )
