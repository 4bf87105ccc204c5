"""A sheet's own scores: which scheme they follow, and where the adding-up slipped."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ohhell_explorer.engine.options import MAX_LIVES
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import listed, signed, whose

from .rows import Finding, Row

Written = list[list[int | None]]  # a column of points, by seat and then by hand


@dataclass(frozen=True)
class Fit:
    """How well one scheme explains the points on a sheet."""

    scoring: Scoring
    start: int
    checked: int
    slips: tuple[Finding, ...]

    @property
    def is_close(self) -> bool:
        return 4 * len(self.slips) <= self.checked


def best_fits(
    players: Sequence[str], rows: Sequence[Row], finals: Sequence[int | None], rules: Rules
) -> list[Fit]:
    """The schemes that fit equally best, the rules' own first. Empty if no points are written."""
    scores = [[row.entries[seat].score for row in rows] for seat in range(len(players))]
    totals = [[row.entries[seat].total for row in rows] for seat in range(len(players))]
    columns = [column for column in (scores, totals) if _filled(column)]
    if not rows or not (columns or _filled([list(finals)])):
        return []
    fits = [
        _fit(players, rows, columns, finals, scoring, start)
        for scoring in dict.fromkeys([rules.scoring, *SCHEMES.values()])
        for start in _starts(rows, columns, scoring, rules)
    ]
    fewest = min(len(fit.slips) for fit in fits)
    return [fit for fit in fits if len(fit.slips) == fewest]


def describe(fits: Sequence[Fit]) -> Iterator[Finding]:
    if not fits:
        return
    if not fits[0].is_close:
        yield Finding("The sheet’s own scores follow none of the named schemes, and are not used.")
        return
    names = list(dict.fromkeys(fit.scoring.name for fit in fits))
    also = f" (here the same as {listed(names[1:])})" if names[1:] else ""
    slips = fits[0].slips
    ending = f"but for {len(slips)} slip{'s' * (len(slips) > 1)}" if slips else "and add up"
    yield Finding(f"The sheet’s own scores follow {names[0]} scoring{also}, {ending}.")
    yield from slips


def _filled(column: Written) -> int:
    return sum(points is not None for seat in column for points in seat)


def _starts(
    rows: Sequence[Row], columns: list[Written], scoring: Scoring, rules: Rules
) -> list[int]:
    """Points that can only fall may have started from some number of lives."""
    starts = [rules.lives or 0]
    if columns and not scoring.can_gain:
        first = zip(columns[-1], rows[0].scores(scoring), strict=True)
        before = Counter(seat[0] - score for seat, score in first if seat[0] is not None)
        starts += [lives for lives, _ in before.most_common(1) if 0 <= lives <= MAX_LIVES]
    return list(dict.fromkeys(starts))


def _fit(
    players: Sequence[str],
    rows: Sequence[Row],
    columns: list[Written],
    finals: Sequence[int | None],
    scoring: Scoring,
    start: int,
) -> Fit:
    due = list(zip(*(row.scores(scoring) for row in rows), strict=True))
    # A slip that is carried on, to the next column or the last row, is still one slip.
    slips: dict[tuple[int | None, str | None], Finding] = {}
    endings = [{start + sum(seat)} for seat in due]
    for column in columns:
        # "Score" heads running totals as often as it heads a hand's points, so try both.
        readings = [
            [
                _follow(name, rows, column[seat], due[seat], start, running)
                for seat, name in enumerate(players)
            ]
            for running in (False, True)
        ]
        best = min(readings, key=lambda seats: sum(len(found) for found, _ in seats))
        for seat, (found, ending) in enumerate(best):
            endings[seat].add(ending)
            for slip in found:
                slips.setdefault((slip.hand, slip.player), slip)
    for name, final, reached, seat_due in zip(players, finals, endings, due, strict=False):
        if final is not None and final not in reached:
            right = signed(start + sum(seat_due))
            text = f"The last row gives {whose(name)} total as {signed(final)}, not {right}."
            slips[None, name] = Finding(text, None, name)
    checked = max(map(_filled, columns), default=0) + _filled([list(finals)])
    ordered = sorted(slips.values(), key=lambda slip: (slip.hand is None, slip.hand or 0))
    return Fit(scoring, start, checked, tuple(ordered))


def _follow(
    name: str,
    rows: Sequence[Row],
    written: list[int | None],
    due: Sequence[int],
    start: int,
    running: bool,
) -> tuple[list[Finding], int]:
    """One player's slips down one column, and the total that the scorer will have reached."""
    slips, carried, true = [], start, start
    for row, points, score in zip(rows, written, due, strict=True):
        true += score
        expected = carried + score if running else score
        if points is not None and points != expected and not (running and points == true):
            what = "total" if running else "score"
            sums = f"{signed(carried)} + {signed(score)} is ".replace("+ −", "− ")
            text = (
                f"Hand {row.number}: {whose(name)} {what} is written as {signed(points)}, but "
                f"{sums if running else 'it should be '}{signed(expected)}."
            )
            slips.append(Finding(text, row.number, name))
        points = expected if points is None else points
        carried = points if running else carried + points
    return slips, carried
