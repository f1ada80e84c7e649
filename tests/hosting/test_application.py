"""A database belongs to one Discord application, whose set-up the doctor checks."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests import reading
from tests.hosting.commands import RELEASED, cli
from tests.standin.models import APPLICATION_ID, new_id
from tests.standin.players import Players
from tests.standin.portal import ENTRY_POINT
from tests.standin.process import Bot, until

OTHER = APPLICATION_ID + 1


@pytest.mark.parametrize("owners", [[OTHER], [OTHER, APPLICATION_ID]])
async def test_another_applications_file_is_refused_before_its_migration(discord, tmp_path, owners):
    path = tmp_path / "eights.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
        connection.execute("DELETE FROM synced_commands")
        connection.executemany("INSERT INTO synced_commands VALUES (?, '')", zip(owners))
    before = path.read_bytes()
    code, output = await cli(discord, tmp_path, "run")
    assert (code, str(OTHER) in output, "crazy-eights adopt" in output) == (1, True, True), output
    assert (path.read_bytes(), list(tmp_path.glob("*.format-*"))) == (before, [])
    assert (discord.commands, discord.gateway.identifies) == ([], 0)


async def test_a_league_moves_to_a_new_application_only_on_purpose(discord, tmp_path):
    guild_id = discord.guild()
    group = Players(discord, guild_id, size=2)
    discord.switch_application(OTHER)
    async with Bot(discord, tmp_path) as bot:
        await group.deal(rules="kids")
        await bot.kill()
        old = [group.table, *map(group.hand, group.people)]

        discord.switch_application(APPLICATION_ID)
        discord.gateway.guild_ids = []
        code, output = await cli(discord, tmp_path, "adopt", typed="n\n")
        assert (code, f"not on 1 of the league's 1 servers: {guild_id}" in output) == (1, True)
        assert "FAIL Token" in (await cli(discord, tmp_path, "doctor"))[1]
        discord.gateway.guild_ids = [guild_id]
        code, output = await cli(discord, tmp_path, "adopt", typed="y\n")
        assert (code, "not on" in output) == (0, False)

        await bot.start()
        await until(lambda: not {group.table, *map(group.hand, group.people)} & set(old))
        await asyncio.wait_for(group.play(), 90)
        board = await discord.command(group.people[0], group.channel, "leaderboard")
    assert "1 win in 1 game" in reading.words(board.answer)


async def test_the_entry_point_of_activities_is_kept(discord, tmp_path):
    discord.commands = [ENTRY_POINT]
    async with Bot(discord, tmp_path) as bot:
        await until(lambda: "Slash commands synced" in bot.log)
    kinds = {each["name"]: (each["type"], each.get("handler")) for each in discord.commands}
    assert (kinds["launch"], kinds["eights"]) == ((4, 2), (1, None))


@pytest.mark.parametrize("installs", [[0], [0, 1]], ids=["servers only", "users too"])
async def test_users_are_offered_the_commands_only_if_the_portal_allows(
    discord, tmp_path, installs
):
    discord.application = {"integration_types_config": {str(each): {} for each in installs}}
    async with Bot(discord, tmp_path) as bot:
        await until(lambda: "Slash commands synced" in bot.log)
        channel = discord.channel(discord.guild())
        asked = await discord.command(discord.user("Ann"), channel, "eights help")
        links = reading.buttons(await until(lambda: asked.original.components))
    assert any("integration_type=1" in each.get("url", "") for each in links) == (1 in installs)
    for command in discord.commands:
        anywhere = command["name"] in ("eights", "leaderboard", "stats")
        assert command["integration_types"] == (installs if anywhere else [0])
        assert command["contexts"] == ([0, 1, 2] if anywhere else [0])


def install_link(*scopes, permissions=0):
    link = {"scopes": ["applications.commands", *scopes], "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": link}}}


@pytest.mark.parametrize(
    ("application", "line"),
    [
        (install_link(), "note Installation: the Add App button installs it as commands with no"),
        (install_link("bot", permissions=3072), "in Threads, Create Public Threads, Embed Links."),
        (install_link("bot", permissions=8), "ok   Installation: Add App adds the bot"),
        ({"integration_types_config": {"1": {}}}, "FAIL Installation: no server can add"),
        (install_link("bot", permissions=8), "ok   Any chat: off. User Install"),
        ({"integration_types_config": {"0": {}, "1": {}}}, "ok   Any chat: people can add"),
        ({"bot_require_code_grant": True}, "FAIL Installation: no invite link"),
        ({"approximate_guild_count": 80}, "note Servers: about 80. Discord lets a bot past 100"),
    ],
)
async def test_doctor_reads_the_portals_pages(discord, doctor, application, line):
    discord.application = application
    code, output = await doctor()
    assert (code, line in output) == (line.startswith("FAIL"), True), output


async def test_a_server_with_commands_and_no_bot_is_given_the_link(discord, tmp_path):
    never_joined = discord.channel(new_id(), bot_permissions=0)
    muted = discord.channel(discord.guild(), bot_permissions=0)
    ann = discord.user("Ann", manager=True)

    async def answer(channel, words):
        asked = await discord.command(ann, channel, words)
        return await until(lambda: asked.original.components)

    async with Bot(discord, tmp_path):
        for words in ("eights start", "league rebuild"):
            [button] = reading.buttons(await answer(never_joined, words))
            assert f"client_id={APPLICATION_ID}&scope=bot" in button["url"]
        assert "Solo, easy" in reading.words(await answer(never_joined, "eights solo"))
        assert "View Channel" in reading.words(await answer(muted, "eights start"))
