"""The games in a file: one on each tab, or many down one table."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.sheets.cells import MAX_HANDS, Grid

from . import Choices, layout_of, read_layout
from .columns import Column, Layout
from .headings import DATE, Role, is_summary, words_in
from .lines import Line, cell, lines_of
from .roles import game_columns

SAMPLE_ROWS = 200  # enough to find the headings


def games_in(grid: Grid, columns: Choices) -> list[tuple[str, int, Grid | Layout]]:
    """Each game's date or number, which it is of several that have that, and its cells."""
    layout = layout_of(_rows_of(grid, range(min(len(grid.rows), SAMPLE_ROWS))), columns)
    if layout.is_complete and layout.grid.unit == "row" and not layout.runs_across:
        whole = replace(layout, grid=grid, numbers=None)
        games = list(_games(whole, columns))
        if games[1:]:
            # Totals under the last game alone are those of the whole table.
            has_sums = any(is_summary(line.first) for *_, lines in games[:-1] for line in lines)
            return [
                (mark, nth, _grid(whole, (e for e in lines if has_sums or not is_summary(e.first))))
                for mark, nth, lines in games
            ]
    return [("", 0, grid if len(grid.rows) > SAMPLE_ROWS else layout)]


def _rows_of(grid: Grid, indexes: Sequence[int]) -> Grid:
    return Grid(tuple(grid.rows[i] for i in indexes), tuple(grid.numbers[i] for i in indexes))


def _grid(layout: Layout, lines: Iterable[Line]) -> Grid:
    return _rows_of(layout.grid, [*range(layout.headings.stop), *(line.index for line in lines)])


def _games(layout: Layout, columns: Choices) -> Iterator[tuple[str, int, list[Line]]]:
    lines = lines_of(layout)
    marks = [_marks(layout, column, lines) for column in game_columns(layout)]
    hands, are_single = len(_hands(lines)), {line.label for line in lines} == {"1"}
    # A time that is written beside every hand is not a game's.
    marks = [each for each in marks if 2 * len(set(each)) <= hands or are_single]
    seats = set(zip(*filter(None, marks), ((e.label, e.player) for e in lines), strict=True))
    for column in layout.having(Role.HAND):  # "Game" may number the hands, or the games
        if "game" in words_in(column.label) and 2 * len(seats) <= len(lines):
            lines = lines_of(layout.placing({column.at: None}, "numbers"))
            marks.append(_marks(layout, column, lines))
    groups: dict[str, list[Line]] = {}
    for line, *mark in zip(lines, *filter(None, marks), strict=True):
        groups.setdefault(", ".join(mark), []).append(line)
    for before, name in reversed(list(pairwise(groups))):  # a game may go on past midnight
        last, first = groups[before][-1], groups[name][0]
        starts_alike = first.cards and first.cards == groups[before][0].cards
        if last.hand is not None and first.hand == last.hand + 1 and not starts_alike:
            groups[before] += groups.pop(name)
    for name, group in groups.items():
        parts = _restarts(layout, columns, group, is_marked=bool(marks))
        yield from ((name, nth, part) for nth, part in enumerate(parts, len(parts) > 1))


def _marks(layout: Layout, column: Column, lines: list[Line]) -> list[str]:
    """A date may be only on its game's first row, or its last. Elsewhere it cuts nothing."""
    texts = ((layout.grid.rows[line.index][column.at], line.first) for line in lines)
    cells = ["" if is_summary(first) and not DATE.fullmatch(c) else c for c, first in texts]
    cells = [f"{column.label} {c}" if c.isdigit() else c.split(" 00:00:00")[0] for c in cells]
    bidding = [n for n, line in enumerate(lines) if _has_bids(line)] or [0]
    if not any(cells[: bidding[0] + 1]):
        if not any(cells[bidding[-1] :]):
            return []
        for n in reversed(bidding):  # so totals under the date stay with the game above
            cells[n] = next(filter(None, (cells[i] for i in range(n, len(cells)))))
    first = next(filter(None, cells))
    return list(accumulate(cells, lambda last, text: text or last, initial=first))[1:]


def _has_bids(line: Line) -> bool:
    bids = (cell(cells, Role.BID) for cells in line.own.values())
    is_dashed = line.dashes and (line.hand or line.cards or line.player)
    return bool(is_dashed or any(bid[:1].isdigit() for bid in bids)) and not is_summary(line.first)


def _hands(lines: list[Line]) -> list[list[Line]]:
    """A row with no bids, such as a penalty or a total, goes with the hand above it."""
    hands, seated = [lines[:0]], set[str]()
    for line in lines:
        if _has_bids(line):
            if line.player in seated or (seated and line.label not in ("", hands[-1][0].label)):
                hands.append([])
                seated.clear()
            seated.add(line.player)
        hands[-1].append(line)
    return hands


def _restarts(
    layout: Layout, columns: Choices, lines: list[Line], is_marked: bool
) -> list[list[Line]]:
    """Cut wherever the opening hands come round again."""
    hands = _hands(lines)
    labels = [hand[0].label or hand[0].cards for hand in hands]
    opening = labels[: next((n + 1 for n, it in enumerate(labels) if it != labels[0]), 0)]
    if not opening or (not layout.owners and len(hands[0]) < 2):  # it goes player by player
        return [lines]
    starts = [n for n in range(len(hands)) if labels[n : n + len(opening)] == opening]
    if starts[1:] and len(hands) <= MAX_HANDS:
        with contextlib.suppress(OhHellError):
            sheet = read_layout(layout_of(_grid(layout, lines), columns))
            if sheet.rules.lives or not is_marked:  # some games do repeat their deals
                return [lines]
    return [[line for hand in hands[a:b] for line in hand] for a, b in pairwise([*starts, None])]
