"""`crazy-eights doctor --channel`."""

import asyncio
import signal
import sys

import pytest

from tests import reading
from tests.standin.models import PRIVATE_THREAD, TOKEN
from tests.standin.process import COMMAND, environment


@pytest.fixture
def channel(discord, seeded):
    return discord.channel(discord.guild())


@pytest.fixture
def owner(discord):
    return discord.owner()


def watch(channel):
    shown = []
    channel.watcher = lambda message: shown.append(message.components)
    return shown


def failed(output):
    return [line[5:].split(":")[0] for line in output.splitlines() if line.startswith("FAIL")]


@pytest.mark.parametrize("uploaded", [True, False])
async def test_it_tries_a_table_a_hand_and_a_file_and_leaves_nothing(
    discord, doctor, channel, owner, tmp_path, uploaded
):
    discord.emojis = deck = discord.emojis if uploaded else {}
    deck, in_channel, in_dm = dict(deck), watch(channel), watch(owner.dm)
    link = f"https://discord.com/channels/{channel.guild_id}/{channel.id}"
    code, output = await doctor("--channel", link, "--look", "0")
    assert (code, failed(output), TOKEN in output) == (0, [], False), output
    assert "Limit of PATCH /channels/ID/messages/ID: 1000 in 5 s" in output
    assert ("card backs" in output) != uploaded

    (lobby, table), (hand, _file) = in_channel, in_dm
    assert ("Join" in reading.lit(lobby), "My hand" in reading.lit(table)) == (True, True)
    assert "cdn.discordapp.com/emojis/" in str(table)
    cards = [each for each in reading.buttons(hand) if reading.CARD_LABEL.fullmatch(each["label"])]
    assert cards and all("id" in card["emoji"] for card in cards)
    assert (channel.messages, owner.dm.messages, discord.emojis) == ({}, {}, deck)
    assert (list(tmp_path.iterdir()), discord.gateway.identifies) == ([], 0)


@pytest.mark.parametrize(
    ("method", "failure", "step", "words"),
    [
        ("POST", (403, 50013), "Posting a lobby", "needs Send Messages"),
        ("PATCH", (400, 50035), "Editing it into a table", "only without the card emojis"),
        ("DELETE", (403, 50013), "Cleaning up", "delete these yourself: the table"),
    ],
)
async def test_a_failed_step_is_named_and_the_others_go_on(
    discord, doctor, channel, owner, method, failure, step, words
):
    discord.failures[method, channel], in_dm = [failure], watch(owner.dm)
    code, output = await doctor("--channel", str(channel.id), "--look", "0")
    assert (code, failed(output), words in output) == (1, [step], True), output
    assert (len(in_dm), owner.dm.messages) == (2, {})


async def test_with_closed_dms_the_file_is_tried_in_the_channel(doctor, channel, owner):
    owner.dm.closed = True
    _, output = await doctor("--channel", f"<#{channel.id}>", "--look", "0")
    assert (failed(output), "ok   A file" in output) == (["A hand by DM to the owner"], True)
    assert channel.messages == {}


async def test_a_channel_that_will_not_do_is_explained(discord, doctor, channel, owner):
    hidden = discord.channel(channel.guild_id, kind=PRIVATE_THREAD, bot_permissions=0)
    for wrong in (hidden.id, channel.guild_id, owner.dm.id):
        code, output = await doctor("--channel", str(wrong))
        assert (code, failed(output)) == (1, ["Channel"]), output
    code, output = await doctor("--channel", "#cards")
    assert (code, "right-click" in output) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process this signal")
async def test_ctrl_c_cleans_up(discord, channel, owner, tmp_path):
    deck = dict(discord.emojis)
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *("doctor", "--channel", str(channel.id)),
        env=environment(tmp_path, **discord.environment(), PYTHONUNBUFFERED="1"),
        stdout=asyncio.subprocess.PIPE,
        # A test run in the background inherits an ignored Ctrl-C, which a terminal would not.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    await asyncio.wait_for(process.stdout.readuntil(b"Look now"), 60)
    assert (len(channel.messages), len(owner.dm.messages)) == (1, 2)
    process.send_signal(signal.SIGINT)
    await asyncio.wait_for(process.wait(), 20)
    assert (channel.messages, owner.dm.messages, discord.emojis) == ({}, {}, deck)
