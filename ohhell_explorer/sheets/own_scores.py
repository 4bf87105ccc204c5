"""A sheet's own scores, and where they part from their formula or from their sums."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record, part, read_scoring, write_scoring
from ohhell_explorer.engine.scoring import MAX_CARDS, Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.engine.words import counted, signed, whose

from .formulas import Result, scores_for
from .points import neat, stored_points, stored_whole
from .rows import Entry, Finding, Row, hands_named

MOST_LISTED = 12
RARE = 10  # slips are at most one score in so many


@dataclass(frozen=True, kw_only=True)
class Own:
    """What is known of a sheet's own scores besides the points in its entries."""

    scoring: Scoring | None  # the formula that they follow
    start: int = 0
    last_row: tuple[float | None, ...]  # how far each final total is from the sum above it
    count: bool = True  # they are the result, until other scoring is chosen

    def due(self, row: Row, entry: Entry) -> int | None:
        """What the formula gives. If the tricks leave a choice, the nearest to what is written."""
        if self.scoring is None or entry.is_away:
            return None if self.scoring is None else 0
        written = entry.written or 0
        scores = (s for result in row.results(entry) for s in scores_for(self.scoring, result))
        return min(scores, key=lambda score: (abs(score - written), score))

    def points(self, rows: Sequence[Row]) -> list[tuple[float, ...]]:
        """Everyone's points in each hand, which add up to the totals as they are written."""
        points = [
            [
                e.extra + ((self.due(row, e) or 0) if e.written is None else e.written)
                for e in row.entries
            ]
            for row in rows
        ]
        if points:
            points[-1] = [n + (off or 0) for n, off in zip(points[-1], self.last_row, strict=True)]
        return [tuple(map(neat, hand)) for hand in points]

    def to_record(self) -> Record:
        scoring = self.scoring and write_scoring(self.scoring)
        rest = {"start": self.start, "last_row": list(self.last_row), "count": self.count}
        return {"formula": scoring, **rest}

    @staticmethod
    def from_record(record: Any, players: int) -> Own | None:
        if record is None:
            return None
        has_formula, last_row = part(record, "formula", object), part(record, "last_row", list)
        if len(last_row) != players:
            raise OhHellError("The record is damaged: its totals do not fit the players.")
        return Own(
            scoring=read_scoring(part(record, "formula", dict)) if has_formula else None,
            start=stored_whole(part(record, "start", int)) or 0,
            last_row=tuple(map(stored_points, last_row)),
            count=part(record, "count", bool),
        )


@dataclass(frozen=True)
class Difference:
    """A written number that is not what the rest of the sheet would make it."""

    finding: Finding
    name: str  # such as "Ada’s 11 in hand 5"
    seat: int
    gain: float  # what it adds to the player's total
    is_slip: bool  # the sheet itself shows that it is wrong


def find_differences(players: Sequence[str], rows: Sequence[Row], own: Own) -> list[Difference]:
    """A slip that is carried on, to the next column or the last row, is still one."""
    entries = [(row, e) for row in rows for e in row.entries if e.written is not None]
    agreeing = Counter(r.results(e) for r, e in entries if e.written == own.due(r, e))
    found = [
        each for seat, name in enumerate(players) for each in _down(name, seat, rows, own, agreeing)
    ]
    found.sort(key=lambda each: each.finding.hand or 0)
    # What is common, or strikes a hand twice, or one result twice, may be a rule of the table's.
    hands = Counter(each.finding.hand for each in found)
    by_number = {row.number: row for row in rows}
    results = [(r := by_number[d.finding.hand or 0]).results(r.entries[d.seat]) for d in found]
    alike, rare = Counter(results), RARE * len(found) <= len(entries)
    found = [
        Difference(d.finding, d.name, d.seat, d.gain, d.is_slip and rare and alone)
        for d, result in zip(found, results, strict=True)
        for alone in [hands[d.finding.hand] == alike[result] == 1]
    ]
    return [*found, *_last_row(players, rows, own)] if entries or own.scoring else []


