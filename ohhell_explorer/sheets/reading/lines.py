"""Reading the rows under the headings, and telling what kind of row each is."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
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
    HAND,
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
# A number among words, but not a part of a date, a time or a sum of money; and the word before it.
_AMOUNT = re.compile(r"(?:(\w+) )?((?<!\d)[+−–-] ?|(?<![\w.,/:$£€+−–-]))(\d{1,3})(?!\w|[.,/:-]\d)")
_FINES = PENALTY | {"revoke", "renege"}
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
    names = layout.owners if not appearances.keys() - {""} else []
    names = names or [name for name, times in appearances.most_common(MAX_PLAYERS) if times > 1]
    for row in layout.rows:
        line = _line(layout, row)
        kind = classify(line, row.first, appearances[line.player] > 1, body)
        _HANDLERS[kind](body, line if kind is RowKind.HAND else _for_whom_it_names(line))
        body.set_aside(*_in_words(row, line, kind is RowKind.HAND, names))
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
    if words & (BONUS | _FINES) and not is_dealt:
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


def _for_whom_it_names(row: Line) -> Line:
    """In "Penalty, Ben, 15" the number is Ben's, whoever's column it falls in."""
    named = [name for name in row.parts if name and name in (row.label, row.cards, *row.counts)]
    filled = [part for part in row.parts.values() if part.number]
    if len(named) != 1 or len(filled) != 1:
        return row
    return replace(row, parts=dict.fromkeys(row.parts, Part()) | {named[0]: filled[0]})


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


def _in_words(row: TableRow, line: Line, is_hand: bool, names: Iterable[str]) -> Iterator[Stray]:
    """Numbers in a remark, such as "Ben loses 15". A sign, a name or a fine makes one points."""
    texts = [
        text
        for cells in (row.shared, *row.own.values())
        for column, text in cells.items()
        if text and column.role not in (*POINTS, *EXTRAS)
        if not is_hand or column.role in (None, Role.IGNORE)
        if column.role or not figure(text)  # which is asked about
        if column.source != "choice" or column.role is not Role.IGNORE
        if hand_number(text.lstrip("-−")) is None or (column.role is Role.CARDS and not line.hand)
    ]
    remark = " ".join(texts)
    for clause in re.split(r"[,;] (?=[^\W\d])", remark) if _AMOUNT.search(remark) else ():
        named = [name for name in names if words_in(name) and words_in(name) <= words_in(clause)]
        whose = named[0] if len(named) == 1 else None if named else line.player or None
        is_fine = bool(words_in(remark) & _FINES)
        for before, sign, digits in _AMOUNT.findall(clause):
            worth = -int(digits) if sign.strip("+ ") or is_fine else int(digits)
            is_points = sign or named or is_fine
            if worth and (sign or before.lower() not in HAND) and (is_points or not is_hand):
                yield Stray.at(row.place, clause, whose, worth if is_points else None)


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
