"""Dealing a round of a night."""

from collections.abc import Mapping

from bot.services.core.context import Context
from bot.services.nights import seating, standings, steps
from bot.services.nights.store import NightStore
from bot.services.people import preferences
from bot.services.table import dealing
from bot.services.table import steps as game_steps
from bot.services.table.dealing import new_id
from data import nights
from data.model.game import Game
from data.model.night import FINAL, Attendance, Night, NightTable, Sitting, Stage
from data.model.player import Player
from data.model.table import Pace, Table
from data.model.venue import Channel
from engine.dealing import new_game
from engine.shuffle import seal


async def deal(context: Context, night_id: str, threads: Mapping[int, Channel]) -> bool:
    """The whole round in one commit. False if it needs another try, with other threads or people.

    The limits on tables do not apply, or anyone could stop a night by opening lobbies.
    """
    # Read beforehand, since every move on every server waits while the transaction is open.
    expected = await context[NightStore].get(night_id)
    players = {
        each.id: await preferences.player_for(context, each.person)
        for each in expected.entrants
        if each.attendance is Attendance.PRESENT
    }
    async with context.locks.seating, context.db.transaction() as tx:
        night = await nights.load(tx, night_id)
        if night is None or night.stage is not Stage.SEATING:
            return True
        lineup, now = standings.lineup(night), context.now()
        if lineup is None:  # too many have withdrawn meanwhile
            await context[NightStore].change_in(
                tx, night_id, lambda n: steps.go_on(n, n.stage, now)
            )
            return True
        free = {n for n, thread in threads.items() if not context.open_games.in_channel(thread.id)}
        if not (free.issuperset(lineup.table_numbers) and players.keys() >= set(lineup.user_ids)):
            return False
        earlier = [each.user_ids for each in night.sittings]
        seed, round_ = f"{night.seed} round {night.round}", night.round + 1
        groups = [lineup.user_ids] if lineup.final else seating.seat(lineup.user_ids, earlier, seed)
        games, sittings = [], []
        for number, user_ids in zip(lineup.table_numbers, groups, strict=True):
            thread, seated = threads[number], tuple(players[each] for each in user_ids)
            games.append(_game(night, number, thread, seated, now))
            sittings.append(Sitting(round_, number, games[-1].table.id, thread.id, tuple(user_ids)))
        await context.games.add_in(tx, games)
        await context[NightStore].change_in(tx, night_id, lambda n: steps.dealt(n, sittings, now))
    return True


def _game(
    night: Night, number: int, thread: Channel, players: tuple[Player, ...], now: float
) -> Game:
    rules, seed = night.rule_set.rules, dealing.new_seed()
    ends_at = now + steps.round_seconds(rules)
    state, events = new_game(rules, len(players), seed)
    table = Table(
        id=new_id(),
        league_id=night.league_id,
        channel_id=thread.id,
        channel_name=thread.name,
        host_id=players[0].user_id or 0,
        players=players,
        rules=rules,
        rules_name=night.rule_set.name,
        pace=Pace.LIVE,
        seal=seal(seed),
        season_rules=night.rules.season_rules,
        night=NightTable(night.id, night.channel_id, night.round + 1, number == FINAL, ends_at),
    )
    return game_steps.restart_clock(Game(table, seed, state, tuple(events)), now)
