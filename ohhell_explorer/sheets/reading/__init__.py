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
from ohhell_explorer.sheets.cells import MAX_BYTES, Grid, read_number, same_name
from ohhell_explorer.sheets.export import Exported, exported
from ohhell_explorer.sheets.sheet import Sheet

from .columns import Layout
from .gathering import gather
from .headings import Role, named_roles, role_of
from .layouts import MAX_TITLE_ROWS, find_layout
from .lines import read_body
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
    layout = find_layout(grid) or find_layout(grid.turned())
    if layout is None:
        raise OhHellError(_what_is_missing(grid))
    body = read_body(layout)
    ours = _exported(grid, needed=rules is None)
    players, rows, worked_out = gather(body.lines, ours.unscored if ours else None)
    sheet = Sheet(
        players=players,
        rows=rows,
        rules=check_rules(None),
        own_totals=tuple(body.totals.get(same_name(name)) for name in players),
        reading_notes=(*notes, *body.notes, *worked_out),
    )
    if ours:
        # An export's points were computed, so they hold no slip of anyone's.
        sheet = _with_unscored(sheet.without_points(), ours.unscored)
    if rules is not None:
        return _under(sheet, check_rules(rules))
    if ours:
        return _under(dataclasses.replace(sheet, live=ours.live), ours.rules)
    return _with_own_rules(sheet, layout)


def _exported(grid: Grid, needed: bool) -> Exported | None:
    """A damaged code stops nothing when the rules are given."""
    with contextlib.nullcontext() if needed else contextlib.suppress(OhHellError):
        return exported(grid)
    return None


def _with_unscored(sheet: Sheet, hand: int | None) -> Sheet:
    """Hold back that hand's tricks, unless the game has since gone on in a spreadsheet."""
    if not sheet.written or (last := sheet.written[-1]).number != hand:
        return sheet
    rows = tuple(row.without_tricks() if row is last else row for row in sheet.rows)
    return dataclasses.replace(sheet, rows=rows, unscored=last)


def _under(sheet: Sheet, rules: Rules) -> Sheet:
    """These were its rules all along, so its own scores answer to them."""
    return dataclasses.replace(sheet, rules=rules).with_rules(rules)


def _with_own_rules(sheet: Sheet, layout: Layout) -> Sheet:
    """Take the game from the sheet's title, and the scoring and lives from its own scores."""
    whist = Rules.preset("whist-22")
    title = (cell for row in layout.grid.rows[: layout.headings.stop] for cell in row)
    if any(map(_WHIST_22.search, title)):
        sheet = _under(sheet, whist)
    fits = sheet.own_scoring()
    if fits and fits[0].is_close:
        rules = whist.replace(lives=fits[0].start) if fits[0].start else sheet.rules
        sheet = _under(sheet, rules.replace(scoring=fits[0].scoring))
    if sheet.rules.lives is None:
        return sheet
    note = f"This was read as a game of Whist 22, so everyone starts on {sheet.rules.lives}."
    return dataclasses.replace(sheet, reading_notes=(*sheet.reading_notes, note))


def _what_is_missing(grid: Grid) -> str:
    if not grid.rows:
        return "This sheet is empty."
    top = [cell for row in grid.rows[:MAX_TITLE_ROWS] for cell in row[:100] if cell]
    roles = {role_of(cell) for cell in top} | {r for cell in top for _, r in named_roles(cell)}
    numbers = [number for cell in top if (number := read_number(cell)) is not None]
    has_points = roles & {Role.SCORE, Role.TOTAL} or any(not 0 <= n < 10 for n in numbers)
    how = (
        "Head the columns “Hand, Cards, Player, Bid, Tricks”, or give each player two, "
        "such as “Ann bid” and “Ann tricks”."
    )
    if Role.BID in roles and Role.TRICKS in roles:
        return f"This sheet has bids and tricks, but it is not clear whose they are. {how}"
    if Role.BID in roles or Role.TRICKS in roles:
        has, lacks = ("bids", "tricks taken") if Role.BID in roles else ("tricks", "bids")
        return (
            f"This sheet has {has} but no heading for the {lacks}, so it can’t be rescored. {how}"
        )
    if has_points and len(numbers) > 1:
        return (
            "This sheet seems to have scores alone, so it can’t be rescored: that takes what each "
            f"player bid and took in each hand. If those are on it, they need headings. {how}"
        )
    return f"No headings for the bids and the tricks were found. {how}"
