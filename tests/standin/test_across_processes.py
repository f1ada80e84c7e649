"""What crosses servers, when two processes divide them."""

import asyncio
import signal

from discord import Permissions

from bot.services.lobby.refusals import TABLES_PER_PERSON
from tests import reading
from tests.standin import models
from tests.standin.checks import accepted_moves, assert_no_answered_move_is_lost, stored
from tests.standin.guests import Guests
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
    assert (game.table.league_id, new.table.league_id) == (one.guild_id, other.guild_id)
    assert len(bots.games("status = 'open'")) == 1
    assert new.table.id in str((await visitor.command(visitor.person.dm, "eights hand")).components)


async def one_daily_try_is_reached_from_anywhere(bots, visitor, one, other):
    """Beside their solo game, which is the second's, once its computer has stopped moving."""
    await until(lambda: bots.games("status = 'open'")[0].state.turn.seat == 0)
    await visitor.command(one, "eights daily")
    [game] = [each for each in bots.games() if each.table.daily]
    for command in ("eights daily", "eights hand"):
        hand = await visitor.command(other, command)
        assert game.table.id in str((await visitor.press(hand, "Refresh")).components)
    question = await visitor.command(other, "eights leave")
    assert "daily deal" in words(question)
    await visitor.press(question, "Give up")
    assert "no score" in words(await visitor.command(other, "eights daily"))
    racer = bots.discord.user("Racer")
    hands = await asyncio.gather(
        *(Visitor(bots.discord, racer).command(each, "eights daily") for each in (one, other))
    )
    [raced] = [g for g in bots.games() if g.table.daily and g.table.host_id == racer.id]
    assert raced.seed == game.seed
    assert all(raced.table.id in str(hand.components) for hand in hands)


async def a_solo_choice_and_an_alert_cross_processes(bots, visitor, one, other):
    """Their solo game is the second's, against one computer."""

    def computers():
        [game] = [each for each in bots.games("status = 'open'") if not each.table.daily]
        return game.table.league_id, len(game.table.players) - 1

    await visitor.press(await visitor.command(other, "eights leave"), "Give up")
    await visitor.command(one, "eights solo")
    assert computers() == (one.guild_id, 1)
    result = await visitor.command(other, "eights leave")
    await visitor.press(result, "Give up")
    await until(lambda: "Standard game" in reading.lit(result.components))
    await visitor.press(result, "Standard game")
    assert computers() == (other.guild_id, 2)
    for channel in (one, other):
        await visitor.click(await visitor.command(channel, "leaderboard"), "alerts")
    assert len(bots.query("SELECT 1 FROM table_alerts")) == 2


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


async def a_new_language_redraws_every_hand(visitor, hands):
    in_english = list(map(words, hands))
    menus = await visitor.command(visitor.person.dm, "eights preferences")
    await visitor.click(menus, "my_language", "de")
    await until(lambda: not set(map(words, hands)) & set(in_english), 3)
    await visitor.click(menus, "my_language", "auto")
    await until(lambda: list(map(words, hands)) == in_english)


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


async def while_the_second_is_down(visitor, forget_me, its_player):
    """Nothing is said to be done that is not, but a preference is kept for later."""

    async def prefer():
        menus = await its_player.command(forget_me.channel, "eights preferences")
        await its_player.click(menus, "prefer:sort", "rank")

    away, *_ = await asyncio.gather(
        its_player.command(its_player.person.dm, "eights away"),
        visitor.press(forget_me, "Forget me"),
        prefer(),
    )
    assert "Try again" in words(away)
    await until(lambda: any("Try again" in words(m) for m in forget_me.channel.messages.values()))


async def stop_in_play(bots, part, group):
    moves = len(list(accepted_moves(group)))
    await until(lambda: len(list(accepted_moves(group))) > moves)
    old = bots.owner(part).process
    old.send_signal(signal.SIGTERM)
    assert await old.wait() == 0
    assert not group.over and bots.query("SELECT status FROM nights") == [("open",)]


async def a_night_has_one_winner(bots, guests):
    await until(lambda: any("wins the night" in each for each in guests.announcements), 90)
    night = "SELECT count(*) FROM results WHERE guild_id = ?"
    assert bots.query(night, guests.channel.guild_id) == [(3,)], "two tables and the final"
    assert len(guests.channel.threads) == 3 and len(guests.boards) == 1
    assert len(bots.query("SELECT 1 FROM night_places")) == len(guests.people)


