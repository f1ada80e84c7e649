"""A night's rules, as the season's change around it."""

import pytest

from data.model.table import Kind
from engine.rules import Length

UNRANKED = "Unranked: not this season's rules"


@pytest.fixture
def manager(hall):
    return hall.server.member("Meg", manage_guild=True)


async def fix(hall, manager, rules, **options):
    answer = await manager.command("league rules", rules=rules, **options)
    await hall.settle()
    return answer.text


async def free(hall, manager):
    await manager.press(await manager.command("league rules"), "Allow any rules")
    await hall.settle()


def dealt(hall):
    table = hall.server.stored(hall.night.sittings[-1].game_id).table
    return table.rules_name, table.kind


@pytest.mark.both_databases
async def test_a_night_on_default_rules_follows_the_seasons_week_after_week(hall, manager):
    await hall.plan(guests=4, repeat="weekly", timezone="UTC")
    answer = await fix(hall, manager, "classic")
    assert f"The next night in <#{hall.server.channel.id}> will play **Classic" in answer
    assert "103 minutes at most" in hall.board.text and UNRANKED not in hall.board.text
    await hall.server.restart()
    await hall.organiser.command("night start")
    await hall.settle()
    assert dealt(hall) == ("classic", Kind.RANKED)

    await hall.organiser.command("night cancel", keep_weekly=True)
    await hall.server.wait(10)
    await fix(hall, manager, "kids")
    assert "crazy eights: kids" in hall.board.text.lower()
    await free(hall, manager)
    assert "crazy eights: classic" in hall.board.text.lower()
    assert "51 minutes at most" in hall.board.text


@pytest.mark.parametrize("asked", [{"rules": "kids"}, {"length": "round"}])
async def test_any_other_night_says_that_it_is_unranked(hall, manager, asked):
    await hall.plan(guests=4, **asked)
    assert "will be unranked" in await fix(hall, manager, "advanced")
    assert UNRANKED in hall.board.text
    await free(hall, manager)
    assert UNRANKED not in hall.board.text
    await fix(hall, manager, "advanced")
    await hall.organiser.command("night start")
    await hall.server.wait(10)
    assert UNRANKED in hall.board.text
    assert dealt(hall) == (asked.get("rules", "advanced"), Kind.CASUAL)


async def test_a_length_that_was_asked_for_outlasts_rules_that_take_none(hall, manager):
    await hall.plan(length="match")
    assert "unranked" not in await fix(hall, manager, "countdown")
    assert hall.night.rule_set.rules.length is Length.COUNTDOWN
    await free(hall, manager)
    assert hall.night.rule_set.rules.length is Length.MATCH


async def test_a_night_under_way_finishes_as_it_began_and_the_next_follows(hall, manager):
    await hall.begin(4, repeat="weekly", timezone="UTC")
    answer = await fix(hall, manager, "kids")
    assert "finishes as it began" in answer and "will play **Kids" in answer
    await hall.server.restart()
    await hall.won_by(hall.guests[0])
    await hall.next_round()
    assert (hall.night.round, *dealt(hall)) == (2, "classic", Kind.RANKED)
    assert UNRANKED not in hall.board.text
    await hall.organiser.command("night cancel", keep_weekly=True)
    await hall.server.wait(10)
    assert "crazy eights: kids" in hall.board.text.lower()


async def test_the_manager_is_told_in_their_language(hall, manager):
    await hall.plan(rules="kids")
    manager.locale = "de"
    assert "bleiben also ungewertet" in await fix(hall, manager, "advanced")


@pytest.mark.parametrize(
    ("before", "asked", "after", "follows"),
    [
        (None, None, None, True),
        (None, None, "advanced", True),
        ("kids", None, None, True),
        ("kids", None, "advanced", True),
        (None, "kids", "advanced", False),
        ("advanced", "classic", None, False),
    ],
)
async def test_a_night_of_release_2_follows_if_its_rules_were_the_default(
    hall, manager, monkeypatch, before, asked, after, follows
):
    if before:
        await fix(hall, manager, before)
    await hall.plan(**({"rules": asked} if asked else {}))
    if after:
        with monkeypatch.context() as patch:  # nothing told a night of it then
            patch.setattr("bot.services.league.seasons.RULES_CHANGING", object())
            await fix(hall, manager, after)
    await hall.as_release_2_left_it()
    assert (UNRANKED not in hall.board.text) is follows
    await fix(hall, manager, "family")
    assert (hall.night.rule_set.name == "family") is follows
