"""Bit tricks on arrays of masks."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def highest(masks: Ints) -> Ints:
    """The top bit of each mask, read from a float's exponent. Only 54 ones in a row round up."""
    return (masks.astype(np.float64).view(np.int64) >> 52) - 1023


def count(masks: Ints) -> NDArray[np.uint8]:
    return np.bitwise_count(masks.view(np.uint64))


def either(first: Ints, second: Ints) -> Ints:
    """Python's `first or second`, for each pair of masks."""
    return first | (second & ((first - 1) >> 63))


def select(where: Flags, chosen: Ints, others: Ints) -> Ints:
    """`np.where`, which is several times slower when the flags have no pattern."""
    return others ^ (chosen ^ others) * where


def nth(masks: Ints, n: Ints) -> Ints:
    """The set bit of each mask that has `n` set bits below it."""
    for step in range(int(n.max(initial=0))):
        masks = masks & (masks - (n > step))
    return highest(masks & -masks)


class BitSum:
    """Adds up a value for each bit of a mask, thirteen bits to a look-up."""

    def __init__(self, values: Floats) -> None:
        self._sums = []
        for start in range(0, len(values), 13):
            sums = np.zeros(1)
            for value in values[start : start + 13]:
                sums = np.concatenate([sums, sums + value])
            self._sums.append(sums)

    def __call__(self, masks: Ints) -> Floats:
        total = np.zeros(masks.shape)
        for chunk, sums in enumerate(self._sums):
            total += sums[masks >> 13 * chunk & 0x1FFF]
        return total
