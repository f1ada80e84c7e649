"""Games between computers, played once and then dealt out to the members of simulated leagues."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.computers.difficulty import Difficulty
from engine.presets import CLASSIC
from engine.scoring import places
from engine.simulation import play_game, strategy
from engine.view import Phase

SIZES = (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7)


@dataclass(frozen=True)
class Played:
    skills: list[str]  # by seat
    places: list[int]
    match: bool


def _match(number: int) -> Iterator[Played]:
    """A classic match to 100, and each of its rounds as a game by itself."""
    rng = Random(number)
    skills = rng.choices(list(Difficulty), k=rng.choice(SIZES))
    for state, _ in play_game(CLASSIC, [strategy(each) for each in skills], f"pool {number}"):
        if state.phase is not Phase.PLAYING:
            costs = state.showdown.costs
            yield Played(skills, [1 + sum(other < own for other in costs) for own in costs], False)
    yield Played(skills, list(places(state)), True)


def pool(numbers: range, folder: Path) -> list[Played]:
    """Kept in the folder, since playing takes far longer than anything done with the results."""
    file = folder / f"pool-{numbers.start}-{numbers.stop}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps([vars(game) for n in numbers for game in _match(n)]))
    return [Played(**game) for game in json.loads(file.read_text())]
