"""What a sheet's own sums show: its scoring, and what its columns of points really hold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from ohhell_explorer.sheets.cells import read_number
from ohhell_explorer.sheets.reading_notes import ReadingNote
from ohhell_explorer.sheets.sheet import Sheet

from .columns import Layout
from .headings import POINTS, Role

MOST_SIGNS_TRIED = 50  # each adds the sheet up again


def with_own_points(sheet: Sheet, layout: Layout, last_row: Sequence[float | None]) -> Sheet:
    """A number that was read as a bonus is a penalty if the sheet's own sums take it off."""
    chosen = {column.role for column in layout.columns if column.source == "choice"}
    sheet = sheet.with_own_scores(last_row, as_headed=not chosen.isdisjoint(POINTS))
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


def final_roles(layout: Layout, written: Sheet, sheet: Sheet) -> dict[str, str]:
    """Scoring the sheet may have shown that its "Score" is a running total, or the reverse."""
    given, kept = (
        {
            r
            for r in (Role.SCORE, Role.TOTAL)
            for row in s.rows
            for e in row.entries
            if getattr(e, r)
        }
        for s in (written, sheet)
    )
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
