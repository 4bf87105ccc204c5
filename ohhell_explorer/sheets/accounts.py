"""Each player's points, worked out from the scores and totals that the table wrote."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from ohhell_explorer.engine.records.codec import MAY_BE_MISSING
from ohhell_explorer.engine.scoring import MAX_CARDS, Scoring

from .formulas import Result, scores_for
from .points import neat
from .rows import Entry, Row, stored_cell

Cell = tuple[float, str]  # a hand's number, and "score" or "total"
LAST_ROW: Cell = (inf, "total")
RARE = 10  # slips are at most one score in so many
Points = dict[tuple[int, int], float]  # by a row's index, and a seat


@dataclass(frozen=True, kw_only=True)
class OwnScores:
    """What is known of a sheet's own scores besides the cells in its hands."""

    scoring: Scoring | None = field(metadata={"key": "formula"})  # the formula that they follow
    start: int = 0
    last_row: tuple[float | None, ...]  # the final totals, as written
    count: bool = True  # they are the result, until other scoring is chosen
    # Up to this hand, every cell is known to have the penalties and bonuses in it.
    inclusive_to: int = field(default=-1, metadata=MAY_BE_MISSING)

    def __post_init__(self) -> None:
        for number in (self.start, *self.last_row):
            stored_cell(number)

    def due(self, row: Row, entry: Entry, near: float = 0) -> int | None:
        """What the formula gives. If the tricks leave a choice, the score nearest to `near`."""
        if self.scoring is None or entry.is_away:
            return None if self.scoring is None else 0
        scores = (s for result in row.results(entry) for s in scores_for(self.scoring, result))
        return min(scores, key=lambda score: (abs(score - near), score))


@dataclass
class Difference:
    """A written number that is not what the rest of the sheet would make it."""

    seat: int
    cell: Cell
    written: float
    off: float
    before: float = 0  # the total that a running total was added to
    undone_by: Cell | None = None  # a later sum that has it right, so it was only miscopied
    is_slip: bool = False  # the sheet itself shows that it is wrong

    @property
    def hand(self) -> int | None:
        return None if self.cell == LAST_ROW else int(self.cell[0])

    @property
    def right(self) -> float:
        return neat(self.written - self.off)

    @property
    def gain(self) -> float:
        """What it adds to the player's total."""
        return 0 if self.undone_by else self.off


class Account:
    """One player's column, gone through from top to bottom. A written sum outranks what it adds."""

    def __init__(self, own: OwnScores, seat: int) -> None:
        self.points: dict[float, float] = {}  # by hand, with penalties and bonuses
        self.expected: dict[float, float] = {}  # the same by score or formula, where there is one
        self.written: dict[Cell, float] = {}
        self.counted: dict[Cell, float] = {}  # with the penalties and bonuses that it leaves out
        self.differences: dict[Cell, Difference] = {}
        self._own, self._seat = own, seat
        self._total: float = own.start
        self._owed = 0  # penalties and bonuses that no running total has taken in yet
        self._summed: float = 0  # the last hand that had a running total

    def add(self, row: Row, is_sound: bool, usual: float) -> None:
        """`usual` is a guess at the score, for where no formula gives it."""
        entry, hand, before = row.entries[self._seat], row.number, self._total - self._owed
        step = 0 if entry.total is None else entry.total - before
        shown = step if entry.score is None else entry.score
        due = self._own.due(row, entry, shown) if is_sound else None
        score: float | None = due
        if entry.score is not None:
            near: float = usual if due is None else due
            score = self._read((hand, "score"), entry.score, near, entry.extra) - entry.extra
            if due is not None:
                self._note((hand, "score"), score - due)
        self.points[hand] = neat((score or 0) + entry.extra)
        if score is not None:
            self.expected[hand] = self.points[hand]
        self._total, self._owed = self._total + self.points[hand], self._owed + entry.extra
        if entry.total is not None:
            near = before + (usual if score is None else score)
            total = self._read((hand, "total"), entry.total, near, self._owed)
            self._owed = round(total - self.written[hand, "total"])
            self._sum((hand, "total"), total, score is not None, before)

    def close(self) -> None:
        if (final := self._own.last_row[self._seat]) is not None and self.points:
            self._summed = 0
            self._sum(LAST_ROW, self._read(LAST_ROW, final), bool(self.expected))

    def _read(self, cell: Cell, written: float, near: float = 0, owed: int = 0) -> float:
        """A penalty may be added in at once, later or never. `near` is the number without it."""
        is_in = (
            cell[0] <= self._own.inclusive_to
            or abs(written - owed - near) <= abs(written - near)
            or (cell[1] == "total" and self._undone(written - self._total))
        )
        self.written[cell], self.counted[cell] = written, neat(written if is_in else written + owed)
        return self.counted[cell]

    def _sum(self, cell: Cell, total: float, can_check: bool, before: float = 0) -> None:
        off, undone = total - self._total, self._undone(total - self._total)
        for each in undone:
            each.undone_by = cell
            self.points[each.cell[0]] = neat(self.points[each.cell[0]] - each.off)
        if not undone:
            self.points[cell[0]] = neat(self.points.get(cell[0], 0) + off)
        if can_check and not undone:
            self._note(cell, off, before)
        self._total, self._summed = total, cell[0]

    def _undone(self, off: float) -> list[Difference]:
        """The differences since the sum before that a sum puts right, by being so far off."""
        recent = [d for d in self.differences.values() if d.gain and d.cell[0] >= self._summed]
        choices = *([each] for each in reversed(recent)), recent
        return next((some for some in choices if not neat(off + sum(d.off for d in some))), [])

    def _note(self, cell: Cell, off: float, before: float = 0) -> None:
        if off := neat(off):
            self.differences[cell] = Difference(self._seat, cell, self.written[cell], off, before)


