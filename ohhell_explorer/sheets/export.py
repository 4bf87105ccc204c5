"""Writing a sheet as a DataFrame, or as CSV or xlsx that reads back the same."""

import csv
import io
import json
import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.codec import read, write
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.envelope import MAX_BYTES, Record, kind_of, new_record, part
from ohhell_explorer.engine.records.games import read_rules
from ohhell_explorer.engine.records.names import names_in, titles_of, with_names, with_titles
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import sentences, tr

from .accounts import OwnScores
from .cells import MAX_CELL, Count, Grid
from .points import read_points
from .stored import from_version_2, remarks, with_remarks
from .tally import Scheme, T, Tally

if TYPE_CHECKING:
    import pandas as pd

HEADINGS = ("Hand", "Cards", "Dealer", "Player", "Bid", "Tricks", "Score", "Total", "Rules")
# Only a sheet that needs them has these: penalties and bonuses, and then the table's own cells.
MORE = ("Adjustment", "Score as written", "Total as written", "Last row as written")
# `Score` and `Total` are computed. Format version 2 had "Added as written".
ROLES = dict.fromkeys(("Score", "Total", "Rules", MORE[3]), "ignore")
ROLES |= {MORE[1]: "score", MORE[2]: "total", "Added as written": "total"}
KIND = "sheet-rules"

_FORMULA = re.compile(r"'*[=+@-]")
_CODE = re.compile(r"OH\d+-")


class Exported(NamedTuple):
    """What an export says besides its hands."""

    rules: Rules
    live: bool
    own: OwnScores | None
    finals: dict[str, float | None]  # by name, as the rows may have been sorted since
    record: Record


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
    more = len(MORE) if sheet.own else any(entry.extra for row in rows for entry in row.entries)
    lines: list[list[Count | float]] = [[*HEADINGS, *MORE[:more]]]
    for row in rows:
        for seat, (name, entry) in enumerate(zip(sheet.players, row.entries, strict=True)):
            score, total = points[row.number][seat] if row.number in points else (None, None)
            dealer = "yes" if name == row.dealer else None
            facts = row.number, row.cards, dealer, name, entry.bid, entry.tricks
            final = sheet.own.last_row[seat] if sheet.own and row is rows[-1] else None
            own = (entry.extra or None, entry.score, entry.total, final)[:more]
            lines.append([*facts, score, total, None, *own])
    lines[1][len(HEADINGS) - 1] = _code(sheet)
    return lines


def _code(sheet: Tally) -> str:
    own, unscored = sheet.own and replace(sheet.own, last_row=()), sheet.unscored
    body = {"rules": sheet.rules, "live": sheet.live, "own": own}
    record = new_record(
        KIND, **write(body), unscored=unscored and unscored.number, **remarks(sheet)
    )
    record = with_names(record, titles_of(sheet.rules))
    if len(code := to_code(record)) > MAX_CELL or len(json.dumps(record)) > MAX_BYTES:
        raise OhHellError(
            tr(
                "This sheet’s scoring and uncounted numbers are too long for an export, where they "
                "have to fit one cell of {most} characters.",
                most=MAX_CELL,
            )
        )
    return code


def exported(grid: Grid) -> Exported | None:
    """None if this is not one of our exports."""
    if not grid.rows or HEADINGS[-1] not in grid.rows[0]:
        return None
    lines = [dict(zip(grid.rows[0], row, strict=True)) for row in grid.rows[1:]]
    code = next(filter(_CODE.match, (line[HEADINGS[-1]] for line in lines)), None)
    if code is None:
        return None
    try:
        record: Record = {"notes": [], "strays": [], "players": []} | from_code(code)
        if kind_of(record) != KIND:
            raise OhHellError(tr("It is a code for something else."))
        rules = with_titles(read_rules(part(record, "rules", dict)), names_in(record))
        names = list(map(str, part(record, "players", list)))  # only in version 2, for its last row
        own = read(OwnScores | None, record.get("own"), "own")
        finals = dict(zip(names, own.last_row if own else (), strict=False))
        for line in (line for line in lines if line.get(MORE[-1])):
            finals[line.get("Player", "")] = read_points(line[MORE[-1]])[0]
        return Exported(rules, part(record, "live", bool), own, finals, record)
    except OhHellError as error:
        cause = sentences(tr("The code in the Rules column cannot be read."), str(error))
        raise type(error)(sentences(cause, tr("Or remove the column."))) from None


def restored(sheet: T, ours: Exported) -> T:
    """An export's hands, with all that it kept beside them, and the hand in play held back."""
    if lost := [name for name, final in ours.finals.items() if final and name not in sheet.players]:
        raise OhHellError(
            tr(
                "This export holds a total for {name}, who is not on the sheet. "
                "Put the name back, or remove the Rules column.",
                name=quoted(lost[0]),
            )
        )
    own = ours.own and replace(ours.own, last_row=tuple(map(ours.finals.get, sheet.players)))
    sheet = with_remarks(replace(sheet, own=own), ours.record)
    # The game may since have gone on in a spreadsheet.
    if sheet.written and (last := sheet.written[-1]).number == ours.record.get("unscored"):
        rows = tuple(row.without_tricks() if row is last else row for row in sheet.rows)
        sheet = replace(sheet, rows=rows, unscored=last)
    return from_version_2(sheet) if ours.record["players"] else sheet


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
