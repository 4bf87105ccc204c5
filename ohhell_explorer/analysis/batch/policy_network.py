"""A small neural network that rates each legal card from its features.

Each feature picks a row of `policy_network.txt`. The rows are added, sums below zero are
dropped, and the first half of the columns counts for the card and the second half against it.
All of it is in whole numbers, so every machine plays the same card. `tools/fit_policy.py` fits it.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from .bits import Flags, Ints, count
from .features import Feature, Features, TrackedPlayout
from .play import Turn

Weights = NDArray[np.int16]
WEIGHTS = files(__package__) / "policy_network.txt"
MOST_ROWS = 1300  # in a table of rows added in advance


class PolicyNetwork:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._sides = np.repeat(np.array([1, -1], np.int16), weights.shape[1] // 2)
        self._added: dict[tuple[int, ...], Weights] = {}

    def ratings(self, features: Features) -> Ints:
        rows = np.zeros((len(features.position[0][0]), len(self._sides)), np.int16)
        self._add(rows, features.position, 0)
        rows = rows.take(features.hands, axis=0)
        self._add(rows, features.card, sum(size for _, size in features.position))
        # Against an array this is several times quicker than against a number.
        np.maximum(rows, np.zeros_like(rows), out=rows)
        rated: Ints = np.einsum("ij,j->i", rows, self._sides).astype(np.int64)
        return rated

    def choose(self, cards: Ints, play: TrackedPlayout, turn: Turn, where: Flags) -> Ints:
        """`cards`, with the network's choice wherever it is asked for and there is one to make."""
        hands = np.flatnonzero(where & (count(turn.legal) > 1))
        if turn.left > 1 and len(hands):
            features = play.features(hands, turn.held.take(hands), turn.legal.take(hands))
            # The card rides in the low bits, and so breaks ties.
            cards[hands] = best_of(features, self.ratings(features) << 6 | features.cards) & 63
        return cards

    def _add(self, sums: Weights, inputs: list[Feature], first_row: int) -> None:
        """Several features share one look-up, in a table of all their sums."""
        edges, index, rows = [first_row], np.zeros(len(inputs[0][0]), np.int16), 1
        for values, size in inputs:
            if rows * size > MOST_ROWS:
                sums += self._table(tuple(edges)).take(index, axis=0)
                edges, index, rows = edges[-1:], np.zeros_like(index), 1
            index *= size
            index += values
            edges.append(edges[-1] + size)
            rows *= size
        sums += self._table(tuple(edges)).take(index, axis=0)

    def _table(self, edges: tuple[int, ...]) -> Weights:
        if edges not in self._added:
            first, *others = np.split(self._weights, edges)[1:-1]
            for rows in others:
                first = (first[:, None] + rows).reshape(-1, rows.shape[1])
            self._added[edges] = first
        return self._added[edges]


def best_of(features: Features, values: Ints) -> Ints:
    """The largest value among each hand's cards."""
    best = np.full(features.hands[-1] + 1, values.min(), np.int64)
    np.maximum.at(best, features.hands, values)
    return best


@cache
def policy_network() -> PolicyNetwork:
    return PolicyNetwork(np.loadtxt(WEIGHTS.read_text(encoding="utf-8").splitlines(), np.int16))
