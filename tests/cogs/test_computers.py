import pytest

from bot.services import automatic
from engine.presets import CLASSIC
from tests.club import sign
from tests.engine.positions import IDLE, house, position


async def test_from_the_command_to_a_dealt_hand_is_one_click(club):
    ann = club.member()
    await ann.press(await ann.say("eights start", computers=2, difficulty="easy"), "Start")
    assert len(ann.hand.cards) == 5
    assert "Otto 🤖" in club.table.text
    assert "Unranked" in club.table.text


async def test_lobby_buttons_add_and_remove_computers(club):
    ann = club.member()
    seen = await club.lobby(ann)
    for label in ("+ Hard", "+ Easy", "Remove a computer"):
        await ann.press(seen, label)
    assert [player.level for player in club.stored().table.players] == [None, "hard"]
    assert "Otto 🤖 · hard computer" in seen.text


async def test_a_computer_pauses_and_resumes_after_a_restart(club):
    [ann] = await club.rig(position(CLASSIC, "2C KH KD", "3C 4D 5D"), computers=1)
    await ann.tap("2C")
    await club.wait(1)
    await club.restart(downtime=60)
    assert club.stored().moves == "0:2C "
    await club.wait(2.1)
    assert club.stored().moves == "0:2C 1:3C "


@pytest.mark.parametrize("preset", ["classic", "family"])
@pytest.mark.parametrize("calls", [True, False])
async def test_computers_leave_three_seconds_for_a_call(club, preset, calls):
    [ann] = await club.rig(position(house(preset), "3C KH", "4C 4D 5D"), computers=1)
    await ann.tap("3C")
    await club.wait(3)
    assert club.stored().moves == "0:3C "
    await ann.tap(*["Last card!"] * calls)
    await club.wait(4)
    assert len(club.stored().state.hands[0]) == (
        1 if calls else 1 + house(preset).last_card_penalty
    )


async def test_a_person_gets_three_seconds_to_catch_a_forgetful_computer(club, monkeypatch):
    monkeypatch.setattr(automatic, "EASY_FORGETS", 1)
    state = position(house("family"), "3C KH KD", "4C 5D", "7C 7D 7H")
    [ann] = await club.rig(state, computers=2, difficulty="easy")
    await ann.tap("3C")
    await club.wait(1.7)
    assert club.stored().moves == "0:3C 1:4C "
    await club.wait(3)
    await ann.tap("Catch")
    assert "was caught by Ann, then drew 7 cards" in club.table.text


async def test_a_better_computer_calls_its_last_card(club, monkeypatch):
    monkeypatch.setattr(automatic, "EASY_FORGETS", 1)
    [ann] = await club.rig(position(CLASSIC, "3C KH KD", "4C 5D"), computers=1)
    await ann.tap("3C")
    await club.wait(2.1)
    assert club.stored().moves == "0:3C 1:call 1:4C "


async def test_a_game_with_no_person_left_ends_and_is_a_loss(club):
    [ann] = await club.rig(position(CLASSIC, IDLE, IDLE, IDLE), computers=2)
    await ann.say("eights leave")
    assert "Everyone left" in club.table.text
    assert "0 wins in 1 game" in (await ann.say("leaderboard", board="computer")).text


async def test_a_hint_gives_a_move_and_a_reason(club):
    [ann] = await club.rig(position(CLASSIC, "3C KH KD", IDLE), computers=1)
    await ann.tap("Hint")
    assert "💡 **Play 3 of clubs**: " in ann.hand.text
    assert sign("3C") in ann.hand.lit


async def test_ranked_games_have_no_hints(club):
    ann, _ = await club.rig(position(CLASSIC, "3C KH KD", IDLE))
    assert "Hint" not in ann.hand.labels
    answer = await ann.press_old(ann.hand, f"hint:{club.game_id}:0")
    assert "no hints" in answer.text
    assert "💡" not in answer.text
