"""What managers can do about a league that has gone wrong, and the names that it goes by."""

import pytest

from bot.services.replays import viewing
from engine.presets import CLASSIC
from tests.league.helpers import finish, rating_of, rows

pytestmark = pytest.mark.both_databases


async def win_match(server, *players):
    hands = [f"{rank}H" for rank in "34567"][: len(players) - 1]
    totals = (0, *[99] * len(hands))
    return await finish(server, players, *hands, rules=CLASSIC, totals=totals)


async def points(member, **options):
    return {name: won for _, name, won, *_ in rows(await member.command("leaderboard", **options))}


async def test_the_limit_counts_from_the_sixth_player_on_and_the_lobby_warns_of_it(server):
    ann, bob, *others = server.people(6)
    boss = server.member("Boss", manage_guild=True)
    for _ in range(5):
        await win_match(server, ann, bob)
    by_rating = (await boss.command("leaderboard", board="rating")).text
    assert (await points(boss), await rating_of(ann)) == ({"Ann": 30, "Bob": 0}, 1021)

    await win_match(server, *others)
    assert ((await points(boss))["Ann"], await rating_of(ann)) == (30, 1021)
    assert (await boss.command("leaderboard", board="rating")).text == by_rating
    for warning in (None, None, "Ann can earn only 3 points more against Bob."):
        lobby = await server.lobby(ann, bob)
        assert warning in lobby.text if warning else "can earn" not in lobby.text
        await ann.command("eights stop")
        await win_match(server, ann, bob)
    assert "+6 points · over the limit: 3 points" in server.table.text
    assert "Ann: rating 1021 (+0)" in (await bob.press(server.table, "Details")).text
    assert "Playing others raises that limit" in server.table.text
    assert "over the limit for one opponent: 3 points" in (await ann.command("leaderboard")).text
    assert (await points(boss, board="all-time"))["Ann"] == 45

    lobby = await server.lobby(others[0], bob, ann)
    await server.restart()
    assert lobby.text.count("can earn") == 1
    assert "Ann can earn no more points against Bob." in lobby.text
    await others[0].command("eights leave")
    assert "Ann can earn no more points against Bob." in lobby.text

    warning = (await boss.command("league end-season")).text
    assert "**Ann** leads, and won 100% of their points against **Bob**" in warning

    await boss.command("league void", player="Ann", opponent="Bob", reason="Farming")
    assert "leads" not in (await boss.command("league end-season")).text
    assert "limit" not in lobby.text


async def test_a_game_keeps_the_terms_of_its_deal_and_people_count_from_theirs(server):
    ann, bob, *others = server.people(6)
    first, second, third = server.channel, *map(server.guild.create_text_channel, "bc")
    await server.deal(ann, bob)
    server.channel = second
    await server.deal(*others)
    server.channel = third
    await server.deal(ann, bob)
    limited = []
    for server.channel in (first, second, third):
        limited.append(server.stored().table.stakes.crowded)
    assert limited == [False, True, True]


async def test_a_correction_says_when_it_moves_a_title(server):
    ann, bob = server.people(2)
    boss = server.member("Boss", manage_guild=True)
    games = [await win_match(server, *pair) for pair in ((ann, bob), (bob, ann), (ann, bob))]
    await boss.press(await boss.command("league end-season"), "End the season")

    async def said(command, **options):
        return (await boss.command(f"league {command}", reason="x", **options)).text

    assert "title" not in await said("void", game=games[1])
    await said("restore", game=games[1])
    assert "**Season 1** now goes to **Ann and Bob**" in await said("void", game=games[0])
    assert "**Season 1** now goes to **Bob**" in await said("void", game=games[2])
    assert "title" not in (await ann.command("stats")).text
    assert "**1 title** · Season 1" in (await bob.command("stats")).text
    assert "**Season 1** now has no champion" in await said("void", player="Bob")
    assert "**Season 1** now goes to **Bob**" in await said("restore", player="Bob")


async def test_a_players_games_are_voided_together_and_the_undo_undoes_only_that(server):
    ann, bob, cy = server.people(3)
    boss = server.member("Boss", manage_guild=True)
    trial = await win_match(server, ann, bob)
    for pair in ((ann, bob), (ann, cy), (bob, cy)):
        await win_match(server, *pair)
    await boss.command("league void", game=trial, reason="A trial")
    before = await points(boss), await rating_of(ann)
    assert before[0] == {"Ann": 12, "Bob": 6, "Cy": 0}

    said = await boss.command("league void", player=f"<@{ann.id}>", opponent="bob", reason="Thrown")
    assert "voided the games of **Ann** against **Bob**: 1 in all" in said.text
    assert await points(boss) == {"Ann": 6, "Bob": 6, "Cy": 0}
    [value] = await boss.suggestions("league void", "player", "c")
    await boss.command("league void", player=value, reason="A second account")
    assert await points(boss) == {}

    await boss.command("league restore", player="Ann", reason="Sorry")
    assert await points(boss) == {"Ann": 6, "Bob": 0}
    await boss.command("league restore", player="Cy", reason="Sorry")
    assert (await points(boss), await rating_of(ann)) == before
    assert await boss.suggestions("league restore", "game") == [trial]
    assert trial not in await boss.suggestions("league void", "game")

    await bob.press(await bob.command("eights forget-me"), "Forget me")
    assert "**Ann** against **Former player**" in (await boss.command("league log")).text


