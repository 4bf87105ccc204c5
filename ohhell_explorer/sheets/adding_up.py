"""Whether a column of points holds scores or running totals, and the formula behind it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ohhell_explorer.engine.options import MAX_LIVES
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES, Scoring

from .accounts import LAST_ROW, OwnScores, Points, add_up, plain_points
from .cells import MISSED, UNKNOWN
from .checks import row_problems
from .formulas import Fit, Result, Seen, best_fit, is_most, made_half, scores_for
from .points import neat
from .rows import POINT_COLUMNS, Row
from .tally import T, Tally

Line = Sequence[float | None]  # by seat


class ColumnFit(NamedTuple):
    """One way to take a column."""

    headed: str  # "score" or "total"
    column: str  # which of those it is taken for
    start: int
    rows: Sequence[Row]  # with who made their bid, if only this column shows that
    seen: list[Seen]
    fit: Fit | None


def with_own_scores(sheet: T, last_row: Line, as_headed: bool = False) -> T:
    """With the points in its entries as its result, and their formula in its rules.

    Unless `as_headed`, the scores may turn out to be running totals, or the reverse.
    """
    finals = tuple(last_row) if any(last_row) else (None,) * len(last_row)  # noughts are blanks
    # Under the last hand, a spreadsheet's formulas go on with nothing to add up.
    last = max((row.number for row in sheet.written), default=-1)
    rows = tuple(row if row.number <= last else row.without_points() for row in sheet.rows)
    sheet, rules = replace(sheet, rows=rows, own=None), sheet.rules
    if fits := [_best_way(sheet, column, finals, as_headed) for column in sheet.point_columns]:
        sheet = _with_columns(sheet, fits, finals)
    else:
        sheet = replace(sheet, own=_from_finals(sheet, finals))
    if not ((own := sheet.own) and own.scoring):
        return sheet
    if 0 < own.start <= MAX_LIVES and not own.scoring.can_gain:
        rules = (rules if rules.lives else Rules.preset("whist-22")).replace(lives=own.start)
    return replace(sheet, rules=rules.replace(scoring=own.scoring))


def _with_columns(sheet: T, fits: Sequence[ColumnFit], finals: Line) -> T:
    """The best fit gives the formula. Scores that do not follow it give way to the totals."""
    best = min(reversed(fits), key=lambda f: f.fit.differences if f.fit else len(f.seen) + 1)
    scoring = best.fit and best.fit.scoring
    kept = {each.column: each for each in fits if each is fits[-1] or _follows(each, scoring)}
    rows = []
    for row in best.rows:
        rows.append(row.without_points())
        for each in kept.values():
            cells = (getattr(entry, each.headed) for entry in row.entries)
            rows[-1] = rows[-1].with_cells(each.column, dict(enumerate(cells)))
    start = kept["total"].start if "total" in kept else sheet.rules.lives or 0
    own = OwnScores(scoring=scoring, start=start, last_row=tuple(finals))
    sheet = replace(sheet, rows=tuple(rows))
    return replace(sheet, own=_without_other_sums(own, sheet))


def _without_other_sums(own: OwnScores, sheet: Tally) -> OwnScores:
    """A last row is no result if it is the sum before penalties, or adds up the running totals."""
    played, last_row = sheet.written, list(own.last_row)
    for seat, account in enumerate(add_up(own, played, sheet.faulty) if any(last_row) else ()):
        entries = [row.entries[seat] for row in played]
        totals = [entry.total for entry in entries if entry.total is not None]
        sums = [neat(sum(totals + totals[-1:] * again)) for again in (0, 1) if len(totals) > 2]
        extras = sum(entry.extra for entry in entries)
        if last_row[seat] in sums or 0 != -extras == account.points.get(LAST_ROW[0]):
            last_row[seat] = None
    return replace(own, last_row=tuple(last_row))


def _best_way(sheet: Tally, headed: str, finals: Line, as_headed: bool) -> ColumnFit:
    rows, lives = sheet.rows, sheet.rules.lives or 0
    cells = [[getattr(entry, headed) for entry in row.entries] for row in rows]

    def attempt(column: str, start: int | None) -> ColumnFit:
        points = plain_points(rows, headed, start, running=column == "total")
        marked = _marked(sheet, points)
        seen = _seen(marked, sheet.faulty, points)
        fit = best_fit(seen, sheet.rules.scoring)
        return ColumnFit(headed, column, start or 0, marked if fit else rows, seen, fit)

    def doubt(each: ColumnFit) -> tuple[int, ...]:
        if each.fit:
            return 0, each.fit.cost + (each.start != lives)
        # With no formula to go by: the last row, and then the fewest different scores.
        columns = ([n for n in seat if n is not None] for seat in zip(*cells, strict=True))
        ends = (neat(sum(n[-1:] if each.column == "total" else n)) for n in columns)
        points = plain_points(rows, headed, each.start, running=each.column == "total")
        kinds = {(rows[i].entries[seat].is_made, n) for (i, seat), n in points.items()}
        return 1, -sum(end == final for end, final in zip(ends, finals, strict=True)), len(kinds)

    first = attempt(headed, lives)
    if (first.fit and not first.fit.differences) or (as_headed and headed == "score"):
        return first
    # Totals may run on from a common start, which the later hands give away.
    later = attempt("total", None).fit
    own = OwnScores(scoring=later.scoring if later else SCHEMES["lives"], last_row=())
    starts = Counter(
        points - (own.due(rows[0], entry) or 0)
        for entry, points in zip(rows[0].entries, cells[0], strict=True)
        if isinstance(points, int) and rows[0].is_played and rows[0].number not in sheet.faulty
    )
    started = (attempt("total", start) for start, times in starts.most_common(1) if times > 1)
    turned = (attempt(other, lives) for other in POINT_COLUMNS if other != headed and not as_headed)
    return min([first, *turned, *(each for each in started if each.fit)], key=doubt)


def _seen(rows: Sequence[Row], faulty: set[int | None], points: Points) -> list[Seen]:
    places = ((rows[i], rows[i].entries[seat], n) for (i, seat), n in points.items())
    sound = ((row, e, n) for row, e, n in places if row.number not in faulty)
    return [(row.results(entry)[-1], n) for row, entry, n in sound if entry.is_made is not None]


def _marked(sheet: Tally, points: Points) -> Sequence[Row]:
    """Where there are no tricks, the scores show who made their bid."""
    rows = sheet.rows
    unknown = {
        (index, seat): (Result.of(entry.bid, entry.bid, rows[index].size or MAX_CARDS), n)
        for (index, seat), n in points.items()
        if (entry := rows[index].entries[seat]).tricks == UNKNOWN
        if rows[index].number not in sheet.faulty and isinstance(entry.bid, int)
    }
    if not unknown:
        return rows
    made, marked = made_half(list(unknown.values())), list(rows)
    for (index, seat), (result, n) in unknown.items():
        tricks = result.bid if n >= min(scores_for(made, result)) else MISSED
        marked[index] = marked[index].with_cells("tricks", {seat: tricks})
    pairs = zip(marked, rows, strict=True)
    return [old if any(row_problems(sheet.players, new)) else new for new, old in pairs]


def _follows(attempt: ColumnFit, scoring: Scoring | None) -> bool:
    agreeing = [not scoring or n in scores_for(scoring, result) for result, n in attempt.seen]
    return is_most(sum(agreeing), len(agreeing))


def _from_finals(sheet: Tally, finals: Line) -> OwnScores | None:
    """A row of totals is too little to work a formula out from, but it may match a named one."""

    def agreeing(own: OwnScores) -> int:
        return written - sum(LAST_ROW in each.differences for each in add_up(own, played, ()))

    blank = OwnScores(scoring=None, start=sheet.rules.lives or 0, last_row=tuple(finals))
    played, written = sheet.written, len(finals) - finals.count(None)
    if not written or not played or any(row.number in sheet.faulty for row in played):
        return None
    owns = (replace(blank, scoring=each) for each in (sheet.rules.scoring, *SCHEMES.values()))
    best = max((_without_other_sums(own, sheet) for own in owns), key=agreeing)
    if is_most(agreeing(best), written):
        return best
    return blank if written == len(finals) else None


def refitted(sheet: T) -> T:
    """With the formula that a slip had bent or hidden, so long as the result stays the same."""
    own, rows = sheet.own, sheet.written
    if not (own and own.count) or sheet.problems:
        return sheet
    points = max(plain_points(rows, "score"), plain_points(rows, "total", own.start), key=len)
    if (fit := best_fit(_seen(rows, set(), points), Scoring())) is None:
        return sheet
    rules = sheet.rules.replace(scoring=fit.scoring)
    new = replace(sheet, own=replace(own, scoring=fit.scoring), rules=rules)
    now, was = ((len(s.differences), s.rules.scoring.name == "custom") for s in (new, sheet))
    is_better = (own.scoring is None or now < was) and not new.problems
    return new if is_better and new.totals() == sheet.totals() else sheet
