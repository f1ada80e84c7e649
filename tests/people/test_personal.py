"""Preferences, help, card art and privacy."""

import sqlite3
from contextlib import closing

from bot.screens.kit.card_images import painters
from engine.presets import CLASSIC
from tests.engine.positions import IDLE, position
from tests.league.helpers import finish, rating_of, rows
from tests.simulated_server import sign

DAY = 86400


async def prefer(member, *labels):
    menus = await member.command("eights preferences")
    for label in labels:
        await member.choose(menus, label)


async def test_preferences_are_remembered(server):
    ann, bob = server.people(2)
    await prefer(ann, "My hand: in the channel")
    await server.restart()
    await server.deal(ann, bob)
    assert ann.dms == []
    assert ann.hand.message.ephemeral
    assert len(ann.hand.cards) == 7


async def test_sorting_and_reminders_apply_to_the_game_in_hand(server):
    ann, bob = await server.deal_position(position(CLASSIC, "KC 2H 5D", IDLE))
    await prefer(ann, "Sort my cards: by rank", "Remind me: never")
    await prefer(bob, "Remind me: as soon as my turn starts")
    assert ann.hand.cards == [sign("2H"), sign("5D"), sign("KC")]
    await server.wait(50)
    await ann.tap("KC")
    assert (len(ann.dms), len(bob.dms)) == (1, 2)


async def test_help_names_every_command_and_whom_to_tell(server):
    help_text = (await server.member().command("eights help")).text
    for command in server.env.bot.tree.get_commands():
        assert f"/{command.name}" in help_text
    for command in server.env.bot.tree.get_command("eights").commands:
        assert command.name in help_text or command.name == "help"
    assert "Found a problem?" in help_text


async def test_only_missing_emojis_are_uploaded_and_commands_are_synced_once(server):
    emojis = server.env.backend.application_emojis
    assert len(emojis) == 52 + 1 + 1 + 4
    emojis.popitem()
    since = len(server.calls())
    await server.restart()
    assert {emoji.name for emoji in emojis.values()} == set(painters())
    assert [call.split()[0] for call in server.calls(since) if "GET" not in call] == ["POST"]

    server.sql("UPDATE synced_commands SET fingerprint = 'of an older release'")
    await server.restart()
    assert sum(call.startswith("PUT") for call in server.calls(since)) == 1


async def test_the_top_card_is_large_and_no_move_uploads_a_file(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await ann.tap("2C")
    [picture] = server.table.parts(11)
    assert picture["description"] == "Top card: 2 of clubs"
    assert ann.hand.parts(2)[0]["emoji"]["name"] == "king_of_diamonds"
    assert not any("attachments" in str(call.json) for call in server.env.http_requests)


async def test_without_emojis_the_game_is_played_in_text(server):
    server.env.backend.application_emojis.clear()
    server.env.inject_error("POST", "/applications/*/emojis", status=403, times=None)
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await ann.tap("2C")
    assert "Top card: **2 of clubs**" in server.table.text


async def test_a_message_refused_for_an_emoji_goes_out_as_text(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await ann.tap("2C")
    assert "Top card: **2 of clubs**" in ann.hand.text
    assert not any("emoji" in button for button in ann.hand.parts(2))
    await server.wait(601)
    assert "<:" in (await ann.command("eights hand")).text


async def test_forget_me_removes_the_id_and_name_and_keeps_the_others_right(server):
    gone = server.member("Quentin", manage_guild=True)
    bob, cy = server.people(2)
    first = await finish(server, [gone, bob, cy], "3H", "KH")
    await finish(server, [bob, gone], "KH")
    await gone.command("league void", game=first, reason=f"<@{gone.id}> misclicked")
    await gone.command("league restore", game=first, reason="No he did not")
    await server.deal(bob, cy)
    await gone.command("eights stop")
    await server.lobby(gone)
    await gone.command("eights leave")
    await prefer(gone, "Sort my cards: by rank")
    await server.deal_position(position(CLASSIC, "KH KD", "2C", "8H 8D"), players=[gone, bob, cy])
    before = await rating_of(bob)

    confirmation = await gone.command("eights forget-me")
    assert "Quentin" in server.table.text
    await gone.press(confirmation, "Forget me")

    stored = b"".join(
        path.read_bytes() for path in server.settings.eights_database.parent.glob("eights.db*")
    )
    for trace in (b"uentin", str(gone.id).encode(), gone.id.to_bytes(8, "big")):
        assert trace not in stored
    await server.member(manage_guild=True).command("league rebuild")
    assert await rating_of(bob) == before
    await bob.tap("2C")
    assert rows(await bob.command("leaderboard")) == [
        (1, "Bob", 12, 2, 3),
        (2, "Former player", 3, 1, 3),
        (3, "Cy", 3, 0, 2),
    ]
    assert "Former player" in (await bob.command("eights replay", game=first)).text


async def test_a_servers_data_goes_30_days_after_removal_unless_the_bot_comes_back(server):
    await finish(server, server.people(2), "KH")
    backend, guild = server.env.backend, server.env.backend.guilds[server.guild.id]
    await server.gateway_event("guild_remove", server.env.bot.guilds[0])
    await server.wait(29 * DAY)
    await server.gateway_event("guild_join", server.env.bot.guilds[0])
    await server.wait(2 * DAY)
    assert len(server.sql("SELECT * FROM results")) == 1

    await server.env.bot.close()
    del backend.guilds[guild.id]  # while the bot is down
    await server.restart()
    await server.restart(downtime=29 * DAY)
    assert len(server.sql("SELECT * FROM results")) == 1
    await server.wait(DAY + 3600)
    tables = server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    kept = {name for (name,) in tables if server.sql(f"SELECT * FROM {name}")}
    assert kept == {"sqlite_sequence", "synced_commands", "uptime"}


async def test_someone_named_only_in_a_reason_is_forgotten_even_during_a_backup(server):
    boss, gone = server.member(manage_guild=True), server.member()
    game_id = await finish(server, server.people(2), "KH")
    await boss.command("league void", game=game_id, reason=f"<@{gone.id}> was coaching")
    path = server.settings.eights_database
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM games")
        await gone.press(await gone.command("eights forget-me"), "Forget me")
    assert "Former player was coaching" in (await boss.command("league log")).text
    await server.wait(3600)
    assert not any(
        str(gone.id).encode() in file.read_bytes() for file in path.parent.glob("eights.db*")
    )
