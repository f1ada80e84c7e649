import json
from typing import Any

import pytest
import typer
from typer.testing import CliRunner, Result

from bot.cli.simulate import simulate


def run(*arguments: str) -> Result:
    app = typer.Typer(rich_markup_mode=None)  # plain errors, whatever the terminal
    app.command()(simulate)
    return CliRunner().invoke(app, arguments)


def report(*arguments: str) -> Any:
    result = run("--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_json_lists_the_players_in_the_order_given() -> None:
    found = report("--players", "easy,hard,medium", "--rules", "kids", "--matches", "12")
    assert [player["level"] for player in found["players"]] == ["easy", "hard", "medium"]
    assert sum(player["win_rate"] for player in found["players"]) == pytest.approx(1)
    for player in found["players"]:
        low, high = player["interval"]
        assert 0 <= low <= player["win_rate"] <= high <= 1
    rounds, turns, moves = (found["length"][unit]["mean"] for unit in ("rounds", "turns", "moves"))
    assert 1 == rounds < turns < moves


def test_the_defaults_are_hard_against_easy_at_classic() -> None:
    found = report("--matches", "1")
    assert [player["level"] for player in found["players"]] == ["hard", "easy"]
    assert (found["rules"], found["seed"]) == ("classic", 1)


def test_the_seed_decides_the_results() -> None:
    first, again, other = (
        report("--rules", "kids", "--matches", "5", "--seed", seed) for seed in "778"
    )
    assert first == again
    assert first["length"] != other["length"]


def test_results_go_to_stdout_and_progress_to_stderr() -> None:
    result = run("--rules", "kids", "--matches", "4")
    assert result.exit_code == 0
    for text in ("4 matches of kids", "1. hard", "2. easy", "95% interval", "turns"):
        assert text in result.stdout
    assert "100%" in result.stderr
    assert "Playing" not in result.stdout


def test_partners_sit_opposite_and_each_has_the_pairs_wins() -> None:
    found = report("--partners", "--players", "hard,easy,medium,easy", "--matches", "4")
    first, second, third, fourth = (player["wins"] for player in found["players"])
    assert (first, second, first + second) == (third, fourth, 4)
    assert "Partners need 4, 6, 8 or 10" in run("--partners").stderr
    refused = run("--partners", "--players", "easy," * 4, "--rules", "countdown")
    assert "cannot be played with partners" in refused.stderr


def test_case_and_spaces_are_forgiven() -> None:
    found = report("--players", " Hard, MEDIUM easy,", "--rules", " Mau Mau ", "--matches", "1")
    assert [player["level"] for player in found["players"]] == ["hard", "medium", "easy"]
    assert found["rules"] == "mau-mau"


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--players", "hard,genius", "'genius' is not a level. Choose from easy, medium, hard."),
        ("--players", "hard", "Give 2 to 10 levels"),
        ("--players", "", "Give 2 to 10 levels"),
        ("--players", "easy," * 11, "Give 2 to 10 levels"),
        ("--rules", "uno", "'uno' is not a preset. Choose from classic, advanced"),
        ("--matches", "0", "--matches"),
        ("--seed", "lucky", "--seed"),
    ],
)
def test_bad_input_is_explained(option: str, value: str, message: str) -> None:
    result = run(option, value)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not result.stdout
