"""What a night answers to its organiser."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, link, note
from bot.screens.kit.translator import Translator
from bot.screens.nights.actions import CancelNight, JoinNight, KeepOut, ListNight, StopPinging
from bot.screens.nights.words import size_and_rules, weekday_and_time
from bot.screens.table.answers import done
from bot.services.nights import weekly
from data.model.night import Attendance, Night


@dataclass(frozen=True, slots=True)
class Lacking:
    """The permissions that a night's options need, and that the bot does not have."""

    events: bool
    mentions: bool
    url: str  # grants them


def planned(t: Translator, night: Night, lacking: Lacking) -> Screen:
    words = t("Planned for {when}. I will do the rest.", when=weekday_and_time(night.starts_at))
    if night.rules.unranked:
        words += "\n⚠️ " + t("These are not the season's rules, so its games will be unranked.")
    return _summary(
        t, night, lacking, words, button(t("Sign me up"), JoinNight(night.id), Style.GREEN)
    )


def changed(t: Translator, night: Night, lacking: Lacking) -> Screen:
    lines = [
        t("The night is set for {when}.", when=weekday_and_time(night.starts_at)),
        *size_and_rules(t, night.plan, weekly=night.weekly is not None),
    ]
    if night.usual_plan != night.plan:
        usual_again = weekday_and_time(weekly.next_start(night))
        lines.append(t("After that, the usual plan is back: {when}.", when=usual_again))
    return _summary(t, night, lacking, "\n".join(filter(None, lines)))


def _summary(t: Translator, night: Night, lacking: Lacking, words: str, *own: Button) -> Screen:
    return note(
        "\n".join([words, *_remarks(t, night, lacking)]),
        *own,
        None if night.listed else button(t("Add to Events"), ListNight(night.id)),
        button(t("Stop pinging"), StopPinging(night.id)) if night.ping else None,
        link(t("Grant permissions"), lacking.url) if lacking.events or lacking.mentions else None,
    )


def _remarks(t: Translator, night: Night, lacking: Lacking) -> Iterator[str]:
    if lacking.events:
        yield "⚠️ " + t("To keep it in the server's Events, I need the Create Events permission.")
    elif night.listed:
        yield "📅 " + t("I keep it in the server's Events.")
    role = f"<@&{night.ping.role_id}>" if night.ping else None
    if lacking.mentions:
        yield "⚠️ " + t(
            "I cannot ping {role} until anyone may mention it, or I may mention all roles.",
            role=role,
        )
    elif role:
        yield "🔔 " + t("I ping {role} when a sign-up opens.", role=role)


def needs_threads(t: Translator, invite_url: str) -> Screen:
    return note(
        t(
            "A night needs these permissions for me here: Create Public Threads, and Send Messages "
            "in Threads. This link grants them, unless the channel itself denies them."
        ),
        link(t("Grant permissions"), invite_url),
    )


def started(t: Translator, night: Night) -> Screen:
    players = len(night.who(Attendance.PRESENT))
    return note(
        t.plural(
            "Starting now, with {count} player.", "Starting now, with {count} players.", players
        )
    )


def which_to_cancel(t: Translator, night: Night) -> Screen:
    return note(
        t(
            "Cancel only the night of {when}, or all of them?",
            when=weekday_and_time(night.starts_at),
        ),
        button(t("This week"), CancelNight(night.id, keep_weekly=True), Style.BLUE),
        button(t("All of them"), CancelNight(night.id, keep_weekly=False), Style.RED),
    )


def cancelled(t: Translator, night: Night, *, forfeits: bool) -> Screen:
    """The channel's notice says the rest."""
    if not night.sittings:
        return done()
    words = t("The night is cancelled. Games that were finished still count.")
    if forfeits:
        words += "\n" + t("You were playing, so your own game counts as left.")
    return note(words)


def taken_off(t: Translator, night: Night, user_id: int) -> Screen:
    return note(
        t("{name} is off the list, and may sign up again.", name=f"<@{user_id}>"),
        button(t("Keep them out"), KeepOut(night.id, user_id), Style.RED),
    )


def kept_out(t: Translator, user_id: int) -> Screen:
    return note(t("{name} cannot sign up for this night again.", name=f"<@{user_id}>"))
