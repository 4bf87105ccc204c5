"""What a sheet leaves unsaid: blanks, ticks in place of tricks, and who was away."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ohhell_explorer.sheets.cells import AWAY, MISSED, UNKNOWN, Count
from ohhell_explorer.sheets.checks import row_problems
from ohhell_explorer.sheets.reading_notes import ReadingNote
from ohhell_explorer.sheets.rows import Entry, Row
from ohhell_explorer.sheets.sheet import Sheet

from .body import Body
from .headings import CROSSES, MARKS, NO, Role, mark, yeses

Rows = Sequence[Row]


def with_blanks_read(sheet: Sheet, body: Body, is_export: bool) -> Sheet:
    rows, outcome = list(sheet.rows), body.layout.outcome
    with_points = [row.number for row in rows if any(entry.has_points for entry in row.entries)]
    if outcome in MARKS:
        rows = _with_marks(rows, outcome, body.notes)
    elif outcome is not Role.TRICKS:  # the hands have been played as far as there are points
        last = max(with_points, default=-1)
        rows = [_with_tricks(r, lambda e: UNKNOWN) if r.number <= last else r for r in rows]
    rows = _with_zeros(rows, body.notes)
    if not is_export:
        rows = _without_scoring_bonuses(
            _with_absences(sheet.players, rows, body), bool(with_points), body.notes
        )
    return replace(sheet, rows=tuple(rows))


def _with_tricks(row: Row, tricks: Callable[[Entry], Count]) -> Row:
    bidders = {s: tricks(e) for s, e in enumerate(row.entries) if e.bid not in (None, AWAY)}
    changed = {seat: n for seat, n in bidders.items() if n != row.entries[seat].tricks}
    return row.with_cells("tricks", changed) if changed else row


def _with_marks(rows: Rows, role: Role, notes: list[ReadingNote]) -> list[Row]:
    """Made or missed in place of the tricks. Where only the yeses are written, a blank is a no."""
    marks = {mark(entry.tricks) for row in rows for entry in row.entries}
    yes = yeses(marks)
    no = NO - yes if marks & NO - yes else {""}
    is_made = dict.fromkeys(yes, role is Role.MADE) | dict.fromkeys(no, role is Role.MISSED)
    is_made |= {"made": True, MISSED: False}

    def tricks(entry: Entry) -> Count:
        made = is_made.get(mark(entry.tricks)) if isinstance(entry.bid, int) else None
        return entry.tricks if made is None else entry.bid if made else MISSED

    notes.append(ReadingNote(f"crosses-{role}" if yes is CROSSES else f"marks-{role}"))
    last = max((row.number for row in rows if row.is_played), default=-1)
    return [_with_tricks(row, tricks) if row.number <= last else row for row in rows]


def _with_zeros(rows: Rows, notes: list[ReadingNote]) -> list[Row]:
    """Once every trick is accounted for, a blank beside a bid can only be a zero."""

    def adds_up(row: Row) -> bool:
        has_text = any(isinstance(entry.tricks, str) for entry in row.entries)
        return 0 != sum(row.tricks) == row.cards and not has_text

    read = [_with_tricks(row, lambda e: e.tricks or 0) if adds_up(row) else row for row in rows]
    if filled := [new.number for new, old in zip(read, rows, strict=True) if new != old]:
        notes.append(ReadingNote("blanks-are-zeros", *filled))
    return read


def _with_absences(players: Sequence[str], rows: Rows, body: Body) -> list[Row]:
    """Someone with nothing written was away, if the hand is whole without them.

    Not on a sheet that never writes a 0, where a blank may be one. Nor where a file stops inside
    its last hand, which looks as though the last players had left.
    """
    read, has_zeros = list(rows), any(0 in (*row.bids, *row.tricks) for row in rows)
    pairs = zip(rows[-2:][0].entries, rows[-1].entries, strict=True)
    gone = [now.bid is None for was, now in pairs if was.bid is not None]
    is_cut_off = (
        gone[-1:] == [True] and not body.layout.owners and body.turns[-1].entry.bid is not None
    )
    for index, row in enumerate(rows[: len(rows) - is_cut_off] if has_zeros else ()):
        blank = {
            s: AWAY for s, entry in enumerate(row.entries) if entry.bid is entry.tricks is None
        }
        if blank and row.is_played and not any(row_problems(players, row.with_cells("bid", blank))):
            read[index] = row.with_cells("bid", blank)
    return read


def _without_scoring_bonuses(
    rows: list[Row], has_points: bool, notes: list[ReadingNote]
) -> list[Row]:
    """A "bonus" for every made bid, or a "penalty" for every miss, is the scoring itself."""
    entries = [entry for row in rows for entry in row.entries if entry.is_made is not None]
    for sign, kind in ((1, "bonus-is-scoring"), (-1, "penalty-is-scoring")):
        given = [entry.extra * sign > 0 for entry in entries]
        due = [entry.is_made == (sign > 0) for entry in entries]
        if sum(given) > 2 and given == due and (sign > 0 or has_points):
            notes.append(ReadingNote(kind))
            seats = [{s: 0 for s, e in enumerate(r.entries) if e.extra * sign > 0} for r in rows]
            rows = [row.with_cells("extra", each) for row, each in zip(rows, seats, strict=True)]
    return rows
