"""The daily deal's boards, and the post of yesterday's best."""

from bot.screens.daily import tries
from bot.screens.kit.components import Accent, Screen, button, divider, note, panel, row, text
from bot.screens.kit.names import names_in_list, plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, medal, small
from bot.screens.league import labels
from bot.screens.league.boards import board_menu, pager
from data.model.daily import DailyBoard, DailyPlace, Period, closes_at
from data.model.league import Season


def board_screen(t: Translator, board: DailyBoard, seasons: list[Season], asker: str) -> Screen:
    period, own = board.period, board.own
    by_stars, off_page = period is not Period.TODAY, [own] if own and own not in board.rows else []
    lines = _lines(t, [*board.rows, *off_page], own, by_stars=by_stars)
    listed, below = lines[: len(board.rows)], lines[len(board.rows) :]
    hidden = t("A manager keeps {name} off the boards.", name=plain(asker))
    how = tries.stars_explained(t) if by_stars else tries.invitation(t)
    return panel(
        Accent.GOLD,
        text(f"## {labels.daily_board(t, period)}"),
        text(*listed) if listed else text(t("Nobody is on this board.")),
        *((divider(), text(*below)) if below else ()),
        text(
            small(hidden) if board.own_hidden else None,
            small(how),
            small(tries.next_deal(t, board.today)),
        ),
        row(tries.play_button(t)),
        board_menu(t, seasons, period),
        pager(t, period, board.page, board.pages),
    )


def post_screen(t: Translator, today: int, best: list[DailyPlace], par: int) -> Screen:
    return panel(
        Accent.GREEN,
        text(f"## {tries.title(t, today)}", tries.invitation(t)),
        row(tries.play_button(t), button(t("Today's board"), tries.ShowDailyBoard())),
        divider(),
        text(
            dotted(bold(t("Yesterday's best")), tries.par_words(t, par)),
            *_lines(t, best, None, by_stars=False),
        ),
    )


def channel_set(t: Translator, channel_id: int | None, today: int) -> Screen:
    if channel_id is None:
        return note(t("The daily post is off."))
    return note(
        t(
            "Each day, soon after {time}, I will post yesterday's best and today's deal in "
            "{channel}. After a day when nobody played, I stay quiet.",
            time=f"<t:{closes_at(today)}:t>",
            channel=f"<#{channel_id}>",
        )
    )


def _lines(
    t: Translator, places: list[DailyPlace], own: DailyPlace | None, *, by_stars: bool
) -> list[str]:
    names = names_in_list(t, (place.person for place in places))
    return [
        dotted(
            f"{medal(t, place.rank)} {bold(names[place.person.id])}" + " 👈" * (place == own),
            f"{place.total} ⭐" if by_stars else tries.signed(place.total),
            t.plural("{count} day", "{count} days", place.days) if by_stars else None,
        )
        for place in places
    ]
