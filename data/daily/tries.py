"""Each day's deal, and who has had their try at it."""

import hashlib
from dataclasses import dataclass, field

from data.core import uptime
from data.db.database import Sql, Transaction
from data.model.daily import DailyTry, day_at

_BATCH = 200


@dataclass(frozen=True, slots=True)
class Deal:
    day: int
    seed: str = field(repr=False)
    par: int

    def mark_of(self, user_id: int) -> str:
        """Too short to be turned back into the id. A stranger has it one time in four billion."""
        return hashlib.sha256(f"{self.seed} try {user_id}".encode()).hexdigest()[:8]


async def deal_of(sql: Sql, day: int) -> Deal | None:
    rows = await sql.rows("SELECT seed, par FROM daily_deals WHERE day = ?", day)
    return Deal(day, *rows[0]) if rows else None


async def offer_deal(sql: Sql, deal: Deal) -> None:
    """The first that any process offers for a day stands."""
    await sql.run(
        "INSERT INTO daily_deals (day, seed, par) VALUES (?, ?, ?) ON CONFLICT (day) DO NOTHING",
        deal.day,
        deal.seed,
        deal.par,
    )


async def find(sql: Sql, user_id: int, day: int) -> DailyTry | None:
    rows = await sql.rows(
        "SELECT par, streak, score, stars FROM daily_tries JOIN daily_deals USING (day)"
        " WHERE user_id = ? AND day = ?",
        user_id,
        day,
    )
    return DailyTry(day, *rows[0]) if rows else None


async def open_game_of(sql: Sql, user_id: int, from_day: int) -> str | None:
    rows = await sql.rows(
        "SELECT g.id FROM daily_tries t JOIN games g ON g.id = t.game_id"
        " WHERE t.user_id = ? AND t.day >= ? AND g.status = 'open'",
        user_id,
        from_day,
    )
    return rows[0][0] if rows else None


async def last_scored(sql: Sql, user_id: int, up_to: int) -> tuple[int, str] | None:
    """The day and the game of their latest finished try, up to that day."""
    rows = await sql.rows(
        "SELECT day, game_id FROM daily_tries WHERE user_id = ? AND day <= ? AND score IS NOT NULL"
        " ORDER BY day DESC LIMIT 1",
        user_id,
        up_to,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def any_open(sql: Sql, day: int) -> bool:
    """On any process."""
    return bool(
        await sql.rows(
            "SELECT 1 FROM daily_tries t JOIN games g ON g.id = t.game_id"
            " WHERE t.day = ? AND t.score IS NULL AND g.status = 'open' LIMIT 1",
            day,
        )
    )


async def streak_of(sql: Sql, user_id: int, today: int) -> int:
    rows = await sql.rows(
        "SELECT streak FROM daily_tries WHERE user_id = ? AND day >= ? ORDER BY day DESC LIMIT 1",
        user_id,
        await _last_day_up(sql, before=today),
    )
    return rows[0][0] if rows else 0


async def _last_day_up(sql: Sql, before: int) -> int:
    """Nobody misses a day for the whole of which the bot was down."""
    stretches = await uptime.load(sql)
    if all(day_at(began) < before for began in stretches):  # the last is still going on
        return before - 1
    ends = [day_at(ended) for began, ended in stretches.items() if day_at(began) < before]
    return min(max(ends, default=before), before - 1)


async def add(tx: Transaction, user_id: int, begun: DailyTry, game_id: str) -> bool:
    """False if they have one for that day."""
    return bool(
        await tx.run(
            "INSERT INTO daily_tries (user_id, day, game_id, streak) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id, day) DO NOTHING",
            user_id,
            begun.day,
            game_id,
            begun.streak,
        )
    )


async def save(tx: Transaction, user_id: int, ended: DailyTry) -> None:
    await tx.run(
        "UPDATE daily_tries SET streak = ?, score = ?, stars = ? WHERE user_id = ? AND day = ?",
        ended.streak,
        ended.score,
        ended.stars,
        user_id,
        ended.day,
    )


async def is_marked(sql: Sql, deal: Deal, user_id: int) -> bool:
    query = "SELECT 1 FROM daily_marks WHERE day = ? AND mark = ?"
    return bool(await sql.rows(query, deal.day, deal.mark_of(user_id)))


async def forget(tx: Transaction, user_id: int, today: int) -> None:
    """Their places on the boards go too, since nobody else's stars rest on them."""
    if (deal := await deal_of(tx, today)) and await find(tx, user_id, today):
        await tx.run(
            "INSERT INTO daily_marks (day, mark) VALUES (?, ?) ON CONFLICT (day, mark) DO NOTHING",
            today,
            deal.mark_of(user_id),
        )
    await tx.run("DELETE FROM daily_tries WHERE user_id = ?", user_id)


async def delete_marks_before(sql: Sql, day: int) -> None:
    await sql.run("DELETE FROM daily_marks WHERE day < ?", day)


async def delete_before(sql: Sql, day: int) -> None:
    """In small steps, so that moves get their turn at the database."""
    while await sql.run(
        "DELETE FROM daily_tries WHERE (user_id, day) IN"
        f" (SELECT user_id, day FROM daily_tries WHERE day < ? LIMIT {_BATCH})",
        day,
    ):
        pass
    await sql.run("DELETE FROM daily_deals WHERE day < ?", day)
