"""What a night answers to one of its players."""

from bot.screens.kit.component_types import Button
from bot.screens.kit.components import Accent, Screen, button, divider, link, note, panel, text
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import jump_url, small
from bot.screens.nights.actions import SkipWeek
from bot.screens.nights.board import stage_words
from bot.screens.nights.words import (
    every_week_button,
    join_button,
    table_name,
    verdict,
    weekday_and_time,
    withdraw_button,
)
from bot.screens.rules.explanation import brief
from bot.services.nights import guests, standings, steps
from data.model.night import Attendance, Night, Sitting, Stage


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


def own_state(
    t: Translator, night: Night, user_id: int, at: Sitting | None, *, coming: bool
) -> Screen:
    """`at` is the table where they are playing, and `coming` says that they are still in."""
    if night.ending:
        return note(verdict(t, night))
    if at:
        words = t("You are at **{table}**.", table=table_name(t, at.number))
        return note(
            words if coming else f"{words}\n{t('You will not be seated again after this game.')}",
            link(t("Go to the table"), jump_url(night.league_id.server_id, at.thread_id)),
        )
    regular, withdraw = user_id in night.regulars, withdraw_button(t, night)
    words = _wait(t, night, user_id) if coming else t("You are not in this night.")
    if regular:
        words += "\n" + t(
            "You are signed up every week, until you withdraw or miss three in a row."
        )
    to_confirm = night.stage is not Stage.SIGN_UP and user_id in night.who(Attendance.SIGNED_UP)
    return note(
        words,
        join_button(t, night) if to_confirm or not coming else None,
        None if regular else every_week_button(t, night),
        _skip(t, night, user_id) if regular and coming and not night.begun else None,
        withdraw if coming or regular else None,
    )


def left_every_week(t: Translator, before: Night, user_id: int) -> Screen:
    return note(
        t("You are no longer signed up, for this week or any other."), _skip(t, before, user_id)
    )


def _skip(t: Translator, night: Night, user_id: int) -> Button:
    return button(t("Skip this week only"), SkipWeek(night.id, list(night.regulars).index(user_id)))


def _wait(t: Translator, night: Night, user_id: int) -> str:
    if user_id in night.waiting_list and not guests.takes_latecomers(night):
        return t("You are not in this night.")
    if user_id in night.waiting_list:
        return t(
            "You are number {number} on the waiting list. I will ping you if you get a seat.",
            number=night.waiting_list.index(user_id) + 1,
        )
    if night.stage is Stage.SIGN_UP:
        return t(
            "You are signed up for {when}. I will ping you here ten minutes before, to confirm.",
            when=weekday_and_time(night.starts_at),
        )
    if user_id in night.who(Attendance.SIGNED_UP):
        return stage_words(t, night)
    if not night.sittings:
        return t("You have a seat. I will ping you at your table.")
    if guests.takes_latecomers(night):
        return t("You are in for the next round. I will ping you at your table.")
    return t("Your rounds are over. If you reach the final, I will ping you at its table.")
