import hashlib
import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.screens.words import card_sign
from data.replays import MAX_BYTES


def verify(path, content):
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return CliRunner().invoke(app, ["verify", str(path)])


async def test_a_finished_game_is_replayed_with_all_hands_open_and_verified(club, tmp_path):
    ann, _ = players = club.people(2)
    await club.deal(*players, rules="family")
    dealt = club.stored().state.hands
    [seal] = re.findall(r"seal `(\w+)`", club.table.text)
    assert "still secret" in (await ann.say("eights replay", game=club.game_id)).text
    assert "still secret" in (await ann.press_old(ann.hand, f"replay_file:{club.game_id}")).text
    assert "no finished game" in (await ann.say("eights replay")).text
    await club.play(players)

    [seed] = re.findall(r"seed `(\w+)`", club.table.text)
    assert hashlib.sha256(seed.encode()).hexdigest()[:32] == seal
    assert await ann.suggestions("eights replay", "game") == [club.game_id]
    replay = await club.member().say("eights replay")
    assert all(card_sign(card) in replay.text for hand in dealt for card in hand)
    await ann.press(ann.hand, "Replay")
    onlooker = club.members[-1]
    await onlooker.press(replay, "Next")
    assert "move 1 of" in replay.text
    await onlooker.press(replay, "Last")
    assert "No cards" in replay.text

    name, content = await (await onlooker.press(replay, "Get the file")).file()
    result = verify(tmp_path / name, content)
    assert result.exit_code == 0
    assert seal in result.output

    record = json.loads(content)
    forgeries = {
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


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "game": "abc', "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 2}', "format"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b" " * (MAX_BYTES + 1), "limit"),
    ],
    ids=["empty", "cut off", "nested", "newer", "binary", "oversized"],
)
def test_a_bad_file_gets_a_clear_refusal(tmp_path, content, words):
    result = verify(tmp_path / "game.json", content)
    assert isinstance(result.exception, SystemExit)
    assert (result.exit_code, words in result.output) == (1, True)
