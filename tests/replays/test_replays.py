import hashlib
import importlib
import json
import re
from dataclasses import replace

import pytest

from bot.screens.kit.card_words import card_sign
from bot.screens.kit.translator import ENGLISH
from bot.services.core.refusals import Refused
from bot.services.replays import fingerprints, viewing
from data.model.game import MAX_BYTES, Outcome
from data.model.player import NameProof
from data.stored.codec import REPLAY
from engine import presets
from engine.play import apply
from engine.presets import CLASSIC
from engine.replay import replay as play_again
from tests.replays.helpers import verify
from tests.table.games import course, dealt


async def test_a_finished_game_is_replayed_with_all_hands_open_and_verified(server, tmp_path):
    ann, _ = players = server.people(2)
    await server.deal(*players, rules="family")
    hands = server.stored().state.hands
    [seal] = re.findall(r"Seal `(\w+)`", (await ann.press(server.table, "Rules")).text)
    assert "still secret" in (await ann.command("eights replay", game=server.game_id)).text
    with pytest.raises(Refused, match="not over"):  # all that stands before the file, too
        await viewing.finished_game(server.env.bot.context, server.guild.id, server.game_id)
    assert "no finished game" in (await ann.command("eights replay")).text
    await server.play(players)

    [seed] = re.findall(r"Seed `(\w+)`", (await ann.press(server.table, "Details")).text)
    assert hashlib.sha256(seed.encode()).hexdigest()[:32] == seal
    assert await ann.suggestions("eights replay", "game") == [server.game_id]
    replay = await server.member().command("eights replay")
    assert all(card_sign(ENGLISH, card) in replay.text for hand in hands for card in hand)
    await ann.press(ann.hand, "Replay")
    onlooker = server.members[-1]
    await onlooker.press(replay, "Next")
    assert "move 1 of" in replay.text
    await onlooker.press(replay, "Last")
    assert "No cards" in replay.text

    name, content = await (await onlooker.press(replay, "Get the file")).file()
    result = verify(tmp_path / name, content)
    assert result.exit_code == 0
    [fingerprint] = re.findall(
        r"Fingerprint `(.+?)`", (await ann.press(server.table, "Details")).text
    )
    assert seal in (await onlooker.press(server.table, "Details")).text
    assert seal in result.output
    assert fingerprint in result.output

    record = json.loads(content)
    forgeries = {
        "seat 0": {"players": record["players"][::-1]},
        "fingerprint": {"rules": record["rules"] | {"last_card_penalty": 1}},
        "seal": {"seed": "0" * 32},
        "deal: hands": {"deal": record["deal"] | {"hands": record["deal"]["hands"][::-1]}},
        "result: places": {
            "result": record["result"] | {"places": record["result"]["places"][::-1]}
        },
        "result: finished": {"moves": record["moves"][:-1]},
        "move 2": {"moves": [record["moves"][0], "deal"]},
        "move 1": {"moves": ["nonsense"]},
        "rules": {"rules": record["rules"] | {"deal": 10**9}},
    }
    for difference, forged in forgeries.items():
        result = verify(tmp_path / name, record | forged)
        assert (result.exit_code, f"- {difference}:" in result.output) == (1, True)


async def file_of(member):
    return (
        await (await member.press(await member.command("eights replay"), "Get the file")).file()
    )[1]


async def test_no_forgery_keeps_the_fingerprint_but_forgetting_a_player_does(server, tmp_path):
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    await bob.command("eights leave")
    [fingerprint] = re.findall(
        r"Fingerprint `(.+?)`", (await ann.press(server.table, "Details")).text
    )
    path, record = tmp_path / "game.json", REPLAY.parse(await file_of(ann))

    *_, (state, _) = play_again(record.rules, 2, record.seed, ["0:leave"])
    swapped = replace(record.proof, names=record.proof.names[::-1])
    for forged in (
        replace(record, moves=("0:leave",), result=Outcome.of(state)),
        replace(record, players=record.players[::-1], proof=swapped),
    ):
        result = verify(path, REPLAY.dump(forged).encode())
        assert (result.exit_code, "- fingerprint:" in result.output) == (1, True)
    stripped = verify(path, REPLAY.dump(replace(record, proof=None)).encode())
    assert "nothing shows that these are the names" in stripped.output

    await bob.press(await bob.command("eights forget-me"), "Forget me")
    content = await file_of(ann)
    assert b"Bob" not in content
    assert record.proof.names[1].salt.encode() not in content
    result = verify(path, content)
    assert (result.exit_code, fingerprint in result.output) == (0, True)
    assert "1. Ann\n 2. (forgotten)" in result.output


def test_a_fingerprint_does_not_follow_the_classic_preset(monkeypatch):
    def fingerprint():
        names = [NameProof("salt", "ab")]
        return importlib.reload(fingerprints).of("game", names, CLASSIC, "seed", ["0:draw"])

    with monkeypatch.context() as patch:
        patch.setattr(presets, "CLASSIC", replace(CLASSIC, jokers=True))
        assert fingerprint() == "5637-6115-38e1-6507"
    assert fingerprint() == "5637-6115-38e1-6507"


async def test_a_replay_tells_the_result_and_the_latest_game_may_be_a_stopped_one(server):
    ann, bob = server.member(manage_guild=True), server.member()
    await server.deal(ann, bob)
    await bob.command("eights leave")
    first = server.game_id
    await ann.command("league void", game=first, reason="A trial")
    replay = await ann.command("eights replay")
    assert "Result: 1st **Ann** · 2nd **Bob**" in replay.text
    assert ("Void" in replay.text, "Ranked" in replay.text) == (True, False)

    await server.deal(ann, bob)
    for each in (ann, bob):
        await each.command("eights stop")
    assert f"`{server.game_id}`" in (await ann.command("eights replay")).text
    assert await ann.suggestions("eights replay", "game") == [server.game_id, first]


async def test_a_step_in_a_long_replay_plays_few_moves_again(server, monkeypatch):
    game = course(dealt(CLASSIC, 4, "long"))[-1]
    moves, context, applied = game.moves.split(), server.env.bot.context, []
    states = [state for state, _ in play_again(CLASSIC, 4, game.seed, moves)]
    assert len(moves) > 2 * viewing.KEPT_EVERY
    await viewing.frame(context, game, len(moves))
    monkeypatch.setattr(viewing, "apply", lambda *move: applied.append(1) or apply(*move))
    for number in (len(moves) - 1, 201, 200, 199, 0):
        applied.clear()
        frame = await viewing.frame(context, game, number)
        assert (frame.view, frame.hands) == (states[number].view(None), states[number].hands)
        assert frame.events
        assert len(applied) <= viewing.KEPT_EVERY


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "game": "abc', "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 99}', "newer release"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b" " * (MAX_BYTES + 1), "limit"),
    ],
    ids=["empty", "cut off", "nested", "newer", "binary", "oversized"],
)
def test_a_bad_file_gets_a_clear_refusal(tmp_path, content, words):
    result = verify(tmp_path / "game.json", content)
    assert isinstance(result.exception, SystemExit)
    assert (result.exit_code, words in result.output) == (1, True)
