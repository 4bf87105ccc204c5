"""Reading the rows under the headings, and telling what kind of row each is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from ohhell_explorer.sheets.cells import AWAY, MAX_PLAYERS, check_length, read_count
from ohhell_explorer.sheets.points import Stray, read_points

from .body import Body, Line, Part
from .columns import Cells, Layout, TableRow, cell
from .headings import (
    BID,
    BONUS,
    EXTRAS,
    MADE,
    MARKS,
    PENALTY,
    POINTS,
    TRICKS,
    Role,
    hand_number,
    is_summary,
    is_total,
    role_of,
    words_in,
)
from .sample import figure

_CARDS = re.compile(r"(\d{1,2}) ?(?:cards?|[♠♥♦♣↑↓]\ufe0f?|[shdc]|nt|up|down|\(\D*\))", re.I)
_DEALS = {"true", "yes", "y", "x", "1", "1.0", "*", "d", "dealer", "✓"}


class RowKind(Enum):
    HAND = auto()
    BONUS = auto()
    PENALTY = auto()
    PENALTY_KEY = auto()  # "Penalty for a missed bid" explains the scoring, and is nobody's
    TOTALS = auto()
    SUMS = auto()  # of the bids and tricks, with no label that we know
    SUMMARY = auto()  # such as an average
    REMARK = auto()


_HANDLERS: dict[RowKind, Callable[[Body, Line], None]] = {
    RowKind.HAND: Body.add_hand,
    RowKind.BONUS: partial(Body.add_adjustment, sign=1),
    RowKind.PENALTY: partial(Body.add_adjustment, sign=-1),
    RowKind.PENALTY_KEY: partial(Body.add_remark, sign=-1),
    RowKind.TOTALS: Body.add_totals,
    RowKind.SUMS: Body.add_sums,
    RowKind.SUMMARY: lambda body, row: None,
    RowKind.REMARK: Body.add_remark,
}


def read_body(layout: Layout) -> Body:
    body = Body(notes=list(layout.notes))
    appearances = Counter(cell(row.shared, Role.PLAYER) for row in layout.rows)
    for row in layout.rows:
        line = _line(layout, row)
        _HANDLERS[classify(line, row.first, appearances[line.player] > 1, body)](body, line)
        check_length(len(body.lines) // (MAX_PLAYERS + 1))
    body.finish()
    repeats = len(layout.rows) < len(layout.grid.rows) - layout.headings.stop
    if repeats and not (layout.having(Role.HAND) or layout.runs_across):
        body.notes.append("The headings are repeated, and all under them was read as one game.")
    return body


def classify(row: Line, first: str, name_recurs: bool, before: Body) -> RowKind:
    """`first` is the row's first cell. Nothing is changed."""
    has_numbers = any(isinstance(count, int) for count in row.counts)
    texts = [count for count in row.counts if isinstance(count, str)]
    titles = [first, row.label, row.cards if isinstance(row.cards, str) else ""]
    # A penalty's row says so where a hand would have its number, its cards or its bid.
    labels = [text for text in (*titles, *texts) if text != row.player]
    words = {word for text in labels for word in words_in(text)}
    is_dealt = has_numbers and not texts and (isinstance(row.cards, int) or None not in row.counts)
    if words & (BONUS | PENALTY | {"revoke", "renege"}) and not is_dealt:
        is_plain = row.hand is not None or any(role_of(text) in EXTRAS for text in labels)
        if is_plain or not (
            words & (BID | TRICKS | MADE) or (has_numbers and row.parts.keys() - {row.player})
        ):
            return RowKind.BONUS if words & BONUS else RowKind.PENALTY
        return RowKind.REMARK if words & BONUS else RowKind.PENALTY_KEY
    if row.hand is None:
        # Whoever has several hands is a player, whatever the name.
        titles = [
            t for t in (*titles, row.player) if t != row.player or not (has_numbers and name_recurs)
        ]
        if any(map(is_summary, titles)):
            return RowKind.TOTALS if any(map(is_total, titles)) else RowKind.SUMMARY
        is_waiting = isinstance(row.cards, int) or (
            row.player and not row.label and all(row.counts)
        )
        if not (has_numbers or is_waiting):
            return RowKind.REMARK
        if len(row.parts) > 1 and _sums_up(row, before):
            return RowKind.SUMS
    return RowKind.REMARK if "" in row.parts and not has_numbers else RowKind.HAND


def _sums_up(row: Line, before: Body) -> bool:
    if len(before.lines) < len(row.parts) * (2 if row.cards is None else 4):  # a third hand may
        return False
    return all(
        part.tricks == tricks and part.bid in (bids, None)
        for name, part in row.parts.items()
        for bids, tricks in [before.sums_of(name)]
    )


def _line(layout: Layout, row: TableRow) -> Line:
    label, cards, dealer = (cell(row.shared, r) for r in (Role.HAND, Role.CARDS, Role.DEALER))
    player = next(iter(row.own)) if len(row.own) == 1 else ""
    size = int(found[1]) if (found := _CARDS.fullmatch(cards)) else read_count(cards)
    dealer = player if dealer.lower() in _DEALS else dealer
    parts = {name: _part(cells) for name, cells in row.own.items()}
    strays = list(_strays(layout, row))
    return Line(row.place, label, hand_number(label), size, dealer, player, parts, strays)


def _points(role: Role | None, text: str) -> tuple[float | None, bool]:
    """What a cell is worth, and whether that is sure. A fine of 0.50 is more likely money."""
    worth, is_sure = read_points(text)
    worth = worth and (-abs(worth) if role in (Role.PENALTY, Role.LOST) else worth)
    return worth, is_sure and not (role in EXTRAS and isinstance(worth, float))


def _part(cells: Cells) -> Part:
    counts = read_count(cell(cells, Role.BID)), read_count(cell(cells, Role.TRICKS, *MARKS))
    if AWAY in counts and not any(isinstance(count, int) and count for count in counts):
        counts = AWAY, None
    read = [(c.role, *_points(c.role, t)) for c, t in cells.items() if c.role in (*POINTS, *EXTRAS)]
    points = {role: worth for role, worth, is_sure in read if is_sure and worth is not None}
    extra = sum(int(worth or 0) for role, worth, is_sure in read if is_sure and role in EXTRAS)
    return Part(
        *counts, extra, points.get(Role.SCORE, points.get(Role.LOST)), points.get(Role.TOTAL)
    )


def _strays(layout: Layout, row: TableRow) -> Iterator[Stray]:
    """Points that are not clear or are nobody's, and the numbers in columns that have no role."""
    for owner, cells in (*row.own.items(), (None, row.shared)):
        for column, text in cells.items():
            if column.role is None:
                worth, is_counted = figure(text), not figure(text)
            elif column.role in (*POINTS, *EXTRAS):
                worth, is_sure = _points(column.role, text)
                is_counted = is_sure and not (owner is None and worth)
            else:
                continue
            if not is_counted:
                named = [name for name in row.own if words_in(name) <= words_in(text)]
                whose = named[0] if owner is None and len(named) == 1 else owner
                yield Stray.at(row.place, text, whose, worth)._replace(
                    is_score=column.role in POINTS,
                    column=None if column.role else layout.shared_name(column),
                )
