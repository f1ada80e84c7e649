"""A partner is no opponent, and whoever leaves loses alone."""

from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.table import table_screen
from bot.services.league.outcome import result_of
from bot.services.league.ratings import RECENT_GAMES, START, rate
from bot.services.table import steps
from bot.services.table.visible_game import visible_to
from data.league import ratings, results
from data.model.player import Player
from data.model.results import POINT
from data.model.table_parts import Ending
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty
from tests import reading
from tests.engine.positions import house
from tests.league.helpers import exported, finish, rating_of, rows
from tests.partners.helpers import MATCH, ROUND, deal, first_pair_wins, pair_up
from tests.table.games import ART, course, dealt, leave, step


def standings(board):
    return {name: (points, wins) for _, name, points, wins, _ in rows(board)}


@pytest.mark.both_databases
async def test_both_get_the_pairs_place_and_nothing_from_each_other(server):
    ann, bob, cy, dee = players = server.people(4)
    meg = server.member("Meg", manage_guild=True)
    first = await first_pair_wins(server, players)
    await first_pair_wins(server, players)
    await first_pair_wins(server, [ann, cy, bob, dee])
    board = standings(await ann.command("leaderboard"))
    assert board == {"Ann": (9, 3), "Cy": (6, 2), "Bob": (3, 1), "Dee": (0, 0)}

    db, league = server.env.bot.context.db, LeagueId(server.guild.id)
    won = await results.points_by_opponent(db, league, 1, cy.id, limited_only=True)
    assert {who: each.in_all / POINT for who, each in won.items()} == {bob.id: 3, dee.id: 3}
    met = (await ratings.before(db, league, [cy.id], 99, RECENT_GAMES))[cy.id].recent
    assert [set(each.opponents) for each in met] == [{bob.id, dee.id}] * 2 + [{ann.id, bob.id}]

    stats = (await ann.command("stats", player=cy.actor)).text
    assert "Ahead of you **0**, level **0**, behind **1**" in stats
    assert "Best partner: **Ann**\n-# 2 wins in 2 games" in stats and "1st of 2 pairs" in stats
    assert "Best partner" not in (await dee.command("stats")).text

    before = await exported(meg)
    lines = [row for row in before["results.csv"] if row["game"] == f"#{first}"]
    assert {r["player"]: (r["pair"], r["place"], r["rating_after"]) for r in lines} == {
        **dict.fromkeys(("Ann", "Cy"), ("1", "1", "1002")),
        **dict.fromkeys(("Bob", "Dee"), ("2", "2", "998")),
    }
    await meg.command("league void", game=first, reason="test")
    await server.wait(5)
    assert standings(await ann.command("leaderboard"))["Cy"] == (3, 1)
    assert "1 win in 1 game" in (await cy.command("stats")).text.partition("Best partner")[2]
    await meg.command("league restore", game=first, reason="test")
    await meg.command("league rebuild")
    await server.wait(5)
    assert await exported(meg) == before


@pytest.mark.both_databases
async def test_a_best_partner_is_never_hidden_or_forgotten(server):
    ann, bob, cy, dee = players = server.people(4)
    meg = server.member("Meg", manage_guild=True)
    await first_pair_wins(server, [ann, cy, bob, dee])
    await first_pair_wins(server, players)
    assert "Best partner: **Cy**" in (await ann.command("stats")).text
    await meg.command("league hide", player=str(cy.id), reason="test")
    assert "Best partner: **Bob**" in (await ann.command("stats")).text
    before = await rating_of(ann)
    question = await bob.command("eights forget-me")
    await bob.press(question, question.labels[-1])
    await meg.command("league rebuild")
    await server.wait(5)
    assert "Best partner" not in (await ann.command("stats")).text
    assert await rating_of(ann) == before


