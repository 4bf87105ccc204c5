"""What follows from changing a hand: the numbers that were built on the old one move with it."""

from collections.abc import Sequence
from dataclasses import replace

from .accounts import LAST_ROW, Account, Cell
from .points import neat
from .rows import POINT_COLUMNS, Entry, Row
from .tally import T, Tally

# For one player's cells: the number without a penalty or bonus that is new, the number with it,
# and the number with them all, which is what the cell has to count as.
Wanted = dict[Cell, tuple[float, float, float]]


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
    return rewritten(new, wanted)


def _carry(hand: int, was: Entry, now: Entry, rescored: bool, old: Account, new: Account) -> Wanted:
    """What one player's cells have to count as, from this hand down."""
    score, total, extra = (hand, "score"), (hand, "total"), now.extra - was.extra
    wanted: Wanted = {}

    def move(cell: Cell, by: float) -> None:
        written = old.written[cell] + by
        new_extra = extra if hand <= cell[0] < LAST_ROW[0] else 0
        wanted[cell] = written - new_extra, written, old.counted[cell] + by

    for cell in (cell for cell in old.written if cell[0] < hand):
        move(cell, 0)
    before = old.expected.get(hand, old.points.get(hand, 0))
    otherwise = before + extra if hand in old.points else new.points.get(hand, 0)
    after = new.expected.get(hand, otherwise)

    # A score stands if it was typed just now, or if the change explains it.
    stands = was.score != now.score or (score in old.differences and score not in new.differences)
    if score in old.written and score in new.written and not stands:
        off = new.differences[score].off if score in new.differences else 0
        after = after - off if rescored else before + extra
        move(score, after - before)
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
        move(cell, change)
    if is_typed and total in new.counted and hand == max(new.points.keys() - {LAST_ROW[0]}):
        wanted[LAST_ROW] = (new.counted[total],) * 3
    return wanted


def rewritten(sheet: T, wanted: Sequence[Wanted]) -> T:
    """With its cells written in the first way that counts as is wanted.

    Whether a cell has a penalty in it is judged from the numbers, which can mislead. As far down
    as they do, every penalty is put in, and the sheet says so.
    """
    if (own := sheet.own) is None or not sheet.written:
        return sheet
    way = 0
    while True:
        seats = [
            {
                cell: neat(cells.get(cell, (n, n, a.counted[cell]))[2 if is_known else way])
                for cell, n in a.written.items()
                for is_known in [cell[0] <= own.inclusive_to]
            }
            for a, cells in zip(sheet.accounts, wanted, strict=True)
        ]
        own = replace(own, last_row=tuple(cells.get(LAST_ROW) for cells in seats))
        new = replace(sheet, rows=tuple(_with_points(row, seats) for row in sheet.rows), own=own)
        misread = [
            int(cell[0])
            for account, cells in zip(new.accounts, wanted, strict=True)
            for cell, counted in account.counted.items()
            if cell in cells and counted != neat(cells[cell][2])
        ]
        if not misread:
            return new
        way, own = 1, replace(own, inclusive_to=min(misread)) if way else own


def _with_points(row: Row, seats: Sequence[dict[Cell, float]]) -> Row:
    for column in POINT_COLUMNS if row.is_played else ():
        row = row.with_cells(column, {i: s.get((row.number, column)) for i, s in enumerate(seats)})
    return row
