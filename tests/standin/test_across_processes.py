"""What crosses servers, when two processes divide them."""

import asyncio
import signal

from discord import Permissions

from bot.services.limits import TABLES_PER_PERSON
from tests import reading
from tests.standin import models
from tests.standin.players import Players
from tests.standin.portal import DiscordWithPortal
from tests.standin.process import until
from tests.standin.processes import running_processes


class Visitor:
    """One person, who goes by the private answers that they get."""

    def __init__(self, discord, person):
        self.discord, self.person = discord, person

    async def _shown(self, interaction):
        await until(lambda: interaction.original and interaction.original.components)
        await asyncio.sleep(0.11)  # the limit on each person's clicks
        return interaction.original

    async def command(self, channel, words, **options):
        return await self._shown(await self.discord.command(self.person, channel, words, **options))

    async def click(self, message, custom_id, choice=None):
        return await self._shown(await self.discord.click(self.person, message, custom_id, choice))

    async def press(self, message, label):
        return await self.click(message, reading.lit(message.components)[label]["custom_id"])


def words(message):
    return reading.words(message.components)


async def one_solo_game_is_reached_from_anywhere(bots, visitor, one, other):
    await visitor.command(one, "eights solo")
    [game] = bots.games()
    assert game.table.id in str((await visitor.command(other, "eights solo")).components)
    await visitor.press(
        await visitor.command(other, "eights solo", computers=1), "Give up and start"
    )
    [new] = await until(lambda: bots.games("status = 'open' AND id != ?", game.table.id))
    assert (game.table.guild_id, new.table.guild_id) == (one.guild_id, other.guild_id)
    assert len(bots.games("status = 'open'")) == 1
    assert new.table.id in str((await visitor.command(visitor.person.dm, "eights hand")).components)


async def a_chat_belongs_to_the_first_process(bots, visitor, monkeypatch):
    """On a server of the second's shard that has not added the bot."""
    discord, as_usual = bots.discord, models.Interaction.json
    chat = discord.channel(discord.guild(1))
    discord.gateway.guild_ids.remove(chat.guild_id)
    installed = {"authorizing_integration_owners": {"1": str(visitor.person.id)}, "context": 0}
    with monkeypatch.context() as patch:
        patch.setattr(models.Interaction, "json", lambda self: as_usual(self) | installed)
        patch.setattr(models, "MEMBER_PERMISSIONS", str(Permissions.all().value))
        await visitor.command(chat, "eights start")
        assert f"lobby opened in channel {chat.id}" in bots.owner(0).log
        await visitor.command(chat, "eights leave")  # this seat, and not their solo game
        assert not bots.games("status = 'open' AND channel_id = ?", chat.id)


async def preferences_and_absence_reach_every_table(bots, visitor, groups):
    def seats():
        tables = (game.table for game in bots.games("status = 'open' AND channel_id != 0"))
        return [table.people[visitor.person.id] for table in tables]

    menus = await visitor.command(groups[0].channel, "eights preferences")
    await visitor.click(menus, "prefer:reminders", "off")
    await until(lambda: [seat.preferences.reminders for seat in seats()] == ["off"] * 2)
    assert "at 2 tables" in words(await visitor.command(visitor.person.dm, "eights away"))
    assert all(seat.stand_in for seat in seats())


async def the_limit_on_tables_counts_them_all(discord, visitor, groups):
    for number in range(TABLES_PER_PERSON - len(groups) + 1):
        channel = discord.channel(groups[number % 2].channel.guild_id)
        refused = "which is the limit" in words(await visitor.command(channel, "eights start"))
        assert refused == (number == TABLES_PER_PERSON - len(groups))


def traces_of(bots, person):
    tables = bots.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
    has = "SELECT 1 FROM {} t WHERE CAST(t AS TEXT) LIKE ?"
    return {name for (name,) in tables if bots.query(has.format(name), f"%{person.id}%")}


async def test_one_person_on_the_servers_of_two_processes(tmp_path, url, monkeypatch):
    async with DiscordWithPortal(shards=2, route_calls=1000, per_second=200) as discord:
        groups = [Players(discord, discord.guild(shard), size=3) for shard in (0, 1)]
        first, second = (discord.channel(group.channel.guild_id) for group in groups)
        visitor = Visitor(discord, groups[0].people[1])
        missing = next(iter(discord.emojis))
        del discord.emojis[missing]
        async with running_processes(discord, tmp_path, url, 2) as bots:
            uploaded = await until(lambda: discord.emojis.get(missing))
            await one_solo_game_is_reached_from_anywhere(bots, visitor, first, second)
            await a_chat_belongs_to_the_first_process(bots, visitor, monkeypatch)
            groups[1].people[1] = visitor.person
            for group in groups:
                await group.deal(pace="slow")
            await preferences_and_absence_reach_every_table(bots, visitor, groups)
            await the_limit_on_tables_counts_them_all(discord, visitor, groups)

            # An upgrade. The new process must not take the other's servers for lost.
            still_open, old = len(bots.games("status = 'open'")), bots.owner(1)
            asked = await visitor.command(first, "eights forget-me")
            old.process.send_signal(signal.SIGTERM)
            assert await old.process.wait() == 0
            await visitor.press(asked, "Forget me")
            await until(lambda: any("Try again" in words(m) for m in first.messages.values()))
            new = await bots.add()
            await until(lambda: "Ready on" in new.log, 90)
            assert {"games", "members", "preferences"} <= traces_of(bots, visitor.person)
            assert len(bots.games("status = 'open'")) == still_open
            assert bots.query("SELECT 1 FROM servers WHERE removed_at IS NOT NULL") == []

            await visitor.press(asked, "Forget me")
            await until(lambda: not traces_of(bots, visitor.person))
            assert bots.log.count("Slash commands synced") == 1
            assert discord.emojis[missing] == uploaded
            assert bots.log.count("ERROR") == 1, "only that the other process did not answer"