def add_up(own: OwnScores, rows: Sequence[Row], faulty: Collection[int | None]) -> list[Account]:
    """Everyone's account of these played hands, in seat order."""
    usual: dict[tuple[Result, ...], float] = {}
    if own.scoring is None and any(entry.extra for row in rows for entry in row.entries):
        plain = plain_points(rows, "total", own.start) or plain_points(rows, "score")
        seen = Counter((rows[i].results(rows[i].entries[s]), n) for (i, s), n in plain.items())
        usual = {results: points for (results, points), _ in reversed(seen.most_common())}
    accounts = [Account(own, seat) for seat in range(len(own.last_row))]
    for seat, account in enumerate(accounts):
        for row in rows:
            guess = usual.get(row.results(row.entries[seat]), 0) if usual else 0
            account.add(row, row.number not in faulty, guess)
        account.close()
    return accounts


def plain_points(
    rows: Sequence[Row], column: str, start: int | None = None, running: bool | None = None
) -> Points:
    """The points that one hand alone gave, with no penalty or bonus that may be in them.

    The column is taken as its name says, unless `running` says otherwise.
    """
    entries = {(i, seat): e for i, row in enumerate(rows) for seat, e in enumerate(row.entries)}
    cells = {at: getattr(e, column) for at, e in entries.items() if rows[at[0]].is_played}
    # Many tables write nothing for a miss. If none has a number, each scored nothing.
    blank_misses = {n for at, n in cells.items() if entries[at].is_made is False} <= {None}
    points, running = {}, column == "total" if running is None else running
    for index, seat in cells if set(cells.values()) - {None} else ():
        entry = entries[index, seat]
        before = (cells.get((index - 1, seat)) if index else start) if running else 0
        if cells[index, seat] is None and blank_misses and entry.tricks is not None:
            cells[index, seat] = None if entry.is_made else before
        has_extra = entry.extra or (running and index and entries[index - 1, seat].extra)
        if before is not None and cells[index, seat] is not None and not has_extra:
            points[index, seat] = neat(cells[index, seat] - before)
    return points


def find_differences(rows: Sequence[Row], accounts: Sequence[Account]) -> list[Difference]:
    """In the order of the sheet. A slip that is carried on to later sums is still one."""
    found = [each for account in accounts for each in account.differences.values()]
    entries = {(row.number, seat): (row, e) for row in rows for seat, e in enumerate(row.entries)}
    results = {at: row.results(e) for at, (row, e) in entries.items() if e.has_points}
    places = [(each.hand or 0, each.seat) for each in found if each.hand is not None]
    agreeing = {result for at, result in results.items() if at not in places}
    hands, alike = Counter(hand for hand, _ in places), Counter(map(results.get, places))

    def is_slip(each: Difference) -> bool:
        if each.hand is None:  # most of the last row adds up
            finals = [LAST_ROW in a.differences for a in accounts if LAST_ROW in a.written]
            return 2 * sum(finals) < len(finals)
        result = results[each.hand, each.seat]
        has_score = each.cell[1] == "total" and entries[each.hand, each.seat][1].score is not None
        # What is common, or strikes a hand twice, or one result twice, may be a house rule.
        is_rare = RARE * len(places) <= len(entries) and hands[each.hand] == alike[result] == 1
        return not each.gain or (is_rare and (has_score or _is_witnessed(result, agreeing)))

    return [replace(d, is_slip=is_slip(d)) for d in sorted(found, key=lambda d: d.cell[0])]


def _is_witnessed(results: tuple[Result, ...], agreeing: set[tuple[Result, ...]]) -> bool:
    """Whether the sheet scores this very result otherwise, so that no formula can give both."""
    if len(results) != 1 or results[0].tricks is None:
        return False
    zeros = sum((Result(0, 0, cards),) in agreeing for cards in range(1, MAX_CARDS + 1))
    return results in agreeing or (results[0][:2] == (0, 0) and zeros > 1)
