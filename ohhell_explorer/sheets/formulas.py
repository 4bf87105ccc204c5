"""The simplest `Scoring` that gives the scores on a sheet.

Made and missed bids share no term, so each half of the formula is found alone. Once its curve is
chosen a half is linear in its terms, and a few of the scores settle them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from math import gcd
from operator import mul
from typing import Any, NamedTuple

from ohhell_explorer.engine.scoring import CURVES, MAX_CARDS, MAX_POINTS, SCHEMES, Scoring

MADE = ("bonus", "per_bid", "bid_curve", "zero_bid", "zero_per_card")
MISSED = ("per_miss", "miss_curve", "per_trick", "per_bid_missed", "penalty")
NOTHING = Scoring(bonus=0, per_bid=0)

# How unlikely each thing is at a real table. The half that costs least is chosen.
PRESET, TERM, CURVE, ODD_NUMBER, ODD_SIGN, DIFFERENCE = 1, 2, 1, 2, 3, 5
ROUND_NUMBERS = {1, 2, 3, 5, 10, 20, 25, 50, 100}
SET_ASIDE = 2  # so many slips can be among the scores that would settle the terms

Terms = dict[str, Any]


class Result(NamedTuple):
    """`tricks` is None for a miss whose size is not known."""

    bid: int
    tricks: int | None
    cards: int

    @staticmethod
    def of(bid: int, tricks: int | None, cards: int) -> "Result":
        """Results that no formula can tell apart are equal."""
        return Result(bid, tricks, cards if tricks is None or bid == tricks == 0 else MAX_CARDS)


Seen = tuple[Result, float]  # and the points written for it


class Fit(NamedTuple):
    cost: int
    differences: int
    scoring: Scoring


class Shape(NamedTuple):
    """A half whose curve is chosen, and the terms that are still to be found."""

    base: Scoring
    free: tuple[str, ...]


def is_most(agreeing: int, checked: int) -> bool:
    return 4 * agreeing >= 3 * checked


@lru_cache(maxsize=65536)
def scores_for(scoring: Scoring, result: Result) -> frozenset[int]:
    bid, tricks, cards = result
    taken = set(range(cards + 1)) - {bid} if tricks is None else {tricks}
    return frozenset(scoring.score(bid, each, cards) for each in taken)


def best_fit(seen: Sequence[Seen], usual: Scoring) -> Fit | None:
    """None unless a formula gives most of the scores. `usual` is preferred to its equals."""
    counts = Counter(seen)
    makes = Counter({each: n for each, n in counts.items() if each[0].bid == each[0].tricks})
    halves = {MADE: makes, MISSED: counts - makes}
    if not seen or not all(_holds(_at_odds(half), half) for half in halves.values()):
        return None
    for scoring in (usual, *SCHEMES.values()):
        if not _differences(scoring, counts):
            return Fit(PRESET, 0, scoring)
    made, missed = (_best_half(half, terms) for terms, half in halves.items())
    if not (_holds(made.differences, makes) and _holds(missed.differences, halves[MISSED])):
        return None
    scoring = made.scoring.replace(**_terms(missed.scoring, MISSED))
    fit = Fit(made.cost + missed.cost, made.differences + missed.differences, scoring)
    agreeing = len(seen) - fit.differences
    # With a term for each score, anything would fit.
    explains = scoring.name != "custom" or agreeing >= 2 * len(_numbers(scoring))
    return fit if explains and is_most(agreeing, len(seen)) else None


def _holds(differences: int, half: Counter[Seen]) -> bool:
    """Each half must, or a run of noughts for misses would vouch for any formula."""
    return differences <= max(SET_ASIDE, half.total() // 5)


def _at_odds(half: Counter[Seen]) -> int:
    """The fewest differences that any formula can have, as each result has one score."""
    commonest = {result: times for (result, _), times in reversed(half.most_common())}
    known = sum(times for result, times in commonest.items() if result.tricks is not None)
    return sum(times for (result, _), times in half.items() if result.tricks is not None) - known


def made_half(seen: Sequence[Seen]) -> Scoring:
    """With no tricks written: the formula on which most scores lie, with the misses under it."""
    counts = Counter(seen)

    def merit(scoring: Scoring) -> int:
        over = [points - min(scores_for(scoring, result)) for result, points in seen]
        return 2 * over.count(0) - 8 * sum(each > 0 for each in over) - _cost(scoring, MADE)

    levels = sorted({points for _, points in seen})
    upper = (
        Counter({each: n for each, n in counts.items() if each[1] >= level})
        for level in levels[:: len(levels) // 20 + 1]
    )
    halves = (_best_half(each, MADE).scoring for each in upper if _holds(_at_odds(each), each))
    return max(halves, key=merit, default=SCHEMES["exact"])


def _best_half(counts: Counter[Seen], half: tuple[str, ...]) -> Fit:
    def judged(scoring: Scoring) -> Fit:
        differences = _differences(scoring, counts)
        return Fit(_cost(scoring, half) + DIFFERENCE * differences, differences, scoring)

    def cheapest(fits: Iterable[Fit]) -> Fit:
        return min(fits, key=lambda fit: fit.cost)

    fits = [judged(scoring) for scoring in _presets(half)]
    # A formula gives whole points, so only those can settle its terms.
    ordered = [(result, n) for (result, n), _ in counts.most_common() if isinstance(n, int)]
    if unsized := gcd(*(points for result, points in ordered if result.tricks is None)):
        steps: list[Terms] = [{"per_miss": unsized, "miss_curve": curve} for curve in CURVES]
        steps.append({"per_trick": unsized})
        fits += [judged(NOTHING.replace(**terms)) for terms in steps if unsized <= MAX_POINTS]
    for shape in _shapes(half):
        best = cheapest(fits)
        if best.differences or best.cost > TERM * len(shape.free):
            fits += map(judged, _solutions(shape, ordered))
    best, exact = cheapest(fits), [fit for fit in fits if not fit.differences]
    # One score is too little to rest an unlikely term on. Two are not.
    return cheapest(exact) if exact and best.differences > 1 else best


def _differences(scoring: Scoring, counts: Counter[Seen]) -> int:
    return sum(
        n for (result, points), n in counts.items() if points not in scores_for(scoring, result)
    )


def _terms(scoring: Scoring, half: Sequence[str]) -> Terms:
    return {name: getattr(scoring, name) for name in half}


def _numbers(scoring: Scoring, half: Sequence[str] = MADE + MISSED) -> list[int]:
    return [n for n in _terms(scoring, half).values() if isinstance(n, int) and n]


@cache
def _presets(half: tuple[str, ...]) -> list[Scoring]:
    return list(dict.fromkeys(NOTHING.replace(**_terms(s, half)) for s in SCHEMES.values()))


def _cost(scoring: Scoring, half: tuple[str, ...]) -> int:
    if scoring in _presets(half):
        return PRESET
    numbers = _numbers(scoring, half)
    return (
        TERM * (len(numbers) + (scoring.zero_bid == 0))
        + CURVE * (scoring.bid_curve != "linear" or scoring.miss_curve != "linear")
        + ODD_NUMBER * sum(abs(n) not in ROUND_NUMBERS for n in numbers)
        + ODD_SIGN * sum(n < 0 for n in numbers)
    )


@cache
def _shapes(half: tuple[str, ...]) -> list[Shape]:
    """Each term is in or out, and a curved one has any of the curves. The simplest come first."""
    curved, curve = ("per_bid", "bid_curve") if half == MADE else ("per_miss", "miss_curve")
    terms = [term for term in half if term != curve]
    return [
        Shape(NOTHING.replace(**{curve: each}, zero_bid=0 if "zero_bid" in free else None), free)
        for size in range(1, len(terms) + 1)
        for free in combinations(terms, size)
        if "zero_bid" in free or "zero_per_card" not in free
        for each in (CURVES if curved in free else CURVES[:1])
    ]


def _solutions(shape: Shape, seen: Sequence[tuple[Result, int]]) -> Iterator[Scoring]:
    """The terms that the commonest scores give and, where others differ, with some set aside."""
    units = [shape.base.replace(**{term: 1}) for term in shape.free]
    worths = (([scores_for(unit, result) for unit in units], points) for result, points in seen)
    equations = [(*map(min, each), points) for each, points in worths if max(map(len, each)) == 1]
    equations = list(dict.fromkeys(equations))
    found, waiting = set(), [frozenset[int]()]
    for aside in waiting:
        if not (solved := _solve(equations, aside, len(units))):
            continue
        values, used = solved
        whole = tuple(map(int, values))
        if whole == values and max(map(abs, whole)) <= MAX_POINTS and whole not in found:
            found.add(whole)
            yield shape.base.replace(**dict(zip(shape.free, whole, strict=True)))
            if all(sum(map(mul, whole, each)) == each[-1] for each in equations):
                return
        if len(aside) < SET_ASIDE:
            waiting += [aside | {index} for index in used if aside | {index} not in waiting]


def _solve(
    equations: Sequence[Sequence[int]], aside: frozenset[int], unknowns: int
) -> tuple[tuple[Fraction, ...], list[int]] | None:
    """Gauss–Jordan elimination on the first equations that are independent, and which they were."""

    def without(row: Sequence[int], other: Sequence[int], column: int) -> list[int]:
        return [a * other[column] - b * row[column] for a, b in zip(row, other, strict=True)]

    pivots: dict[int, Sequence[int]] = {}
    used = []
    for index, row in enumerate(equations):
        for column, pivot in pivots.items():
            row = without(row, pivot, column)
        new = next((column for column in range(unknowns) if row[column]), None)
        if new is None or index in aside:
            continue
        pivots = {column: without(pivot, row, new) for column, pivot in pivots.items()} | {new: row}
        used.append(index)
        if len(used) == unknowns:
            return tuple(Fraction(pivots[c][-1], pivots[c][c]) for c in range(unknowns)), used
    return None
