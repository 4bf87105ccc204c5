"""Whether a column of points holds scores or running totals, and the formula behind it."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES, Scoring

from .accounts import LAST_ROW, Own, Points, add_up, plain_points
from .cells import MISSED, UNKNOWN
from .checks import row_problems
from .formulas import Fit, Result, Seen, best_fit, is_most, made_half, scores_for
from .points import neat
from .rows import Row

Line = Sequence[float | None]  # by seat
Faulty = Collection[int | None]  # the numbers of the hands that have problems


class Written(NamedTuple):
    """The points as they stand on a sheet: by hand and then by seat, and its last row."""

    scores: Sequence[Line]
    totals: Sequence[Line]
    finals: Line
    as_headed: bool = False  # otherwise "Score" may turn out to head running totals, or the reverse


class ColumnFit(NamedTuple):
    """One way to take a column."""

    cells: Sequence[Line]
    column: str  # "score" or "total"
    start: int
    rows: Sequence[Row]  # with who made their bid, if only this column shows that
    seen: list[Seen]
    fit: Fit | None


def take_points(
    players: Sequence[str], rows: Sequence[Row], written: Written, rules: Rules
) -> tuple[tuple[Row, ...], Own | None]:
    """The rows with their own points in them, and None if there are no such points."""
    finals = written.finals if any(written.finals) else [None] * len(players)  # noughts are blanks
    faulty = {row.number for row in rows if any(row_problems(players, row))}
    last = max((row.number for row in rows if row.is_played), default=-1)
    attempts = []
    for column, lines in (("score", written.scores), ("total", written.totals)):
        # Under the last hand, a spreadsheet's formulas go on with nothing to add up.
        cells = [line for row, line in zip(rows, lines, strict=True) if row.number <= last]
        if any(points is not None for line in cells for points in line):
            ways = [column] if written.as_headed else [column, *{"score", "total"} - {column}]
            attempts.append(_best_attempt(players, rows, faulty, cells, ways, finals, rules))
    if not attempts:
        return tuple(rows), _from_finals(rows, faulty, finals, rules)
    best = min(reversed(attempts), key=lambda a: a.fit.differences if a.fit else len(a.seen) + 1)
    rows, scoring = best.rows, best.fit and best.fit.scoring
    kept = {a.column: a for a in attempts if a is attempts[-1] or _follows(a, scoring)}
    for each in kept.values():
        rows = with_column(rows, each.column, each.cells)
    start = kept["total"].start if "total" in kept else rules.lives or 0
    own = Own(scoring=scoring, start=start, last_row=tuple(finals))
    return tuple(rows), _without_other_sums(own, rows, faulty)


def with_column(rows: Sequence[Row], column: str, cells: Sequence[Line]) -> list[Row]:
    lines = dict(enumerate(cells))
    return [row.with_cells(column, dict(enumerate(lines.get(i, ())))) for i, row in enumerate(rows)]


def _without_other_sums(own: Own, rows: Sequence[Row], faulty: Faulty) -> Own:
    """A last row is no result if it is the sum before penalties, or adds up the running totals."""
    played, last_row = [row for row in rows if row.is_played], list(own.last_row)
    for seat, account in enumerate(add_up(own, played, faulty) if any(last_row) else ()):
        entries = [row.entries[seat] for row in played]
        totals = [entry.total for entry in entries if entry.total is not None]
        sums = [neat(sum(totals + totals[-1:] * again)) for again in (0, 1) if len(totals) > 2]
        extras = sum(entry.extra for entry in entries)
        if last_row[seat] in sums or 0 != -extras == account.points.get(LAST_ROW[0]):
            last_row[seat] = None
    return dataclasses.replace(own, last_row=tuple(last_row))


def _best_attempt(
    players: Sequence[str],
    rows: Sequence[Row],
    faulty: Faulty,
    cells: Sequence[Line],
    ways: Sequence[str],
    finals: Line,
    rules: Rules,
) -> ColumnFit:
    def attempt(column: str, start: int | None) -> ColumnFit:
        points = plain_points(with_column(rows, column, cells), column, start)
        marked = _marked(players, rows, faulty, points)
        seen = seen_in(marked, faulty, points)
        fit = best_fit(seen, rules.scoring)
        return ColumnFit(cells, column, start or 0, marked if fit else rows, seen, fit)

    def doubt(each: ColumnFit) -> tuple[int, ...]:
        if each.fit:
            return 0, each.fit.cost + (each.start != lives)
        # With no formula to go by: the last row, and then the fewest different scores.
        columns = ([n for n in seat if n is not None] for seat in zip(*cells, strict=True))
        ends = (neat(sum(n[-1:] if each.column == "total" else n)) for n in columns)
        points = plain_points(with_column(rows, each.column, cells), each.column, each.start)
        kinds = {(rows[i].entries[seat].is_made, n) for (i, seat), n in points.items()}
        return 1, -sum(end == final for end, final in zip(ends, finals, strict=True)), len(kinds)

    lives = rules.lives or 0
    first = attempt(ways[0], lives)
    if (first.fit and not first.fit.differences) or "total" not in ways:
        return first
    # Totals may run on from a common start, which the later hands give away.
    later = attempt("total", None).fit
    own = Own(scoring=later.scoring if later else SCHEMES["lives"], last_row=())
    starts = Counter(
        int(points or 0) - (own.due(rows[0], entry) or 0)
        for entry, points in zip(rows[0].entries, cells[0], strict=True)
        if isinstance(points, int) and rows[0].is_played and rows[0].number not in faulty
    )
    started = (attempt("total", start) for start, times in starts.most_common(1) if times > 1)
    turned = (attempt(column, lives) for column in ways[1:])
    return min([first, *turned, *(each for each in started if each.fit)], key=doubt)


def seen_in(rows: Sequence[Row], faulty: Faulty, points: Points) -> list[Seen]:
    places = ((rows[i], rows[i].entries[seat], n) for (i, seat), n in points.items())
    sound = ((row, e, n) for row, e, n in places if row.number not in faulty)
    return [(row.results(entry)[-1], n) for row, entry, n in sound if entry.is_made is not None]


def _marked(
    players: Sequence[str], rows: Sequence[Row], faulty: Faulty, points: Points
) -> Sequence[Row]:
    """Where there are no tricks, the scores show who made their bid."""
    unknown = {
        (index, seat): (Result.of(entry.bid, entry.bid, rows[index].size or MAX_CARDS), n)
        for (index, seat), n in points.items()
        if (entry := rows[index].entries[seat]).tricks == UNKNOWN
        if rows[index].number not in faulty and isinstance(entry.bid, int)
    }
    if not unknown:
        return rows
    made, marked = made_half(list(unknown.values())), list(rows)
    for (index, seat), (result, n) in unknown.items():
        tricks = result.bid if n >= min(scores_for(made, result)) else MISSED
        marked[index] = marked[index].with_cells("tricks", {seat: tricks})
    pairs = zip(marked, rows, strict=True)
    return [old if any(row_problems(players, new)) else new for new, old in pairs]


def _follows(attempt: ColumnFit, scoring: Scoring | None) -> bool:
    agreeing = [not scoring or n in scores_for(scoring, result) for result, n in attempt.seen]
    return is_most(sum(agreeing), len(agreeing))


def _from_finals(rows: Sequence[Row], faulty: Faulty, finals: Line, rules: Rules) -> Own | None:
    """A row of totals is too little to work a formula out from, but it may match a named one."""

    def agreeing(own: Own) -> int:
        return written - sum(LAST_ROW in each.differences for each in add_up(own, played, ()))

    blank = Own(scoring=None, start=rules.lives or 0, last_row=tuple(finals))
    played, written = [row for row in rows if row.is_played], len(finals) - finals.count(None)
    if not written or not played or any(row.number in faulty for row in played):
        return None
    owns = (dataclasses.replace(blank, scoring=each) for each in (rules.scoring, *SCHEMES.values()))
    best = max((_without_other_sums(own, played, ()) for own in owns), key=agreeing)
    if is_most(agreeing(best), written):
        return best
    return blank if written == len(finals) else None