async def test_someone_is_kept_off_the_boards_but_keeps_earlier_titles(server):
    ann, bob = server.people(2)
    boss = server.member("Boss", manage_guild=True)
    await win_match(server, ann, bob)
    await boss.press(await boss.command("league end-season"), "End the season")
    for players in ((ann, bob), (ann, bob), (bob, ann)):
        await win_match(server, *players)
    await boss.command("league hide", player="@Ann", reason="Gone")
    for board in ("season", "all-time"):
        shown = await ann.command("leaderboard", board=board)
        assert rows(shown)[0][:3] == (1, "Bob", 6)
        assert "keeps Ann off the boards" in shown.text
    assert "Champion: **Ann**" in (await bob.command("leaderboard", season="season1")).text
    assert "kept off the boards" in (await ann.command("stats")).text
    assert await boss.suggestions("league unhide", "player") == [str(ann.id)]
    assert "already off" in (await boss.command("league hide", player="Ann", reason="x")).text

    await boss.command("league unhide", player=str(ann.id), reason="Back")
    assert await points(boss) == {"Ann": 12, "Bob": 6}
    assert "took **Ann** off the boards" in (await boss.command("league log")).text


async def test_a_correction_that_names_nothing_is_refused_with_the_cause(server):
    boss = server.member("Boss", manage_guild=True)
    await win_match(server, server.member("Sam"), server.member("sam"), server.member("Cy"))
    for command, options, words in [
        ("void", {}, "either a `game`"),
        ("void", {"game": "x", "player": "Cy"}, "either a `game`"),
        ("void", {"player": "Cy", "opponent": "Cy"}, "someone else"),
        ("void", {"player": "Zed"}, "nobody called Zed"),
        ("void", {"player": "SAM"}, "Several people"),
        ("restore", {"player": "Cy"}, "not voided together"),
        ("unhide", {"player": "Cy"}, "not kept off"),
    ]:
        assert words in (await boss.command(f"league {command}", reason="x", **options)).text
    assert server.sql("SELECT * FROM league_log") == []
    assert list(await points(boss)) == ["Sam (user1)", "sam (user2)", "Cy"]


async def test_an_old_void_game_is_suggested_for_restoring(server, monkeypatch):
    monkeypatch.setattr(viewing, "SUGGESTED_GAMES", 1)
    players = [server.member(manage_guild=True), server.member()]
    old, *_ = [await win_match(server, *players) for _ in range(2)]
    assert await players[0].suggestions("league void", "game", old[:5]) == [old]
    await players[0].command("league void", game=old, reason="x")
    assert await players[0].suggestions("league restore", "game") == [old]


@pytest.mark.parametrize("command", ["leaderboard", "eights help"])
async def test_a_new_nickname_reaches_the_board_with_any_command(server, command):
    ann, bob = server.people(2)
    await win_match(server, ann, bob)
    await server.deal(ann, bob)
    server.env.backend.get_member(server.guild.id, ann.id).nick = "Queen Ann"
    await ann.command(command)
    assert "Queen Ann" in await points(bob)
    await bob.command("eights leave")
    assert "Queen Ann" in await points(bob), "the name that she was dealt in under is older"


async def test_a_saved_set_names_its_table_and_is_kept_while_the_season_ranks_it(server):
    boss, bob = server.member(manage_guild=True), server.member()
    lobby = await server.lobby(boss, bob, rules="maumau")
    await boss.command("houserules save", name="Pub night")
    await boss.command("league rules", rules="Pubnight")
    await boss.press(lobby, "Start")
    await bob.command("eights leave")
    assert "Pub night" in (await bob.command("stats")).text

    await server.lobby(boss, rules="kids")
    for command in ("save", "delete"):
        refusal = await boss.command(f"houserules {command}", name="pub-night")
        assert "This season ranks only Pub night" in refusal.text
    assert "built in" in (await boss.command("houserules save", name="MauMau")).text
    await boss.command("eights stop")
    assert "Ranked" in (await server.lobby(boss, rules="pub night")).text


async def test_a_default_season_name_that_was_taken_is_counted_and_not_stored(server):
    boss = server.member("Boss", manage_guild=True)
    await boss.press(await boss.command("league end-season", name="Season 3"), "End the season")
    question = await boss.command("league end-season")
    assert "start **Season 3 (2)**" in question.text.replace("\\", "")
    await boss.press(question, "End the season")
    names = ["Season 3 (2)", "Season 3", "Season 1"]
    assert await boss.suggestions("leaderboard", "season") == names
    assert server.sql("SELECT name FROM seasons ORDER BY number") == [("",), ("Season 3",), ("",)]


async def test_a_mention_in_a_reason_shows_the_name_and_pings_nobody(server):
    ann, bob, stranger = server.people(3)
    boss = server.member("Boss", manage_guild=True)
    await win_match(server, ann, bob)
    reason = f"<@{bob.id}> *told* (<@{stranger.id}>)"
    answer = await boss.command("league void", game=server.game_id, reason=reason)
    [sent] = [
        call.json["data"]
        for call in server.env.http_requests[-5:]
        if str(stranger.id) in str(call.json)
    ]
    assert not any(sent["allowed_mentions"].values())
    for seen in (answer, await boss.command("league log")):
        # Discord itself names someone whom the league does not know.
        assert f"Reason: Bob \\*told\\* \\(<@{stranger.id}>\\)" in seen.text
