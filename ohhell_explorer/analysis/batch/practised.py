"""The practised player: a small network that rates each legal card from what is noticed.

Each thing noticed picks a row of `practised.txt`. The rows are added, sums below zero are
dropped, and the first half of the columns counts for the card and the second half against it.
All of it is in whole numbers, so every machine plays the same card. `tools/practise.py` fits it.
"""

from functools import cache
from importlib.resources import files
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from .bits import Flags, Ints, count
from .noticing import Noticed, Sign, Watched
from .play import Turn

Weights = NDArray[np.int16]
WEIGHTS = files(__package__) / "practised.txt"
MOST_ROWS = 1300  # in a table of rows added in advance


class Practised:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._sides = np.repeat(np.array([1, -1], np.float32), weights.shape[1] // 2)
        self._added: dict[tuple[int, ...], Weights] = {}

    def ratings(self, noticed: Noticed) -> Ints:
        rows = self._sum(noticed.position, 0).take(noticed.hands, axis=0)
        rows += self._sum(noticed.card, sum(size for _, size in noticed.position))
        # Floats are quicker to multiply, and hold whole numbers of this size exactly.
        rated: Ints = (np.maximum(rows, 0).astype(np.float32) @ self._sides).astype(np.int64)
        return rated

    def replace(self, cards: Ints, play: Watched, turn: Turn, where: Flags) -> Ints:
        """`cards`, with this player's choice wherever it is asked for and there is one to make."""
        hands = np.flatnonzero(where & (count(turn.legal) > 1))
        if turn.left > 1 and len(hands):
            noticed = play.notice(hands, turn.held.take(hands), turn.legal.take(hands))
            # The card rides in the low bits, and so breaks ties.
            cards[hands] = best_of(noticed, self.ratings(noticed) << 6 | noticed.cards) & 63
        return cards

    def _sum(self, signs: list[Sign], first_row: int) -> Weights:
        """Several signs share one look-up, in a table of all their sums."""
        edges = list(accumulate((size for _, size in signs), initial=first_row))
        total, start = None, 0
        while start < len(signs):
            index, rows = signs[start][0].astype(np.intp), signs[start][1]
            stop = start + 1
            while stop < len(signs) and rows * signs[stop][1] <= MOST_ROWS:
                index *= signs[stop][1]
                index += signs[stop][0]
                rows, stop = rows * signs[stop][1], stop + 1
            found = self._table(tuple(edges[start : stop + 1])).take(index, axis=0)
            total, start = found if total is None else np.add(total, found, out=total), stop
        assert total is not None
        return total

    def _table(self, edges: tuple[int, ...]) -> Weights:
        if edges not in self._added:
            first, *others = np.split(self._weights, edges)[1:-1]
            for rows in others:
                first = (first[:, None] + rows).reshape(-1, rows.shape[1])
            self._added[edges] = first
        return self._added[edges]


def best_of(noticed: Noticed, values: Ints) -> Ints:
    """The largest value among each hand's cards."""
    best = np.full(noticed.hands[-1] + 1, values.min(), np.int64)
    np.maximum.at(best, noticed.hands, values)
    return best


@cache
def practised() -> Practised:
    return Practised(np.loadtxt(WEIGHTS.read_text(encoding="utf-8").splitlines(), np.int16))
