"""What a sheet's own sums show: its scoring, and what its columns of points really hold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from math import inf

from ohhell_explorer.sheets.accounts import LAST_ROW
from ohhell_explorer.sheets.adding_up import with_own_scores
from ohhell_explorer.sheets.cells import read_number
from ohhell_explorer.sheets.reading_notes import ReadingNote
from ohhell_explorer.sheets.sheet import Sheet

from .columns import Layout
from .headings import POINTS, Role

MOST_SIGNS_TRIED = 50  # each adds the sheet up again


def with_own_points(sheet: Sheet, layout: Layout, last_row: Sequence[float | None]) -> Sheet:
    """A number that was read as a bonus is a penalty if the sheet's own sums take it off."""
    chosen = {column.role for column in layout.columns if column.source == "choice"}
    sheet = _with_unplayed(with_own_scores(sheet, last_row, not chosen.isdisjoint(POINTS)), sheet)
    if not sheet.own or Role.BONUS in chosen:
        return sheet
    bonuses = [(r.number, s) for r in sheet.written for s, e in enumerate(r.entries) if e.extra > 0]
    for hand, seat in bonuses[:MOST_SIGNS_TRIED]:
        row, was, cell = sheet.row(hand), sheet.accounts[seat], (hand, "total")
        extra = row.entries[seat].extra
        rows = tuple(r.with_cells("extra", {seat: -extra}) if r is row else r for r in sheet.rows)
        note = ReadingNote("bonus-is-penalty", sheet.players[seat], extra, hand)
        turned = replace(sheet, rows=rows, reading_notes=(*sheet.reading_notes, note))
        now = turned.accounts[seat]
        # With no score or formula to check a total by, it only shows which of the two it is nearer.
        gaps = [each.counted.get(cell, 0) - each.written.get(cell, 0) for each in (was, now)]
        is_nearer = hand not in was.expected and gaps == [extra, 0]
        before, after = (sum(abs(d.off) for d in each.differences.values()) for each in (was, now))
        sheet = turned if is_nearer or after < before else sheet
    return sheet


def _with_unplayed(sheet: Sheet, written: Sheet) -> Sheet:
    """A spreadsheet may score empty hands as made bids of 0, and add them into its last row."""
    if not (sheet.own and sheet.written):
        return sheet
    hands = [
        row.number
        for row in written.rows
        if row.is_blank and row.number > sheet.written[-1].number
        for pairs in [zip(row.entries, sheet.written[-1].entries, strict=True)]
        if any({now.score, now.total} - {None, 0, last.total} for now, last in pairs)
    ]
    if hands and len({each.points.get(LAST_ROW[0]) for each in sheet.accounts}) == 1:
        sheet = replace(sheet, own=replace(sheet.own, last_row=(None,) * len(sheet.players)))
    notes = [ReadingNote("points-unplayed", *hands)] if hands else []
    return replace(sheet, reading_notes=(*sheet.reading_notes, *notes))


def _misfits(sheet: Sheet) -> float:
    fits = sheet.own and sheet.own.scoring
    return sum(len(each.differences) for each in sheet.accounts) if fits else inf


def _only_falls(sheet: Sheet, layout: Layout) -> bool:
    """With no tricks to check them by, any totals that are read from the end pass for lives."""
    return bool(sheet.own and sheet.own.start) and layout.outcome is not Role.TRICKS


def is_out_of_order(sheet: Sheet, layout: Layout) -> bool:
    """Whether it may be. The latest hand can be on top, or the hands numbered by their cards."""
    is_odd = _misfits(sheet) > len(sheet.written) or _only_falls(sheet, layout)
    return is_odd and bool(sheet.point_columns)


def is_the_order_played(turned: Sheet, sheet: Sheet, layout: Layout) -> bool:
    is_better = 2 * _misfits(turned) < _misfits(sheet) + _only_falls(sheet, layout)
    return is_better and "total" in turned.point_columns and not _only_falls(turned, layout)


def final_roles(layout: Layout, written: Sheet, sheet: Sheet) -> dict[str, str]:
    """Scoring the sheet may have shown that its "Score" is a running total, or the reverse."""
    given, kept = (set(map(Role, each.point_columns)) for each in (written, sheet))
    became: dict[Role | None, Role] = {None: Role.IGNORE}
    for role, other in permutations((Role.SCORE, Role.TOTAL)):
        if role in given - kept:
            became[role] = Role.IGNORE if other in given else other
    extras = [entry.extra for row in sheet.rows for entry in row.entries if entry.extra]
    bonuses = (read_number(cell) for c in layout.having(Role.BONUS) for cell in layout.under(c))
    if extras and max(extras) < 0 and any(n and -n in extras and n > 0 for n in bonuses):
        became[Role.BONUS] = Role.PENALTY
    roles = (became.get(column.role, column.role) for column in layout.columns)
    return dict(zip(layout.names, map(str, roles), strict=True))
