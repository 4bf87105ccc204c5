"""Writing a sheet as CSV or xlsx, in a form that reads back the same."""

import csv
import io
import re
from typing import NamedTuple

from ohhell_explorer.engine.codes import from_code, to_code
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import kind_of, new_record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import Rules

from .cells import Count, Grid
from .tally import Tally

HEADINGS = ("Hand", "Cards", "Dealer", "Player", "Bid", "Tricks", "Score", "Total", "Rules")
KIND = "sheet-rules"

_FORMULA = re.compile(r"'*[=+@-]")
_CODE = re.compile(r"OH\d+-")


class Exported(NamedTuple):
    """What the code in an export says."""

    rules: Rules
    live: bool
    unscored: int | None  # the hand whose tricks were still being written


def to_csv(sheet: Tally) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in line] for line in _lines(sheet))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names


def guarded(cell: Count) -> Count:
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


def _lines(sheet: Tally) -> list[list[Count]]:
    points = {}
    if not sheet.problems:
        hands = zip(sheet.played, sheet.scores(), sheet.running_totals()[1:], strict=True)
        points = {row.number: list(zip(*each, strict=True)) for row, *each in hands}
    lines: list[list[Count]] = [list(HEADINGS)]
    unscored = {sheet.unscored.number: sheet.unscored} if sheet.unscored else {}
    for row in (unscored.get(row.number, row) for row in sheet.rows):
        for seat, (name, entry) in enumerate(zip(sheet.players, row.entries, strict=True)):
            score, total = points[row.number][seat] if row.number in points else (None, None)
            dealer = "yes" if name == row.dealer else None
            lines.append(
                [row.number, row.cards, dealer, name, entry.bid, entry.tricks, score, total, None]
            )
    record = new_record(KIND, rules=write_rules(sheet.rules), live=sheet.live)
    if sheet.unscored:
        record["unscored"] = sheet.unscored.number
    lines[1][-1] = to_code(record)
    return lines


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
        rules = read_rules(part(record, "rules", dict))
        return Exported(rules, part(record, "live", bool), unscored)
    except OhHellError as error:
        raise type(error)(
            f"The code in the Rules column cannot be read. {error} Or remove the column."
        ) from None