@pytest.mark.parametrize("how", ["leaves", "is removed", "is forgotten"])
async def test_a_computer_takes_a_leavers_seat_and_their_partner_can_still_win(server, how):
    ann, bob, cy, dee = players = server.people(4)
    meg = server.member("Meg", manage_guild=True)
    await deal(server, players, "2C 7S", "3C 4H", "5C", "6H 6H")
    if how == "leaves":
        await cy.command("eights leave")
    elif how == "is removed":
        await meg.command("eights remove", player=cy.actor)
    else:
        question = await cy.command("eights forget-me")
        await cy.press(question, question.labels[-1])
    await server.restart()
    await ann.tap("2C")
    await server.wait(2)
    assert "left the game · 💤 computer playing" in server.table.text
    await bob.tap("3C")
    await server.wait(10)
    assert "🏆 Ann wins!" in server.table.text and "Left, so this is a loss" in server.table.text
    board = standings(await ann.command("leaderboard"))
    assert board.pop("Ann") == (3, 1) and set(board.values()) == {(0, 0)}
    assert [await rating_of(each) for each in (ann, bob, dee)] == [1002, 998, 998]
    if how != "is forgotten":
        assert await rating_of(cy) == 998


async def test_a_leaver_cannot_take_the_seat_back_and_the_pair_goes_with_the_second(server):
    ann, bob, cy, _ = players = server.people(4)
    await deal(server, players, "2C 7S", "3C 4H", "5C 5S", "6H 6H", totals=(1,) * 4)
    await cy.command("eights leave")
    assert not (await cy.press(server.table, "My hand")).cards
    assert server.stored().table.players[2].stand_in
    await ann.command("eights leave")
    await server.wait(2)
    assert "Bob and Dee win!" in server.table.text
    assert standings(await bob.command("leaderboard"))["Bob"] == (3, 1)


async def test_a_stop_needs_the_leavers_partner_and_costs_only_the_leaver(server):
    ann, bob, cy, dee = players = server.people(4)
    await deal(server, players, "2C 7S", "3C 4H", "5C 5S", "6H 6H")
    for each in (cy, bob, dee):
        await each.command("eights stop")
    await cy.command("eights leave")
    assert not server.stored().table.ending
    await ann.command("eights stop")
    assert server.stored().table.ending is Ending.STOPPED
    assert standings(await ann.command("leaderboard")) == {"Cy": (0, 0)}


def outcome(game):
    result = result_of(game, 0)
    rated = rate({}, result.places, result.weight, crowded=False)
    return {
        p.user_id: (p.points, p.won, rated[p.user_id].rating.value)
        for p in result.places
        if p.counts
    }


@pytest.mark.parametrize("seats", [4, 6, 10])
@pytest.mark.parametrize("how", ["leaving", "idling"])
def test_leaving_or_idling_changes_nobody_elses_result(seats, how):
    """The same cards are played either way, so any difference would be a gift to someone."""
    for seed in map(str, range(12)):
        game = dealt(ROUND, seats, seed)
        for _ in range(Random(seed).randrange(3)):
            game = step(game)
        ended = course(leave(game, 0))[-1] if how == "leaving" else course(game, idlers=(0,))[-1]
        quitter = ended.table.players[0]
        if not (quitter.departure or quitter.mostly_absent):
            continue
        honest = steps.with_player(ended, 0, Player(quitter.user_id, quitter.name))
        got, fair = outcome(ended), outcome(honest)
        points, won, rating = got.pop(1)
        assert (points, won) == (0, False) and rating < START.value
        assert rating <= fair.pop(1)[2] and got == fair


def test_a_pair_of_which_nobody_played_is_last_whatever_its_cards():
    game = dealt(ROUND, 4, "seed")
    for seed in map(str, range(10)):
        ended = course(leave(dealt(ROUND, 4, seed), 0), idlers=(2,))[-1]
        places = {p.user_id: p for p in result_of(ended, 0).places}
        assert [places[user].won for user in (1, 2, 3, 4)] == [False, True, False, True]
    assert not any(p.points for p in result_of(leave(game, 0, 2), 0).places)  # in the first lap


def test_a_partners_rating_moves_nobody_on_their_side():
    places = result_of(course(dealt(MATCH, 4, "seed"))[-1], 0).places
    strong = {3: START._replace(value=1400)}
    assert rate(strong, places, 3, crowded=True)[1] == rate({}, places, 3, crowded=True)[1]


