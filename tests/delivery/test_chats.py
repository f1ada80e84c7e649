"""Tables in group DMs and in servers without the bot, where there are only tokens."""

import re
from dataclasses import replace

import pytest

from bot import simcord_internals
from bot.screens.kit.catalogues import translator
from bot.screens.layout.table import turn_screen
from bot.services.table.visible_game import visible_to
from data.model.venue import Venue
from engine.dealing import new_game
from engine.presets import CLASSIC
from engine.rules import Length
from tests.engine.positions import position
from tests.simulated_chat import Chat
from tests.simulated_server import sign
from tests.table.games import ART, worst_case

pytestmark = pytest.mark.usefixtures("quick_days")

HOUR, DAY = 3600, 86400
ROUND = replace(CLASSIC, length=Length.ROUND)
CLUBS = "2C 3C 4C 5C KH", "6C 7C TC JC KD"


@pytest.fixture(params=[False, True], ids=["group DM", "server without the bot"])
def any_chat(request, server):
    chat = Chat(server, server.member(), in_server=request.param)
    yield chat
    chat.check_calls()


@pytest.fixture
def chat(server):
    chat = Chat(server, server.member())
    yield chat
    chat.check_calls()


@pytest.mark.parametrize("kind", [1, 3], ids=["between two", "group"])
async def test_a_hand_stays_private_where_discord_names_no_context(server, kind):
    def without_context(payload):
        del payload["context"]
        payload["channel"]["type"] = kind

    simcord_internals.rewrite_interactions(server.env, without_context)
    ann, bob = Chat(server, server.member()).installer, server.member()
    await server.deal(ann, bob)
    await bob.press(server.table, "My hand")
    await ann.command("eights hand")
    assert (await ann.command("eights solo")).message.ephemeral
    assert any(seen.cards for seen in bob.private)
    assert not any(seen.cards for seen in server.messages())


def tables(server):
    return [seen for seen in server.messages() if "My hand" in seen.labels and "###" in seen.text]


def now(server):
    return server.env.now().timestamp()


def deadline(seen):
    return int(re.search(r"<t:(\d+):R>", seen.text)[1])


def missed(server):
    return [player.missed for player in server.stored().table.players]


async def two_at_clubs(chat, **options):
    """Ann is on turn, and both have opened their hands since the restart that arranged them."""
    server = chat.server
    ann, bob = players = [chat.installer, server.member()]
    await server.deal_position(position(ROUND, *CLUBS), players=players, **options)
    for player in players:
        await player.press(server.table, "My hand")
    return ann, bob


async def test_a_whole_match_outlasts_its_tokens_and_a_restart(chat, server):
    players = [chat.installer, *server.people(2)]
    await server.deal_position(new_game(replace(CLASSIC, target=50), 3, "seed")[0], players=players)
    for player in players:
        await player.press(server.table, "My hand")
    began, restarted = now(server), False
    while not server.over:
        if "Next round" not in server.table.labels:
            state = server.stored().state
            assert server.on_turn() is players[state.turn.seat]
            counts = re.findall(r"(?m)^\W*(?:Ann|Bob|Cy)\** · \**(\d+) card", server.table.text)
            if not state.turn.drawn:
                assert list(map(int, counts)) == list(map(len, state.hands))
            assert restarted or len(tables(server)) == 1
        if not restarted and now(server) > began + 1000:
            await server.restart(downtime=30)
            restarted = True
        await server.wait(18)
        for player in players:
            if await player.move():
                break
        else:  # since the restart, only a click can bring this hand up to date
            waiting = players if "Next round" in server.table.labels else [server.on_turn()]
            assert restarted
            for player in waiting:
                await player.press(server.table, "My hand")
    assert now(server) > began + 1200
    assert missed(server) == [0, 0, 0]


async def test_a_game_is_ranked_replayed_and_played_again_there(any_chat, server):
    ann, bob = players = [any_chat.installer, server.member()]
    await server.deal(*players, rules="kids")
    await server.play(players)
    assert "Ranked" in server.table.text
    board = await ann.command("leaderboard")
    assert all(player.name in board.text for player in players)
    assert "Ann" in (await server.member().press(server.table, "Replay")).text
    await bob.press(server.table, "Rematch")
    assert "Bob · host" in server.table.text


