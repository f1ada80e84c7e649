"""Preferences, help, card art and privacy."""

import sqlite3
from contextlib import closing

from bot.screens.deck import painters
from engine.presets import CLASSIC
from tests.club import sign
from tests.cogs.test_league import finish, rating_of, rows
from tests.engine.positions import IDLE, position

DAY = 86400


async def prefer(member, *labels):
    menus = await member.say("eights preferences")
    for label in labels:
        await member.choose(menus, label)


async def test_preferences_are_remembered(club):
    ann, bob = club.people(2)
    await prefer(ann, "My hand: in the channel")
    await club.restart()
    await club.deal(ann, bob)
    assert ann.dms == []
    assert ann.hand.message.ephemeral
    assert len(ann.hand.cards) == 7


async def test_sorting_and_reminders_apply_to_the_game_in_hand(club):
    ann, bob = await club.rig(position(CLASSIC, "KC 2H 5D", IDLE))
    await prefer(ann, "Sort my cards: by rank", "Remind me: never")
    await prefer(bob, "Remind me: as soon as my turn starts")
    assert ann.hand.cards == [sign("2H"), sign("5D"), sign("KC")]
    await club.wait(50)
    await ann.tap("KC")
    assert (len(ann.dms), len(bob.dms)) == (1, 2)


async def test_help_names_every_command_and_whom_to_tell(club):
    help_text = (await club.member().say("eights help")).text
    for command in club.env.bot.tree.get_commands():
        assert f"/{command.name}" in help_text
    for command in club.env.bot.tree.get_command("eights").commands:
        assert command.name in help_text or command.name == "help"
    assert "Found a problem?" in help_text


async def test_only_missing_emojis_are_uploaded_and_commands_are_synced_once(club):
    emojis = club.env.backend.application_emojis
    assert len(emojis) == 52 + 1 + 1 + 4
    emojis.popitem()
    since = len(club.calls())
    await club.restart()
    assert {emoji.name for emoji in emojis.values()} == set(painters())
    assert [call.split()[0] for call in club.calls(since) if "GET" not in call] == ["POST"]

    club.sql("UPDATE synced_commands SET fingerprint = 'of an older release'")
    await club.restart()
    assert sum(call.startswith("PUT") for call in club.calls(since)) == 1


async def test_the_top_card_is_large_and_no_move_uploads_a_file(club):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await ann.tap("2C")
    [picture] = club.table.parts(11)
    assert picture["description"] == "Top card: 2 of clubs"
    assert ann.hand.parts(2)[0]["emoji"]["name"] == "king_of_diamonds"
    assert not any("attachments" in str(call.json) for call in club.env.http_requests)


async def test_without_emojis_the_game_is_played_in_text(club):
    club.env.backend.application_emojis.clear()
    club.env.inject_error("POST", "/applications/*/emojis", status=403, times=None)
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await ann.tap("2C")
    assert "Ann played 2 of clubs" in club.table.text


async def test_a_message_refused_for_an_emoji_goes_out_as_text(club):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await ann.tap("2C")
    assert "You played 2 of clubs" in ann.hand.text
    assert not any("emoji" in button for button in ann.hand.parts(2))
    await club.wait(601)
    assert "<:" in (await ann.say("eights hand")).text


async def test_forget_me_removes_the_id_and_name_and_keeps_the_others_right(club):
    gone = club.member("Quentin", manage_guild=True)
    bob, cy = club.people(2)
    first = await finish(club, [gone, bob, cy], "3H", "KH")
    await finish(club, [bob, gone], "KH")
    await gone.say("league void", game=first, reason=f"quentin (<@{gone.id}>) misclicked")
    await gone.say("league restore", game=first, reason="No he did not")
    await club.deal(bob, cy)
    await gone.say("eights stop")
    await club.lobby(gone)
    await gone.say("eights leave")
    await prefer(gone, "Sort my cards: by rank")
    await club.rig(position(CLASSIC, "KH KD", "2C", "8H 8D"), players=[gone, bob, cy])
    before = await rating_of(bob)

    confirmation = await gone.say("eights forget-me")
    assert "Quentin" in club.table.text
    await gone.press(confirmation, "Forget me")

    stored = b"".join(
        path.read_bytes() for path in club.settings.eights_database.parent.glob("eights.db*")
    )
    for trace in (b"uentin", str(gone.id).encode(), gone.id.to_bytes(8, "big")):
        assert trace not in stored
    await club.member(manage_guild=True).say("league rebuild")
    assert await rating_of(bob) == before
    await bob.tap("2C")
    assert rows(await bob.say("leaderboard")) == [
        (1, "Bob", 12, 2, 3),
        (2, "Former player", 3, 1, 3),
        (3, "Cy", 3, 0, 2),
    ]
    assert "Former player" in (await bob.say("eights replay", game=first)).text


async def test_a_servers_data_goes_30_days_after_removal_unless_the_bot_comes_back(club):
    await finish(club, club.people(2), "KH")
    backend, guild = club.env.backend, club.env.backend.guilds[club.guild.id]
    await club.gateway_event("guild_remove", club.env.bot.guilds[0])
    await club.wait(29 * DAY)
    await club.gateway_event("guild_join", club.env.bot.guilds[0])
    await club.wait(2 * DAY)
    assert len(club.sql("SELECT * FROM results")) == 1

    await club.env.bot.close()
    del backend.guilds[guild.id]  # while the bot is down
    await club.restart()
    await club.restart(downtime=29 * DAY)
    assert len(club.sql("SELECT * FROM results")) == 1
    await club.wait(DAY + 3600)
    tables = club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    kept = {name for (name,) in tables if club.sql(f"SELECT * FROM {name}")}
    assert kept == {"sqlite_sequence", "synced_commands"}


async def test_someone_named_only_in_a_reason_is_forgotten_even_during_a_backup(club):
    boss, gone = club.member(manage_guild=True), club.member()
    game_id = await finish(club, club.people(2), "KH")
    await boss.say("league void", game=game_id, reason=f"<@{gone.id}> was coaching")
    path = club.settings.eights_database
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM games")
        await gone.press(await gone.say("eights forget-me"), "Forget me")
    assert "Former player was coaching" in (await boss.say("league log")).text
    await club.wait(3600)
    assert not any(
        str(gone.id).encode() in file.read_bytes() for file in path.parent.glob("eights.db*")
    )
