"""What follows from changing a hand: the numbers that were built on the old one move with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ohhell_explorer.engine.scoring import Scoring

from .accounts import LAST_ROW, Account, Cell, Wanted, add_up, plain_points
from .adding_up import seen_in
from .formulas import best_fit
from .rows import Entry, Row
from .tally import Tally

T = TypeVar("T", bound=Tally)


def carried(old: Tally, new: T, before: Row | None, after: Row | None) -> T:
    """`new` has `after` in place of `before`. Mending a problem changes no other cell."""
    row = after or before
    if not (row and old.own) or (before and after and row.number in old.faulty | new.faulty):
        return new
    wanted = []
    for seat, accounts in enumerate(zip(old.accounts, new.accounts, strict=True)):
        was, now = ((each or row).entries[seat] for each in (before, after))
        rescored = bool(old.own.scoring) and (before or row).results(was) != row.results(now)
        wanted.append(_carry(row.number, was, now, rescored, *accounts))
    return _rewritten(new, wanted)


def _carry(hand: int, was: Entry, now: Entry, rescored: bool, old: Account, new: Account) -> Wanted:
    """What one player's cells have to count as, from this hand down."""
    wanted: Wanted = {}
    score, total, extra = (hand, "score"), (hand, "total"), now.extra - was.extra
    before = old.expected.get(hand, old.points.get(hand, 0))
    otherwise = before + extra if hand in old.points else new.points.get(hand, 0)
    after = new.expected.get(hand, otherwise)

    # A score stands if it was typed just now, or if the change explains it.
    stands = was.score != now.score or (score in old.differences and score not in new.differences)
    if score in old.written and score in new.written and not stands:
        off = new.differences[score].off if score in new.differences else 0
        after = after - off if rescored else before + extra
        wanted[score] = old.written[score] + after - before - extra, after
    change = after - before if hand in new.points else -old.points.get(hand, 0)
    mended = old.differences.get(score) if rescored or was.score != now.score else None

    is_typed = was.total != now.total
    if is_typed and total in old.counted and total in new.counted:
        mended = old.differences.get(total)
        change = new.counted[total] - old.counted[total] if change or mended else 0
    for cell in (each for each in old.counted if each[1] == "total" and each[0] >= hand + is_typed):
        if mended and cell == mended.undone_by:  # from here on, the slip was never in the sums
            change = 0 if mended.cell == total else change + mended.off
        elif cell in old.differences and old.differences[cell].gain == change:
            break
        wanted[cell] = old.written[cell] + change - extra, old.counted[cell] + change
    if is_typed and total in new.counted and hand == max(new.points.keys() - {LAST_ROW[0]}):
        wanted[LAST_ROW] = new.counted[total], new.counted[total]
    return wanted


def _rewritten(sheet: T, wanted: Sequence[Wanted]) -> T:
    if sheet.own is None:
        return sheet
    accounts, rows = add_up(sheet.own, sheet.written, sheet.faulty, wanted), sheet.rows

    def cells(cell: Cell) -> dict[int, float]:
        return {seat: a.written[cell] for seat, a in enumerate(accounts) if cell in a.written}

    for column in ("score", "total"):
        rows = tuple(row.with_cells(column, cells((row.number, column))) for row in rows)
    last_row = tuple(cells(LAST_ROW).get(seat, n) for seat, n in enumerate(sheet.own.last_row))
    return replace(sheet, rows=rows, own=replace(sheet.own, last_row=last_row))


def refitted(sheet: T) -> T:
    """With the formula that a slip had bent or hidden, so long as the result stays the same."""
    own, rows = sheet.own, sheet.written
    if not (own and own.count) or sheet.problems:
        return sheet
    points = plain_points(rows, "score", 0) or plain_points(rows, "total", own.start)
    if (fit := best_fit(seen_in(rows, (), points), Scoring())) is None:
        return sheet
    rules = sheet.rules.replace(scoring=fit.scoring)
    new = replace(sheet, own=replace(own, scoring=fit.scoring), rules=rules)
    now, was = ((len(s.differences), s.rules.scoring.name == "custom") for s in (new, sheet))
    is_better = own.scoring is None or now < was
    return new if is_better and new.totals() == sheet.totals() else sheet


def from_differences(sheet: T) -> T:
    """Format version 2 kept what each total went up by, and how far off the last row was."""
    if (own := sheet.own) is None:
        return sheet
    wanted: list[Wanted] = [{} for _ in sheet.players]
    for seat, cells in enumerate(wanted):
        total: float = own.start
        for row in sheet.written:
            entry = row.entries[seat]
            due = None if row.number in sheet.faulty else own.due(row, entry)
            known = (points for points in (entry.total, entry.score, due) if points is not None)
            total += next(known, 0) + entry.extra
            cells[row.number, "score"] = entry.score or 0, (entry.score or 0) + entry.extra
            cells[row.number, "total"] = total, total
        cells[LAST_ROW] = (total + (own.last_row[seat] or 0),) * 2
    return _rewritten(sheet, wanted)
