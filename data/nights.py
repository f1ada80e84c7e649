"""Queries on game nights."""

import logging
from dataclasses import replace

from data.db.database import Sql, Transaction
from data.model.night import Night
from data.model.night_draft import NightDraft
from data.model.venue import LeagueId
from data.stored.codec import NIGHT, NIGHT_DRAFT

log = logging.getLogger(__name__)


def parse(snapshot: str, board_id: int) -> Night:
    """The board's id has a column of its own, so that `adopt` can clear it."""
    return replace(NIGHT.parse(snapshot), board_id=board_id)


async def add(sql: Sql, night: Night) -> bool:
    """False if the channel already has a night, or the id is taken."""
    return bool(
        await sql.run(
            "INSERT INTO nights (id, guild_id, channel_id, status, board_id, snapshot)"
            " VALUES (?, ?, ?, 'open', 0, ?) ON CONFLICT DO NOTHING",
            night.id,
            night.league_id,
            night.channel_id,
            NIGHT.dump(night),
        )
    )


async def save(sql: Sql, night: Night) -> None:
    await sql.run(
        "UPDATE nights SET status = ?, board_id = ?, ended_at = ?, snapshot = ? WHERE id = ?",
        "settled" if night.settled else "ending" if night.ending else "open",
        night.board_id,
        night.deadline if night.ending else None,
        NIGHT.dump(night),
        night.id,
    )


async def load(sql: Sql, night_id: str) -> Night | None:
    """Tables that the league has struck out are marked as void."""
    found = await _select(sql, "id = ?", night_id)
    if not found or not found[0].sittings:
        return next(iter(found), None)
    night = found[0]
    marks = ", ".join("?" * len(night.sittings))
    void = await sql.rows(
        f"SELECT game_id FROM results WHERE void = 1 AND game_id IN ({marks})",
        *(each.game_id for each in night.sittings),
    )
    sittings = tuple(replace(each, void=(each.game_id,) in void) for each in night.sittings)
    return replace(night, sittings=sittings)


async def unsettled(tx: Transaction) -> list[Night]:
    """One that cannot be read is emptied, so that it neither blocks a channel nor keeps names."""
    readable = await _select(tx, "status IN ('open', 'ending')")
    every = await tx.rows(
        f"SELECT id FROM nights WHERE status IN ('open', 'ending') AND {tx.part.owns()}"
    )
    for night_id in {night_id for (night_id,) in every} - {night.id for night in readable}:
        log.error("night %s: cannot be read, so it is dropped", night_id)
        await tx.run("UPDATE nights SET status = 'settled', snapshot = '' WHERE id = ?", night_id)
    return readable


async def open_in(sql: Sql, league_id: LeagueId) -> list[Night]:
    return await _select(sql, "guild_id = ? AND status = 'open'", league_id)


async def naming(sql: Sql, user_id: int) -> list[Night]:
    return await _select(sql, "snapshot != '' AND snapshot LIKE ?", f"%{user_id}%")


async def _select(sql: Sql, condition: str, *values: object) -> list[Night]:
    found = []
    query = f"SELECT snapshot, board_id FROM nights WHERE {condition} AND {sql.part.owns()}"
    for row in await sql.rows(query, *values):
        try:
            found.append(parse(*row))
        except ValueError:
            continue
    return found


async def replace_person(sql: Sql, user_id: int, alias: int) -> None:
    await sql.run(
        "UPDATE night_places SET user_id = ?"
        f" WHERE user_id = ? AND {sql.part.owns_row('nights', 'night_id')}",
        alias,
        user_id,
    )


async def drop_details(sql: Sql, ended_before: float) -> None:
    """Only the places are kept for good."""
    await sql.run(
        "UPDATE nights SET snapshot = '' WHERE status = 'settled' AND snapshot != ''"
        f" AND ended_at < ? AND {sql.part.owns()}",
        ended_before,
    )


async def had_earlier(sql: Sql, night: Night) -> bool:
    """Whether its channel has had another night."""
    return bool(
        await sql.rows(
            "SELECT 1 FROM nights WHERE guild_id = ? AND channel_id = ? AND id != ? LIMIT 1",
            night.league_id,
            night.channel_id,
            night.id,
        )
    )


async def save_draft(sql: Sql, league_id: LeagueId, draft: NightDraft, now: float) -> None:
    await sql.run(
        "INSERT INTO night_drafts (id, guild_id, saved_at, snapshot) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE"
        " SET saved_at = excluded.saved_at, snapshot = excluded.snapshot",
        draft.id,
        league_id,
        now,
        NIGHT_DRAFT.dump(draft),
    )


async def load_draft(sql: Sql, league_id: LeagueId, draft_id: str) -> NightDraft | None:
    query = "SELECT snapshot FROM night_drafts WHERE id = ? AND guild_id = ?"
    rows = await sql.rows(query, draft_id, league_id)
    return NIGHT_DRAFT.parse(rows[0][0]) if rows else None


async def drop_draft(sql: Sql, draft_id: str) -> None:
    await sql.run("DELETE FROM night_drafts WHERE id = ?", draft_id)


async def drop_drafts(sql: Sql, saved_before: float) -> None:
    await sql.run(
        f"DELETE FROM night_drafts WHERE saved_at < ? AND {sql.part.owns()}", saved_before
    )
