"""From columns of scores and totals to each hand's own points, and the formula behind them."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES, Scoring

from .cells import MISSED, UNKNOWN
from .checks import row_problems
from .formulas import Fit, Result, Seen, best_fit, is_most, made_half, scores_for
from .own_scores import Own
from .points import neat, stored_points
from .rows import Entry, Row

Place = tuple[int, int]  # a row's index, and a seat
Column = dict[Place, float]


class Written(NamedTuple):
    """The points as they stand on a sheet: by hand and then by seat, and its last row."""

    scores: Sequence[Sequence[float | None]]
    totals: Sequence[Sequence[float | None]]
    finals: Sequence[float | None]

    @staticmethod
    def from_record(record: Any, hands: int, players: int) -> "Written":
        """Format version 1 stored them like this."""
        scores, totals = part(record, "scores", list), part(record, "totals", list)
        lines = [*scores, *totals, part(record, "finals", list) or [None] * players]
        if len(lines) != 2 * hands + 1 or any(
            type(n) is not list or len(n) != players for n in lines
        ):
            raise OhHellError("The record is damaged: its scores do not fit its hands.")
        points = [list(map(stored_points, line)) for line in lines]
        return Written(points[:hands], points[hands:-1], points[-1])


class Reading(NamedTuple):
    """One way to take a column. "Score" heads running totals as often as a hand's points."""

    column: Column
    running: bool
    start: int
    rows: Sequence[Row]  # with who made their bid, if only this column shows that
    seen: list[Seen]
    fit: Fit | None


def take_points(
    players: Sequence[str], rows: Sequence[Row], written: Written, rules: Rules
) -> tuple[tuple[Row, ...], Own | None]:
    """The rows with their own points in them, and None if there are no such points."""
    if not any(written.finals):  # a row of noughts has not been filled in
        written = written._replace(finals=[None] * len(players))
    readings = [
        _best_reading(players, rows, column, running, written.finals, rules)
        for running, cells in ((False, written.scores), (True, written.totals))
        if (column := _column(rows, cells))
    ]
    if not readings:
        return tuple(rows), _from_finals(players, rows, written.finals, rules)
    best = min(
        reversed(readings),
        key=lambda each: each.fit.differences if each.fit else len(each.seen) + 1,
    )
    scoring = best.fit.scoring if best.fit else None
    start = readings[-1].start if readings[-1].running else rules.lives or 0
    own = Own(scoring=scoring, start=start, last_row=(None,) * len(players))
    rows = best.rows
    for reading in readings:
        if reading is readings[-1] or not scoring or _follows(reading, scoring):
            is_step = reading is readings[-1] and (reading.running or len(readings) > 1)
            points = _by_hand(players, rows, reading, own)
            rows = _with(rows, "step" if is_step else "score", points)
    finals = [
        None if _only_sums(readings[-1], seat, final) else final
        for seat, final in enumerate(written.finals)
    ]
    return tuple(rows), _with_last_row(players, rows, own, finals)


def _only_sums(reading: Reading, seat: int, final: float | None) -> bool:
    """Whether a spreadsheet has added up running totals, perhaps with the last one again."""
    totals = [points for (_, each), points in reading.column.items() if each == seat]
    sums = neat(sum(totals)), neat(sum(totals + totals[-1:]))
    return reading.running and len(totals) > 2 and final in sums


def _column(rows: Sequence[Row], cells: Sequence[Sequence[float | None]]) -> Column:
    return {
        (index, seat): points
        for index, (row, line) in enumerate(zip(rows, cells, strict=True))
        for seat, points in enumerate(line)
        if points is not None and row.is_played
    }


