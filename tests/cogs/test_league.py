"""The league, through the bot. Expected figures are worked out by hand, or by openskill itself."""

import csv
import io
import re

import pytest
from openskill.models import PlackettLuce

from bot.services import export
from engine.presets import CLASSIC
from tests.club import Seen
from tests.engine.positions import IDLE, house, position


async def finish(club, players, *losers, rules=None, **fields):
    """The first player goes out, and leaves the others with these hands. Returns the game's id."""
    rules = rules or house("kids")
    await club.rig(position(rules, "2C", *losers, **fields), players=players)
    await players[0].tap("2C")
    return club.game_id


def rows(board):
    pattern = r"(\d+)\w\w \*\*(.+?)\*\*.* · ([\d.]+) points?\n-# (\d+) wins? in (\d+)"
    return [
        (int(r), name, float(p), int(w), int(g))
        for r, name, p, w, g in re.findall(pattern, board.text)
    ]


def ratings_after(*games):
    model, ratings = PlackettLuce(), {}
    for places in games:
        teams = [[ratings.get(name, model.rating())] for name in places]
        ratings |= {
            n: r
            for n, [r] in zip(places, model.rate(teams, ranks=list(places.values())), strict=True)
        }
    return {name: round(500 + 20 * rating.mu) for name, rating in ratings.items()}


async def rating_of(member):
    return int(re.search(r"Rating \*\*(\d+)", (await member.say("stats")).text)[1])


async def test_a_scripted_season(club):
    ann, bob, cy = club.people(3)
    boss = club.member("Boss", manage_guild=True)

    # 1: Ann wins (2 behind + 1), and Bob and Cy tie (a half each).
    await finish(club, [ann, bob, cy], "KH", "QH")
    assert club.table.text.count("+0.5 points") == 2
    assert re.search(r"\+3 points · rating 10\d\d \(\+\d+, provisional\)", club.table.text)
    # 2: Bob 3, Cy 1, Ann 0.
    second = await finish(club, [bob, cy, ann], "3H", "KH")
    # 3: a match to 100, where Cy and Ann share the win: (1 + 1/2 + 1/2) x 3 each.
    await finish(club, [cy, ann, bob], "5H", "KH", rules=CLASSIC, totals=(45, 40, 95))
    assert "Cy and Ann share the win" in club.table.text
    # 4: Bob leaves and is last. Ann 3, Cy 1.
    await club.rig(position(house("kids"), "2C", "KH", "3H"), players=[ann, bob, cy])
    await bob.say("eights leave")
    await ann.tap("2C")

    board = [(1, "Ann", 12, 3, 4), (2, "Cy", 8.5, 1, 4), (3, "Bob", 3.5, 1, 4)]
    assert rows(await ann.say("leaderboard")) == board
    games = [
        {"Ann": 1, "Bob": 2, "Cy": 2},
        {"Bob": 1, "Cy": 2, "Ann": 3},
        {"Cy": 1, "Ann": 1, "Bob": 3},
        {"Ann": 1, "Bob": 3, "Cy": 2},
    ]
    assert {each.name: await rating_of(each) for each in (ann, bob, cy)} == ratings_after(*games)

    await boss.say("league void", game=f" `{second.upper()}` ", reason="Table talk")
    voided = [(1, "Ann", 12, 3, 3), (2, "Cy", 7.5, 1, 3), (3, "Bob", 0.5, 0, 3)]
    assert rows(await ann.say("leaderboard")) == voided
    without = ratings_after(games[0], *games[2:])
    assert {each.name: await rating_of(each) for each in (ann, bob, cy)} == without

    confirmation = await boss.say("league end-season", name="Spring: 2")
    end = confirmation.id_of("End the season")
    await boss.press(confirmation, "End the season")
    assert "Champion: **Ann**" in club.messages()[-1].text
    assert rows(club.messages()[-1]) == voided
    assert "already ended" in (await boss.press_old(confirmation, end)).text
    assert "Finish a game" in (await ann.say("leaderboard")).text

    await finish(club, [bob, ann], "KH")
    await boss.say("league restore", game=second, reason="It was fine")
    await boss.say("league rebuild")
    spring = await ann.say("leaderboard")
    assert "Spring\\: 2" in spring.text
    assert rows(spring) == [(1, "Bob", 2, 1, 1), (2, "Ann", 0, 0, 1)]
    assert rows(await ann.say("leaderboard", season="season 1")) == board
    all_time = [(1, "Ann", 12, 3, 5), (2, "Cy", 8.5, 1, 4), (3, "Bob", 5.5, 2, 5)]
    assert rows(await ann.choose(spring, "All time")) == all_time

    final = ratings_after(*games, {"Bob": 1, "Ann": 2})
    by_rating = (await cy.say("leaderboard", board="rating")).text
    assert final["Bob"] > final["Ann"]
    assert f"1st **Bob** · {final['Bob']}" in by_rating
    assert f"2nd **Ann** · {final['Ann']}" in by_rating
    assert f"Unplaced **Cy** 👈 · {final['Cy']}, provisional (4 of 5 games)" in by_rating

    log = (await boss.say("league log")).text
    assert f"**Boss** voided game `{second}`: Table talk" in log
    assert f"**Boss** restored game `{second}`: It was fine" in log
    assert "**Boss** ended Season 1" in log

    stats = await ann.say("stats", player=bob.actor)
    for words in (
        "**2 wins** in 5",
        "place **2.0**",
        "streak **1**, best 1",
        "Ahead of you **2**, level **0**, behind **3**",
        "Left",
    ):
        assert words in stats.text
    assert f"to {final['Bob']}" in stats.parts(12)[0]["items"][0]["description"]
    assert (await stats.file())[1].startswith(b"\x89PNG")


