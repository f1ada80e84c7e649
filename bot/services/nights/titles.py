"""The places and the title of a finished night, which follow the league's corrections."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.league.corrections import VOIDS_CHANGED
from bot.services.nights import results, standings
from bot.services.table.housekeeping import TIDYING
from data.core import servers
from data.db.database import Transaction
from data.league import night_places, night_scores
from data.model.game import Game
from data.model.night import FINAL, Night, Sitting
from data.model.results import NightFinisher, NightPlace, NightScore
from data.model.table_parts import Ending
from data.model.venue import LeagueId
from engine.scoring import places


def register(context: Context) -> None:
    context.hooks[VOIDS_CHANGED].append(partial(_follow_corrections, context))
    # For those that a crash cut short, or that release 2.0.0 made.
    context.hooks[TIDYING].append(partial(_follow_corrections, context, None))


async def record(tx: Transaction, night: Night) -> None:
    rows = [
        row for row in standings.finishing_order(night) if standings.has_sat(night, row.entrant.id)
    ]
    await servers.remember(tx, night.league_id, [row.entrant.person for row in rows])
    finished = [NightPlace(row.entrant.id, n, row.points) for n, row in enumerate(rows, 1)]
    final = _deciding_final(night.sittings)
    await night_places.add(tx, night.id, final.game_id if final else None, finished)
    still_in = {row.entrant.id for row in standings.contenders(night)}
    order = [row.entrant.id for row in rows]
    await night_scores.add(tx, night.id, *_scores(night.sittings, order, still_in))


async def as_corrected(context: Context, night: Night) -> Night:
    """With whoever holds its title now as the winner."""
    for title in await night_places.titles(context.db, night.league_id) if night.ending else ():
        if title.night_id == night.id:
            return replace(night, winner_id=title.holder.id if title.holder else None)
    return night


async def _follow_corrections(context: Context, league_id: LeagueId | None) -> None:
    for night_id in await night_scores.missing(context.db):
        await _add_old_scores(context, night_id)
    for night_id in await night_scores.outdated(context.db, league_id):
        async with context.db.transaction() as tx:
            points, won = _recount(*await night_scores.take_up(tx, night_id))
            await night_scores.set_places(tx, night_id, points, won=won)


def _recount(
    finishers: Sequence[NightFinisher], scores: Sequence[NightScore]
) -> tuple[dict[int, float], bool]:
    """Everyone's points in their new order, and whether the first of them holds the title."""
    points, wins = _totals(finishers, scores)

    def finishing(each: NightFinisher) -> tuple[float, ...]:
        who = each.place_at_end
        return (0, who) if each.finalist else (1, -points[who], -wins[who], who)

    order = sorted(finishers, key=finishing)
    # The average of void games alone wins nothing.
    standing = {score.place_at_end for score in scores if not score.void}
    hopefuls = [f for f in order if f.contender and (f.finalist or f.place_at_end in standing)]
    winner = max(hopefuls, key=lambda each: points[each.place_at_end], default=None)
    order.sort(key=lambda each: each is not winner)
    return {each.place_at_end: points[each.place_at_end] for each in order}, winner is not None


def _totals(
    finishers: Sequence[NightFinisher], scores: Sequence[NightScore]
) -> tuple[dict[int, float], Counter[int]]:
    points = {each.place_at_end: 0.0 for each in finishers}
    for score in scores:
        points[score.place_at_end] += score.points_if_void if score.void else score.points
    return points, Counter(score.place_at_end for score in scores if score.won and not score.void)


def _scores(
    sittings: Sequence[Sitting], order: Sequence[int], still_in: Collection[int]
) -> tuple[list[NightFinisher], list[NightScore]]:
    place_of = {user_id: place for place, user_id in enumerate(order, 1)}
    scores = [
        NightScore(
            each.game_id,
            place_of[who],
            standings.points(replace(each, void=False), who),
            standings.points(replace(each, void=True), who),
            won=who in standings.winners(replace(each, void=False)),
            void=each.void,
        )
        for each in sittings
        for who in each.user_ids
        if each.number != FINAL and who in place_of
    ]
    final = _deciding_final(sittings)
    # After several tables the final is all that counts. At one, it only settles a shared lead.
    if final and any(each.number > 1 for each in sittings):
        still_in = ()
    finishers = [
        NightFinisher(place, final is not None and who in final.user_ids, who in still_in)
        for who, place in place_of.items()
    ]
    points, wins = _totals(finishers, scores)

    def can_win(each: NightFinisher) -> bool:
        """Whoever was ahead of the winner, and lost to them all the same, had dropped out."""
        who = each.place_at_end
        ahead = (points[who], 0 if final else wins[who]) > (points[1], 0 if final else wins[1])
        return who == 1 or (each.contender and not ahead)

    return [replace(each, contender=can_win(each)) for each in finishers], scores


def _deciding_final(sittings: Sequence[Sitting]) -> Sitting | None:
    return next((s for s in sittings if s.number == FINAL and standings.winners(s)), None)


async def _add_old_scores(context: Context, night_id: str) -> None:
    """From its games, since the night's own details may be gone."""
    sittings = _old_sittings(night_id, await night_scores.games_naming(context.db, night_id))
    last = max((each.round for each in sittings if each.number != FINAL), default=0)
    still_in = {who for each in sittings if each.round == last for who in each.user_ids}
    still_in -= {who for each in sittings if each.round >= last for who in each.leavers}
    async with context.db.transaction() as tx:
        if order := await night_scores.people_without(tx, night_id):
            await night_scores.add(tx, night_id, *_scores(sittings, order, still_in))


def _old_sittings(night_id: str, games: Sequence[Game]) -> list[Sitting]:
    """As release 2.0.0 scored them: by the cards alone."""
    sittings = []
    tables: Counter[int] = Counter()
    for game in games:
        table, dealt_by = game.table, game.table.night
        if dealt_by is None or dealt_by.id != night_id or game.state is None:
            continue
        tables[dealt_by.round] += 1
        user_ids = tuple(player.user_id or 0 for player in table.players)
        sittings.append(
            Sitting(
                dealt_by.round,
                FINAL if dealt_by.final else tables[dealt_by.round],
                table.id,
                table.channel_id,
                user_ids,
                closed=True,
                places=places(game.state) if table.ending is Ending.FINISHED else (),
                leavers=tuple(user_ids[seat] for seat in results.seats_given_up(game)),
            )
        )
    return sittings
