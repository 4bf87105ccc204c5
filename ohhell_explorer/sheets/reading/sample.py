"""A sheet's cells as lists that can be compared: one cell for each player in each hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from statistics import fmean

from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.sheets.cells import read_count, read_number, same_name
from ohhell_explorer.sheets.points import neat

from .columns import Column, Layout
from .gathering import hands_in_order
from .headings import Role, is_summary, mark
from .lines import cell, lines_of
from .remarks import figure

MOST_TRIED = 24  # kinds of column; any more are asked about
Field = Role | tuple[bool, str, int]  # one column, or the same column of each player
Values = Sequence[float | None]


def share(holds: Iterable[bool]) -> float:
    return fmean([*holds] or [0])


class Sample:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.has = layout, {column.role for column in layout.columns}
        self.unplaced = list(dict.fromkeys(map(self.field, layout.having(None))))[:MOST_TRIED]
        self.players: list[str] = []
        self.cells: list[dict[Field, str]] = []
        numbers: list[int | None] = []
        field = cache(self.field)
        for row in lines_of(layout):
            number = row.hand
            for name, own in row.own.items() if number or not is_summary(row.first) else ():
                counts = [cell(own, Role.BID)] if Role.BID in self.has else own.values()
                if any(read_number(count) is not None for count in counts):
                    self.cells.append({field(c): t for c, t in (row.shared | own).items()})
                    self.players.append(same_name(name) or "".join(self.players[-1:]))
                    numbers.append(numbers[-1] if number is None and numbers else number)
        hands: dict[object, list[int]] = defaultdict(list)
        seen: Counter[object] = Counter()
        order = hands_in_order(self.players, [None] * len(numbers))
        for i, (name, number) in enumerate(zip(self.players, numbers, strict=True)):
            seen[name, number] += 1
            hands[order[i] if number is None else (number, seen[name, number])].append(i)
        self.hands = list(hands.values())

    def field(self, column: Column) -> Field:
        nth = 0 if self.layout.runs_across else column.nth
        return column.role or (bool(column.owner), same_name(column.label), nth)

    def placing(self, found: dict[Field, Role | None]) -> "Sample":
        roles = {c.at: found[f] for c in self.layout.columns if (f := self.field(c)) in found}
        return Sample(self.layout.placing(roles, "numbers")) if roles else self

    def values(self, field: Field) -> Values:
        return [figure(cells.get(field, "")) for cells in self.cells]

    def counts(self, field: Field) -> list[int | None]:
        return [read_number(cells.get(field, "")) for cells in self.cells]

    def marks(self, field: Field) -> list[str]:
        counts = (read_count(cells.get(field, "")) for cells in self.cells)
        return ["" if count is None else mark(count) for count in counts]

    def sums(self, values: Values) -> list[float]:
        return [sum(values[i] or 0 for i in hand) for hand in self.hands]

    def per_hand(self, field: Field) -> Values:
        """Each hand's one number, or an empty list if the players' differ."""
        values = self.values(field)
        seen = [{values[i] for i in hand} - {None} for hand in self.hands]
        alike = share(len(each) == 1 for each in seen) >= 0.75
        return [next(iter(each), None) for each in seen] if alike else []

    def spread(self, per_hand: Values) -> Values:
        values = {i: n for hand, n in zip(self.hands, per_hand, strict=False) for i in hand}
        return [values.get(i) for i in range(len(self.cells))]

    def steps(self, totals: Values, start: float | None = 0) -> Values:
        """What each running total went up by."""
        last, steps = dict[str, float | None](), list[float | None]()
        for name, total in zip(self.players, totals, strict=True):
            before = last.get(name, start)
            steps.append(None if total is None or before is None else neat(total - before))
            last[name] = before if total is None else total
        return steps

    @cached_property
    def sizes(self) -> list[int]:
        """The cards each, or the most that they could be."""
        sizes = self.per_hand(Role.CARDS) or self.sums(self.counts(Role.TRICKS))
        return [int(min(size or MAX_CARDS, MAX_CARDS)) for size in self.spread(sizes)]
