"""What a sheet leaves unsaid: blanks, ticks in place of tricks, and who was away."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial

from ohhell_explorer.sheets.adding_up import Written
from ohhell_explorer.sheets.cells import AWAY, MISSED, UNKNOWN
from ohhell_explorer.sheets.checks import row_problems
from ohhell_explorer.sheets.rows import Entry, Row, hands_named

from .headings import CROSSES, NO, YES, Role, mark

Rows = Sequence[Row]


def _each(row: Row, change: Callable[[Entry], Entry]) -> Row:
    return dataclasses.replace(row, entries=tuple(map(change, row.entries)))


def with_scores_alone(rows: Rows, written: Written) -> Rows:
    """On a sheet that has no tricks, the hands have been played as far as there are points."""

    def played(entry: Entry) -> Entry:
        return entry if entry.bid in (None, AWAY) else entry.replace(tricks=UNKNOWN)

    lines = zip(rows, written.scores, written.totals, strict=True)
    last = max((row.number for row, a, b in lines if {*a, *b} != {None}), default=-1)
    return [_each(row, played) if row.number <= last else row for row in rows]


def with_marks(rows: Rows, role: Role, notes: list[str]) -> Rows:
    """Made or missed in place of the tricks. Where only the yeses are written, a blank is a no."""
    marks = {mark(e.tricks) for row in rows for e in row.entries if e.tricks is not None}
    yes = CROSSES if marks <= CROSSES else YES
    no = (NO if marks & NO - yes else frozenset([mark(None)])) - yes
    made, missed = (yes, no) if role is Role.MADE else (no, yes)
    made, missed = made - {MISSED} | {"made"}, missed | {MISSED}

    def read(entry: Entry) -> Entry:
        if not isinstance(entry.bid, int) or mark(entry.tricks) not in made | missed:
            return entry
        return entry.replace(tricks=entry.bid if mark(entry.tricks) in made else MISSED)

    if yes is CROSSES:
        notes.append(f"A cross beside a bid was read as {role}, and a blank as the opposite.")
    else:
        notes.append(f"The marks beside the bids were read as whether each was {role}.")
    last = max((row.number for row in rows if row.is_played), default=-1)
    return [_each(row, read) if row.number <= last else row for row in rows]


def with_zeros(rows: Rows, notes: list[str]) -> Rows:
    """Once every trick is accounted for, a blank beside a bid can only be a zero."""

    def zero(entry: Entry) -> Entry:
        return entry if entry.bid in (None, AWAY) else entry.replace(tricks=entry.tricks or 0)

    def adds_up(row: Row) -> bool:
        has_text = any(isinstance(entry.tricks, str) for entry in row.entries)
        return bool(row.cards) and sum(row.tricks) == row.cards and not has_text

    read = [_each(row, zero) if adds_up(row) else row for row in rows]
    if filled := [new.number for new, old in zip(read, rows, strict=True) if new != old]:
        notes.append(
            f"Blank tricks in {hands_named(filled)} were read as 0, since the rest add up."
        )
    return read


def with_absences(players: Sequence[str], rows: Rows, cut_off: bool) -> Rows:
    """Someone with nothing written was away, if the hand is whole without them.

    Not on a sheet that never writes a 0, where a blank may be one, nor where a file is `cut_off`.
    """

    def away(entry: Entry) -> Entry:
        return entry.replace(bid=AWAY) if entry.bid is entry.tricks is None else entry

    if not any(0 in (*row.bids, *row.tricks) for row in rows):
        return rows
    read = list(rows)
    for index, row in enumerate(rows[: len(rows) - cut_off]):
        if row.is_played and not any(row_problems(players, whole := _each(row, away))):
            read[index] = whole
    return read


def without_scoring_bonuses(rows: Rows, has_points: bool, notes: list[str]) -> Rows:
    """A "bonus" for every made bid, or a "penalty" for every miss, is the scoring itself."""
    entries = [entry for row in rows for entry in row.entries if entry.is_made is not None]
    for sign, made, what in (
        (1, True, "bonus for each made bid"),
        (-1, False, "penalty for each miss"),
    ):
        given = [entry.extra * sign > 0 for entry in entries]
        if (
            sum(given) > 2
            and given == [e.is_made == made for e in entries]
            and (made or has_points)
        ):
            notes.append(f"The {what} was read as part of the scoring, not as added to it.")
            rows = [_each(row, partial(_without, sign)) for row in rows]
    return rows


def _without(sign: int, entry: Entry) -> Entry:
    return entry.replace(extra=0) if entry.extra * sign > 0 else entry
