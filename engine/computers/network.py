"""A small neural network, in integers so that every platform gets the same result.

A unit's weights to the next layer are packed side by side in one long integer. One multiplication
then does the work of a loop over that layer, and is some ten times faster.
"""

import json
import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path

BITS = 10  # after the binary point, in weights and in what units put out
ONE = 1 << BITS
FOLDER = Path(__file__).with_name("weights")  # `benchmarks/train_hard` writes each edition
EDITIONS = sorted(int(file.stem) for file in FOLDER.glob("*.json"))
NEWEST = EDITIONS[-1]


class Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """A row of weights for each input, and last the biases."""
        *weights, biases = rows
        self._rows = [_packed(row) for row in weights]
        self._lanes = struct.Struct(f"<{len(biases)}q")
        # Added so that no lane is negative and borrows from the next, and then taken off again.
        self._signs = _packed([1 << 63] * len(biases))
        self.biases = _packed(biases) * ONE + self._signs

    def weigh(self, inputs: Sequence[int], first: int = 0) -> int:
        """The packed sums for the inputs from this one on."""
        rows = self._rows[first:]
        return sum(map(mul, filter(None, inputs), compress(rows, inputs)))

    def unpacked(self, sums: int) -> tuple[int, ...]:
        return self._lanes.unpack((sums ^ self._signs).to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, layers: Sequence[Sequence[Sequence[int]]]) -> None:
        self._first, *self._later = map(Layer, layers)

    def outputs(self, shared: list[float], each: list[list[float]]) -> list[list[float]]:
        """For several inputs that begin with the same numbers."""
        first = self._first
        begun = first.biases + first.weigh(_fixed(shared))
        results = []
        for rest in each:
            sums = first.unpacked(begun + first.weigh(_fixed(rest), len(shared)))
            for layer in self._later:
                units = [total >> BITS if total > 0 else 0 for total in sums]
                sums = layer.unpacked(layer.biases + layer.weigh(units))
            results.append([total / ONE / ONE for total in sums])
        return results


def weights(edition: int) -> list[list[list[int]]]:
    layers: list[list[list[int]]] = json.loads((FOLDER / f"{edition}.json").read_bytes())
    return layers


@cache
def network(edition: int) -> Network:
    return Network(weights(edition))


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << 64 * lane for lane, number in enumerate(numbers))


def _fixed(numbers: list[float]) -> list[int]:
    return [int(number * ONE) for number in numbers]
