"""What a night announces, and what it answers to one person."""

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import (
    Accent,
    Screen,
    button,
    divider,
    link,
    note,
    notification,
    panel,
    text,
)
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, jump_url, medal, relative, small
from bot.screens.nights.actions import JoinNight, LeaveNight, ShowNightStandings
from bot.screens.nights.words import (
    entrant_names,
    next_week,
    round_name,
    table_name,
    verdict,
    weekday_and_time,
)
from bot.screens.rules.explanation import brief
from bot.screens.table.actions import ShowMyHand
from bot.services.nights import standings, steps
from data.model.night import FINAL, Attendance, Night, Notice, NoticeKind, Sitting, Stage


def notice_screen(t: Translator, night: Night, notice: Notice) -> Screen | None:
    """None once it would no longer be true."""
    match notice.kind:
        case NoticeKind.REMINDER:
            waiting = [who for who in night.who(Attendance.SIGNED_UP) if who in notice.user_ids]
            return (
                _reminder(t, night, waiting) if waiting and night.stage is Stage.CHECK_IN else None
            )
        case NoticeKind.SEATS:
            sitting = night.sittings[notice.number]
            return None if sitting.closed or night.ending else _seats(t, night, sitting)
    return _end(t, night)


def _mentions(user_ids: list[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def _reminder(t: Translator, night: Night, user_ids: list[int]) -> Screen:
    words = t(
        "Game night starts {when}. Press **I'm here** to get a seat.", when=relative(night.deadline)
    )
    return notification(
        f"{words}\n{_mentions(user_ids)}",
        button(t("I'm here"), JoinNight(night.id), Style.GREEN),
        mentions=user_ids,
    )


def _seats(t: Translator, night: Night, sitting: Sitting) -> Screen:
    """A mention also adds its reader to the thread."""
    name = round_name(t, sitting.round, final=sitting.number == FINAL, rounds=night.rounds)
    seated = [who for who in night.who(Attendance.PRESENT) if who in sitting.user_ids]
    return notification(
        dotted(name, t("Your cards are dealt.")) + f"\n{_mentions(seated)}",
        button(t("My hand"), ShowMyHand(sitting.game_id), Style.BLUE),
        mentions=seated,
    )


def _end(t: Translator, night: Night) -> Screen:
    lines: list[str | None] = [verdict(t, night)]
    if night.winner_id is None:
        return notification("\n".join(filter(None, [*lines, next_week(t, night)])))
    for place, each in enumerate(standings.finishing_order(night)[1:3], 2):
        lines.append(f"{medal(t, place)} {entrant_names(t, night)[each.entrant.id]}")
    return notification(
        "\n".join(filter(None, [*lines, next_week(t, night)])),
        button(t("Standings"), ShowNightStandings(night.id, 0)),
    )


def explanation(t: Translator, night: Night) -> Screen:
    rules = night.rule_set.rules
    return panel(
        Accent.GREEN,
        text(
            "### " + t("How the night works"),
            t("Each round seats you at random at a table of three to five. Your hand comes by DM."),
        ),
        divider(),
        text(
            # Translators: {win} is 12.
            t(
                "First place earns **{win} points** and last earns none, in even steps. The best "
                "four play a final, and its winner wins the night.",
                win=standings.WIN,
            ),
            small(t("Ties go by wins, then by your opponents' average points, then by chance.")),
            small(t("A night at one table has a final only if the lead is shared.")),
            small(t("If only two players are left, they play it out.")),
        ),
        divider(),
        text(
            t.plural(
                "A round lasts up to **{count} minute**. Then the computer plays every hand to "
                "the end, so stalling gains nothing.",
                "A round lasts up to **{count} minutes**. Then the computer plays every hand to "
                "the end, so stalling gains nothing.",
                steps.round_seconds(rules) // 60,
            ),
            small(t("Leave or time out of a game and you are out, until you join again.")),
        ),
        divider(),
        text(brief(t, rules)),
    )


def planned(t: Translator, night: Night) -> Screen:
    words = t("Planned for {when}. I will do the rest.", when=weekday_and_time(night.starts_at))
    if night.rules.unranked:
        words += "\n⚠️ " + t("These are not the season's rules, so its games will be unranked.")
    return note(words, button(t("Sign me up"), JoinNight(night.id), Style.GREEN))


def needs_threads(t: Translator, invite_url: str) -> Screen:
    return note(
        t(
            "A night needs these permissions for me here: Create Public Threads, and Send Messages "
            "in Threads. This link grants them, unless the channel itself denies them."
        ),
        link(t("Grant permissions"), invite_url),
    )


def own_state(t: Translator, night: Night, at: Sitting | None, *, coming: bool) -> Screen:
    """`at` is the table where they are playing, and `coming` says that they are still in."""
    if night.ending:
        return note(verdict(t, night))
    join = button(t("Join the next round"), JoinNight(night.id), Style.GREEN)
    if at:
        words = t("You are at **{table}**.", table=table_name(t, at.number))
        return note(
            words if coming else f"{words}\n{t('You will not be seated again after this game.')}",
            link(t("Go to the table"), jump_url(night.league_id.server_id, at.thread_id)),
        )
    if not coming:
        if not night.begun:
            join = button(t("Sign up"), JoinNight(night.id), Style.GREEN)
        return note(
            t("You are not in this night."), join if steps.takes_latecomers(night) else None
        )
    return note(_wait(t, night), button(t("Withdraw"), LeaveNight(night.id)))


def _wait(t: Translator, night: Night) -> str:
    if night.stage is Stage.SIGN_UP:
        return t("You are signed up. I will ping you here ten minutes before, to confirm.")
    if not night.sittings:
        return t("You have a seat. I will ping you at your table.")
    if steps.takes_latecomers(night):
        return t("You are in for the next round. I will ping you at your table.")
    return t("Your rounds are over. If you reach the final, I will ping you at its table.")


def started(t: Translator, night: Night) -> Screen:
    players = len(night.who(Attendance.PRESENT))
    return note(
        t.plural(
            "Starting now, with {count} player.", "Starting now, with {count} players.", players
        )
    )


def cancelled(t: Translator, night: Night, *, forfeits: bool) -> Screen:
    lines = [
        t("The night is cancelled. Games that were finished still count."),
        t("You were playing, so your own game counts as left.") if forfeits else None,
        next_week(t, night),
    ]
    return note("\n".join(filter(None, lines)))
