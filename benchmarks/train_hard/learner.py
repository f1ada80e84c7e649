"""The network in floats, with what it takes to train it. It puts out a rating and a chance."""

from itertools import pairwise

import numpy as np

from benchmarks.train_hard.tables import WIDTH, Floats
from engine.computers.network import ONE

SIZES = (WIDTH, 96, 48, 2)


class Learner:
    def __init__(self, layers: list[Floats]) -> None:
        """A layer has a row of weights for each input, and last the biases."""
        self.layers = layers
        self._steppers = [_Stepper(*layer.shape) for layer in layers]
        self._inputs: list[Floats] = []

    @classmethod
    def untaught(cls, rng: np.random.Generator) -> "Learner":
        sizes = pairwise(SIZES)
        return cls([rng.standard_normal((n + 1, m), np.float32) / n**0.5 for n, m in sizes])

    @classmethod
    def of_integers(cls, layers: list[list[list[int]]]) -> "Learner":
        return cls([np.array(layer, np.float32) / ONE for layer in layers])

    def integers(self) -> list[list[list[int]]]:
        return [np.rint(layer * ONE).astype(int).tolist() for layer in self.layers]

    def outputs(self, rows: Floats) -> Floats:
        self._inputs = []
        for layer in self.layers:
            if self._inputs:
                np.maximum(rows, 0, out=rows)
            self._inputs.append(rows)
            rows = rows @ layer[:-1]
            rows += layer[-1]
        return rows

    def learn(self, slopes: Floats, rate: float) -> None:
        """One step up these slopes of the latest outputs."""
        ones = np.ones(len(slopes), np.float32)
        for index, layer in reversed(list(enumerate(self.layers))):
            inputs = self._inputs[index]
            gradient = np.vstack([inputs.T @ slopes, ones @ slopes])
            if index:
                slopes = slopes @ layer[:-1].T
                slopes *= inputs > 0
            layer += rate * (self._steppers[index].step(gradient) - 0.01 * layer)


class _Stepper:
    """Adam, along the main axes of the recent gradients, which untangles overlapping features."""

    def __init__(self, rows: int, columns: int) -> None:
        self._mean, self._square = np.zeros((2, rows, columns), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self._axes: list[Floats] = []
        self._steps = 0

    def step(self, gradient: Floats) -> Floats:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += 0.01 * (side @ side.T - spread)
        if self._steps < 20 or self._steps % 40 == 0:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.01, 1 / self._steps) * (
            (left.T @ gradient @ right) ** 2 - self._square
        )
        return left @ (left.T @ self._mean @ right / (np.sqrt(self._square) + 1e-6)) @ right.T
