"""The queue at a running table, answers to those who join, and where a table may open."""

from bot.screens.kit.component_types import Button
from bot.screens.kit.components import Screen, button, link, note
from bot.screens.kit.names import names_in_list
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import small
from bot.screens.lobby.actions import Join, LeaveQueue
from bot.screens.table.actions import ShowMyHand
from bot.screens.table.answers import pointing_to_table
from bot.services.lobby.estimates import for_next_round
from data.model.people import Person
from data.model.table import Table
from engine.view import View

MOST_NAMES = 3


def joined_rematch(t: Translator, url: str) -> Screen:
    return pointing_to_table(t, t("You have joined the rematch."), url)


def join_button(t: Translator, table: Table) -> Button | None:
    return None if table.night else button(t("Join"), Join(table.id))


def queue_line(t: Translator, table: Table) -> str | None:
    if not table.lobby.queue:
        return None
    if len(table.lobby.queue) > MOST_NAMES:
        waiting = len(table.lobby.queue)
        return small(
            t.plural(
                "{count} person is waiting to play.", "{count} people are waiting to play.", waiting
            )
        )
    people = (Person(user_id, p.name, p.username) for user_id, p in table.queued.items())
    names = t.all_of(names_in_list(t, people).values())
    return small(t("Waiting to play: {names}.", names=names))


def queued(t: Translator, table: Table, view: View, user_id: int) -> Screen:
    if user_id in for_next_round(table, view):
        words = t(
            "You will be dealt in at the next round, on the highest score at the table. If the "
            "match ends first, I will tell you when the next game opens."
        )
    else:
        words = t("You are in the queue for the next game. I will tell you when it opens.")
    return note(words, button(t("Leave the queue"), LeaveQueue(table.id)))


def dealt_in(t: Translator, table: Table) -> Screen:
    return note(t("You have been dealt in."), button(t("My hand"), ShowMyHand(table.id)))


def left_queue(t: Translator) -> Screen:
    return note(t("You left the queue."))


def rematch_opened(t: Translator, url: str) -> Screen:
    words = t("The rematch is open. Press **Start** there when everyone has joined.")
    return note(words, link(t("Go to the table"), url))


def joined_lobby(t: Translator, url: str) -> Screen:
    return note(t("You have joined the table."), link(t("Go to the table"), url))


def game_channels_screen(t: Translator, channel_ids: list[int]) -> Screen:
    if not channel_ids:
        return note(t("Games may start in any channel. `/league channels add:` limits them."))
    return note(
        t(
            "Games may start only in {channels}, and threads there.",
            channels=_listed(t, channel_ids),
        )
    )


def not_here(t: Translator, channel_ids: list[int]) -> Screen:
    return note(
        t(
            "On this server, games start in {channels}. `/eights solo` works anywhere.",
            channels=_listed(t, channel_ids),
        )
    )


def _listed(t: Translator, channel_ids: list[int]) -> str:
    return t.one_of(f"<#{channel_id}>" for channel_id in channel_ids)
