import pytest

from bot.services.core.refusals import Refused
from bot.services.table import automatic_moves, playing
from engine.presets import CLASSIC
from tests.engine.positions import IDLE, house, position
from tests.simulated_server import sign


async def test_from_the_command_to_a_dealt_hand_is_one_click(server):
    ann = server.member()
    await ann.press(await ann.command("eights start", computers=2, difficulty="easy"), "Start")
    assert len(ann.hand.cards) == 5
    assert "Otto 🤖" in server.table.text
    assert "Unranked" in server.table.text


async def test_lobby_buttons_add_and_remove_computers(server):
    ann = server.member()
    seen = await server.lobby(ann)
    options = await ann.press(seen, "Host options")
    for label in ("+ Hard", "+ Easy", "Remove a computer"):
        await ann.press(options, label)
    assert [player.computer for player in server.stored().table.players] == [None, "hard"]
    assert "Otto 🤖 · hard computer" in seen.text


async def test_a_computer_pauses_and_resumes_after_a_restart(server):
    [ann] = await server.deal_position(position(CLASSIC, "2C KH KD", "3C 4D 5D"), computers=1)
    await ann.tap("2C")
    await server.wait(1)
    await server.restart(downtime=60)
    assert server.stored().moves == "0:2C "
    await server.wait(2.1)
    assert server.stored().moves == "0:2C 1:3C "


@pytest.mark.parametrize("preset", ["classic", "family"])
@pytest.mark.parametrize("calls", [True, False])
async def test_computers_leave_three_seconds_for_a_call(server, preset, calls):
    [ann] = await server.deal_position(position(house(preset), "3C KH", "4C 4D 5D"), computers=1)
    await ann.tap("3C")
    await server.wait(3)
    assert server.stored().moves == "0:3C "
    await ann.tap(*["Last card!"] * calls)
    await server.wait(4)
    assert len(server.stored().state.hands[0]) == (
        1 if calls else 1 + house(preset).last_card_penalty
    )


async def test_a_person_gets_three_seconds_to_catch_a_forgetful_computer(server, monkeypatch):
    monkeypatch.setattr(automatic_moves, "EASY_FORGETS", 1)
    state = position(house("family"), "3C KH KD", "4C 5D", "7C 7D 7H")
    [ann] = await server.deal_position(state, computers=2, difficulty="easy")
    await ann.tap("3C")
    await server.wait(1.7)
    assert server.stored().moves == "0:3C 1:4C "
    await server.wait(3)
    await ann.tap("Catch")
    assert "caught by Ann, drew 7 (no call)" in server.table.text


async def test_a_better_computer_calls_its_last_card(server, monkeypatch):
    monkeypatch.setattr(automatic_moves, "EASY_FORGETS", 1)
    [ann] = await server.deal_position(position(CLASSIC, "3C KH KD", "4C 5D"), computers=1)
    await ann.tap("3C")
    await server.wait(2.1)
    assert server.stored().moves == "0:3C 1:call 1:4C "


async def test_a_game_with_no_person_left_ends_and_is_a_loss(server):
    [ann] = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE), computers=2)
    await ann.command("eights leave")
    assert "Everyone left" in server.table.text
    assert "0 wins in 1 game" in (await ann.command("leaderboard", board="computer")).text


async def test_a_hint_gives_a_move_and_a_reason(server):
    [ann] = await server.deal_position(position(CLASSIC, "3C KH KD", IDLE), computers=1)
    await ann.tap("Hint")
    assert "💡 **Play the 3 of clubs**: " in ann.hand.text
    assert sign("3C") in ann.hand.lit


async def test_ranked_games_have_no_hints(server):
    ann, _ = await server.deal_position(position(CLASSIC, "3C KH KD", IDLE))
    assert "Hint" not in ann.hand.labels
    with pytest.raises(Refused, match="no hints"):
        playing.ask_hint(server.stored(), ann.id, turn=1)


async def test_doing_what_a_hint_says_with_two_cards_costs_no_penalty(server):
    [ann] = await server.deal_position(position(CLASSIC, "3C KH", "4C KD KD"), computers=1)
    await ann.tap("Hint")
    assert "💡 First press **Last card!** **Play the 3 of clubs**" in ann.hand.text
    await ann.tap("Last card!")
    assert "💡 **Play the 3 of clubs**" in ann.hand.text
    await ann.tap("3C")
    await server.wait(5)
    assert ann.hand.cards == [sign("KH")]
