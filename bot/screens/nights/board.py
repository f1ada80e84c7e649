"""A night's one message in the channel: first its sign-up, and then its standings."""

from collections.abc import Iterator, Sequence

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Accent, Screen, button, divider, panel, row, text
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, ordinal, relative, small
from bot.screens.nights.actions import (
    ExplainNight,
    FindMyTable,
    JoinNight,
    LeaveNight,
    ShowNightStandings,
)
from bot.screens.nights.words import (
    entrant_names,
    next_week,
    points_words,
    round_name,
    table_name,
    verdict,
    weekday_and_time,
)
from bot.screens.rules.presets import rules_name
from bot.services.nights import standings, steps
from bot.services.nights.refusals import FEWEST_AT_NIGHT
from bot.services.nights.standings import NightStanding
from data.model.night import FINAL, Attendance, Night, NightEnding, Sitting, Stage

MOST_NAMES = 30
ROWS_ON_BOARD = 10
ROWS_PER_PAGE = 20


def board_screen(t: Translator, night: Night) -> Screen:
    if night.sittings:
        return _progress(t, night)
    if night.ending:
        return panel(
            Accent.GREY, text("### " + t("Game night"), verdict(t, night), next_week(t, night))
        )
    return _sign_up(t, night)


def _sign_up(t: Translator, night: Night) -> Screen:
    signing_up = night.stage is Stage.SIGN_UP
    # Translators: {minutes} is any number, so use an abbreviation if its word would change.
    length = t.plural(
        "{count} round and a final, {minutes} minutes at most",
        "{count} rounds and a final, {minutes} minutes at most",
        night.rounds,
        minutes=steps.longest_seconds(night) // 60,
    )
    return panel(
        Accent.GREEN if signing_up else Accent.YELLOW,
        text(
            "## " + t("Game night"),
            bold(weekday_and_time(night.starts_at)) if signing_up else None,
            _state(t, night),
            small(length),
            small(
                dotted(
                    t("Crazy Eights: {rules}", rules=plain(rules_name(t, night.rule_set.name))),
                    t("Every week") if night.weekly else None,
                )
            ),
            _unranked(t, night),
        ),
        divider(),
        text(*_guest_list(t, night)),
        row(
            button(t("Sign up") if signing_up else t("I'm here"), JoinNight(night.id), Style.GREEN),
            button(t("Withdraw"), LeaveNight(night.id)),
            button(t("How it works"), ExplainNight(night.id)),
        ),
    )


def _unranked(t: Translator, night: Night) -> str | None:
    return small(t("Unranked: not this season's rules")) if night.rules.unranked else None


def _guest_list(t: Translator, night: Night) -> Iterator[str | None]:
    headings = {
        Attendance.PRESENT: t("Here ({number})", number=len(night.who(Attendance.PRESENT))),
        Attendance.SIGNED_UP: t(
            "Signed up ({number})", number=len(night.who(Attendance.SIGNED_UP))
        ),
    }
    shown = entrant_names(t, night)
    for attendance, heading in headings.items():
        names = [shown[user_id] for user_id in night.who(attendance)]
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


def _state(t: Translator, night: Night) -> str:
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
    return "\n".join(filter(None, [verdict(t, night), next_week(t, night)]))


def _progress(t: Translator, night: Night) -> Screen:
    rows = standings.finishing_order(night)
    heading = t("Game night")
    if night.stage is Stage.PLAYING:
        heading = dotted(
            heading, round_name(t, night.round, final=bool(night.finals), rounds=night.rounds)
        )
    playing = not night.ending
    names = entrant_names(t, night)
    tables = [_table_line(t, each, names) for each in night.latest_sittings] if playing else []
    scored = any(each.closed for each in night.sittings)
    join = button(t("Join the next round"), JoinNight(night.id), Style.GREEN)
    won = night.ending is NightEnding.WON
    return panel(
        Accent.GREEN if playing else Accent.GOLD if won else Accent.GREY,
        text(f"### {heading}", _state(t, night), _unranked(t, night)),
        text(*tables),
        divider() if scored else None,
        text(*_rows(t, night, rows[:ROWS_ON_BOARD], first=1)) if scored else None,
        row(
            button(t("My table"), FindMyTable(night.id), Style.BLUE) if playing else None,
            button(t("Standings"), ShowNightStandings(night.id, 0)),
        ),
        row(join if steps.takes_latecomers(night) else None),
        row(
            button(t("Withdraw"), LeaveNight(night.id)) if playing else None,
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
    t: Translator, night: Night, rows: Sequence[NightStanding], first: int, reader_id: int = 0
) -> Iterator[str]:
    finalists = {who for each in night.sittings if each.number == FINAL for who in each.user_ids}
    names = entrant_names(t, night)
    for place, each in enumerate(rows, first):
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
    rows = standings.finishing_order(night)
    last = max(len(rows) - 1, 0) // ROWS_PER_PAGE
    page = min(max(page, 0), last)
    start = page * ROWS_PER_PAGE
    own = next((n for n, each in enumerate(rows, 1) if each.entrant.id == reader_id), None)
    return panel(
        Accent.GOLD,
        text(
            "### " + t("The night's points"),
            *_rows(t, night, rows[start : start + ROWS_PER_PAGE], start + 1, reader_id),
            # Translators: {place} is like “2nd”, and {players} a number.
            small(t("You are {place} of {players}.", place=ordinal(t, own), players=len(rows)))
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