@pytest.mark.parametrize(
    ("levels", "counts_as"),
    [
        ((None, "easy", "hard", "easy"), "easy"),
        ((None, "hard", "easy", "medium"), "hard"),
        ((None, None, "hard", "hard"), "hard"),
        ((None, None, "hard", None), "easy"),
    ],
)
def test_a_hard_partner_is_no_win_against_hard(levels, counts_as):
    table = dealt(ROUND, 4, "seed").table
    players = tuple(
        Player(None, "Otto", Difficulty(level)) if level else player
        for level, player in zip(levels, table.players, strict=True)
    )
    assert replace(table, players=players).hardest_computer == counts_as


@pytest.mark.parametrize("in_time", [True, False])
def test_a_pair_that_is_knocked_out_keeps_its_place_only_for_those_who_saw_it_out(in_time):
    rules = replace(MATCH, knock_out=True)
    for seed in map(str, range(5)):
        game = dealt(rules, 6, seed)
        game = replace(game, state=replace(game.state, totals=(99, 0, 0) * 2))
        game = game if in_time else leave(game, 0)
        game = next(each for each in course(game) if 0 in each.state.knocked_out)
        game = leave(game, 0, 3) if in_time else leave(game, 3)
        places = {p.user_id: p for p in result_of(course(game)[-1], 0).places}
        assert (places[1].left_early, places[4].left_early) == (not in_time, False)
        assert places[4].place == 3 and places[1].place == (3 if in_time else 6)


async def test_the_limit_on_one_opponent_spares_a_partner(server):
    ann, bob, cy, dee, *others = server.people(6)
    await finish(server, others, "3H")
    for _ in range(4):  # each is worth 4.5 from each opponent
        await deal(
            server, [ann, bob, cy, dee], "2C", "8H", "KD", "8S", rules=MATCH, totals=(0, 99) * 2
        )
        await ann.tap("2C")
    assert standings(await ann.command("leaderboard"))["Ann"] == (30, 4)
    lobby = await server.lobby(ann, bob, cy, dee, partners=True)
    await server.wait(3)
    assert "Ann can earn no more points against Bob" in lobby.text
    assert "against Cy" not in lobby.text
    await pair_up(lobby, ann, bob)
    await server.wait(3)
    assert "Ann can earn no more points against Bob" not in lobby.text
    assert "Ann can earn no more points against Dee" in lobby.text


async def test_someone_who_is_timed_out_loses_alone(server):
    *players, dee = server.people(4)
    lobby = await server.lobby(
        *players, dee, partners=True, rules="kids", length="round", pace="fast"
    )
    await pair_up(lobby, players[0], dee)
    await players[0].press(lobby, "Start")
    await server.play(players)
    assert "Dee · Placed behind the others" in server.table.text
    assert "4th of 4 · +0 points" in (await dee.command("stats")).text
    assert " of 2 pairs" in (await players[0].command("stats")).text


async def test_a_game_that_someone_left_pauses_plays_out_and_verifies(server, tmp_path):
    ann, bob, cy, dee = server.people(4)
    await server.deal(ann, bob, cy, dee, partners=True, rules="kids", length="round", pace="slow")
    await ann.command("eights pause", days=2)
    await bob.press(bob.hand, "Agree to pause")
    await cy.press(cy.hand, "Agree to pause")
    await dee.command("eights leave")
    assert server.stored().table.clock.pause
    for each in (ann, bob, cy):
        await each.press(each.hand, "Resume")
    await server.play([ann, bob, cy])
    replay = await ann.press(server.table, "Replay")
    name, content = await (await ann.press(replay, "Get the file")).file()
    (tmp_path / name).write_bytes(content)
    verified = CliRunner().invoke(app, ["verify", str(tmp_path / name)])
    assert verified.exit_code == 0, verified.output


@pytest.mark.parametrize(("preset", "seats"), [("creights", 4), ("last-one", 6)])
def test_a_whole_game_of_pairs_with_a_leaver_is_placed_and_fits_its_screens(preset, seats):
    games = course(leave(dealt(house(preset, partners=True), seats, "seed"), 0))
    for game in (*games[::25], games[-1]):
        assert not reading.limit_problems(
            table_screen(ENGLISH, visible_to(game, None), ART).components
        )
    leaver, *others = result_of(games[-1], 0).places
    assert (leaver.place, leaver.points, leaver.left_early) == (seats, 0, True)
    by_pair = {(each.pair, each.place, each.points) for each in others}
    assert len(by_pair) == seats // 2 and any(each.won for each in others)
