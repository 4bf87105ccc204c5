"""Writing a sheet as a DataFrame, or as CSV or xlsx that reads back the same."""

import csv
import dataclasses
import io
import re
from typing import TYPE_CHECKING, Any, NamedTuple

from ohhell_explorer.engine.codes import from_code, to_code
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.named_records import names_in, titles_of, with_names, with_titles
from ohhell_explorer.engine.records import kind_of, new_record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import Rules

from .cells import Count, Grid
from .own_scores import Own
from .tally import Scheme, Tally

if TYPE_CHECKING:
    import pandas as pd

HEADINGS = ("Hand", "Cards", "Dealer", "Player", "Bid", "Tricks", "Score", "Total", "Rules")
# Only a sheet that needs them has these: penalties and bonuses, then `score` and `step`.
EXTRA, OWN = "Adjustment", ("Score as written", "Added as written")
KIND = "sheet-rules"
OWN_SINCE = 2  # a reader of an older format would pass over those columns, and total it wrongly

_FORMULA = re.compile(r"'*[=+@-]")
_CODE = re.compile(r"OH\d+-")


class Exported(NamedTuple):
    """What the code in an export says."""

    rules: Rules
    live: bool
    unscored: int | None  # the hand whose tricks were still being written
    own: Own | None
    players: list[Any]  # whose `own` is

    def own_for(self, players: tuple[str, ...]) -> Own | None:
        """The rows may have been sorted since, or a player added."""
        if self.own is None:
            return None
        offs = dict(zip(map(str, self.players), self.own.last_row, strict=True))
        if lost := [name for name, off in offs.items() if off and name not in players]:
            raise OhHellError(
                f"The code in the Rules column holds a total for {quoted(lost[0])}, who is not on "
                "the sheet. Put the name back, or remove the column."
            )
        return dataclasses.replace(self.own, last_row=tuple(map(offs.get, players)))


def to_csv(sheet: Tally) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in line] for line in _lines(sheet))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names


def guarded(cell: Count | float) -> Count | float:
    """An apostrophe stops a spreadsheet from running text as a formula. Reading removes it."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def to_xlsx(sheet: Tally) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = "Score sheet", "A2"
    tab.column_dimensions["D"].width = max(10, *(len(name) + 2 for name in sheet.players))
    for number, line in enumerate(_lines(sheet), 1):
        for column, value in enumerate(line, 1):
            cell = tab.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", bool(_FORMULA.match(value))
            if number == 1:
                cell.font = Font(bold=True)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _lines(sheet: Tally) -> list[list[Count | float]]:
    points = {}
    if not sheet.problems:
        hands = zip(sheet.played, sheet.scores(), sheet.running_totals()[1:], strict=True)
        points = {row.number: list(zip(*each, strict=True)) for row, *each in hands}
    unscored = {sheet.unscored.number: sheet.unscored} if sheet.unscored else {}
    rows = [unscored.get(row.number, row) for row in sheet.rows]
    more = 3 if sheet.own else any(entry.extra for row in rows for entry in row.entries)
    lines: list[list[Count | float]] = [[*HEADINGS, *(EXTRA, *OWN)[:more]]]
    for row in rows:
        for seat, (name, entry) in enumerate(zip(sheet.players, row.entries, strict=True)):
            score, total = points[row.number][seat] if row.number in points else (None, None)
            dealer = "yes" if name == row.dealer else None
            facts = row.number, row.cards, dealer, name, entry.bid, entry.tricks
            own = (entry.extra or None, entry.score, entry.step)[:more]
            lines.append([*facts, score, total, None, *own])
    record = new_record(KIND, rules=write_rules(sheet.rules), live=sheet.live)
    if more:
        record |= {"version": max(record["version"], OWN_SINCE)}
    if sheet.own:
        record |= {"own": sheet.own.to_record(), "players": list(sheet.players)}
    if sheet.unscored:
        record["unscored"] = sheet.unscored.number
    lines[1][len(HEADINGS) - 1] = to_code(with_names(record, titles_of(sheet.rules)))
    return lines


def without_sums(grid: Grid) -> Grid:
    """An export's `Score` and `Total` were computed. Its own points are read in their place."""
    swaps = dict(zip(("Score", "Total", *OWN), ("", "", "Score", "Total"), strict=True))
    headings = tuple(swaps.get(cell, cell) for cell in grid.rows[0])
    return dataclasses.replace(grid, rows=(headings, *grid.rows[1:]))


def exported(grid: Grid) -> Exported | None:
    """None if this is not one of our exports."""
    if not grid.rows or HEADINGS[-1] not in grid.rows[0]:
        return None
    column = grid.rows[0].index(HEADINGS[-1])
    code = next((row[column] for row in grid.rows if _CODE.match(row[column])), None)
    if code is None:
        return None
    try:
        record = from_code(code)
        if kind_of(record) != KIND:
            raise OhHellError("It is a code for something else.")
        unscored = part(record, "unscored", int) if "unscored" in record else None
        rules = with_titles(read_rules(part(record, "rules", dict)), names_in(record))
        players = part(record, "players", list) if "own" in record else []
        own = Own.from_record(record.get("own"), len(players))
        return Exported(rules, part(record, "live", bool), unscored, own, players)
    except OhHellError as error:
        raise type(error)(
            f"The code in the Rules column cannot be read. {error} Or remove the column."
        ) from None


def to_frame(sheet: Tally, scoring: Scheme) -> "pd.DataFrame":
    import pandas as pd

    hands = zip(sheet.played, sheet.scores(scoring), sheet.running_totals(scoring)[1:], strict=True)
    lines = [
        (row.number, row.size, name, *map(_number, (e.bid, e.tricks)), score, total, e.extra)
        for row, scores, totals in hands
        for name, e, score, total in zip(sheet.players, row.entries, scores, totals, strict=True)
        if score or not e.is_away
    ]
    columns = ["hand", "cards", "player", "bid", "tricks", "score", "total", "adjustment"]
    frame = pd.DataFrame(lines, columns=columns)
    return frame if frame["adjustment"].any() else frame.drop(columns="adjustment")


def _number(count: Count) -> int | None:
    return count if isinstance(count, int) else None
