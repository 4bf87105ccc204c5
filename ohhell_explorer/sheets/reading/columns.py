"""A sheet's columns: whose each is and what it holds, and the rows cut up by them."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ohhell_explorer.sheets.cells import Grid, read_number, same_name

from .headings import EXTRAS, OUTCOMES, PER_PLAYER, POINTS, Role, hand_number, role_of

PAIR = re.compile(r"(\d{1,2}) ?[/|–-] ?(\d{0,2})")


class Column(NamedTuple):
    at: int
    label: str = ""  # its heading, without the player's name
    role: Role | None = None  # None until it is placed
    owner: str = ""  # the name over it
    heading: str = ""
    nth: int = 0  # how many before it have this owner and label
    source: str = "heading"  # of its role; or "numbers", or "choice"


Cells = dict[Column, str]
# For what a layout gives without a column of its own.
_HAND, _CARDS, _PLAYER, _TRICKS, _TOTAL = (
    Column(-1, role=Role(word)) for word in ("hand", "cards", "player", "tricks", "total")
)


def cell(cells: Cells, *roles: Role) -> str:
    """Under the first of these roles that has a column."""
    return next((text for r in roles for column, text in cells.items() if column.role is r), "")


class TableRow(NamedTuple):
    place: str
    first: str  # its first cell that is not empty
    shared: Cells
    own: dict[str, Cells]  # by the player's name


@dataclass(frozen=True)
class Layout:
    grid: Grid
    headings: range
    columns: tuple[Column, ...]
    pairs: bool = False  # each bid's cell has the tricks too
    numbers: int | None = None  # a row between the names and their columns
    notes: tuple[str, ...] = ()

    @staticmethod
    def of(grid: Grid, headings: range, columns: Iterable[Column]) -> Layout:
        """With each name spelled one way, and repeated labels counted."""
        spelling: dict[str, str] = {}
        seen: Counter[tuple[str, str]] = Counter()
        settled = []
        for column in columns:
            owner = spelling.setdefault(same_name(column.owner), column.owner)
            key = owner, same_name(column.label)
            settled.append(column._replace(owner=owner, nth=seen[key]))
            seen[key] += 1
        return Layout(grid, headings, tuple(settled))

    def placing(self, roles: Mapping[int, Role | None], source: str) -> Layout:
        placed = (
            c._replace(role=roles[c.at], source=source) if c.at in roles else c
            for c in self.columns
        )
        return dataclasses.replace(self, columns=tuple(placed)) if roles else self

    def having(self, *roles: Role | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def under(self, column: Column) -> list[str]:
        return [row[column.at] for row in self.grid.rows[self.headings.stop :]]

    def letter(self, column: Column) -> str:
        """As a spreadsheet names it. A sheet that lies on its side has numbers instead."""
        if self.grid.unit == "column":
            return str(column.at + 1)
        letters, rest = "", column.at + 1
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    @cached_property
    def names(self) -> list[str]:
        """What each column is called: its heading, or its letter if that is blank or repeated."""
        seen = Counter(["", *(same_name(column.heading) for column in self.columns)])
        return [
            c.heading if seen[same_name(c.heading)] == 1 else self.letter(c) for c in self.columns
        ]

    def shared_name(self, column: Column) -> str:
        """What it is called together with the same column of every other player."""
        return column.label if column.owner and column.label else self.names[column.at]

    @cached_property
    def owners(self) -> list[str]:
        """The names over the columns. There are none if each row is one player's."""
        theirs = self.having(*PER_PLAYER, *([] if self.having(Role.BID) else [None]))
        return list(dict.fromkeys(column.owner for column in theirs if column.owner))

    @cached_property
    def outcome(self) -> Role:
        """The most telling of the columns that show how a bid went."""
        held = {column.role for column in self.columns if column.owner or not self.owners}
        return next((r for r in OUTCOMES if r in held and not self.pairs), Role.TRICKS)

    @property
    def is_complete(self) -> bool:
        """Whether it says who bid what, and how that went."""
        whole = complete((c.owner, c.role) for c in self.columns if c.owner or not self.owners)
        return self.pairs or len(whole) > 1 or (whole == {""} and bool(self.having(Role.PLAYER)))

    @cached_property
    def runs_across(self) -> bool:
        """Whether the headings name hands, as in "Round 1 bid", so that the rows are players."""
        if not self.owners or None in map(hand_number, self.owners):
            return False
        return None in map(read_number, self.owners) or bool(self.beside_hands)

    @property
    def beside_hands(self) -> list[Column]:
        """The columns that could have the players' names, if it runs across."""
        free = (c for c in self.having(None, Role.IGNORE, Role.HAND) if c.at < 2 and not c.owner)
        worded = (c for c in free if all(n and hand_number(n) is None for n in self.under(c)[:2]))
        return self.having(Role.PLAYER) or list(worded)

    @cached_property
    def rows(self) -> list[TableRow]:
        """What is under the headings, without the headings that each new page repeats."""
        folded = [tuple(map(same_name, row)) for row in self.grid.rows]
        top, span = folded[self.headings.start : self.headings.stop], len(self.headings)
        again = {
            i + n for i in range(len(folded)) if folded[i : i + span] == top for n in range(span)
        }
        indexes = [i for i in range(self.headings.stop, len(folded)) if i not in again]
        rows = [self._cut(index) for index in indexes]
        if self.runs_across:
            return list(self._across(rows))
        if self.numbers is not None:  # likely totals, so they are compared with the sums
            row = self._cut(self.numbers)
            own = {name: self._as_points(cells) for name, cells in row.own.items()}
            rows.append(TableRow(row.place, "", {_HAND: "…"}, own))
        return rows

    def _cut(self, index: int) -> TableRow:
        row = self.grid.rows[index]
        shared: Cells = {}
        own: dict[str, Cells] = {name: {} for name in self.owners or [""]}
        for column, text in zip(self.columns, row, strict=True):
            is_own = column.owner in own and column.role in (*PER_PLAYER, None)
            if self.pairs and column.role is Role.BID and is_own:
                text, own[column.owner][_TRICKS] = (
                    m.groups() if (m := PAIR.fullmatch(text)) else (text, "")
                )
            (own[column.owner] if is_own else shared)[column] = text
        own = own if self.owners else {cell(shared, Role.PLAYER): own[""]}
        return TableRow(self.grid.place(index), next(filter(None, row), ""), shared, own)

    @staticmethod
    def _as_points(cells: Cells) -> Cells:
        column = next((c for c in reversed(cells) if c.role in POINTS), _TOTAL)
        return {column: next(filter(None, cells.values()), "")}

    def _across(self, rows: list[TableRow]) -> Iterator[TableRow]:
        """As a row for each player and hand, and then a row for each player's total."""
        sizes = next((r for r in rows if role_of(cell(r.shared, Role.PLAYER)) is Role.CARDS), None)
        # Numbers that come round again are the cards each.
        over = _CARDS if any(column.nth for column in self.having(Role.BID)) else _HAND
        totals = []
        for row in (row for row in rows if row is not sizes):
            who: Cells = {_PLAYER: (name := cell(row.shared, Role.PLAYER))}
            hands: dict[tuple[int, str], Cells] = defaultdict(dict)
            for column in (c for c in self.columns if c in row.own.get(c.owner, ())):
                hands[column.nth, column.owner][column] = row.own[column.owner][column]
            bid = [
                key
                for key in hands
                if any(t for c, t in hands[key].items() if c.role in (Role.BID, None))
            ]
            # What stands beside the hands is for the whole game, so it goes with the last of them.
            for key in bid[-1:]:
                hands[key] |= {c: t for c, t in row.shared.items() if c.role in (*EXTRAS, None)}
            for (_, label), cells in hands.items():
                size = next(filter(None, sizes.own[label].values()), "") if sizes else ""
                shared = who | {_CARDS: size} | {over: label} if bid else who
                yield TableRow(row.place, name, shared, {name: cells})
            if bid and (total := cell(row.shared, Role.TOTAL, Role.SCORE)):
                totals.append(TableRow(row.place, "Total", who, {name: {_TOTAL: total}}))
        yield from totals


def complete(held: Iterable[tuple[str, Role | None]]) -> set[str]:
    """Those who have a bid and the best that anyone has to show how it went."""
    pairs = {(same_name(name), role) for name, role in held}
    bidders = {name for name, role in pairs if role is Role.BID}
    having = ({name for name in bidders if (name, role) in pairs} for role in OUTCOMES)
    return next(filter(None, having), set())
