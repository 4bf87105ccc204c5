"""Reading a score sheet from a file or from pasted text."""

import contextlib
import dataclasses
import os
import re
from pathlib import Path
from typing import IO

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.adding_up import Written
from ohhell_explorer.sheets.cells import MAX_BYTES, Grid
from ohhell_explorer.sheets.export import Exported, exported, without_sums
from ohhell_explorer.sheets.sheet import Sheet

from . import blanks
from .body import Body
from .columns import Layout
from .gathering import gather
from .headings import MADE, Role, words_in
from .layouts import find_layout
from .lines import read_body
from .refusals import what_is_missing
from .text import decode, split_cells
from .workbook import read_tabs

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

TOO_LARGE = f"This is too large for a score sheet: the limit is {MAX_BYTES // 10**6} MB."
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WHIST_22 = re.compile(r"whist\W*22(?![\d/.-]| [a-z]{3})|tarot africain", re.I)


def read_sheet(source: Source, rules: Rules | str | None = None) -> Sheet:
    """Read a CSV, TSV or xlsx score sheet from a path, bytes or an open file.

    A sheet that cannot be understood raises `OhHellError`. One with faulty hands is returned, with
    its `problems`. `rules` overrides whatever the sheet says or shows of its game and its scoring.

    >>> cells = b"Hand,Cards,Ann bid,Ann won,Bob bid,Bob won\\n1,3,2,2,0,1"
    >>> oh.read_sheet(cells).totals("basic")
    {'Ann': 12, 'Bob': 1}
    """
    content = _content(source)
    if isinstance(content, str):
        return read_pasted(content, rules)
    if len(content) > MAX_BYTES:
        raise OhHellError(TOO_LARGE)
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise OhHellError(f"This file is {kind}. Save the sheet as CSV or xlsx.")
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_workbook(content, rules)
    text, note = decode(content)
    return _read_grid(split_cells(text), rules, [note] if note else [])


def read_pasted(text: str, rules: Rules | str | None = None) -> Sheet:
    """Read cells that were copied from a spreadsheet, or typed with commas between them."""
    if len(text) > MAX_BYTES:
        raise OhHellError(TOO_LARGE)
    return _read_grid(split_cells(text), rules, [])


