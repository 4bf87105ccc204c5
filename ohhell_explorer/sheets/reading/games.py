"""The games in a file: one on each tab, or many down one table."""

import contextlib
import dataclasses
from collections.abc import Sequence
from itertools import accumulate, pairwise

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.sheets.cells import MAX_HANDS, Grid, check_size
from ohhell_explorer.sheets.league import GameResult
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.tally import Scheme

from . import Choices, Source, game_column, layout_of, read_grids, read_layout
from .columns import Column, Layout
from .headings import Role, hand_number, is_summary, words_in
from .roles import check_choices

SAMPLE_ROWS = 200  # enough to find the headings


@dataclasses.dataclass(eq=False)
class SeasonGame:
    """It is read when it is first asked for, so that too many can be refused at once."""

    name: str
    cells: Sheet | Layout | Grid | str  # or why there is nothing to read
    file: object = dataclasses.field(default_factory=object)  # shared by the games of one file
    columns: Choices = None
    encoding: str | None = None
    results: dict[Scheme, GameResult] = dataclasses.field(default_factory=dict)

    @property
    def sheet(self) -> Sheet:
        if isinstance(self.cells, str):
            raise OhHellError(self.cells)
        if isinstance(self.cells, Grid):
            check_size(len(self.cells.rows), len(self.cells.rows[0]), one_game=True)
            self.cells = layout_of(self.cells, self.columns)
        if isinstance(self.cells, Layout):
            self.cells = read_layout(self.cells, None, self.encoding)
        return self.cells

    def fault(self, scoring: Scheme = None) -> str | None:
        """Why it cannot be counted. If it can, `results` then has its result."""
        try:
            self.results[scoring] = self.results.get(scoring) or _result(self.sheet, scoring)
        except OhHellError as refusal:
            self.cells = self.cells if isinstance(self.cells, Sheet) else str(refusal)
            return str(refusal)
        return None


def _result(sheet: Sheet, scoring: Scheme) -> GameResult:
    if problems := sheet.problems_under(scoring):
        raise OhHellError(" ".join(map(str, problems[:3])))
    if sheet.pending:
        raise OhHellError(f"It is unfinished: hand {sheet.pending.number} has no tricks.")
    seats = [(i, name) for i, name in enumerate(sheet.players) if i not in sheet.onlookers]
    rows = sheet.played if scoring is None else ()  # the bids are the same under every scheme
    entries = ((name, row.size, row.entries[i]) for row in rows for i, name in seats)
    bids = tuple((n, size, e.bid, e.tricks) for n, size, e in entries if isinstance(e.bid, int))
    totals = sheet.totals(scoring)
    return GameResult({name: totals[name] for _, name in seats}, sheet.winners(scoring), bids)


def find_games(
    name: str, source: Source | Sheet, columns: Choices = None, encoding: str | None = None
) -> list[SeasonGame]:
    if isinstance(source, Sheet):
        return [SeasonGame(name, source)]
    file, columns = object(), check_choices(columns)
    try:
        tabs, encoding = read_grids(source, encoding)
    except OhHellError as refusal:
        return [SeasonGame(name, str(refusal))]
    games = []
    for tab, grid in tabs.items():
        for part, cells in _games_in(grid, columns):
            title = ", ".join(filter(None, (name, tab if len(tabs) > 1 else "", part)))
            games.append(SeasonGame(title, cells, file, columns, encoding))
            if isinstance(cells, Layout) and not cells.is_complete:
                games[-1].fault()  # it holds no game, so it is not one towards the limit
    return games


def _games_in(grid: Grid, columns: Choices) -> Sequence[tuple[str, Grid | Layout]]:
    """What the table calls each game, and its cells."""
    layout = layout_of(_rows_of(grid, range(min(len(grid.rows), SAMPLE_ROWS))), columns)
    is_long = len(grid.rows) > SAMPLE_ROWS
    whole = dataclasses.replace(layout, grid=grid) if is_long else layout
    runs_down = layout.grid.unit == "row" and not layout.runs_across
    games = _GamesTable(whole, columns).games() if layout.is_complete and runs_down else []
    return games if len(games) > 1 else [("", grid if is_long else layout)]


def _rows_of(grid: Grid, indexes: Sequence[int]) -> Grid:
    return Grid(tuple(grid.rows[i] for i in indexes), tuple(grid.numbers[i] for i in indexes))