async def test_leaving_stays_a_loss_when_the_game_is_stopped(club):
    ann, bob, cy = await club.rig(position(CLASSIC, IDLE, IDLE, IDLE))
    await cy.say("eights leave")
    await ann.say("eights stop")
    await bob.say("eights stop")
    assert rows(await ann.say("leaderboard")) == [(1, "Cy", 0, 0, 1)]
    assert await rating_of(cy) < 1000
    assert "Ann** stopped game" in (await club.member(manage_guild=True).say("league log")).text


async def test_a_match_won_by_a_walkout_counts_once(club):
    ann, bob = await club.rig(position(CLASSIC, IDLE, IDLE))
    await bob.say("eights leave")
    assert rows(await ann.say("leaderboard"))[0] == (1, "Ann", 2, 1, 1)


async def test_a_short_match_counts_once_and_a_countdown_three_times(club):
    players = club.people(2)
    await finish(club, players, "8H", rules=house(target=50))
    assert "+2 points" in club.table.text
    await finish(club, players, "8H", rules=house("countdown"), levels=(1, 4))
    assert "+6 points" in club.table.text


async def test_a_game_that_ends_before_everyone_has_had_a_turn_gives_nothing(club):
    ann, bob = club.people(2)
    await club.deal(ann, bob)
    await bob.say("eights leave")
    assert "gives no points" in club.table.text
    assert rows(await ann.say("leaderboard")) == []


async def test_a_casual_game_is_on_no_board_and_has_hints(club):
    ann, bob = players = club.people(2)
    seen = await club.lobby(ann, bob, rules="kids")
    await ann.press(seen, "Make it casual")
    assert "Casual: unranked" in seen.text
    await ann.press(seen, "Start")
    assert "Hint" in club.on_turn().hand.lit
    await club.play(players)
    assert club.sql("SELECT * FROM standings") == []
    assert "casual" in (await ann.say("stats")).text


async def test_a_season_can_fix_the_ranked_rules(club):
    boss = club.member(manage_guild=True)
    seen = await club.lobby(boss, rules="kids")
    await boss.say("league rules", rules="advanced", length="round")
    assert "not this season's rules" in seen.text
    editor = await boss.choose(await boss.press(seen, "House rules"), "Start from: season")
    assert [each["value"] for each in editor.parts(3)[0]["options"] if each["default"]] == [
        "season"
    ]
    assert "Ranked" in seen.text
    await boss.say("eights stop")
    assert "Ranked" in (await club.lobby(boss)).text
    assert club.stored().table.rules.twos

    fixed = await boss.say("league rules")
    assert "Only **Advanced · one round** counts" in fixed.text
    await boss.press(fixed, "Allow any rules")
    assert club.messages()[-1].text == "Any rules now count as ranked."
    assert "Any rules count" in (await boss.say("league rules")).text


async def test_seasons_end_with_the_month_even_after_downtime(club):
    boss, bob = club.member(manage_guild=True), club.member()
    await boss.say("league monthly", on=True)
    await finish(club, [boss, bob], "KH")
    await club.wait(30 * 86400)
    assert "Season 1 standings" in (await bob.say("leaderboard")).text
    await club.wait(86400)
    assert "Champion: **Ann**" in club.messages()[-1].text
    assert "**February 2026** starts now" in club.messages()[-1].text

    await club.restart(downtime=30 * 86400)
    assert "February 2026 is over" in club.messages()[-1].text
    await boss.say("league monthly", on=False)
    await club.restart(downtime=40 * 86400)
    assert await bob.suggestions("leaderboard", "season") == [
        "March 2026",
        "February 2026",
        "Season 1",
    ]


async def test_the_board_is_paged_and_always_shows_the_asker(club):
    people = club.people(12)
    await finish(club, people[:10], *(f"{rank}H" for rank in "A2345679T"))
    await finish(club, people[10:], "KH")
    first = await people[11].say("leaderboard")
    assert [rank for rank, *_ in rows(first)] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    assert rows(first)[-1][1] == "Lee"
    assert "Ties go to more wins" in first.text
    second = await people[0].press(first, "Next")
    assert [(rank, name) for rank, name, *_ in rows(second)] == [
        (11, "Jo"),
        (11, "Lee"),
        (1, "Ann"),
    ]


