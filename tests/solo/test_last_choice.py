"""What plain `/eights solo` deals, and what a chat's next table plays."""

import pytest

from data.stored import rules_code
from engine.presets import PRESETS
from tests.engine.positions import house, position
from tests.people.test_forgetting import forget
from tests.simulated_chat import Chat
from tests.solo.helpers import solo_position

ODD = house("family", draws=7)


def dealt(member):
    table = member.server.env.bot.context.open_games.solo_of(member.id).table
    return table.rules_name, [player.computer for player in table.players[1:]], table.rules


async def give_up(member, channel=None):
    question = await member.command("eights leave", channel)
    await member.press(question, "Give up")
    return question


@pytest.mark.both_databases
@pytest.mark.parametrize("rules", ["makao", "countdown", rules_code.write(ODD)])
async def test_the_last_game_is_dealt_again_until_its_player_is_forgotten(server, rules):
    ann, bob = server.people(2)
    await ann.command("eights solo", rules=rules, difficulty="hard", computers=1)
    chosen = dealt(ann)
    await give_up(ann)
    await server.restart()
    for member in (ann, bob):
        await member.command("eights solo")
    assert dealt(ann) == chosen
    assert dealt(bob)[:2] == ("classic", ["easy", "easy"])
    await forget(ann)
    await ann.command("eights solo")
    assert dealt(ann) == dealt(bob)


async def test_one_button_leads_back_to_the_standard_game_which_does_not_show_it(server):
    ann = server.member()
    await ann.command("eights solo", rules="makao", length="match")
    result = await give_up(ann)
    await ann.press(result, "Standard game")
    assert "Solo, easy · Classic" in result.text, "in place, like Play again"
    assert "Standard game" not in (await give_up(ann)).labels
    await ann.command("eights solo")
    assert dealt(ann)[:2] == ("classic", ["easy", "easy"])
    assert dealt(ann)[2].length == "round"


async def test_a_harder_game_from_the_result_is_remembered_and_one_not_dealt_is_not(server):
    ann = server.member()
    game = await solo_position(ann, position(house("kids"), "2C", "KH"))
    await ann.press(game, game.cards[0])
    await ann.press(game, "Try medium")
    assert "one solo game" in (await ann.command("eights solo", difficulty="hard")).text
    await give_up(ann)
    await ann.command("eights solo")
    assert dealt(ann)[1] == ["medium"]


async def test_a_saved_set_is_played_elsewhere_and_once_deleted_but_not_under_its_name(server):
    boss = server.member(manage_guild=True)
    family = Chat(server, boss, channel=server.guild.create_text_channel("family")).channel
    await boss.command("houserules save", name="Pub", rules=rules_code.write(ODD))
    await boss.command("eights solo", rules="Pub")
    *_, rules = dealt(boss)
    seen = []
    for channel in (family, server.channel, None):
        await give_up(boss)
        if channel is None:
            await boss.command("houserules delete", name="Pub")
        await boss.command("eights solo", channel)
        seen.append(dealt(boss)[::2])
    assert seen == [("family", rules), ("Pub", rules), ("family", rules)]


async def test_rules_that_were_left_to_the_server_follow_its_default(server):
    boss = server.member(manage_guild=True)
    await boss.command("eights solo", difficulty="hard")
    await give_up(boss)
    await boss.command("houserules default", name="makao")
    await boss.command("eights solo")
    assert dealt(boss)[:2] == ("makao", ["hard", "hard"])


@pytest.mark.parametrize("in_chat", [False, True])
async def test_a_chat_starts_with_the_rules_that_it_last_played(server, in_chat):
    ann = server.member()
    if in_chat:
        Chat(server, ann)
    await server.deal(ann, rules=rules_code.write(ODD), computers=1)
    await ann.command("eights leave")
    await server.lobby(ann, rules="kids")  # never dealt
    await ann.command("eights stop")
    await ann.command("eights solo", rules="makao")
    await give_up(ann)
    await server.restart()
    await ann.command("eights rules")
    assert ("Family" in ann.private[-1].text) == in_chat
    await server.lobby(ann)
    assert server.stored().table.rules == (ODD if in_chat else PRESETS["classic"])


async def test_a_length_goes_with_the_chats_rules_unless_they_take_none(server):
    ann = server.member()
    Chat(server, ann)
    for last, expected in (("makao", "makao"), ("countdown", "classic")):
        await server.deal(ann, rules=last, computers=1)
        await ann.command("eights leave")
        await server.lobby(ann, length="round")
        table = server.stored().table
        assert (table.rules_name, table.rules.length) == (expected, "round")
        await ann.command("eights stop")