def _best_reading(
    players: Sequence[str],
    rows: Sequence[Row],
    column: Column,
    usually_running: bool,
    finals: Sequence[float | None],
    rules: Rules,
) -> Reading:
    def read(running: bool, start: int | None) -> Reading:
        filled = _with_blank_misses(rows, column, running, start or 0)
        points = _plain_points(rows, filled, running, start)
        marked = _marked(players, rows, points)
        seen = _seen(players, marked, points)
        fit = best_fit(seen, rules.scoring)
        return Reading(filled, running, start or 0, marked if fit else rows, seen, fit)

    def doubt(reading: Reading) -> tuple[int, ...]:
        if reading.fit:
            return 0, reading.fit.cost + (reading.start != lives)
        # With no formula to go by: the last row, and then the fewest different scores.
        ends: dict[int, float] = defaultdict(int)
        for (_, seat), points in reading.column.items():
            ends[seat] = neat(points + (0 if reading.running else ends[seat]))
        points_seen = _plain_points(rows, reading.column, reading.running, reading.start)
        kinds = {(rows[i].entries[seat].is_made, n) for (i, seat), n in points_seen.items()}
        return 1, -sum(ends[seat] == final for seat, final in enumerate(finals)), len(kinds)

    lives = rules.lives or 0
    readings = [read(usually_running, lives)]
    if readings[0].fit and not readings[0].fit.differences:
        return readings[0]
    readings.append(read(not usually_running, lives))
    # Totals may run on from a common start, which the later hands give away.
    later = read(True, None).fit
    own = Own(scoring=later.scoring if later else SCHEMES["lives"], last_row=())
    starts = Counter(
        points - (own.due(rows[0], rows[0].entries[seat]) or 0)
        for (index, seat), points in column.items()
        if index == 0 and isinstance(points, int) and _is_sound(players, rows[0])
    )
    others = (read(True, start) for start, times in starts.most_common(1) if times > 1)
    return min([*readings, *(each for each in others if each.fit)], key=doubt)


def _with_blank_misses(rows: Sequence[Row], column: Column, running: bool, start: int) -> Column:
    """Many tables write nothing for a miss. If none has a number, each scored nothing."""
    entries = {(i, seat): e for i, row in enumerate(rows) for seat, e in enumerate(row.entries)}
    if any(entries[place].is_made is False for place in column):
        return column
    filled, last = {}, defaultdict[int, float](lambda: start)
    for (index, seat), entry in entries.items():
        if (index, seat) in column:
            filled[index, seat] = last[seat] = column[index, seat]
        elif entry.tricks is not None and not entry.is_made:
            filled[index, seat] = last[seat] if running else 0
    return filled


def _plain_points(rows: Sequence[Row], column: Column, running: bool, start: int | None) -> Column:
    """The points that one hand alone gave, with no penalty or bonus that may be in them."""
    points = {}
    for (index, seat), written in column.items():
        before = 0 if not running else column.get((index - 1, seat)) if index else start
        near = rows[max(0, index - running) : index + 1]
        if before is not None and not any(row.entries[seat].extra for row in near):
            points[index, seat] = neat(written - before)
    return points


def _is_sound(players: Sequence[str], row: Row) -> bool:
    return row.is_played and not any(row_problems(players, row))


def _seen(players: Sequence[str], rows: Sequence[Row], points: Column) -> list[Seen]:
    sound = [_is_sound(players, row) for row in rows]
    places = ((rows[i], rows[i].entries[seat], n) for (i, seat), n in points.items() if sound[i])
    return [(row.results(e)[-1], n) for row, e, n in places if e.is_made is not None]


def _marked(players: Sequence[str], rows: Sequence[Row], points: Column) -> Sequence[Row]:
    """Where there are no tricks, the scores show who made their bid."""
    sound = [_is_sound(players, row) for row in rows]
    unknown = {
        (index, seat): (Result.of(entry.bid, entry.bid, rows[index].size or MAX_CARDS), n)
        for (index, seat), n in points.items()
        if sound[index] and (entry := rows[index].entries[seat]).tricks == UNKNOWN
        if isinstance(entry.bid, int)
    }
    if not unknown:
        return rows
    made = made_half(list(unknown.values()))
    tricks = {
        place: result.bid if n >= min(scores_for(made, result)) else MISSED
        for place, (result, n) in unknown.items()
    }
    marked = zip(_with(rows, "tricks", tricks), rows, strict=True)
    return [new if _is_sound(players, new) else old for new, old in marked]