class _GamesTable:
    def __init__(self, layout: Layout, columns: Choices) -> None:
        self.layout, self.columns = layout, columns
        self.body = layout.grid.rows[layout.headings.stop :]
        self.players, self.cards = self._cells(Role.PLAYER), self._cells(Role.CARDS)
        self.numbers = self._cells(Role.HAND)
        bids = zip(*map(layout.under, layout.having(Role.BID)), strict=True)
        self.is_dealt = [any(cell[:1].isdigit() for cell in row) for row in bids]
        self.is_sum = [is_summary(next(filter(None, row))) for row in self.body]
        self.marks: list[list[str]] = []  # for each row, its game's date or number
        while column := game_column(layout):
            layout = layout.placing({column.at: Role.DEALER}, "choice")  # so as to find the next
            marks, hands = self._filled(column), self._hands(range(len(self.body)))
            if 2 * len(set(marks)) <= len(hands) or set(self.numbers) == {"1"}:
                self.marks.append(marks)  # but not a time that is written beside every hand
        for column in layout.having(Role.HAND):
            seats = list(zip(*self.marks, self.numbers, self.players, strict=True))
            if "game" in words_in(column.label) and 2 * len(set(seats)) <= len(seats):
                self.marks.append(self._filled(column))
                self.numbers = [""] * len(self.body)

    def _cells(self, role: Role) -> list[str]:
        return next(map(self.layout.under, self.layout.having(role)), [""] * len(self.body))

    def _filled(self, column: Column) -> list[str]:
        """A date may be written only once, on its game's first row."""
        under = zip(self.layout.under(column), self.is_sum, strict=True)
        cells = ["" if is_sum or cell == column.label else cell for cell, is_sum in under]
        cells = [f"{column.label} {c}" if c.isdigit() else c.split(" 00:00:00")[0] for c in cells]
        first = next(filter(None, cells), "")
        return list(accumulate(cells, lambda last, cell: cell or last, initial=first))[1:]

    def _hands(self, rows: Sequence[int]) -> list[list[int]]:
        """A row with no bids, such as a penalty or a total, goes with the hand above it."""
        hands: list[list[int]] = []
        seated: set[str] = set()
        for i in rows:
            is_dealt = self.is_dealt[i] and not self.is_sum[i]
            renumbered = hands and self.numbers[i] not in ("", self.numbers[hands[-1][0]])
            if not hands or (is_dealt and (renumbered or self.players[i] in seated)):
                hands.append([])
                seated.clear()
            hands[-1].append(i)
            seated |= {self.players[i]} if is_dealt else set()
        return hands

    def games(self) -> list[tuple[str, Grid]]:
        groups: dict[str, list[int]] = {}  # rows, counted from the first under the headings
        for i in range(len(self.body)):
            groups.setdefault(", ".join(marks[i] for marks in self.marks), []).append(i)
        games: list[tuple[str, list[int]]] = []
        for name, rows in groups.items():
            if games and self._carries_on(games[-1][1], rows):
                rows, name = games[-1][1] + rows, games.pop()[0]
            parts = self._restarts(rows)
            for n, part in enumerate(parts, 1):
                games.append((f"{name}, game {n}".lstrip(", ") if parts[1:] else name, part))
        # Totals under the last game alone are those of the whole table.
        has_sums = any(self.is_sum[i] for _, rows in games[:-1] for i in rows)
        return [(n, self._grid([i for i in r if has_sums or not self.is_sum[i]])) for n, r in games]

    def _carries_on(self, before: list[int], rows: list[int]) -> bool:
        """As a game does that goes on past midnight."""
        last, first = (hand_number(self.numbers[i]) for i in (before[-1], rows[0]))
        starts_alike = self.cards[rows[0]] and self.cards[rows[0]] == self.cards[before[0]]
        return last is not None and first == last + 1 and not starts_alike

    def _restarts(self, rows: list[int]) -> list[list[int]]:
        """Cut wherever the opening hands come round again."""
        hands = self._hands(rows)
        labels = [self.numbers[hand[0]] or self.cards[hand[0]] for hand in hands]
        opening = labels[: next((n + 1 for n, it in enumerate(labels) if it != labels[0]), 0)]
        if not opening or (any(self.players) and len(hands[0]) < 2):  # it goes player by player
            return [rows]
        starts = [n for n in range(len(hands)) if labels[n : n + len(opening)] == opening]
        if starts[1:] and len(hands) <= MAX_HANDS:
            with contextlib.suppress(OhHellError):
                sheet = read_layout(layout_of(self._grid(rows), self.columns))
                if sheet.rules.lives or not self.marks:  # some games do repeat their deals
                    return [rows]
        return [[i for hand in hands[a:b] for i in hand] for a, b in pairwise([*starts, None])]

    def _grid(self, rows: list[int]) -> Grid:
        top = self.layout.headings.stop
        return _rows_of(self.layout.grid, [*range(top), *(top + i for i in rows)])
