"""An open vote to stop or to pause, on the table and on each hand."""

from bot.screens.kit.component_types import Row
from bot.screens.kit.components import Screen, button, note, notification, row
from bot.screens.kit.names import member_name, plain, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import small, with_reason
from bot.screens.seats.actions import AgreeToPause, AgreeToStop, DeclinePause, KeepPlaying
from data.model.table import Kind, Table
from data.model.table_parts import StopVote
from engine.view import View


def vote_buttons(t: Translator, table: Table, view: View) -> Row | None:
    """A vote to stop comes before one to pause: a full hand has room for only one."""
    if view.seat in view.knocked_out:
        return None
    if not table.votes.to_stop:
        return _pause_buttons(t, table, view)
    agreed = view.seat is not None and table.players[view.seat].user_id in table.votes.to_stop
    return row(
        None if agreed else button(t("Agree to stop"), AgreeToStop(table.id)),
        button(t("Keep playing"), KeepPlaying(table.id)),
    )


def _pause_buttons(t: Translator, table: Table, view: View) -> Row | None:
    pause = table.votes.to_pause
    if not pause:
        return None
    agree = button(t("Agree to pause"), AgreeToPause(table.id, pause.days))
    return row(
        None if view.seat in pause.wanted_by else agree,
        button(t("No pause"), DeclinePause(table.id)),
    )


def open_vote(t: Translator, table: Table) -> str | None:
    pause = table.votes.to_pause
    if pause and not table.votes.to_stop:
        return "⏸️ " + t.plural(
            "{name} asked to pause for {count} day. It takes everyone who is playing.",
            "{name} asked to pause for {count} days. It takes everyone who is playing.",
            pause.days,
            name=seat_name(t, table, pause.wanted_by[0]),
        )
    if table.votes.played_on is not None:
        return small(
            t("{name} voted to keep playing.", name=seat_name(t, table, table.votes.played_on))
        )
    if not table.votes.to_stop:
        return None
    return "✋ " + t(
        "{name} asked to stop. It takes every player: {agreed} of {players} agree.",
        name=member_name(t, table, table.votes.to_stop[0]),
        agreed=len(table.votes.to_stop),
        players=len(table.still_in),
    )


def stop_asked(t: Translator, table: Table, by: str, reason: str, vote: StopVote) -> Screen:
    name = plain(by)
    if vote is StopVote.CARRIED:
        if len(table.votes.to_stop) > 1:
            words = t("**{name}** stopped the game, and every player agreed.", name=name)
        else:
            words = t("**{name}** stopped the game.", name=name)
        return note(with_reason(t, words, reason))
    if table.kind is Kind.COMPUTER:
        words = t("**{name}** asked to give the game up, as a loss to the computers.", name=name)
    else:
        words = t("**{name}** asked to stop the game, with no result.", name=name)
    words = with_reason(t, words, reason)
    words += "\n-# " + t("That takes every player. Answer on the table or on your hand.")
    if vote is StopVote.OPENED:
        return note(words)
    others = [user_id for user_id in table.still_in if user_id not in table.votes.to_stop]
    mentions = " ".join(f"<@{user_id}>" for user_id in others)
    return notification(f"{mentions}\n{words}", mentions=others)


def vote_counted(t: Translator, table: Table) -> Screen:
    return note(
        t(
            "Your vote to stop is counted: {agreed} of {players} agree.",
            agreed=len(table.votes.to_stop),
            players=len(table.still_in),
        )
    )
