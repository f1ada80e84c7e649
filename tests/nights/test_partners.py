"""Nights refuse partners, by whichever road they come."""

import pytest

from data.stored import rules_code
from tests.partners.helpers import MATCH

CODE = rules_code.write(MATCH)
REASON = "Those rules have partners, and a night cannot"


@pytest.fixture
async def manager(hall):
    meg = hall.server.member("Meg", manage_guild=True)
    await meg.command("houserules save", name="doubles", rules=CODE)
    return meg


@pytest.mark.parametrize("rules", [CODE, "doubles"])
async def test_rules_with_partners_cannot_be_planned_or_changed_to(hall, manager, rules):
    assert REASON in (await hall.plan(rules=rules)).text and not hall.boards
    await hall.plan()
    assert REASON in (await hall.organiser.command("night change", rules=rules)).text
    assert not hall.night.rule_set.rules.partners


@pytest.mark.parametrize("road", [("houserules default", "name"), ("league rules", "rules")])
async def test_a_default_with_partners_needs_other_rules_named(hall, manager, road):
    command, option = road
    await manager.command(command, **{option: "doubles"})
    assert REASON in (await hall.plan()).text and not hall.boards
    await hall.plan(rules="kids")
    assert hall.night.rule_set.name == "kids"


@pytest.mark.parametrize("road", [("houserules default", "name"), ("league rules", "rules")])
async def test_a_planned_night_keeps_its_rules_week_after_week(hall, manager, road):
    command, option = road
    await hall.plan(guests=4, repeat="weekly", timezone="UTC")
    answer = await manager.command(command, **{option: "doubles"})
    assert "cannot have partners" in answer.text
    await hall.organiser.command("night start")
    await hall.settle()
    assert not hall.server.stored(hall.night.sittings[-1].game_id).table.rules.partners
    await hall.organiser.command("night cancel", keep_weekly=True)
    await hall.server.wait(10)
    assert "crazy eights: classic" in hall.board.text.lower() and "Sign up" in hall.board.labels
