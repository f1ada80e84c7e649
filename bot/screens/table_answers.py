"""Short answers to commands about a table."""

from bot.screens.components import Screen, link, note, notification
from bot.screens.names import plain
from bot.screens.translator import Translator
from bot.screens.words import with_reason
from bot.services.stop_votes import Vote
from data.game_table import Kind, Table


def pointing_to_table(t: Translator, words: str, url: str) -> Screen:
    return note(words, link(t("Go to the table"), url))


def joined_rematch(t: Translator, url: str) -> Screen:
    return pointing_to_table(t, t("You have joined the rematch."), url)


def just_posted(t: Translator, url: str) -> Screen:
    return pointing_to_table(t, t("The table was posted only a moment ago."), url)


def done() -> Screen:
    return note("✅")


def left(t: Translator, dealt: bool, went_out: bool) -> Screen:
    if went_out:
        return note(t("You left the game, and keep your place."))
    if dealt:
        return note(t("You left the game, and are placed behind everyone who was still in it."))
    return note(t("You left the lobby."))


def removed(t: Translator, by: str, player: str, reason: str) -> Screen:
    words = t(
        "**{name}** removed **{player}** from the table.", name=plain(by), player=plain(player)
    )
    return note(with_reason(t, words, reason))


def closed_lobby(t: Translator, by: str, reason: str) -> Screen:
    return note(with_reason(t, t("**{name}** closed the lobby.", name=plain(by)), reason))


def stop_asked(t: Translator, table: Table, by: str, reason: str, vote: Vote) -> Screen:
    name = plain(by)
    if vote is Vote.CARRIED:
        if len(table.stop_votes) > 1:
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
    if vote is Vote.OPENED:
        return note(words)
    others = [user_id for user_id in table.people if user_id not in table.stop_votes]
    mentions = " ".join(f"<@{user_id}>" for user_id in others)
    return notification(f"{mentions}\n{words}", mentions=others)


def vote_counted(t: Translator, table: Table) -> Screen:
    return note(
        t(
            "Your vote to stop is counted: {agreed} of {players} agree.",
            agreed=len(table.stop_votes),
            players=len(table.people),
        )
    )
