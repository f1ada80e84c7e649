"""Rematches, and telling those who would want to know that a lobby has opened.

A notice goes only to someone who has just played or has queued, and once for each game.
"""

from contextlib import suppress
from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.lobby import joining, opening
from bot.services.table import dealing
from data import replays as closed_games
from data.model.game import Game
from data.model.people import Person
from data.model.player import TableNotice, Topic
from data.model.rules import RuleSet
from data.model.table import Pace, Table

# After a game's last move, for how long its players are still thought to care.
INTEREST_SECONDS = {Pace.FAST: 3600, Pace.LIVE: 3600, Pace.SLOW: 3 * 24 * 3600}


async def rematch(context: Context, old: Table, person: Person, *, offers_alerts: bool) -> Game:
    """Opens a lobby like the last one, or joins the one that another player has just opened."""
    computers = tuple(player.computer for player in old.players if player.computer)
    plan = dealing.Plan(
        RuleSet(old.rules_name, old.rules), old.pace, computers, old.casual, old.lobby.wishes
    )
    try:
        language = context.languages.own_language_of(old)
        return await opening.open_table(
            context, old.channel, person, plan, language, offers_alerts=offers_alerts
        )
    except Refused:
        current = context.open_games.in_channel(old.channel_id)
        if current is None or current.state:
            raise
        invited = any(notice.user_id == person.id for notice in current.table.notices)
        if current.table.rules != old.rules and not invited:
            raise
    return await joining.join(context, current.table.id, person)


async def invite(context: Context, game: Game, rematch_of: Table | None = None) -> Game:
    """For a lobby that has just opened. It takes over from the last game in its channel."""
    table = game.table
    since = context.now() - max(INTEREST_SECONDS.values())
    last_id = await closed_games.latest_in_channel(
        context.db, table.league_id, table.channel_id, since
    )
    notices: list[TableNotice] = []
    barred: tuple[int, ...] = ()

    def hand_on(last: Game) -> Game:
        nonlocal barred
        old = last.table
        is_rematch = rematch_of is not None and rematch_of.id == old.id
        is_recent = context.now() < old.clock.moved_at + INTEREST_SECONDS[old.pace]
        invites_players = (
            is_rematch and not old.lobby.has_invited and table.host_id in old.people | old.queued
        )
        if is_rematch and table.host_id not in old.lobby.barred:
            barred = old.lobby.barred
        notices.extend(player.notice(Topic.LOBBY_OPEN) for player in old.lobby.queue)
        if is_recent and invites_players:
            notices.extend(
                player.notice(Topic.REMATCH)
                for player in old.people.values()
                if not player.stand_in and player.preferences.takes_invitations
            )
        if not (old.lobby.queue or invites_players):
            return last
        lobby = replace(old.lobby, queue=(), has_invited=old.lobby.has_invited or invites_players)
        return replace(last, table=replace(old, lobby=lobby, notices=()))

    def take_on(game: Game) -> Game:
        table = game.table
        if game.state or table.ending or not (notices or barred):
            return game
        lobby = replace(table.lobby, barred=barred + table.lobby.barred)
        return replace(game, table=replace(table, lobby=lobby, notices=(*table.notices, *notices)))

    if last_id:
        with suppress(Refused):  # its record is damaged
            await context.games.change(last_id, hand_on)
    return await context.games.change(table.id, take_on)
