"""What has been read from under the headings, and what each kind of row adds to it."""

from dataclasses import dataclass, field, replace

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.sheets.cells import Count, same_name
from ohhell_explorer.sheets.points import Stray, neat


@dataclass(frozen=True)
class Part:
    """What is in one player's columns. Either kind of points may turn out to be running totals."""

    bid: Count = None
    tricks: Count = None
    extra: int = 0
    score: float | None = None
    total: float | None = None

    @property
    def number(self) -> float | None:
        """What is written for this player in a row that is not a hand."""
        numbers = (self.extra or None, self.bid, self.tricks, self.score, self.total)
        return next((n for n in numbers if isinstance(n, int | float)), None)


@dataclass
class Line:
    """One row of the sheet. Once it is known to be a hand, there is one for each player in it."""

    place: str
    label: str  # where the hand's number goes
    hand: int | None
    cards: Count
    dealer: str
    player: str  # empty in a row that is for them all
    parts: dict[str, Part]
    strays: list[Stray]

    @property
    def entry(self) -> Part:
        return self.parts[self.player]

    @property
    def counts(self) -> list[Count]:
        return [count for part in self.parts.values() for count in (part.bid, part.tricks)]


@dataclass
class Body:
    lines: list[Line] = field(default_factory=list)
    totals: dict[str, float] = field(default_factory=dict)  # the sheet's own, by `same_name`
    unlabelled: dict[str, float] = field(default_factory=dict)  # perhaps its totals
    notes: list[str] = field(default_factory=list)
    early: list[Stray] = field(default_factory=list)  # above the first hand

    def parts_of(self, name: str) -> list[Part]:
        return [line.entry for line in self.lines if same_name(line.player) == same_name(name)]

    def sums_of(self, name: str) -> list[int]:
        """Of a player's bids, and of their tricks."""
        counts = [(part.bid, part.tricks) for part in self.parts_of(name)]
        return [sum(n for each in counts if isinstance(n := each[i], int)) for i in (0, 1)]

    def set_aside(self, *strays: Stray) -> None:
        (self.lines[-1].strays if self.lines else self.early).extend(strays)

    def add_hand(self, row: Line) -> None:
        if row.hand is None and row.label:
            raise OhHellError(
                f"The hand in {row.place} is {quoted(row.label)}, which is not a number. "
                "Number the hand, or remove it if it is not one."
            )
        last = self.lines[-1] if self.lines else None
        if "" in row.parts:  # merged cells leave a name or a hand blank on all but its first row
            seen = {(line.hand, line.player) for line in self.lines}
            if last is None or row.hand is None or (row.hand, last.player) in seen:
                raise OhHellError(f"There is no player’s name in {row.place}. Add it.")
            row = replace(row, player=last.player, parts={last.player: row.entry})
        if last and row.player and row.hand is None:
            row = replace(row, hand=last.hand)
        self.totals, self.unlabelled = {}, {}  # totals with hands after them were only subtotals
        self.lines += [
            replace(row, player=n, parts={n: p}, strays=[]) for n, p in row.parts.items()
        ]
        self.set_aside(*(s._replace(player=s.player or row.player or None) for s in row.strays))

    def add_totals(self, row: Line) -> None:
        self.totals |= self._totals_in(row)

    def add_sums(self, row: Line) -> None:
        self.add_totals(row)
        self.notes.append(f"The numbers in {row.place} add up those before, so are not a hand.")

    def add_remark(self, row: Line, sign: int = 1) -> None:
        """Note the numbers in a row that is not a hand, unless they repeat or add up a column."""
        if not row.label and set(row.counts) == {None} and sign > 0:
            self.unlabelled |= self._totals_in(row)
        filled = {name: part.number for name, part in row.parts.items() if part.number}
        for name, number in filled.items():
            is_total = row.parts[name].score is None
            points = [each.total if is_total else each.score for each in self.parts_of(name)]
            sums = [neat(sum(filter(None, points))), *points[-1:] * (is_total or len(filled) > 1)]
            if number not in sums or len(filled) == 1 < len(row.parts):
                worth = -abs(number) if sign < 0 else number
                # A whole row under the totals is about something else, such as the season.
                is_apart = self.totals and len(filled) == len(row.parts) > 1
                self.set_aside(Stray.at(row.place, str(number), name, None if is_apart else worth))
        self.set_aside(*(stray._replace(is_score=False) for stray in row.strays))

    def add_adjustment(self, row: Line, sign: int) -> None:
        """Add a row of penalties or bonuses to each player's latest hand."""
        latest = {
            same_name(e.player): i for i, e in enumerate(self.lines) if row.hand in (None, e.hand)
        }
        written = {name: part.number for name, part in row.parts.items() if part.number is not None}
        parts = {
            n: self.lines[latest[same_name(n)]].entry for n in written if same_name(n) in latest
        }
        before = {name: p.score if p.total is None else p.total for name, p in parts.items()}
        # Where the others' totals are written again, these are new totals too, and not amounts.
        carried = 2 * sum(0 != written[n] == before[n] for n in parts) >= len(row.parts) > 1
        for name, number in written.items():
            extra = -abs(number) if sign < 0 else number
            extra = neat(number - (before.get(name) or 0)) if carried else extra
            if name not in parts or not isinstance(extra, int):
                self.set_aside(Stray.at(row.place, str(number), name, extra))
                continue
            line = self.lines[latest[same_name(name)]]
            line.parts[line.player] = replace(line.entry, extra=line.entry.extra + extra)
            self.totals = {}
        self.set_aside(*(stray._replace(is_score=False) for stray in row.strays))

    def finish(self) -> None:
        """A last row with no label has the totals, if most players have one in it."""
        if not self.lines:
            raise OhHellError("This sheet has its headings, but no hands under them.")
        self.lines[0].strays[:0] = self.early
        if not self.totals and 2 * len(self.unlabelled) > len({e.player for e in self.lines}):
            self.totals = self.unlabelled
            last = self.lines[-1]
            last.strays = [
                s for s in last.strays if self.totals.get(same_name(s.player or ""), "") != s.points
            ]

    def _totals_in(self, row: Line) -> dict[str, float]:
        totals = {}
        for name, part in row.parts.items():
            written = [points for points in (part.total, part.score) if points is not None]
            # With no column for points, a total is written under the bids or the tricks.
            alone = [count for count in (part.bid, part.tricks) if isinstance(count, int)]
            if written or (len(alone) == 1 and alone[0] not in self.sums_of(name)):
                totals[same_name(name)] = [*written, *alone][0]
        return totals
