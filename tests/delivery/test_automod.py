"""A server's AutoMod, which checks what an app that a member has installed shows there."""

import json

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.delivery.failed_calls import REFUSED_WAITS
from tests.delivery.test_chats import two_at_clubs
from tests.simulated_chat import Chat
from tests.simulated_server import sign

pytestmark = pytest.mark.usefixtures("quick_days")

INITIALS, BLOCKS = "so I show only initials", "AutoMod blocks what I try to show"


class AutoMod:
    """It refuses an edit that holds its word, and shows such a new message only to its maker."""

    def __init__(self, monkeypatch):
        self.word, self.refusals, self._dispatch = None, 0, router.dispatch
        monkeypatch.setattr(router, "dispatch", self._check)

    def _check(self, backend, method, path, **call):
        body = call["json"]
        if self.word and self.word in json.dumps(body):
            if method == "PATCH" or body.get("type") == 7:
                self.refusals += 1
                raise BackendError(400, 200000, "Message was blocked by automatic moderation")
            message = body.get("data", body)
            message["flags"] = message.get("flags", 0) | 64
        return self._dispatch(backend, method, path, **call)


@pytest.fixture
def automod(monkeypatch):
    return AutoMod(monkeypatch)


@pytest.fixture
def chat(server):
    chat = Chat(server, server.member(), in_server=True)
    yield chat
    chat.check_calls()


async def test_a_blocked_nickname_joins_and_plays_under_its_initial(server, chat, automod):
    automod.word = "Rude"
    ann, rude = players = chat.installer, server.member("Rude")
    lobby = await server.lobby(ann, rude, length="round")
    assert "R." in lobby.text
    await ann.press(lobby, "Start")
    for player in players:
        await player.press(lobby, "My hand")
    assert INITIALS in rude.hand.text
    await server.play(players)
    assert automod.refusals == 1
    assert [each.name for each in server.stored().table.players] == ["Ann", "Rude"]


async def test_a_name_that_is_blocked_in_mid_game_freezes_nothing(server, chat, automod):
    ann, bob = await two_at_clubs(chat)
    automod.word = "Bob"
    await ann.tap("2C")
    assert "B. to play" in server.table.text.replace("\\", "")
    assert sign("6C") in bob.hand.lit
    await server.restart()
    bob.locale = "de"
    await bob.press(server.table, "My hand")
    assert "nur Initialen" in bob.private[-1].text
    await ann.command("eights leave")
    assert "Rematch" in server.messages()[-1].labels


async def test_a_hidden_lobby_is_posted_again_for_everyone(server, chat, automod):
    automod.word = "Ann"
    await chat.installer.command("eights start")
    [lobby] = server.messages()
    await server.member().press(lobby, "Join")
    assert len(server.stored().table.people) == 2


async def test_the_host_hears_why_nobody_can_see_the_lobby(server, chat, automod):
    automod.word = "Crazy Eights"
    await chat.installer.command("eights start")
    assert server.messages() == []
    assert BLOCKS in chat.installer.private[-1].text
    await server.wait(3600)
    assert len(chat.installer.private) == 3, "with names, with initials, and the reason"


async def test_players_hear_why_the_table_stands_still_until_it_passes(server, chat, automod):
    ann, bob = await two_at_clubs(chat)
    automod.word = "My hand"
    await ann.tap("2C")
    assert BLOCKS in bob.hand.text
    await bob.press(server.table, "My hand")
    assert BLOCKS in bob.private[-1].text
    assert sign("6C") in bob.private[-1].lit
    automod.word = None
    await bob.tap("6C")
    await server.wait(121)
    assert BLOCKS not in ann.hand.text


async def test_a_hidden_board_is_explained_unless_its_maker_may_not_post(server, automod):
    chat = Chat(server, None, in_server=True)
    ann, bob = server.people(2)
    chat.bar(bob)
    automod.word = "Season"
    for member in (ann, bob):
        await member.command("leaderboard")
    assert [BLOCKS in each.private[-1].text for each in (ann, bob)] == [True, False]


async def test_a_copy_of_the_table_that_was_hidden_never_takes_its_place(server, chat, automod):
    ann, _ = await two_at_clubs(chat)
    await server.wait(15)
    automod.word = "My hand"
    await ann.command("eights table")
    automod.word = None
    await ann.press([seen for seen in ann.private if "My hand" in seen.labels][-1], "My hand")
    await ann.tap("2C")
    await server.wait(REFUSED_WAITS[0] + 1)
    assert "Top card: **2 of clubs**" in server.table.text


async def test_a_blocked_name_can_still_ask_for_a_rematch(server, chat, automod):
    ann, bob = await two_at_clubs(chat)
    await server.play([ann, bob])
    automod.word = "Bob"
    await bob.press(server.table, "Rematch")
    assert "B. wants a rematch" in chat.mentions(ann)[-1].text.replace("\\", "")
