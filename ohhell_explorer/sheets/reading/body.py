"""What has been read from under the headings, and rows of penalties that add to it."""

from dataclasses import dataclass, field, replace

from ohhell_explorer.sheets.cells import Count, same_name
from ohhell_explorer.sheets.points import Stray, neat


@dataclass(frozen=True)
class Cells:
    """What is in one player's columns. Either kind of points may turn out to be running totals."""

    bid: Count = None
    tricks: Count = None
    extra: int = 0
    score: float | None = None
    total: float | None = None
    strays: tuple[Stray, ...] = ()

    @property
    def number(self) -> float | None:
        """What is written for this player in a row that is not a hand."""
        numbers = (self.extra or None, self.bid, self.tricks, self.score, self.total)
        return next((n for n in numbers if isinstance(n, int | float)), None)


@dataclass(frozen=True)
class Line:
    """One player's part of one hand, and where on the sheet it stands."""

    place: str
    hand: int | None
    cards: Count
    dealer: str
    player: str
    entry: Cells


@dataclass
class Body:
    lines: list[Line] = field(default_factory=list)
    totals: dict[str, float] = field(default_factory=dict)  # the sheet's own, by `same_name`
    notes: list[str] = field(default_factory=list)
    # Each follows a line, whose hand may not have a number yet.
    strays: list[tuple[Line | None, Stray]] = field(default_factory=list)

    def pass_over(self, *strays: Stray) -> None:
        self.strays += [(self.lines[-1] if self.lines else None, stray) for stray in strays]


def pass_over(body: Body, entries: dict[str, Cells], sign: int, place: str) -> None:
    """Note the numbers in a row that is not a hand, unless they only repeat or add up a column."""
    filled = {name: entry.number for name, entry in entries.items() if entry.number}
    for name, number in filled.items():
        above = [line.entry for line in body.lines if same_name(line.player) == same_name(name)]
        is_total = entries[name].score is None
        points = [each.total if is_total else each.score for each in above]
        sums = [neat(sum(filter(None, points))), *points[-1:] * (is_total or len(filled) > 1)]
        if number not in sums or len(filled) == 1 < len(entries):
            worth = -abs(number) if sign < 0 else number
            # A whole row under the totals is about something else, such as the season.
            is_apart = body.totals and len(filled) == len(entries) > 1
            body.pass_over(Stray.at(place, str(number), name, None if is_apart else worth))


def adjust(body: Body, entries: dict[str, Cells], hand: int | None, sign: int, place: str) -> None:
    """Add a row of penalties or bonuses to each player's latest hand."""
    latest = {
        same_name(line.player): index
        for index, line in enumerate(body.lines)
        if hand in (None, line.hand)
    }
    written = {name: e.number for name, e in entries.items() if e.number is not None}
    lines = {n: body.lines[latest[same_name(n)]] for n in written if same_name(n) in latest}
    before = {n: e.score if e.total is None else e.total for n in lines for e in [lines[n].entry]}
    # Where the others' totals are written again, these are new totals too, and not amounts.
    carried = 2 * sum(0 != written[name] == before[name] for name in lines) >= len(entries) > 1
    for name, number in written.items():
        extra = -abs(number) if sign < 0 else number
        extra = neat(number - (before.get(name) or 0)) if carried else extra
        if name not in lines or not isinstance(extra, int):
            body.pass_over(Stray.at(place, str(number), name, extra))
            continue
        entry = replace(lines[name].entry, extra=lines[name].entry.extra + extra)
        body.lines[latest[same_name(name)]] = replace(lines[name], entry=entry)
        body.totals = {}