def _down(
    name: str, seat: int, rows: Sequence[Row], own: Own, agreeing: Counter[tuple[Result, ...]]
) -> list[Difference]:
    found: list[Difference] = []
    total: float = own.start
    drift: float = 0
    for row in rows:
        entry = row.entries[seat]
        due = own.due(row, entry)
        right = entry.score if due is None else due
        written = (due or 0) if entry.written is None else entry.written
        before, total = total, neat(total + written + entry.extra)
        if right is None or {entry.score, entry.step} <= {right, None}:
            continue
        gain = neat(written - right)
        if entry.score in (right, None) and drift and gain == -drift:  # only miscopied, then
            last = found.pop()
            found.append(Difference(last.finding, last.name, seat, 0, last.is_slip))
            drift = 0
            continue
        gives = signed(neat(right + entry.extra))
        if entry.score is not None and entry.score != right:
            shown, drift = neat(entry.score + entry.extra), 0
            fault = f"score is written as {signed(shown)}, but the formula gives {gives}"
        else:
            shown, drift = total, gain
            sums = f"{signed(before)} + {gives}".replace("+ −", "− ")
            right_total = signed(neat(total - gain))
            fault = f"total is written as {signed(total)}, but {sums} is {right_total}"
        finding = Finding(f"Hand {row.number}: {whose(name)} {fault}.", row.number, name)
        is_shown = right in (entry.score, entry.step) or _is_witnessed(row.results(entry), agreeing)
        what = f"{whose(name)} {signed(shown)} in hand {row.number}"
        found.append(Difference(finding, what, seat, gain, is_shown))
    return found


def _is_witnessed(results: tuple[Result, ...], agreeing: Counter[tuple[Result, ...]]) -> bool:
    """Whether the sheet scores this very result otherwise, so that no formula can give both."""
    if len(results) != 1 or results[0].tricks is None:
        return False
    zeros = sum((Result(0, 0, cards),) in agreeing for cards in range(1, MAX_CARDS + 1))
    return results in agreeing or (results[0][:2] == (0, 0) and zeros > 1)


def _last_row(players: Sequence[str], rows: Sequence[Row], own: Own) -> Iterator[Difference]:
    totals = [neat(own.start + sum(seat)) for seat in zip(*own.points(rows), strict=True)]
    rest_add_up = own.last_row.count(0) > sum(map(bool, own.last_row))
    for seat, (name, total, off) in enumerate(zip(players, totals, own.last_row, strict=False)):
        if off:
            wrong, right = signed(total), signed(neat(total - off))
            text = f"The last row gives {whose(name)} total as {wrong}, not {right}."
            what = f"{whose(name)} {wrong} in the last row"
            yield Difference(Finding(text, None, name), what, seat, off, rest_add_up)


def describe(own: Own, rows: Sequence[Row], found: Sequence[Difference]) -> Iterator[Finding]:
    slips = sum(each.is_slip for each in found)
    parts = [counted(slips, "slip")] * bool(slips)
    if doubts := len(found) - slips:
        parts.append(f"{counted(doubts, 'number')} that may follow a rule of the table’s own")
    but = f"but for {' and '.join(parts)}" if found else "and add up"
    stand = " They count as written." if own.count and (found or not own.scoring) else ""
    if own.scoring is None:
        sums = f" They add up, {but}." if found else ""
        text = f"follow no formula that could be found.{sums}{stand}"
    elif own.scoring.name == "custom":
        text = f"follow a formula of their own, {but}.{stand} {scoring_rule(own.scoring)}"
    else:
        text = f"follow {own.scoring.name} scoring, {but}.{stand}"
    yield Finding(f"The sheet’s own scores {text}")
    yield from (each.finding for each in found[:MOST_LISTED])
    blank = [row.number for row in rows if all(entry.written is None for entry in row.entries)]
    if own.count and own.scoring is None and 0 < len(blank) < len(rows):
        yield Finding(
            f"No scores are written for {hands_named(blank)}, so none are counted.", blank[0]
        )


def rewards_misses(rows: Sequence[Row]) -> bool:
    """Whether the points are such as a table keeps when the lowest total wins."""
    entries = [e for row in rows for e in row.entries if e.written is not None]
    made = [e.written or 0 for e in entries if e.is_made]
    missed = [e.written or 0 for e in entries if e.is_made is False]
    return (
        bool(made and missed) and max(made) <= min(missed) and sum(missed) > max(made) * len(missed)
    )
