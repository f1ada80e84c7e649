"""Keeping within the logins that Discord allows in a day. One too many resets the token."""

import asyncio
import logging
import math

import discord

from bot.settings import SetupProblem

log = logging.getLogger(__name__)


async def heed_limit(bot: discord.AutoShardedClient) -> None:
    """Returns once every shard may log in. One that loses its session later asks again."""
    await _wait_for_logins(bot)
    wait_for_turn, logged_in = bot.before_identify_hook, set()

    async def before_identify(shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in logged_in:
            await _wait_for_logins(bot)
        logged_in.add(shard_id)
        await wait_for_turn(shard_id, initial=initial)

    bot.before_identify_hook = before_identify  # type: ignore[method-assign]


async def _wait_for_logins(bot: discord.AutoShardedClient) -> None:
    while seconds := await seconds_to_wait(bot):
        log.warning("%s", used_up(seconds))
        await asyncio.sleep(seconds)


async def seconds_to_wait(client: discord.Client) -> int:
    """It counts the shards of every process, since they may all be about to log in."""
    recommended, _, limit = await client.http.get_bot_gateway()
    shards = client.shard_count or recommended
    if shards > limit["total"]:
        raise SetupProblem(
            f"{shards} shards need more than the day's {limit['total']} logins. "
            "Set DISCORD_SHARD_MULTIPLE, so that fewer will do."
        )
    return 0 if limit["remaining"] >= shards else limit["reset_after"] // 1000 + 1


def used_up(seconds: int) -> str:
    return (
        f"Today's logins are used up, and more would have the token reset. The bot waits "
        f"{math.ceil(seconds / 60)} min for new ones. Its log may show why it kept restarting."
    )
