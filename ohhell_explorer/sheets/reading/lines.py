"""The rows under the headings, cut up by whose each cell is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from ohhell_explorer.sheets.cells import AWAY, MINUS, Count, read_count, same_name
from ohhell_explorer.sheets.points import read_points
from ohhell_explorer.sheets.rows import Entry

from .columns import PAIR, Column, Layout
from .headings import EXTRAS, MARKS, PER_PLAYER, POINTS, Role, hand_number, role_of

Cells = dict[Column, str]
# For what a layout gives without a column of its own.
_NO_COLUMN = {role: Column(-1, role=role) for role in Role}
_CARDS = re.compile(r"(\d{1,2}) ?(?:cards?|[♠♥♦♣↑↓]\ufe0f?|[shdc]|nt|up|down|\(\D*\))", re.I)
_DEALS = {"true", "yes", "y", "x", "1", "1.0", "*", "d", "dealer", "✓"}


def cell(cells: Cells, *roles: Role) -> str:
    """Under the first of these roles that has a column."""
    return next((text for r in roles for column, text in cells.items() if column.role is r), "")


def worth_of(role: Role | None, text: str) -> tuple[float | None, bool]:
    """A cell's points, and whether they are sure. A fine of 0.50 is more likely money."""
    worth, is_sure = read_points(text)
    worth = worth and (-abs(worth) if role in (Role.PENALTY, Role.LOST) else worth)
    return worth, is_sure and not (role in EXTRAS and isinstance(worth, float))


def _entry(cells: Cells) -> Entry:
    counts = read_count(cell(cells, Role.BID)), read_count(cell(cells, Role.TRICKS, *MARKS))
    if AWAY in counts and not any(isinstance(count, int) and count for count in counts):
        counts = AWAY, None
    read = [(c.role, *worth_of(c.role, t)) for c, t in cells.items() if c.role in POINTS + EXTRAS]
    sure = [(role, worth) for role, worth, is_sure in read if is_sure and worth is not None]
    extra, points = sum(int(worth) for role, worth in sure if role in EXTRAS), dict(sure)
    score = points.get(Role.SCORE, points.get(Role.LOST))
    return Entry(*counts, extra, score, points.get(Role.TOTAL))


class Line:
    """One row of the sheet, for one player or for them all. It may not be a hand."""

    def __init__(self, index: int, first: str, shared: Cells, own: dict[str, Cells]) -> None:
        self.index, self.shared, self.own = index, shared, own
        self.first = first  # its first cell that is not empty
        self.label = cell(shared, Role.HAND)  # where the hand's number goes
        self.hand = hand_number(self.label)
        self.player = next(iter(own)) if len(own) == 1 else ""

    @cached_property
    def cards(self) -> Count:
        text = cell(self.shared, Role.CARDS)
        return int(found[1]) if (found := _CARDS.fullmatch(text)) else read_count(text)

    @property
    def dealer(self) -> str:
        text = cell(self.shared, Role.DEALER)
        return self.player if text.lower() in _DEALS else text

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {name: _entry(cells) for name, cells in self.own.items()}

    @cached_property
    def dashes(self) -> set[tuple[str, Role | None]]:
        """Whose bids or tricks are a dash, which may be a 0 or a blank."""
        return {
            (name, column.role)
            for name, cells in self.own.items()
            for column, text in cells.items()
            if column.role in (Role.BID, Role.TRICKS) and text.translate(MINUS) in ("-", "--")
        }

    @property
    def counts(self) -> list[Count]:
        return [count for entry in self.entries.values() for count in (entry.bid, entry.tricks)]

    @property
    def cells(self) -> list[tuple[str | None, Column, str]]:
        """Each with the name of its player, or None if it is nobody's."""
        owned = [(None, self.shared), *self.own.items()]
        return [(name, column, text) for name, cells in owned for column, text in cells.items()]


def lines_of(layout: Layout) -> list[Line]:
    """What is under the headings, without the headings that each new page repeats."""
    folded = [tuple(map(same_name, row)) for row in layout.grid.rows]
    top, span = folded[layout.headings.start : layout.headings.stop], len(layout.headings)
    again = {i + n for i in range(len(folded)) if folded[i : i + span] == top for n in range(span)}
    lines = [_cut(layout, i) for i in range(layout.headings.stop, len(folded)) if i not in again]
    if layout.runs_across:
        return list(_across(layout, lines))
    if layout.numbers is not None:  # likely totals, so they are compared with the sums
        own = {name: _as_points(cells) for name, cells in _cut(layout, layout.numbers).own.items()}
        lines.append(Line(layout.numbers, "", {_NO_COLUMN[Role.HAND]: "…"}, own))
    return lines


def _cut(layout: Layout, index: int) -> Line:
    row = layout.grid.rows[index]
    shared: Cells = {}
    own: dict[str, Cells] = {name: {} for name in layout.owners or [""]}
    for column, text in zip(layout.columns, row, strict=True):
        is_own = column.owner in own and column.role in (*PER_PLAYER, None)
        if layout.pairs and column.role is Role.BID and is_own and (pair := PAIR.fullmatch(text)):
            text, own[column.owner][_NO_COLUMN[Role.TRICKS]] = pair.groups()
        (own[column.owner] if is_own else shared)[column] = text
    own = own if layout.owners else {cell(shared, Role.PLAYER): own[""]}
    return Line(index, _first(row), shared, own)


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


def _as_points(cells: Cells) -> Cells:
    column = next((c for c in reversed(cells) if c.role in POINTS), _NO_COLUMN[Role.TOTAL])
    return {column: _first(cells.values())}


def _across(layout: Layout, lines: list[Line]) -> Iterator[Line]:
    """A line for each player and hand, and then one for each player's total."""
    named = [(cell(line.shared, Role.PLAYER), line) for line in lines]
    sizes = next((line for name, line in named if role_of(name) is Role.CARDS), None)
    # Numbers that come round again are the cards each.
    over = Role.CARDS if any(column.nth for column in layout.having(Role.BID)) else Role.HAND
    totals = []
    for name, line in (each for each in named if each[1] is not sizes):
        who, hands = {Role.PLAYER: name}, defaultdict[tuple[int, str], Cells](dict)
        for owner, column, text in sorted(line.cells, key=lambda each: each[1].at):
            if owner:
                hands[column.nth, owner][column] = text
        bid = [h for h in hands.values() if any(h[c] for c in h if c.role in (Role.BID, None))]
        if bid:  # what stands beside the hands is for the whole game, so it goes with the last
            bid[-1] |= {c: t for c, t in line.shared.items() if c.role in (*EXTRAS, None)}
        for (_, label), cells in hands.items():
            size = _first(sizes.own[label].values()) if sizes else ""
            shared = who | {Role.CARDS: size} | {over: label} if bid else who
            yield Line(line.index, name, {_NO_COLUMN[r]: shared[r] for r in shared}, {name: cells})
        if bid and (total := cell(line.shared, Role.TOTAL, Role.SCORE)):
            totals.append(Line(line.index, "Total", {}, {name: {_NO_COLUMN[Role.TOTAL]: total}}))
    yield from totals