async def a_rematch_is_joined_from_a_dm(bots, group):
    """Only the owner knows the server, and so whether they may still see the channel."""
    host, guest, _ = group.people
    await bots.discord.describe(group.channel)
    await group.press(host, "Rematch")
    invitation = await until(
        lambda: next((m for m in guest.dm.messages.values() if "a rematch" in m.content), None)
    )
    await Visitor(bots.discord, guest).press(invitation, "Join")
    [lobby] = bots.games("status = 'open' AND channel_id = ?", group.channel.id)
    assert list(lobby.table.people) == [host.id, guest.id]


async def a_review_is_opened_from_a_dm(discord, person):
    """The click arrives at the first process, and the game was the second's."""
    hands = person.dm.messages.values()
    result = await until(lambda: [m for m in hands if "Review" in reading.lit(m.components)])
    assert "Your review" in words(await Visitor(discord, person).press(result[-1], "Review"))


def traces_of(bots, person):
    tables = bots.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
    has = "SELECT 1 FROM {} t WHERE CAST(t AS TEXT) LIKE ?"
    return {name for (name,) in tables if bots.query(has.format(name), f"%{person.id}%")}


async def test_one_person_on_the_servers_of_two_processes(tmp_path, url, monkeypatch):
    async with DiscordWithPortal(shards=2, route_calls=1000, per_second=200) as discord:
        groups = [Players(discord, discord.guild(shard), size=3) for shard in (0, 1)]
        first, second = (discord.channel(group.channel.guild_id) for group in groups)
        visitor = Visitor(discord, groups[0].people[1])
        guests, trio = Guests(discord, 6, shard=1), Players(discord, discord.guild(1), size=3)
        missing = next(iter(discord.emojis))
        del discord.emojis[missing]
        async with running_processes(discord, tmp_path, url, 2, BREAK_SECONDS="1") as bots:
            uploaded = await until(lambda: discord.emojis.get(missing))
            await one_solo_game_is_reached_from_anywhere(bots, visitor, first, second)
            await one_daily_try_is_reached_from_anywhere(bots, visitor, first, second)
            await a_solo_choice_and_an_alert_cross_processes(bots, visitor, first, second)
            await a_chat_belongs_to_the_first_process(bots, visitor, monkeypatch)
            groups[1].people[1] = visitor.person
            hands = []
            for group in groups:
                await group.deal(pace="slow")
                hands.append(group.hand(visitor.person))
            await a_new_language_redraws_every_hand(visitor, hands)
            await preferences_and_absence_reach_every_table(bots, visitor, groups)
            await the_limit_on_tables_counts_them_all(discord, visitor, groups)

            # An upgrade, one process at a time, while the second has a night and a game in play.
            waiting = {game.table.id for game in bots.games("status = 'open'")}
            asked = await visitor.command(first, "eights forget-me")
            await trio.deal(rules="classic", length="round")
            await guests.sign_up(rounds=1)
            await guests.command("night start")
            playing = [asyncio.create_task(guests.play(person)) for person in guests.people]
            playing.append(asyncio.create_task(trio.play(pause=0.1)))
            try:
                await stop_in_play(bots, 1, trio)
                its_player = Visitor(discord, groups[1].people[0])
                await while_the_second_is_down(visitor, asked, its_player)
                for _ in range(2):  # its successor and a standby
                    await bots.add()
                await until(lambda: "Standing by" in bots.log, 90)
                await stop_in_play(bots, 0, trio)
                await until(lambda: trio.over and bots.log.count("Ready on") == 4, 90)
                await a_night_has_one_winner(bots, guests)
            finally:
                for task in playing:
                    task.cancel()
            assert_no_answered_move_is_lost(bots, trio)
            await a_review_is_opened_from_a_dm(discord, trio.people[0])
            await a_rematch_is_joined_from_a_dm(bots, trio)
            seat = stored(bots, groups[1]).table.people[its_player.person.id]
            assert seat.preferences.sort == "rank"

            # A new process must not take the other's servers for lost.
            kept = {"games", "members", "preferences", "solo_choices", "table_alerts"}
            assert kept <= traces_of(bots, visitor.person)
            assert waiting <= {game.table.id for game in bots.games("status = 'open'")}
            assert bots.query("SELECT 1 FROM servers WHERE removed_at IS NOT NULL") == []

            await visitor.press(asked, "Forget me")
            await until(lambda: not traces_of(bots, visitor.person))
            assert bots.log.count("Slash commands synced") == 1
            assert discord.emojis[missing] == uploaded
            assert bots.log.count("ERROR") == 2, "only that the other process did not answer"
