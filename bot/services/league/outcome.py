"""What a closed game means for the league."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.league import updates
from bot.services.league.points import Finish
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.table.visible_game import final_places, walked_out_too_soon
from data.core import servers
from data.db.database import Transaction
from data.league import log as league_log
from data.league import members
from data.model.game import Game
from data.model.league import Entry, EntryKind
from data.model.people import Person
from data.model.player import Player
from data.model.results import Place, Result
from data.model.table import Kind, Table
from data.model.table_parts import Ending


def register(context: Context) -> None:
    context.hooks[GAME_CLOSING].append(_record)
    context.hooks[REPLACING_PERSON].append(members.replace_person)


def result_of(game: Game, now: float) -> Result | None:
    """A game that was cut short counts only for those who gave it up or had already gone out."""
    table, state = game.table, game.state
    if state is None or not table.ending or table.ending in (Ending.FAULT, Ending.RESTORED):
        return None
    if table.daily:  # a second account can scout its cards
        return None
    everyone = final_places(table, state)
    was_played = not walked_out_too_soon(table, state)
    partners, people = table.rules.partners, []
    for seat, (player, place) in enumerate(zip(table.players, everyone, strict=True)):
        if player.user_id is None:
            continue
        # Whoever has gone out, or is knocked out, may leave while the others play on.
        may_leave = seat in state.placed and not table.left_partner(seat)
        lost = not may_leave and bool(player.departure or _gave_up(table, player))
        excused = player.mostly_absent and not table.placed_as_absent(seat)  # by a walk-out
        finished = table.ending is Ending.FINISHED and was_played
        placed = seat in state.finishers or (finished and not (lost or excused))
        scores = placed and not player.mostly_absent
        # A pair's place is the partner's alone, if one of the two left it or was mostly away.
        is_last = (
            (lost or table.placed_as_absent(seat)) if partners else lost and not player.departure
        )
        people.append(
            Place(
                user_id=player.user_id,
                place=len(everyone) if is_last else place,
                points=Finish.of(seat, everyone, partners=partners).points(table.stakes.weight)
                if scores
                else 0,
                won=scores and place == 1,
                left_early=lost,
                counts=placed or lost,
                played=float(was_played),
                present=float(not player.mostly_absent),
                pair=1 + table.side(seat)[0] if partners else 0,
            )
        )
    if not any(person.counts for person in people):
        return None
    return Result(
        game_id=table.id,
        league_id=table.league_id,
        finished_at=now,
        kind=table.kind,
        rules_name=table.rules_name,
        rules=table.rules,
        ending=table.ending,
        weight=table.stakes.weight,
        players=len(everyone),
        places=tuple(people),
        crowded=table.stakes.crowded,
        difficulty=table.hardest_computer,
    )


def _gave_up(table: Table, player: Player) -> bool:
    """A stop is free only where every opponent agreed to it, which no computer does."""
    stoppers = (*table.votes.to_stop, table.stopped_by.id) if table.stopped_by else ()
    stopped = table.kind is Kind.COMPUTER and player.user_id in stoppers
    return stopped or table.ending is Ending.ABANDONED


async def _record(tx: Transaction, game: Game, now: float) -> Game:
    table = game.table
    if game.state and table.stopped_by and table.votes.to_stop:
        entry = Entry(now, EntryKind.STOPPED_BY_VOTE, table.stopped_by, table.id)
        await league_log.add(tx, table.league_id, entry)
    result = result_of(game, now)
    if result is None or table.closing is None:
        return game
    people = [Person(p.user_id, p.name, p.username) for p in table.players if p.user_id is not None]
    await servers.remember(tx, table.league_id, people)
    return game.having(replace(table.closing, gains=await updates.record(tx, result)))
