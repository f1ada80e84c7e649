"""What a night announces."""

from dataclasses import replace

from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, notification
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, medal, relative
from bot.screens.nights.actions import JoinNight, PlayInstead, ShowNightStandings
from bot.screens.nights.words import (
    entrant_names,
    every_week_button,
    join_button,
    round_name,
    verdict,
    weekday_and_time,
    withdraw_button,
)
from bot.screens.table.actions import ShowMyHand
from bot.services.nights import standings, weekly
from data.model.night import (
    FINAL,
    Attendance,
    Night,
    NightEnding,
    Notice,
    NoticeKind,
    Sitting,
    Stage,
)


def notice_screen(
    t: Translator, night: Night, notice: Notice, following: Night | None, role_id: int | None
) -> Screen | None:
    """None once it would no longer be true.

    `following` is next week's night, and `role_id` the role to tell of a sign-up that opens.
    """
    if notice.kind is NoticeKind.END:
        return _end(t, night, notice, following, role_id)
    if night.ending:
        return None
    if notice.kind is NoticeKind.SEATS:
        sitting = night.sittings[notice.number]
        return None if sitting.closed else _seats(t, night, sitting)
    return None if night.begun else _of_sign_up(t, night, notice, role_id)


def _of_sign_up(t: Translator, night: Night, notice: Notice, role_id: int | None) -> Screen | None:
    when, waiting = weekday_and_time(night.starts_at), night.waiting_list
    told = [who for who in notice.user_ids if night.entrant(who)]
    join, withdraw = join_button(t, night), withdraw_button(t, night)
    confirm = None if night.stage is Stage.SIGN_UP else join
    to_confirm = "\n" + _reminder(t, night) if night.stage is Stage.CHECK_IN else ""
    match notice.kind:
        case NoticeKind.OPEN if role_id:
            words = t("The sign-up is open for the game night of {when}.", when=when)
            return _with_role(notification(words, join, every_week_button(t, night)), role_id)
        case NoticeKind.DAY_BEFORE if not confirm:
            return _to(told, t("Game night is coming: {when}.", when=when), join, withdraw)
        case NoticeKind.MOVED if told:
            words = t("Game night has moved to **{when}**. You are still signed up.", when=when)
            return _to(told, words + to_confirm, confirm, withdraw)
        case NoticeKind.MOVED_FOR_GOOD if notice.user_ids and night.weekly:
            again = weekday_and_time(weekly.next_start(night))
            words = t("The weekly game night has moved. Your next one is **{when}**.", when=again)
            return _to(list(notice.user_ids), words)
        case NoticeKind.MOVED_UP if told := [who for who in told if who not in waiting]:
            words = t("You are off the waiting list for the game night of {when}.", when=when)
            return _to(told, words, confirm, withdraw)
        case NoticeKind.MOVED_DOWN if told := [who for who in told if who in waiting]:
            words = t("Game night has fewer seats now, so you are on the waiting list.")
            return _to(told, words, withdraw)
        case NoticeKind.TAKEN_OFF if notice.user_ids and not told:
            words = t("An organiser took you off the game night of {when}.", when=when)
            return _to(list(notice.user_ids), words)
        case NoticeKind.LAST_WEEK if notice.user_ids and not night.weekly:
            return _to(list(notice.user_ids), t("This night no longer repeats."))
        case NoticeKind.REMINDER if night.stage is Stage.CHECK_IN:
            told = [who for who in night.who(Attendance.SIGNED_UP) if who in told]
            return _to(told, _reminder(t, night), join) if told else None
    return None


def _to(user_ids: list[int], words: str, *buttons: Button | None) -> Screen:
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return notification(f"{words}\n{mentions}".strip(), *buttons, mentions=user_ids)


def _with_role(screen: Screen, role_id: int) -> Screen:
    return replace(screen, plain_text=f"{screen.plain_text}\n<@&{role_id}>", role_mention=role_id)


def _reminder(t: Translator, night: Night) -> str:
    words = t(
        "Game night starts {when}. Press **I'm here** to get a seat.", when=relative(night.deadline)
    )
    if night.waiting_list:
        words += " " + t("The waiting list gets only the seats that nobody claims.")
    return words


def _seats(t: Translator, night: Night, sitting: Sitting) -> Screen:
    """A mention also adds its reader to the thread."""
    name = round_name(t, sitting.round, final=sitting.number == FINAL, rounds=night.rounds)
    return _to(
        [who for who in night.who(Attendance.PRESENT) if who in sitting.user_ids],
        dotted(name, t("Your cards are dealt.")),
        button(t("My hand"), ShowMyHand(sitting.game_id), Style.BLUE),
    )


def _end(
    t: Translator, night: Night, notice: Notice, following: Night | None, role_id: int | None
) -> Screen:
    """It also opens next week's sign-up, so that the two cannot be mixed up."""
    lines, offer = [verdict(t, night)], None
    if night.winner_id is not None:
        for place, each in enumerate(standings.finishing_order(night)[1:3], 2):
            lines.append(f"{medal(t, place)} {entrant_names(t, night)[each.entrant.id]}")
        offer = button(t("Standings"), ShowNightStandings(night.id, 0))
    elif night.ending is NightEnding.TOO_FEW and weekly.has_enough_for_a_table(night):
        lines.append(t("There are enough of you for an ordinary table."))
        offer = button(t("Play now"), PlayInstead(night.id), Style.GREEN)
    if following:
        lines.append(bold(t("The next night: {when}", when=weekday_and_time(following.starts_at))))
    elif night.ending is NightEnding.TOO_FEW and night.weekly and not night.next_at:
        lines.append(t("Too few have come for some weeks, so it no longer repeats."))
    # Translators: Signs up for next week's night, below the news of this week's.
    sign_up = button(t("Sign up for the next"), JoinNight(following.id)) if following else None
    screen = _to(list(notice.user_ids), "\n".join(lines), offer, sign_up)
    # Very many mentions take several messages.
    is_last = notice.number == night.mentions_made
    return _with_role(screen, role_id) if following and role_id and is_last else screen
