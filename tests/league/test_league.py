"""The league, through the bot. Expected figures are worked out by hand."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from itertools import permutations

import pytest

from bot.services.league import export
from data.stored import rules_code
from engine.card_table import CardTable
from engine.cards import Rank
from engine.presets import CLASSIC
from engine.view import Turn
from tests.engine.positions import IDLE, house, position
from tests.league.helpers import exported, finish, rating_of, rows, wins

pytestmark = pytest.mark.both_databases


def ratings_after(*games):
    """As the manual gives it. A game is its weight and its places."""
    ratings = defaultdict(lambda: 1000)
    for weight, places in games:
        old, step = ratings.copy(), 3 * weight / (len(places) - 1) ** 0.5
        for one, other in permutations(places, 2):
            score = (places[one] <= places[other]) / 2 + (places[one] < places[other]) / 2
            ratings[one] += step * (score - 1 / (1 + 10 ** ((old[other] - old[one]) / 400)))
    return {name: round(rating) for name, rating in ratings.items()}


async def test_a_scripted_season(server):
    ann, bob, cy = server.people(3)
    boss = server.member("Boss", manage_guild=True)

    # 1: Ann wins (2 behind + 1), and Bob and Cy tie (a half each).
    await finish(server, [ann, bob, cy], "KH", "QH")
    assert server.table.text.count("Level with 1: +0.5 points") == 2
    assert "Ahead of 2 and won: +3 points\n" in server.table.text
    details = await cy.press(server.table, "Details")
    assert re.search(r"Ann: rating 10\d\d \(\+\d+, provisional\)", details.text)
    # 2: Bob 3, Cy 1, Ann 0.
    second = await finish(server, [bob, cy, ann], "3H", "KH")
    # 3: a match to 100, where Cy and Ann share the win: (1 + 1/2 + 1/2) x 3 each.
    await finish(server, [cy, ann, bob], "5H", "KH", rules=CLASSIC, totals=(45, 40, 95))
    assert "Cy and Ann share the win" in server.table.text
    assert "Ahead of 1 and shared the win with 1, ×3: +6 points" in server.table.text
    # 4: Bob leaves at the deal, which costs the others nothing. Ann 3, Cy 1.
    await server.deal_position(position(house("kids"), "2C", "KH", "3H"), players=[ann, bob, cy])
    await bob.command("eights leave")
    await ann.tap("2C")

    board = [(1, "Ann", 12, 3, 4), (2, "Cy", 8.5, 1, 4), (3, "Bob", 3.5, 1, 4)]
    assert rows(await ann.command("leaderboard")) == board
    games = [
        (1, {"Ann": 1, "Bob": 2, "Cy": 2}),
        (1, {"Bob": 1, "Cy": 2, "Ann": 3}),
        (3, {"Cy": 1, "Ann": 1, "Bob": 3}),
        (1, {"Ann": 1, "Bob": 3, "Cy": 2}),
    ]
    assert {each.name: await rating_of(each) for each in (ann, bob, cy)} == ratings_after(*games)

    await boss.command("league void", game=f" `{second.upper()}` ", reason="Table talk")
    voided = [(1, "Ann", 12, 3, 3), (2, "Cy", 7.5, 1, 3), (3, "Bob", 0.5, 0, 3)]
    assert rows(await ann.command("leaderboard")) == voided
    without = ratings_after(games[0], *games[2:])
    assert {each.name: await rating_of(each) for each in (ann, bob, cy)} == without

    confirmation = await boss.command("league end-season", name="Spring: 2")
    second_click = boss.start_press(confirmation, "End the season")
    await boss.press(confirmation, "End the season")
    assert "Champion: **Ann**" in server.messages()[-1].text
    assert rows(server.messages()[-1]) == voided
    assert "already ended" in (await second_click()).text
    assert "Finish a game" in (await ann.command("leaderboard")).text

    await finish(server, [bob, ann], "KH")
    await boss.command("league restore", game=second, reason="It was fine")
    await boss.command("league rebuild")
    spring = await ann.command("leaderboard")
    assert "Spring\\: 2" in spring.text
    assert rows(spring) == [(1, "Bob", 2, 1, 1), (2, "Ann", 0, 0, 1)]
    assert rows(await ann.command("leaderboard", season="season 1")) == board
    all_time = [(1, "Ann", 12, 3, 5), (2, "Cy", 8.5, 1, 4), (3, "Bob", 5.5, 2, 5)]
    assert rows(await ann.choose(spring, "All time")) == all_time

    final = ratings_after(*games, (1, {"Bob": 1, "Ann": 2}))
    by_rating = (await cy.command("leaderboard", board="rating")).text
    assert f"1st **Ann** · {final['Ann']}" in by_rating
    assert f"**Bob** · {final['Bob']}" in by_rating
    assert f"Unplaced **Cy** 👈 · {final['Cy']}, provisional (4 of 5 games)" in by_rating

    log = (await boss.command("league log")).text
    assert f"**Boss** voided game `{second}`.\nReason: Table talk" in log
    assert f"**Boss** restored game `{second}`.\nReason: It was fine" in log
    assert "**Boss** ended Season 1" in log

    stats = await ann.command("stats", player=bob.actor)
    for words in (
        "place **2.0**",
        "streak **1**, best 1",
        "Ahead of you **2**, level **0**, behind **3**",
        "Left",
        "Spring\\: 2: **1st** · 2 points\n-# 1 win in 1 game",
        "All time: 5.5 points\n-# 2 wins in 5 games",
    ):
        assert words in stats.text
    assert "title" not in stats.text
    assert "**1 title** · Season 1" in (await ann.command("stats")).text
    assert f"to {final['Bob']}" in stats.parts(12)[0]["items"][0]["description"]
    assert (await stats.file())[1].startswith(b"\x89PNG")


async def test_leaving_stays_a_loss_when_the_game_is_stopped(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE))
    await cy.command("eights leave")
    await ann.command("eights stop")
    await bob.command("eights stop")
    assert rows(await ann.command("leaderboard")) == [(1, "Cy", 0, 0, 1)]
    assert await rating_of(cy) < 1000
    assert (
        "Ann** stopped game" in (await server.member(manage_guild=True).command("league log")).text
    )


@pytest.mark.parametrize("totals", [(77, 83), (20, 50), (0, 66)])
async def test_a_walkout_costs_the_winner_nothing_and_is_a_whole_loss(server, totals):
    ann, bob = await server.deal_position(position(CLASSIC, IDLE, IDLE, totals=totals))
    await bob.command("eights leave")
    assert "Ahead of 1 and won, ×3: +6 points" in server.table.text
    assert rows(await ann.command("leaderboard")) == [(1, "Ann", 6, 1, 1), (2, "Bob", 0, 0, 1)]
    assert (await rating_of(ann), await rating_of(bob)) == (round(1004.5), round(1000 - 4.5))


async def test_a_walkout_in_the_first_lap_is_a_loss_and_nothing_for_the_other(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C 3C 4C", IDLE))
    await ann.tap("2C")
    await bob.command("eights leave")
    for seen in (server.table, ann.hand):
        assert "left before everyone had played" in seen.text
        assert "only as a loss for anyone who had left" in seen.text
        assert not re.search("win|🥇", seen.text)
    assert rows(await ann.command("leaderboard")) == [(1, "Bob", 0, 0, 1)]
    assert await rating_of(bob) == round(1000 - 4.5)


async def test_a_walkout_turns_no_missed_turn_into_a_loss(server):
    many = "KH QH JH 7H 5H 4H"
    ann, bob = await server.deal_position(position(CLASSIC, many, "2C 3C 4C", stock="6D " * 20))
    await server.wait(60.1)
    await bob.tap("2C")
    await bob.command("eights leave")
    assert "The others left, and the last player had missed most" in server.table.text
    assert "only as a loss for anyone who had left" in server.table.text
    assert rows(await ann.command("leaderboard")) == [(1, "Bob", 0, 0, 1)]


@pytest.mark.parametrize("host_left_out", [False, True])
async def test_a_game_is_worth_no_less_than_its_lobby_said(server, host_left_out):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob, rules="rockaway")
    assert "Ranked · 2 points for a win" in lobby.text
    await cy.press(lobby, "Join")
    assert "Ranked, triple points · 9 points for a win" in lobby.text
    await server.wait(301)
    await (bob if host_left_out else ann).press(lobby, "Start")
    table = server.stored().table
    assert (len(table.players), table.stakes.weight) == (3 - host_left_out, 3)


async def test_one_round_never_counts_triple(server):
    code = "C8-1000-C0H8-HY1J-8HY1-K8HY-1M8H-Y1N8-HY1P-8HY1-0BJQ"  # six ranks draw ten
    assert "Ranked · 2 points" in (await server.lobby(*server.people(2), rules=code)).text


async def test_a_loser_cannot_idle_a_game_away_when_the_leader_misses_a_turn(server):
    many = "KH QH JH 7H 5H 4H"
    ann, _ = await server.deal_position(
        position(CLASSIC, many, many, stock="6D " * 60, totals=(34, 91))
    )
    for _ in range(2):
        await ann.tap("Draw")
        await server.wait(60.1)
    await server.wait(120.2)
    assert "computer playing" in server.table.text
    await server.play([ann])
    winner, loser = rows(await ann.command("leaderboard"))
    assert (winner[1], winner[3], loser) == ("Ann", 1, (2, "Bob", 0, 0, 1))
    assert winner[2] == 6, "a missed turn costs nothing"


@pytest.mark.parametrize("moderator", [False, True])
@pytest.mark.parametrize("way", ["eights leave", "eights stop", "walking away"])
async def test_a_game_against_computers_cannot_be_unlost(server, way, moderator):
    ann = server.member(manage_messages=moderator)
    await server.deal(ann, computers=2)
    await (server.wait(600) if way == "walking away" else ann.command(way))
    assert "counts as a loss" in server.table.text
    assert wins(await ann.command("leaderboard", board="computer")) == [(1, "Ann", 0, 1)]


async def test_a_later_leaver_is_not_told_that_they_are_last(server):
    *_, cy, dee = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE, IDLE))
    await dee.command("eights leave")
    assert "behind everyone who was still in it" in (await cy.command("eights leave")).text


async def test_a_short_match_counts_once_and_a_countdown_three_times(server):
    players = server.people(2)
    await finish(server, players, "8H", rules=house(target=25))
    assert "+2 points" in server.table.text
    await finish(server, players, "8H", rules=house("countdown"), levels=(1, 4))
    assert "+6 points" in server.table.text


async def test_a_casual_game_is_on_no_board_and_has_hints(server):
    ann, bob = players = server.people(2)
    seen = await server.lobby(ann, bob, rules="kids")
    await ann.host_option(seen, "Make it casual")
    assert "Casual: unranked" in seen.text
    await ann.press(seen, "Start")
    assert "Hint" in server.on_turn().hand.lit
    await server.play(players)
    assert server.sql("SELECT * FROM standings") == []
    assert "casual" in (await ann.command("stats")).text


async def test_a_season_can_fix_the_ranked_rules(server):
    boss = server.member(manage_guild=True)
    seen = await server.lobby(boss, rules="kids")
    await boss.command("league rules", rules="advanced", length="round")
    assert "not this season's rules" in seen.text
    editor = await boss.choose(await boss.host_option(seen, "House rules"), "Start from: season")
    assert [each["value"] for each in editor.parts(3)[0]["options"] if each["default"]] == [
        "season"
    ]
    assert "Ranked" in seen.text
    await boss.command("eights stop")
    assert "Ranked" in (await server.lobby(boss)).text
    assert server.stored().table.rules.preset == "advanced"

    fixed = await boss.command("league rules")
    assert "Only **Advanced · one round** counts" in fixed.text
    await boss.press(fixed, "Allow any rules")
    assert server.messages()[-1].text == "Any rules now count as ranked."
    assert "Any rules count" in (await boss.command("league rules")).text


async def test_seasons_end_with_the_month_even_after_downtime(server):
    boss, bob = server.member(manage_guild=True), server.member()
    await boss.command("league monthly", on=True)
    await finish(server, [boss, bob], "KH")
    for _ in range(30):  # a step's hourly work must fit simcord's time limit
        await server.wait(86400)
    assert "Season 1 standings" in (await bob.command("leaderboard")).text
    await server.wait(86400)
    assert "Champion: **Ann**" in server.messages()[-1].text
    assert "**February 2026** starts now" in server.messages()[-1].text

    await server.restart(downtime=30 * 86400)
    assert "February 2026 is over" in server.messages()[-1].text
    await boss.command("league monthly", on=False)
    await server.restart(downtime=40 * 86400)
    assert await bob.suggestions("leaderboard", "season") == [
        "March 2026",
        "February 2026",
        "Season 1",
    ]


async def test_the_board_is_paged_and_always_shows_the_asker(server):
    people = server.people(12)
    await finish(server, people[:10], *(f"{rank}H" for rank in "A2345679T"))
    await finish(server, people[10:], "KH")
    first = await people[11].command("leaderboard")
    assert [rank for rank, *_ in rows(first)] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    assert rows(first)[-1][1] == "Lee"
    assert "Ties go to more wins" in first.text
    second = await people[0].press(first, "Next")
    assert [(rank, name) for rank, name, *_ in rows(second)] == [
        (11, "Jo"),
        (11, "Lee"),
        (1, "Ann"),
    ]


async def test_servers_never_see_each_others_games(server):
    game_id = await finish(server, server.people(2), "KH")
    server.guild = server.env.create_guild("Elsewhere")
    server.channel = server.guild.create_text_channel("cards")
    boss = server.member(manage_guild=True)
    assert rows(await boss.command("leaderboard", board="all-time")) == []
    assert "no such game" in (await boss.command("eights replay", game=game_id)).text
    assert "no result" in (await boss.command("league void", game=game_id, reason="Mine")).text
    assert await boss.suggestions("eights replay", "game") == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *((f"league {name}", {}) for name in ("end-season", "rules", "log", "export", "rebuild")),
        ("league monthly", {"on": True}),
        *((f"league {name}", {"game": "x", "reason": "y"}) for name in ("void", "restore")),
        *((f"league {name}", {"player": "x", "reason": "y"}) for name in ("hide", "unhide")),
        *((f"houserules {name}", {"name": "kids"}) for name in ("save", "delete", "default")),
    ],
)
async def test_manage_server_is_checked_in_code_too(server, command, options):
    ann = server.member()
    for registered in server.env.backend.commands[None].values():
        registered["default_member_permissions"] = None  # as when an admin hands it to everyone
    assert "Manage Server" in (await ann.command(command, **options)).text


async def test_an_export_opens_safely_in_a_spreadsheet(server):
    names = ["=1+1", "+x", "-x", "@x", 'Zoë, "Z"']
    players = [server.member(name) for name in names]
    await finish(server, players, "3H", "4H", "5H", "5D")
    sheets = await exported(server.member(manage_guild=True))

    safe = ["'=1+1", "'+x", "'-x", "'@x", 'Zoë, "Z"']
    assert [(row["player"], row["points"]) for row in sheets["results.csv"]] == list(
        zip(safe, ["5.0", "3.0", "2.0", "0.5", "0.5"], strict=True)
    )
    season = [row for row in sheets["standings.csv"] if row["board"] == "Season 1"]
    assert [row["rank"] for row in season] == ["1", "2", "3", "4", "4"]
    assert season[0]["player_id"] == f"#{players[0].id}"


async def test_a_large_export_comes_in_parts(server, monkeypatch):
    monkeypatch.setattr(export, "PART_BYTES", 300)
    await finish(server, server.people(4), "3H", "4H", "5H")
    sheets = await exported(server.member(manage_guild=True))
    parts = [rows for name, rows in sheets.items() if name.startswith("results-")]
    assert len(parts) > 1
    assert [row["place"] for part in parts for row in part] == ["1", "2", "3", "4"]


async def test_no_leaver_gains_from_a_stopped_game(server):
    ann, bob, cy, dee = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE, IDLE))
    for leaver in (dee, cy):
        await leaver.command("eights leave")
    for stayer in (ann, bob):
        await stayer.command("eights stop")
    assert rows(await ann.command("leaderboard")) == [(1, "Cy", 0, 0, 1), (1, "Dee", 0, 0, 1)]
    assert await rating_of(dee) == await rating_of(cy) < 1000
    boss = server.member(manage_guild=True)
    await boss.press(await boss.command("league end-season"), "End the season")
    assert "Champion" not in server.messages()[-1].text


async def test_results_say_what_was_played(server):
    boss, _ = players = [server.member(manage_guild=True), server.member()]
    await finish(server, players, "8H", rules=house(jokers=True), totals=(0, 99))
    await boss.command("league rules", rules="kids")
    await server.deal(*players)
    await server.play(players)
    columns = ("rules", "length", "house_rules", "ending", "weight")
    played = [[row[name] for name in columns] for row in (await exported(boss))["results.csv"]]
    assert played[::2] == [
        ["classic", "match", "jokers", "finished", "3"],
        ["kids", "round", "", "finished", "1"],
    ]
    assert "Only **Kids · match" in (await boss.command("league rules", length="match")).text


async def test_an_empty_season_leads_a_solo_player_to_their_board(server):
    [ann] = await server.deal_position(position(house("kids"), "2C", "KH"), computers=1)
    await ann.tap("2C")
    assert "Otto 🤖** · 1 card, worth 10" in server.table.text
    season = await ann.command("leaderboard")
    assert rows(season) == []
    assert wins(await ann.press(season, "Against computers")) == [(1, "Ann", 1, 1)]


async def test_a_game_is_worth_what_its_lobby_said(server):
    dear = CardTable.of({rank: replace(CLASSIC.cards.jobs(rank), cost=100) for rank in Rank})
    players = server.people(2)
    for rules, worth in ((CLASSIC, 6), (replace(CLASSIC, cards=dear), 2)):
        lobby = await server.lobby(*players, rules=rules_code.write(rules))
        assert ("triple points" in lobby.text) == (worth == 6)
        await players[0].press(lobby, "Start")
        await server.play(players, until=lambda: server.stored().state.turn.number > 3)
        await players[1].command("eights leave")
        assert f"+{worth} points" in server.table.text


async def test_the_computer_board_ranks_wins_by_difficulty(server):
    ann, bob, cy = server.people(3)
    for _ in range(3):
        hands = [f"{rank}H" for rank in "45679TJQ"]
        await server.deal_position(
            position(house("kids"), "AH", "2C", *hands, turn=Turn(1, 1)),
            computers=9,
            players=[ann],
            difficulty="easy",
        )
        await server.wait(5)
        assert "Counts as a win" not in server.table.text
    for player, levels in ((bob, "hard medium"), (cy, "medium medium medium easy")):
        for level in levels.split():
            await server.deal_position(
                position(house("kids"), "2C", "KH"), computers=1, players=[player], difficulty=level
            )
            await player.tap("2C")
            assert f"Counts as a win against {level} computers" in server.table.text
    board = await ann.command("leaderboard", board="computer")
    assert wins(board) == [(1, "Bob", 2, 2), (2, "Cy", 4, 4), (3, "Ann", 0, 3)]
    assert "hard 0 · medium 3 · easy 1" in board.text


@pytest.mark.parametrize(
    ("zone", "ends"),
    [
        ("New York", "2026-02-01T05:00Z"),
        ("Kolkata", "2026-01-31T18:30Z"),
        ("Auckland", "2026-01-31T11:00Z"),
    ],
)
@pytest.mark.parametrize("told_by", ["league", "night"])
async def test_a_month_ends_in_the_servers_zone(server, quick_days, zone, ends, told_by):
    boss = server.member(manage_guild=True)
    await server.wait(86400)  # it is still December in New York
    if told_by == "league":
        assert zone in (await boss.command("league monthly", on=True, timezone=zone)).text
    else:
        await boss.command("league monthly", on=True)
        await boss.command("night plan", when="in 1 hour", timezone=zone)
        await boss.command("night cancel")
    left = datetime.fromisoformat(ends) - server.env.now()
    await server.restart(downtime=left.total_seconds() - 4000)
    await server.wait(3990)
    assert await boss.suggestions("leaderboard", "season") == ["Season 1"]
    await server.wait(20)
    assert "**February 2026** starts now" in server.messages()[-1].text
    await server.wait(86400)
    assert await boss.suggestions("leaderboard", "season") == ["February 2026", "Season 1"]


async def monthly_until(server, when):
    boss = server.member(manage_guild=True)
    await boss.command("league monthly", on=True)
    await server.restart(downtime=(datetime.fromisoformat(when) - server.env.now()).total_seconds())
    return boss


async def test_a_zone_where_it_is_still_last_month_makes_no_extra_season(server, quick_days):
    boss = await monthly_until(server, "2026-02-01T01:00Z")
    await boss.command("league monthly", on=True, timezone="New York")
    await server.wait(86400)
    assert await boss.suggestions("leaderboard", "season") == ["February 2026", "Season 1"]


@pytest.mark.parametrize(
    ("command", "options"),
    [("night plan", {"when": "in 2 days"}), ("league monthly", {"on": True})],
)
async def test_a_zone_where_the_month_is_over_changes_only_later_seasons(
    server, quick_days, command, options
):
    boss = await monthly_until(server, "2026-01-31T12:30Z")
    await boss.command(command, timezone="Auckland", **options)
    await server.wait(11 * 3600)
    assert await boss.suggestions("leaderboard", "season") == ["Season 1"]
    await server.wait(3600)
    assert await boss.suggestions("leaderboard", "season") == ["February 2026", "Season 1"]
