"""What a server has saved, fixed or dealt outlasts a change to the preset that it came from."""

from dataclasses import replace

from bot.services.rules import rule_sets
from data.model.rules import RuleSet
from data.model.table import Kind
from engine.presets import PRESETS
from engine.rules import AfterPenalty

OLD_FAMILY = replace(PRESETS["family"], after_penalty=AfterPenalty.MAY_PLAY)


async def test_a_season_keeps_its_preset_as_it_was_until_the_rules_are_fixed_anew(
    server, monkeypatch
):
    boss = server.member(manage_guild=True)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(rule_sets, "_PRESETS", [RuleSet("family", OLD_FAMILY)])
        await boss.command("league rules", rules="family")

    await server.lobby(boss, rules="family")
    assert (server.stored().table.rules, server.stored().table.kind) == (OLD_FAMILY, Kind.RANKED)
    assert "After a penalty: may play" in server.table.text
    await boss.command("eights stop")

    await boss.command("league rules", rules="family")
    await server.lobby(boss, rules="family")
    table = server.stored().table
    assert (table.rules, table.kind) == (PRESETS["family"], Kind.RANKED)


async def test_a_game_is_dealt_and_finished_after_its_preset_is_removed(server, monkeypatch):
    ann = server.member()
    await server.lobby(ann, rules="prsi", computers=1)
    monkeypatch.delitem(PRESETS, "prsi")
    await server.restart()
    await ann.press(server.table, "Start")
    await server.play([ann])
    assert "🏆" in server.table.text
