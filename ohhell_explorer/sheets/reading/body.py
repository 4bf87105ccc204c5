"""What has been read from under the headings, and rows of penalties that add to it."""

from dataclasses import dataclass, field, replace

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.sheets.cells import Count, same_name


@dataclass(frozen=True)
class Cells:
    """What is in one player's columns. Either kind of points may turn out to be running totals."""

    bid: Count = None
    tricks: Count = None
    extra: int = 0
    score: int | None = None
    total: int | None = None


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
    totals: dict[str, int] = field(default_factory=dict)  # the sheet's own, by `same_name`
    notes: list[str] = field(default_factory=list)


def adjust(
    body: Body, entries: dict[str, Cells], hand: int | None, is_penalty: bool, place: str
) -> None:
    """Add a row of penalties or bonuses to each player's latest hand."""
    latest = {
        same_name(line.player): index
        for index, line in enumerate(body.lines)
        if hand in (None, line.hand)
    }
    written = {
        name: next(n for n in numbers if isinstance(n, int))
        for name, e in entries.items()
        for numbers in [(e.extra or None, e.bid, e.tricks, e.score, e.total)]
        if any(isinstance(n, int) for n in numbers)
    }
    if strangers := [name for name in written if same_name(name) not in latest]:
        whose = (
            f"{quoted(strangers[0])} has no hand before it" if strangers[0] else "it has no name"
        )
        raise OhHellError(f"There is a penalty or bonus in {place}, but {whose}.")
    lines = {name: body.lines[latest[same_name(name)]] for name in written}
    before = {n: e.score if e.total is None else e.total for n in lines for e in [lines[n].entry]}
    # Where the others' totals are written again, these are new totals too, and not amounts.
    carried = 2 * sum(0 != written[name] == before[name] for name in written) >= len(entries) > 1
    for name, number in written.items():
        line = lines[name]
        extra = number - (before[name] or 0) if carried else -abs(number) if is_penalty else number
        entry = replace(line.entry, extra=line.entry.extra + extra)
        body.lines[latest[same_name(name)]] = replace(line, entry=entry)
        body.totals = {}
