"""Bit tricks on arrays of masks."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
SmallInts = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Value = TypeVar("Value", bound=np.generic)


def look_up(values: NDArray[Value], indices: NDArray[np.integer]) -> NDArray[Value]:
    """`values.take(indices)`, without the time that it spends on checking them."""
    return values.take(indices, mode="wrap")


def highest(masks: Ints) -> Ints:
    """The top bit of each mask, read from a float's exponent. Only 54 ones in a row round up."""
    top = masks.astype(np.float64).view(np.int64)
    top >>= 52
    top -= 1023
    return top


def count(masks: Ints) -> SmallInts:
    return np.bitwise_count(masks.view(np.uint64))


def either(first: Ints, second: Ints) -> Ints:
    """Python's `first or second`, for each pair of masks."""
    chosen = first - 1
    chosen >>= 63
    chosen &= second
    chosen |= first
    return chosen


def select(where: Flags, chosen: Ints, others: Ints) -> Ints:
    """`np.where`, which is several times slower when the flags have no pattern."""
    result = where.astype(np.int64)
    result *= chosen ^ others
    result ^= others
    return result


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
            total += look_up(sums, masks >> 13 * chunk & 0x1FFF)
        return total