def _content(source: Source) -> bytes | str:
    """No more is read than it takes to know that the source is too large."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source[: MAX_BYTES + 1])
    if isinstance(source, str) and "\n" in source:
        raise OhHellError("This is text, not a file’s name. To read it, wrap it in io.StringIO.")
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise OhHellError(
            f"A sheet is read from a path, bytes or an open file, not from {quoted(source)}."
        )
    try:
        if not isinstance(source, str | os.PathLike):
            return source.read(MAX_BYTES + 1)
        with Path(source).expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except UnicodeError:
        raise OhHellError("The file cannot be read as text. Open it in binary mode.") from None
    except (OSError, ValueError, RuntimeError) as error:
        name = quoted(Path(source).name) if isinstance(source, str | os.PathLike) else "The file"
        raise OhHellError(
            f"{name} cannot be read: {getattr(error, 'strerror', None) or error}."
        ) from None


def _read_workbook(data: bytes, rules: Rules | str | None) -> Sheet:
    tabs = {name: _unpacked(grid) for name, grid in read_tabs(data).items() if grid.rows}
    games: dict[str, Sheet] = {}
    refusals: dict[str, OhHellError] = {}
    for name, grid in tabs.items():
        try:
            games[name] = _read_grid(grid, rules, [])
        except OhHellError as error:
            refusals[name] = error
    games = {name: game for name, game in games.items() if game.played} or games
    if len(games) > 1:
        raise OhHellError(
            f"This workbook has a game on each of the tabs {listed(map(quoted, games))}. "
            "Save the one that you want as a file of its own, or copy and paste its cells."
        )
    if not games:
        if not tabs:
            raise OhHellError("This sheet is empty.")
        raise refusals[max(tabs, key=lambda name: len(tabs[name].rows))]
    [(name, sheet)] = games.items()
    if len(tabs) == 1:
        return sheet
    note = f"Of the workbook’s {len(tabs)} tabs, only {quoted(name)} was read."
    return dataclasses.replace(sheet, reading_notes=(*sheet.reading_notes, note))


def _unpacked(grid: Grid) -> Grid:
    """A CSV file opened with the wrong separator has each whole row in the first column."""
    if len(grid.rows[0]) > 1:
        return grid
    try:
        return split_cells("\n".join(row[0] for row in grid.rows))
    except OhHellError:
        return grid


def _read_grid(grid: Grid, rules: Rules | str | None, notes: list[str]) -> Sheet:
    ours = _exported(grid, needed=rules is None)
    grid = without_sums(grid) if ours else grid
    layout = find_layout(grid) or find_layout(grid.turned())
    if layout is None:
        raise OhHellError(what_is_missing(grid))
    body = read_body(layout)
    players, rows, written, strays = gather(body)
    sheet = Sheet(players=players, rows=rows, rules=check_rules(rules), strays=strays)
    if ours:
        sheet = _as_exported(sheet, written, ours)
    sheet = _with_blanks_read(sheet, layout, body, written, is_ours=bool(ours))
    sheet = dataclasses.replace(sheet, reading_notes=(*notes, *body.notes))
    if rules is not None:
        scored = sheet if ours else sheet.with_points(written)
        own = scored.own and dataclasses.replace(scored.own, count=False)
        return _under(dataclasses.replace(scored, own=own), sheet.rules)
    if ours:
        return _under(dataclasses.replace(sheet, live=ours.live), ours.rules)
    return _with_own_rules(sheet, layout, written)


def _with_blanks_read(
    sheet: Sheet, layout: Layout, body: Body, written: Written, is_ours: bool
) -> Sheet:
    players, group = sheet.players, next(iter(layout.groups.values()))
    outcome = group.get(Role.TRICKS, group.get(Role.MADE))
    if outcome is not None:
        heading = " ".join(layout.grid.rows[index][outcome] for index in layout.headings)
        rows = blanks.with_marks(players, sheet.rows, bool(words_in(heading) & MADE), body.notes)
    else:
        rows = blanks.with_scores_alone(sheet.rows, written)
    rows = blanks.with_zeros(rows, body.notes)
    if not is_ours:
        # A file that stops inside its last hand looks as though the last players had left.
        pairs = zip(rows[-2:][0].entries, rows[-1].entries, strict=True)
        gone = [now.bid is None for was, now in pairs if was.bid is not None]
        cut_off = (
            "" in layout.groups and gone[-1:] == [True] and body.lines[-1].entry.bid is not None
        )
        rows = blanks.with_absences(players, rows, cut_off)
        has_points = any(n is not None for line in (*written.scores, *written.totals) for n in line)
        rows = blanks.without_scoring_bonuses(rows, has_points, body.notes)
    return dataclasses.replace(sheet, rows=tuple(rows))


def _exported(grid: Grid, needed: bool) -> Exported | None:
    """A damaged code stops nothing when the rules are given."""
    with contextlib.nullcontext() if needed else contextlib.suppress(OhHellError):
        return exported(grid)
    return None


def _as_exported(sheet: Sheet, written: Written, ours: Exported) -> Sheet:
    """With its own points as they were kept, and the hand in play held back."""
    own = ours.own_for(sheet.players)
    hands = []
    for row, *points in zip(sheet.rows, written.scores, written.totals, strict=True):
        for seat, (score, step) in enumerate(zip(*points, strict=True)):
            row = row.with_entry(seat, row.entries[seat].replace(score=score, step=step))
        hands.append(row)
    sheet = dataclasses.replace(sheet, rows=tuple(hands), own=own)
    # The game may since have gone on in a spreadsheet.
    if not sheet.written or (last := sheet.written[-1]).number != ours.unscored:
        return sheet
    rows = tuple(row.without_tricks() if row is last else row for row in sheet.rows)
    return dataclasses.replace(sheet, rows=rows, unscored=last)


def _under(sheet: Sheet, rules: Rules) -> Sheet:
    """These were its rules all along, so they change nothing that is written."""
    return dataclasses.replace(sheet, rules=rules).with_rules(rules)


def _with_own_rules(sheet: Sheet, layout: Layout, written: Written) -> Sheet:
    """Take the game from the sheet's title, and the scoring and lives from its own scores."""
    title = (cell for row in layout.grid.rows[: layout.headings.stop] for cell in row)
    if any(map(_WHIST_22.search, title)):
        sheet = _under(sheet, Rules.preset("whist-22"))
    sheet = sheet.with_points(written)
    if sheet.rules.lives is None:
        return sheet
    note = f"This was read as a game of Whist 22, so everyone starts on {sheet.rules.lives}."
    return dataclasses.replace(sheet, reading_notes=(*sheet.reading_notes, note))