def _follows(reading: Reading, scoring: Scoring) -> bool:
    agreeing = sum(points in scores_for(scoring, result) for result, points in reading.seen)
    return is_most(agreeing, len(reading.seen))


def _by_hand(players: Sequence[str], rows: Sequence[Row], reading: Reading, own: Own) -> Column:
    """Each written number as one hand's points, without the penalties and bonuses in it."""
    sound = [_is_sound(players, row) for row in rows]
    usual = {result: points for (result, points), _ in Counter(reading.seen).most_common()[::-1]}

    def likely(index: int, entry: Entry) -> float:
        due = own.due(rows[index], entry) if sound[index] else 0
        if due is None and entry.score is None and not entry.is_away:
            return usual.get(rows[index].results(entry)[-1], 0)
        return entry.score or 0 if due is None else due

    points = {}
    for seat in range(len(players)):
        carried: float = reading.start
        owed = 0
        for index, row in enumerate(rows):
            entry = row.entries[seat]
            carried, owed = (carried, owed + entry.extra) if reading.running else (0, entry.extra)
            if (index, seat) not in reading.column:
                due = own.due(row, entry) if sound[index] else None
                carried += (due or 0) if entry.score is None else entry.score
                continue
            gained = neat(reading.column[index, seat] - carried)
            # A scorer may add a penalty in at once, or later, or leave it to the end.
            if owed and abs(gained - owed - (near := likely(index, entry))) <= abs(gained - near):
                gained, owed = neat(gained - owed), 0
            if gained or not entry.is_away:
                points[index, seat] = gained
            carried = reading.column[index, seat]
    return points


def _with(rows: Sequence[Row], field: str, values: Column | dict[Place, int | str]) -> list[Row]:
    def entries(index: int) -> Iterator[Entry]:
        for seat, entry in enumerate(rows[index].entries):
            yield (
                entry.replace(**{field: values[index, seat]}) if (index, seat) in values else entry
            )

    return [dataclasses.replace(row, entries=tuple(entries(i))) for i, row in enumerate(rows)]


def _with_last_row(
    players: Sequence[str], rows: Sequence[Row], own: Own, finals: Sequence[float | None]
) -> Own:
    played = [row for row in rows if row.is_played]
    faulty = (row for row in played if not _is_sound(players, row))
    if not played or any(e.written is None for row in faulty for e in row.entries if not e.is_away):
        return own
    offs: list[float | None] = [None] * len(players)
    sums = zip(*own.points(played), strict=True)
    for seat, (final, points) in enumerate(zip(finals, sums, strict=False)):
        if final is not None:
            off, extras = (
                neat(final - own.start - sum(points)),
                sum(r.entries[seat].extra for r in played),
            )
            offs[seat] = 0 if off == -extras else off
    return dataclasses.replace(own, last_row=tuple(offs))


def _from_finals(
    players: Sequence[str], rows: Sequence[Row], finals: Sequence[float | None], rules: Rules
) -> Own | None:
    """A row of totals is too little to work a formula out from, but it may match a named one."""
    blank = Own(scoring=None, start=rules.lives or 0, last_row=(None,) * len(players))
    played = [row for row in rows if row.is_played]
    written = len(finals) - list(finals).count(None)
    if not written or not played or not all(_is_sound(players, row) for row in played):
        return None
    owns = (
        _with_last_row(players, rows, dataclasses.replace(blank, scoring=scoring), finals)
        for scoring in (rules.scoring, *SCHEMES.values())
    )
    best = max(owns, key=lambda own: own.last_row.count(0))
    if is_most(best.last_row.count(0), written):
        return best
    return _with_last_row(players, rows, blank, finals) if written == len(players) else None
