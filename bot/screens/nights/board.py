"""A night's one message in the channel: first its sign-up, and then its standings."""

from collections.abc import Iterator, Sequence

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Accent, Screen, button, divider, panel, row, rows, text
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, ordinal, relative, small
from bot.screens.nights.actions import ExplainNight, FindMyTable, ShowNightStandings
from bot.screens.nights.words import (
    entrant_names,
    every_week_button,
    join_button,
    points_words,
    round_name,
    size_and_rules,
    table_name,
    unranked,
    verdict,
    weekday_and_time,
    withdraw_button,
)
from bot.services.nights import standings
from bot.services.nights.refusals import FEWEST_AT_NIGHT
from bot.services.nights.standings import NightStanding
from data.model.night import FINAL, Attendance, Night, NightEnding, Sitting, Stage

MOST_NAMES = 30
ROWS_ON_BOARD = 10
ROWS_PER_PAGE = 20


def board_screen(t: Translator, night: Night) -> Screen:
    """A night that ends before its first deal has none: one notice says all there is to say."""
    return _progress(t, night) if night.sittings else _sign_up(t, night)


def _sign_up(t: Translator, night: Night) -> Screen:
    signing_up = night.stage is Stage.SIGN_UP
    joining = join_button(t, night), every_week_button(t, night) if signing_up else None
    others = withdraw_button(t, night), button(t("How it works"), ExplainNight(night.id))
    moved = night.starts_at != night.usual_plan.starts_at
    return panel(
        Accent.GREEN if signing_up else Accent.YELLOW,
        text(
            "## " + t("Game night"),
            bold(weekday_and_time(night.starts_at)) if signing_up else None,
            stage_words(t, night),
            small(t("Moved for this week only.")) if moved and signing_up else None,
            *size_and_rules(t, night.plan, weekly=night.weekly is not None),
        ),
        divider(),
        text(*_guest_list(t, night)),
        *rows([*joining, *others], 2 if all(joining) else 3),
    )


def _guest_list(t: Translator, night: Night) -> Iterator[str | None]:
    waiting = night.waiting_list
    here = [who for who in night.who(Attendance.PRESENT) if who not in waiting]
    signed_up = [who for who in night.who(Attendance.SIGNED_UP) if who not in waiting]
    lists = {
        t("Here ({number})", number=len(here)): here,
        t("Signed up ({number})", number=len(signed_up)): signed_up,
        t("Waiting list ({number})", number=len(waiting)): waiting,
    }
    shown = entrant_names(t, night)
    for heading, user_ids in lists.items():
        names = [shown[user_id] for user_id in user_ids]
        if len(names) > MOST_NAMES:
            # Translators: Ends a list of names: “A, B and 3 more”.
            names[MOST_NAMES:] = [t("{number} more", number=len(names) - MOST_NAMES)]
        if names:
            yield f"{bold(heading)}\n{t.all_of(names)}"
    if len(night.entrants) < FEWEST_AT_NIGHT:
        yield small(
            t.plural("It takes {count} player.", "It takes {count} players.", FEWEST_AT_NIGHT)
        )
    if night.stage is Stage.SIGN_UP:
        yield small(t("I will ping you ten minutes before, to confirm."))


def stage_words(t: Translator, night: Night) -> str:
    when = relative(night.deadline)
    match night.stage:
        case Stage.SIGN_UP:
            return t("Starts {when}.", when=relative(night.starts_at))
        case Stage.CHECK_IN:
            return t("Starts {when}. Press **I'm here** to get a seat.", when=when)
        case Stage.SHORT_OF_PLAYERS:
            return t("It starts once there are enough players, or is called off {when}.", when=when)
        case Stage.SEATING if night.threads_refused:
            return "⚠️ " + t(
                "I cannot make threads. I need Create Public Threads here, and room for more "
                "active threads, or the night is called off {when}.",
                when=when,
            )
        case Stage.SEATING:
            return t("Dealing…")
        case Stage.PLAYING:
            return t("Time is up {when}.", when=when)
        case Stage.BREAK:
            coming = standings.lineup(night)
            if coming and coming.final:
                names = t.all_of(map(entrant_names(t, night).__getitem__, coming.user_ids))
                return t("The final starts {when}: {names}.", when=when, names=names)
            return t("The next round starts {when}.", when=when)
    return verdict(t, night)


def _progress(t: Translator, night: Night) -> Screen:
    order = standings.finishing_order(night)
    heading = t("Game night")
    if night.stage is Stage.PLAYING:
        heading = dotted(
            heading, round_name(t, night.round, final=bool(night.finals), rounds=night.rounds)
        )
    playing = not night.ending
    names = entrant_names(t, night)
    tables = [_table_line(t, each, names) for each in night.latest_sittings] if playing else []
    scored = any(each.closed for each in night.sittings)
    won = night.ending is NightEnding.WON
    return panel(
        Accent.GREEN if playing else Accent.GOLD if won else Accent.GREY,
        text(f"### {heading}", stage_words(t, night), unranked(t, night.plan)),
        text(*tables),
        divider() if scored else None,
        text(*_rows(t, night, order[:ROWS_ON_BOARD], first=1)) if scored else None,
        row(
            button(t("My table"), FindMyTable(night.id), Style.BLUE) if playing else None,
            button(t("Standings"), ShowNightStandings(night.id, 0)),
        ),
        row(join_button(t, night)),
        row(
            withdraw_button(t, night) if playing else None,
            button(t("How it works"), ExplainNight(night.id)),
        ),
    )


def _table_line(t: Translator, sitting: Sitting, names: dict[int, str]) -> str:
    if not sitting.closed:
        # Translators: Of a table whose game is not over.
        return dotted(f"<#{sitting.thread_id}>", t("playing"))
    name = table_name(t, sitting.number)
    if winners := standings.winners(sitting):
        return dotted(name, t("won by {names}", names=t.all_of(names[who] for who in winners)))
    return dotted(name, t("no result"))


def _rows(
    t: Translator, night: Night, order: Sequence[NightStanding], first: int, reader_id: int = 0
) -> Iterator[str]:
    finalists = {who for each in night.sittings if each.number == FINAL for who in each.user_ids}
    names = entrant_names(t, night)
    for place, each in enumerate(order, first):
        entrant = each.entrant
        name = names[entrant.id]
        yield dotted(
            f"`{place:>2}` {bold(name) if entrant.id in (reader_id, night.winner_id) else name}",
            points_words(t, each.points),
            t("finalist") if entrant.id in finalists else None,
            # Translators: Of a player who has dropped out of the night.
            None if entrant.attendance is Attendance.PRESENT else t("out"),
        )


def standings_screen(t: Translator, night: Night, page: int, reader_id: int) -> Screen:
    order = standings.finishing_order(night)
    last = max(len(order) - 1, 0) // ROWS_PER_PAGE
    page = min(max(page, 0), last)
    start = page * ROWS_PER_PAGE
    own = next((n for n, each in enumerate(order, 1) if each.entrant.id == reader_id), None)
    return panel(
        Accent.GOLD,
        text(
            "### " + t("The night's points"),
            *_rows(t, night, order[start : start + ROWS_PER_PAGE], start + 1, reader_id),
            # Translators: {place} is like “2nd”, and {players} a number.
            small(t("You are {place} of {players}.", place=ordinal(t, own), players=len(order)))
            if own
            else None,
        ),
        row(
            button(t.in_context("page", "Previous"), ShowNightStandings(night.id, page - 1))
            if page
            else None,
            button(t.in_context("page", "Next"), ShowNightStandings(night.id, page + 1))
            if page < last
            else None,
        ),
    )
