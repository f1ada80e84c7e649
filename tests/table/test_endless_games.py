"""Rules that would hardly ever end a game, and the work that they may cause."""

import pytest

from bot.services.replays import files
from bot.services.table import automatic_moves, steps
from bot.services.table.refusals import MOVES_PER_GAME
from bot.services.table.time_limits import ALL_AWAY_SECONDS
from data.model.table import Pace
from data.model.table_parts import Ending
from data.stored.codec import REPLAY
from engine.legality import Illegal, IllegalMove
from engine.moves import End
from engine.play import apply
from engine.presets import CLASSIC, PRESETS
from tests.engine.positions import house, position


async def test_a_match_ends_with_the_round_that_reaches_the_limit(server):
    state = position(CLASSIC, "2C 3C", "6C 7C TC", decision=MOVES_PER_GAME, totals=(30, 0))
    ann, bob = await server.deal_position(state)
    await ann.tap("Last card!", "2C")
    await bob.tap("6C")
    assert not server.over
    await ann.tap("3C")
    assert "Bob wins" in server.table.text, "by the totals, with this round's costs"
    assert f"limit of {MOVES_PER_GAME} moves" in server.table.text
    game = server.stored()
    assert (game.state.totals, len(game.table.gains)) == ((30, 17), 2)
    with pytest.raises(IllegalMove, match=Illegal.GAME_OVER):
        apply(game.state, End())


async def test_a_round_that_ends_short_of_the_limit_is_followed_by_another(server):
    state = position(CLASSIC, "2C", "6C 7C", decision=MOVES_PER_GAME - 2)
    ann, _ = await server.deal_position(state)
    await ann.tap("2C")
    assert "Next round" in ann.hand.lit


async def test_countdown_ends_at_once_and_its_replay_checks_out(server, monkeypatch):
    monkeypatch.setattr(steps, "MOVES_PER_GAME", 12)
    players = server.people(2)
    await server.deal(*players, rules="countdown")
    await server.play(players, presses=40)
    game = server.stored()
    assert (game.table.ending, game.table.rules) == (Ending.FINISHED, PRESETS["countdown"])
    assert "Nobody could go out" not in server.table.text
    record = REPLAY.parse(files.as_file(game))
    assert (record.moves[-1], record.result.finished, files.verify(record)) == ("end", True, [])
    replay = await players[0].press(server.table, "Replay")
    assert "Result" in (await players[0].press(replay, "Last")).text


async def test_an_empty_table_plays_on_by_moves_and_not_by_turns(server):
    stuck = position(house(draws=10), "2C KH QH", "KS QS", stock="7D " * 90)
    players = await server.deal_position(stuck, pace="fast")
    await players[0].tap("2C")
    for player in players:
        await player.command("eights away")
    await server.wait(ALL_AWAY_SECONDS[Pace.FAST] - 1)
    while not (made := server.stored().state.decision - 1) and not server.over:
        await server.wait(0.5)
    assert automatic_moves.MOVES_AT_ONCE <= made <= automatic_moves.MOVES_AT_ONCE + 11


async def test_a_long_match_that_reaches_its_target_does_not_blame_the_limit(server):
    state = position(CLASSIC, "2C", "KC KH KD", decision=MOVES_PER_GAME + 5, totals=(30, 95))
    ann, _ = await server.deal_position(state)
    await ann.tap("2C")
    assert "Ann wins" in server.table.text
    assert "limit" not in server.table.text