async def test_servers_never_see_each_others_games(club):
    game_id = await finish(club, club.people(2), "KH")
    club.guild = club.env.create_guild("Elsewhere")
    club.channel = club.guild.create_text_channel("cards")
    boss = club.member(manage_guild=True)
    assert rows(await boss.say("leaderboard", board="all-time")) == []
    assert "no such game" in (await boss.say("eights replay", game=game_id)).text
    assert "no result" in (await boss.say("league void", game=game_id, reason="Mine")).text
    assert await boss.suggestions("eights replay", "game") == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *((f"league {name}", {}) for name in ("end-season", "rules", "log", "export", "rebuild")),
        ("league monthly", {"on": True}),
        *((f"league {name}", {"game": "x", "reason": "y"}) for name in ("void", "restore")),
        *((f"houserules {name}", {"name": "kids"}) for name in ("save", "delete", "default")),
    ],
)
async def test_manage_server_is_checked_in_code_too(club, command, options):
    ann = club.member()
    for registered in club.env.backend.commands[None].values():
        registered["default_member_permissions"] = None  # as when an admin hands it to everyone
    assert "Manage Server" in (await ann.say(command, **options)).text


async def exported(boss):
    await boss.say("league export")
    files = [await Seen(each).file() for each in (boss.last.response, *boss.last.followups)]
    assert all(content.startswith(b"\xef\xbb\xbf") for _, content in files)
    return {
        name: list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")))) for name, data in files
    }


async def test_an_export_opens_safely_in_a_spreadsheet(club):
    names = ["=1+1", "+x", "-x", "@x", 'Zoë, "Z"']
    players = [club.member(name) for name in names]
    await finish(club, players, "3H", "4H", "5H", "5D")
    sheets = await exported(club.member(manage_guild=True))

    safe = ["'=1+1", "'+x", "'-x", "'@x", 'Zoë, "Z"']
    assert [(row["player"], row["points"]) for row in sheets["results.csv"]] == list(
        zip(safe, ["5.0", "3.0", "2.0", "0.5", "0.5"], strict=True)
    )
    season = [row for row in sheets["standings.csv"] if row["board"] == "Season 1"]
    assert [row["rank"] for row in season] == ["1", "2", "3", "4", "4"]
    assert season[0]["player_id"] == f"#{players[0].id}"


async def test_a_large_export_comes_in_parts(club, monkeypatch):
    monkeypatch.setattr(export, "PART_BYTES", 300)
    await finish(club, club.people(4), "3H", "4H", "5H")
    sheets = await exported(club.member(manage_guild=True))
    parts = [rows for name, rows in sheets.items() if name.startswith("results-")]
    assert len(parts) > 1
    assert [row["place"] for part in parts for row in part] == ["1", "2", "3", "4"]


async def test_no_leaver_gains_from_a_stopped_game(club):
    ann, bob, cy, dee = await club.rig(position(CLASSIC, IDLE, IDLE, IDLE, IDLE))
    for leaver in (dee, cy):
        await leaver.say("eights leave")
    for stayer in (ann, bob):
        await stayer.say("eights stop")
    assert rows(await ann.say("leaderboard")) == [(1, "Cy", 0, 0, 1), (1, "Dee", 0, 0, 1)]
    assert await rating_of(dee) < await rating_of(cy) <= 1000
    boss = club.member(manage_guild=True)
    await boss.press(await boss.say("league end-season"), "End the season")
    assert "Champion" not in club.messages()[-1].text


async def test_results_say_what_was_played(club):
    boss, _ = players = [club.member(manage_guild=True), club.member()]
    await finish(club, players, "8H", rules=house(jokers=True), totals=(0, 99))
    await boss.say("league rules", rules="kids")
    await club.deal(*players)
    await club.play(players)
    columns = ("rules", "length", "house_rules", "ending", "weight")
    played = [[row[name] for name in columns] for row in (await exported(boss))["results.csv"]]
    assert played[::2] == [
        ["classic", "match", "jokers", "finished", "3"],
        ["kids", "round", "", "finished", "1"],
    ]
    assert "Only **Kids · match" in (await boss.say("league rules", length="match")).text


async def test_an_empty_season_leads_a_solo_player_to_their_board(club):
    [ann] = await club.rig(position(house("kids"), "2C", "KH"), computers=1)
    await ann.tap("2C")
    assert "Otto 🤖** · 1 card, costing 10" in club.table.text
    season = await ann.say("leaderboard")
    assert rows(season) == []
    assert rows(await ann.press(season, "Against computers")) == [(1, "Ann", 2, 1, 1)]
