"""A sheet's columns: whose each is and what it holds."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from ohhell_explorer.sheets.cells import Grid, read_number, same_name
from ohhell_explorer.sheets.points import CellPlace
from ohhell_explorer.sheets.reading_notes import ReadingNote

from .headings import OUTCOMES, PER_PLAYER, Role, hand_number

PAIR = re.compile(r"(\d{1,2}) ?[/|–-] ?(\d{0,2})")


class Column(NamedTuple):
    at: int
    label: str = ""  # its heading, without the player's name
    role: Role | None = None  # None until it is placed
    owner: str = ""  # the name over it
    heading: str = ""
    nth: int = 0  # how many before it have this owner and label
    source: str = "heading"  # of its role; or "numbers", or "choice"


@dataclass(frozen=True)
class Layout:
    grid: Grid
    headings: range
    columns: tuple[Column, ...]
    pairs: bool = False  # each bid's cell has the tricks too
    backwards: bool = False  # its last hand was played first
    numbers: int | None = None  # a row between the names and their columns
    notes: tuple[ReadingNote, ...] = ()

    @staticmethod
    def of(grid: Grid, headings: range, columns: Iterable[Column], **more: Any) -> Layout:
        """With each name spelled one way, and repeated labels counted."""
        spelling: dict[str, str] = {}
        seen: defaultdict[tuple[str, str], count[int]] = defaultdict(count)
        settled = (
            c._replace(owner=owner, nth=next(seen[owner, same_name(c.label)]))
            for c in columns
            for owner in [spelling.setdefault(same_name(c.owner), c.owner)]
        )
        return Layout(grid, headings, tuple(settled), **more)

    def placing(self, roles: Mapping[int, Role | None], source: str) -> Layout:
        placed = (
            c._replace(role=roles[c.at], source=source) if c.at in roles else c
            for c in self.columns
        )
        return replace(self, columns=tuple(placed)) if roles else self

    def having(self, *roles: Role | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def under(self, column: Column) -> list[str]:
        return [row[column.at] for row in self.grid.rows[self.headings.stop :]]

    def place(self, index: int) -> CellPlace:
        return CellPlace(self.grid.unit, self.grid.numbers[index])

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


def complete(held: Iterable[tuple[str, Role | None]]) -> set[str]:
    """Those who have a bid and the best that anyone has to show how it went."""
    pairs = {(same_name(name), role) for name, role in held}
    bidders = {name for name, role in pairs if role is Role.BID}
    having = ({name for name in bidders if (name, role) in pairs} for role in OUTCOMES)
    return next(filter(None, having), set())