async def test_each_slow_move_mentions_the_next_player(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    for turn, (mover, card, other) in enumerate(
        [(ann, "2C", bob), (bob, "6C", ann), (ann, "3C", bob), (bob, "7C", ann)]
    ):
        await server.wait(5 * HOUR)
        if turn == 2:
            await server.restart(downtime=HOUR)
        await mover.press(chat.mentions(mover)[-1], "My hand")
        await mover.tap(card)
        mention = chat.mentions(other)[-1]
        assert mention.id > mover.hand.id
        assert deadline(mention) == pytest.approx(now(server) + DAY, abs=2)
        assert f"**{other.name}**" in mention.text
        assert sign(card) in mention.text
    pings = [
        call.json["allowed_mentions"]["users"]
        for call in server.env.http_requests[-3:]
        if call.json and "content" in call.json
    ]
    assert pings == [[str(ann.id)]]


async def test_nobody_is_timed_out_on_a_turn_that_could_not_be_announced(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    await server.wait(DAY + 10)
    assert missed(server) == [1, 0], "Ann had been told"
    await server.restart()
    await server.wait(4 * DAY)
    assert (missed(server), chat.mentions(bob)) == ([1, 0], [])

    await ann.command("leaderboard")
    assert deadline(chat.mentions(bob)[-1]) == pytest.approx(now(server) + DAY, abs=2)
    await bob.press(chat.mentions(bob)[-1], "Show the table")
    assert server.on_turn() is bob
    await server.restart()
    await server.wait(DAY - 60)
    assert missed(server) == [1, 0]
    await server.wait(120)
    assert missed(server) == [1, 1]


async def test_a_live_turn_waits_after_a_restart_until_someone_clicks(chat, server):
    ann, bob = await two_at_clubs(chat)
    await ann.tap("2C")
    await server.wait(21)
    assert len(chat.mentions(bob)) == 1
    await bob.tap("6C")
    assert chat.mentions(bob) == []

    await server.restart()
    await server.wait(HOUR)
    assert missed(server) == [0, 0]
    await bob.tap("Refresh")
    assert deadline(server.table) == pytest.approx(now(server) + 60, abs=2)
    await server.wait(61)
    assert missed(server) == [1, 0]


@pytest.mark.parametrize("ann_missed_a_turn", [False, True])
async def test_a_game_that_nobody_comes_back_to_closes_with_no_loser(
    chat, server, ann_missed_a_turn
):
    _, bob = await two_at_clubs(chat, pace="slow" if ann_missed_a_turn else "live")
    assert "waits up to 90 days for anyone here to press a button" in server.table.text
    await server.restart()
    await server.wait(89 * DAY)
    assert (server.stored().table.ending, missed(server)) == (None, [ann_missed_a_turn, 0])
    await server.wait(4 * DAY)
    await bob.press(server.table, "My hand")
    assert "Nobody loses by that" in server.table.text
    assert server.sql("SELECT * FROM places") == []


async def emptied_by_missed_turns(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    await ann.tap("2C")
    await ann.command("eights away")
    for _ in range(2):
        await server.wait(60)
        await server.member().press(server.table, "Rules")
        await server.wait(DAY + 60)
    await server.wait(80 * DAY)
    assert (server.stored().table.present, server.stored().table.ending) == ({}, None)
    return chat.mentions(bob)[-1]


async def test_a_table_that_emptied_unannounced_closes_with_no_loser(chat, server):
    mention = await emptied_by_missed_turns(chat, server)
    await server.wait(20 * DAY)
    assert server.sql("SELECT * FROM places") == []
    answer = await server.member().press(mention, "Show the table")
    assert "Nobody loses by that" in answer.text
    assert answer.message.ephemeral, "or anyone could fill the chat with it"


async def test_its_fourteen_days_begin_with_the_press_that_shows_it_empty(chat, server):
    await server.member().press(await emptied_by_missed_turns(chat, server), "Show the table")
    assert "Everyone is away" in server.table.text
    assert deadline(server.table) == pytest.approx(now(server) + 14 * DAY, abs=2)
    await server.wait(15 * DAY)
    assert server.stored().table.ending == "finished"


async def test_anyones_press_goes_on_after_a_pause_as_its_screen_said(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    await ann.command("eights pause", days=5)
    await bob.press(server.table, "Agree to pause")
    assert "anyone here to press a button" in server.table.text
    await server.wait(60 * DAY)
    await server.member().press(server.table, "Resume")
    assert deadline(chat.mentions(ann)[-1]) == pytest.approx(now(server) + DAY, abs=2)
    assert (server.on_turn(), missed(server)) == (ann, [0, 0])


@pytest.mark.parametrize("computers", [0, 1])
@pytest.mark.parametrize("way_in", ["mention", "old hand", "table"])
async def test_a_slow_turn_leaves_one_message(chat, server, way_in, computers):
    players = [chat.installer, server.member()]
    await server.deal(*players, computers=computers, length="match", pace="slow")
    await server.wait(10)
    for player in players:
        await player.press(server.table, "My hand")
    before = len(server.messages())
    for turn in range(33):
        await server.wait(3 * HOUR)
        if turn == 10:
            await server.restart()
        game = server.stored()
        was = game.state.turn
        [mover] = [each for each in players if game.table.seat_of(each.id) == was.seat]
        mention = server.messages()[-1]
        assert mention.text.startswith(f"<@{mover.id}>, your turn")
        assert "anyone here to press a button" in mention.text
        if way_in == "old hand":
            await mover.tap("Refresh")
        else:
            await mover.press(mention if way_in == "mention" else server.table, "My hand")
        while server.stored().state.turn.number == was.number:
            if not await mover.move():
                break
    await server.wait(HOUR)
    assert len(server.messages()) - before == 33
    assert len(tables(server)) == 1


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_a_turns_mention_fits_a_plain_message(language):
    game = worst_case(*new_game(CLASSIC, 10, "seed"))
    game = replace(game, table=replace(game.table, venue=Venue.CHAT))
    user_id = game.table.players[game.state.turn.seat].user_id
    words = turn_screen(translator(language), visible_to(game, None), ART, user_id).plain_text
    assert f"<@{user_id}>" in words
    assert len(words.encode("utf-16-le")) // 2 <= 2000


async def test_an_edited_hand_does_not_stand_for_a_slow_turns_mention(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    server.env.inject_error("POST", "/webhooks/*", status=400, code=40094, times=None)
    await ann.tap("2C")
    await server.wait(3 * DAY)
    assert (chat.mentions(bob), missed(server)) == ([], [0, 0])


async def test_someone_who_wants_no_mention_gets_the_table(chat, server):
    ann, bob = await two_at_clubs(chat, pace="slow")
    chat.installer = None
    await bob.choose(await bob.command("eights preferences"), "Remind me: never")
    await server.wait(HOUR)
    before = len(server.messages())
    await ann.tap("Refresh", "2C")
    assert (server.on_turn(), len(server.messages())) == (bob, before + 1)


async def test_one_click_posts_no_more_than_five_messages(chat, server):
    players = [chat.installer, *server.people(5)]
    await server.deal(*players, pace="fast")
    assert all(player.hand.message.ephemeral and not player.dms for player in players)
    await server.wait(11 * 60)
    assert max(chat.check_calls().values()) == 5


async def test_a_member_without_use_external_apps_plays_but_posts_nothing(server):
    chat = Chat(server, server.member(), in_server=True)
    ann, bob = await two_at_clubs(chat, pace="slow")
    chat.check_calls()
    await ann.tap("2C")
    await server.wait(HOUR)
    chat.bar(bob)
    await bob.press(chat.mentions(bob)[-1], "My hand")
    mentions = len(chat.mentions(ann))
    await bob.tap("6C")
    await server.wait(2 * DAY)
    assert (missed(server), len(chat.mentions(ann))) == ([0, 0], mentions)

    chat.bar(ann)
    for command in ("eights start", "eights table"):
        assert "Use External Apps" in (await ann.command(command)).text
    assert (await ann.command("eights hand")).text.count("Your turn") == 1
    chat.check_calls()


async def test_a_player_without_the_app_leaves_by_button(chat, server):
    _, bob = await two_at_clubs(chat)
    await server.restart()
    question = await bob.press(server.table, "Leave")
    await bob.press(question, "Leave")
    assert "no longer in this game" in question.text
    assert "Game closed" in server.table.text
    assert "**Bob** · left the game" in server.table.text


async def test_a_command_that_ends_the_game_also_shows_the_result(chat, server):
    ann, _ = await two_at_clubs(chat, pace="slow")
    await server.wait(HOUR)
    await ann.command("eights leave")
    assert "Game closed" in server.table.text
    assert "**Ann** · left the game" in server.table.text


async def test_a_lobby_is_arranged_and_found_again(any_chat, server):
    ann = any_chat.installer
    lobby = await server.lobby(ann, pace="slow")
    await server.wait(HOUR)
    [link] = (await ann.command("eights start")).parts(2)
    assert f"/{4242 if any_chat.in_server else '@me'}/{server.channel.id}/" in link["url"]
    await ann.host_option(server.table, "+ Easy")
    assert "2 of 10" in server.table.text
    await ann.press(ann.private[-1], "Start")
    assert len(ann.private[-1].cards) == 7
    assert "to play" in server.table.text
    assert lobby.id < server.table.id


async def finished(chat):
    ann, bob = players = [chat.installer, chat.server.member()]
    await chat.server.deal_position(position(ROUND, "2C", "KD"), players=players)
    await ann.command("eights hand")
    await ann.tap("2C")
    return ann, bob


async def test_its_league_is_its_own_and_is_kept_for_a_year_from_its_last_game(chat, server):
    ann, _ = await finished(chat)
    elsewhere = server.guild.create_text_channel("with-the-bot")
    assert "Bob" not in (await ann.command("leaderboard", channel=elsewhere)).text
    await server.restart(downtime=40 * DAY)
    await server.restart(downtime=320 * DAY)
    assert "Bob" in (await ann.command("leaderboard")).text
    await server.restart(downtime=6 * DAY)
    assert "Bob" not in (await ann.command("leaderboard")).text
    assert server.sql("SELECT * FROM games") == server.sql("SELECT * FROM members") == []


async def test_forget_me_reaches_a_chat_and_its_last_player_takes_it_along(chat, server):
    ann, bob = await finished(chat)
    await ann.press(await ann.command("eights forget-me"), "Forget me")
    chat.installer = bob
    board = (await bob.command("leaderboard")).text
    assert ("Ann" in board, "Former player" in board, "Bob" in board) == (False, True, True)
    await bob.press(await bob.command("eights forget-me"), "Forget me")
    assert server.sql("SELECT * FROM servers") == []


async def test_a_table_that_was_deleted_or_refused_comes_back_with_the_next_click(chat, server):
    ann, bob = await two_at_clubs(chat)
    old = server.table
    server.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=404, code=10008)
    server.env.inject_error("POST", "/webhooks/*", status=400, code=40094, times=2)
    await ann.tap("2C")
    await bob.tap("6C")
    assert server.table.id > old.id
    assert "6 of clubs" in server.table.text
    await ann.press(old, "My hand")
    assert "moved further down" in old.text
    assert "Your turn" in ann.hand.text


async def test_the_bots_own_dm_is_known_without_a_context(server):
    def without_context(payload):
        if "guild_id" not in payload:
            del payload["context"]
            payload["authorizing_integration_owners"] = {"0": "0"}

    simcord_internals.rewrite_interactions(server.env, without_context)
    ann, _ = players = server.people(2)
    await server.deal(*players)
    await ann.user.slash("eights away")
    assert "I'm back" in ann.hand.labels
