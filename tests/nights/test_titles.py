"""A finished night's title and places, as a manager corrects its games."""

import pytest

from bot.services.nights import standings
from tests.league.helpers import exported

DAY = 24 * 3600


@pytest.fixture
def manager(hall):
    return hall.server.member("Meg", manage_guild=True)


async def one_table_night(hall):
    """The first guest wins the first two rounds by walk-over, and the last is played by all."""
    await hall.begin(4)
    for _ in range(2):
        await hall.won_by(hall.guests[0])
        await hall.next_round()
    await hall.play(lambda: hall.night.settled)
    return [each.game_id for each in hall.night.sittings]


async def sheet(manager):
    return (await exported(manager))["nights.csv"]


async def holders(hall, manager):
    by_stats = [g.name for g in hall.guests if "won: **1**" in (await g.command("stats")).text]
    assert by_stats == [row["player"] for row in await sheet(manager) if row["won"] == "1"]
    return by_stats


@pytest.mark.both_databases
@pytest.mark.parametrize("age", ["fresh", "details dropped", "release 2"])
async def test_the_title_of_a_one_table_night_follows_voids_and_restores(hall, manager, age):
    first, second, last = await one_table_night(hall)
    ann = hall.guests[0]
    assert await holders(hall, manager) == [ann.name]
    original = await sheet(manager)
    if age != "fresh":
        await hall.server.restart(downtime=8 * DAY)
        await hall.settle()
        assert hall.server.sql("SELECT snapshot FROM nights") == [("",)]
    if age == "release 2":
        await hall.as_release_2_left_it()

    notice = await manager.command("league void", player=ann.name, reason="Cheated")
    assert "now has no winner" in notice.text
    assert await holders(hall, manager) == []
    assert {row["void"] for row in await sheet(manager)} == {"1"}

    notice = await manager.command("league restore", game=last, reason="That one was fair")
    assert "🏆" in notice.text and await holders(hall, manager)
    for game in (first, second):
        await manager.command("league restore", game=game, reason="A mistake")
    assert await holders(hall, manager) == [ann.name]
    assert await sheet(manager) == original
    assert "🏆" not in (await manager.command("league void", game=last, reason="A trial")).text


async def played_night(hall, rounds):
    await hall.begin(4, rounds=rounds)
    await hall.play(lambda: hall.night.settled)
    return hall.night


async def test_voiding_the_winners_best_game_passes_the_title_on(hall, manager):
    night = await played_night(hall, rounds=2)
    rounds = [each for each in night.sittings if each.number]
    best = max(rounds, key=lambda each: standings.points(each, night.winner_id))
    [other] = (each for each in rounds if each is not best)
    [heir] = (g for g in hall.guests if [g.id] == standings.winners(other))
    assert heir.id != night.winner_id
    original = await sheet(manager)

    notice = await manager.command("league void", game=best.game_id, reason="Cheated")
    assert f"now goes to **{heir.name}**" in notice.text
    assert await holders(hall, manager) == [heir.name]
    top = (await sheet(manager))[0]
    assert (top["place"], top["points"], top["void"]) == ("1", "18.0", "0")
    assert "1st of 4" in (await heir.press(hall.board, "Standings")).text

    await heir.press(await heir.command("eights forget-me"), "Forget me")
    manager.locale = "de"
    notice = await manager.command("league restore", game=best.game_id, reason="A mistake")
    assert f"geht jetzt an **{original[0]['player']}**" in notice.text
    manager.locale = "en-US"
    assert [row["points"] for row in await sheet(manager)] == [row["points"] for row in original]


async def test_a_void_from_before_the_upgrade_is_followed_at_start_up(hall, manager, monkeypatch):
    night = await played_night(hall, rounds=1)
    with monkeypatch.context() as patch:
        patch.setattr("bot.services.league.corrections.VOIDS_CHANGED", object())
        await manager.command("league void", game=night.sittings[0].game_id, reason="Cheated")
    assert (await sheet(manager))[0]["won"] == "1"
    await hall.as_release_2_left_it()
    assert {row["won"] for row in await sheet(manager)} == {"0"}


@pytest.mark.parametrize("old", [False, True])
async def test_after_several_tables_only_the_final_decides_the_title(hall, manager, old):
    await hall.begin(6, rounds=1)
    await hall.play(lambda: hall.night.settled)
    night, original = hall.night, await sheet(manager)
    if old:
        await hall.as_release_2_left_it()
    for each in night.sittings[:2]:
        assert (
            "🏆" not in (await manager.command("league void", game=each.game_id, reason="?")).text
        )
    rows = await sheet(manager)
    assert {row["points"] for row in rows} == {"6.0"}
    assert [row["player"] for row in rows] == [row["player"] for row in original]
    notice = await manager.command("league void", game=night.finals[0].game_id, reason="?")
    assert "now has no winner" in notice.text
