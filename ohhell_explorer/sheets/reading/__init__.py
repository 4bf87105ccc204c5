"""Reading a score sheet from a file or from pasted text."""

import contextlib
import dataclasses
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from pathlib import Path
from typing import IO, cast

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.words import listed, whose
from ohhell_explorer.sheets.adding_up import Written
from ohhell_explorer.sheets.cells import MAX_BYTES, Grid, check_size, read_number
from ohhell_explorer.sheets.export import ROLES, Exported, exported, restored
from ohhell_explorer.sheets.sheet import Sheet
from ohhell_explorer.sheets.strays import with_column_placed

from . import blanks
from .body import Body
from .columns import Column, Layout
from .gathering import gather
from .headings import DATE, MARKS, POINTS, WHEN, Role, words_in
from .layouts import find_layout
from .lines import read_body
from .refusals import check_layout
from .roles import called, check_choices
from .text import decode, is_unicode, split_cells
from .workbook import read_tabs

Choices = Mapping[str, str] | None  # a role, by a column's heading or letter
Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

MOST_SIGNS_TRIED = 50  # each adds the sheet up again
TOO_LARGE = f"This is too large for a score sheet: the limit is {MAX_BYTES // 10**6} MB."
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WHIST_22 = re.compile(r"whist\W*22(?![\d/.-]| [a-z]{3})|tarot africain", re.I)


class SeveralGamesError(OhHellError):
    """The file is a season, and one game was asked for."""


def read_sheet(
    source: Source,
    rules: Rules | str | None = None,
    *,
    columns: Choices = None,
    encoding: str | None = None,
) -> Sheet:
    """Read a CSV, TSV or xlsx score sheet from a path, bytes or an open file.

    A sheet that cannot be understood raises `OhHellError`. One with faulty hands is returned, with
    its `problems`. `rules` overrides whatever the sheet says or shows of its game and its scoring.
    `columns` says what a column holds, by its heading or letter, in the words of `Sheet.columns`.

    >>> cells = b"Hand,Cards,Ann bid,Ann won,Bob bid,Bob won\\n1,3,2,2,0,1"
    >>> oh.read_sheet(cells).totals("basic")
    {'Ann': 12, 'Bob': 1}
    """
    grids, encoding = read_grids(source, encoding)
    grid, notes = only_game(grids, columns)
    layout = layout_of(grid, columns)
    strangers = {n: r for n, r in check_choices(columns).items() if not called(layout, n)}
    if strangers and not _exported(grid, needed=False):
        name, known = quoted(next(iter(strangers))), listed(map(quoted, layout.names[:30]))
        raise OhHellError(f"There is no column {name}. The columns are {known}.")
    sheet = read_layout(layout, rules, encoding, notes)
    for name, role in strangers.items():  # an export keeps such a column in its code
        sheet = with_column_placed(sheet, name, role)
    return sheet


def read_pasted(text: str, rules: Rules | str | None = None) -> Sheet:
    """Read cells that were copied from a spreadsheet, or typed with commas between them."""
    return read_sheet(io.StringIO(text), rules)


def read_grids(source: Source, encoding: str | None = None) -> tuple[dict[str, Grid], str | None]:
    """Each tab that has cells, by name, and the encoding if the file is text. Text has one tab."""
    content = _content(source)
    if len(content) > MAX_BYTES:
        raise OhHellError(TOO_LARGE)
    if isinstance(content, str):
        grids, encoding = {"": split_cells(content)}, None
    elif content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        grids, encoding = {n: _unpacked(grid) for n, grid in read_tabs(content).items()}, None
    elif kinds := [kind for start, kind in _OTHER_FILES.items() if content.startswith(start)]:
        raise OhHellError(f"This file is {kinds[0]}. Save the sheet as CSV or xlsx.")
    else:
        text, encoding = decode(content, encoding)
        grids = {"": split_cells(text)}
    if not any(grid.rows for grid in grids.values()):
        raise OhHellError("This sheet is empty.")
    return {name: grid for name, grid in grids.items() if grid.rows}, encoding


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


def only_game(tabs: dict[str, Grid], columns: Choices) -> tuple[Grid, list[str]]:
    """The one tab that has a game, or else the longest, and a note if there are others."""
    games: dict[str, Sheet] = {}
    for name, grid in tabs.items() if len(tabs) > 1 else ():
        with contextlib.suppress(OhHellError):
            games[name] = read_layout(layout_of(grid, columns))
    names = [name for name, game in games.items() if game.played] or list(games)
    if len(names) > 1:
        raise SeveralGamesError(
            f"This workbook has a game on each of the tabs {listed(map(quoted, names[:8]))}. "
            "Read it as a season, or save the one that you want as a file of its own."
        )
    name = max(names or tabs, key=lambda name: len(tabs[name].rows))
    check_size(len(tabs[name].rows), len(tabs[name].rows[0]), one_game=True)
    note = f"Of the workbook’s {len(tabs)} tabs, only {quoted(name)} was read."
    return tabs[name], [note] * (len(tabs) > 1)


def _unpacked(grid: Grid) -> Grid:
    """A CSV file opened with the wrong separator has each whole row in the first column."""
    if not grid.rows or len(grid.rows[0]) > 1:
        return grid
    try:
        return split_cells("\n".join(row[0] for row in grid.rows))
    except OhHellError:
        return grid


def layout_of(grid: Grid, columns: Choices = None) -> Layout:
    """Its headings and each column's role. A choice for a column that it lacks is passed over."""
    ours = ROLES if _exported(grid, needed=False) else None
    return find_layout(grid, check_choices(ours) | check_choices(columns))


def game_column(layout: Layout) -> Column | None:
    """What tells one game from the next in a long table: its number, or else its date."""

    def rank(column: Column) -> int:
        words, cells = words_in(column.label), set(layout.under(column)) - {"", column.label}
        is_dated = words & WHEN or 2 * sum(map(bool, map(DATE.fullmatch, cells))) > len(cells)
        return 2 * ("game" in words) + bool(is_dated) if len(cells) > 1 else 0

    free = [column for column in layout.having(None, Role.IGNORE) if not column.owner]
    return max(filter(rank, free), key=rank, default=None)


def read_layout(
    layout: Layout,
    rules: Rules | str | None = None,
    encoding: str | None = None,
    notes: Sequence[str] = (),
) -> Sheet:
    ours = _exported(layout.grid, needed=rules is None)
    check_layout(layout)
    body = read_body(layout)
    players, rows, written, strays = gather(body, bool(ours))
    chosen = (c.source == "choice" for c in layout.having(*POINTS))
    written = written._replace(as_headed=any(chosen))
    sheet = Sheet(players=players, rows=rows, rules=check_rules(rules), strays=strays)
    if ours:
        sheet = restored(sheet, written, ours)
    sheet = _with_blanks_read(sheet, layout, body, written, is_ours=bool(ours))
    notes = (*sheet.reading_notes, *notes, *body.notes)
    sheet = dataclasses.replace(sheet, reading_notes=notes, encoding=encoding)
    if rules is not None:
        scored = sheet if ours else _with_points(sheet, layout, written)
        own = scored.own and dataclasses.replace(scored.own, count=False)
        sheet = _under(dataclasses.replace(scored, own=own), sheet.rules)
    elif ours:
        sheet = _under(dataclasses.replace(sheet, live=ours.live), ours.rules)
    else:
        sheet = _with_own_rules(sheet, layout, written)
    roles = _roles(layout, sheet, written)
    notes = (*_how_read(layout, roles, encoding), *sheet.reading_notes)
    return dataclasses.replace(sheet, columns=roles, reading_notes=notes)


def _with_points(sheet: Sheet, layout: Layout, written: Written) -> Sheet:
    """A number that was read as a bonus is a penalty if the sheet's own sums take it off."""
    sheet = sheet.with_points(written)
    if not sheet.own or any(column.source == "choice" for column in layout.having(Role.BONUS)):
        return sheet
    bonuses = [(r.number, s) for r in sheet.written for s, e in enumerate(r.entries) if e.extra > 0]
    for hand, seat in bonuses[:MOST_SIGNS_TRIED]:
        row, was, cell = sheet.row(hand), sheet.accounts[seat], (hand, "total")
        extra = row.entries[seat].extra
        rows = tuple(r.with_cells("extra", {seat: -extra}) if r is row else r for r in sheet.rows)
        note = (
            f"The sheet’s own sums take off {whose(sheet.players[seat])} {extra} in hand {hand}, "
            "so it was read as a penalty."
        )
        turned = dataclasses.replace(sheet, rows=rows, reading_notes=(*sheet.reading_notes, note))
        now = turned.accounts[seat]
        # With no score or formula to check a total by, it only shows which of the two it is nearer.
        gaps = [each.counted.get(cell, 0) - each.written.get(cell, 0) for each in (was, now)]
        is_nearer = hand not in was.expected and gaps == [extra, 0]
        before, after = (sum(abs(d.off) for d in each.differences.values()) for each in (was, now))
        sheet = turned if is_nearer or after < before else sheet
    return sheet


def _roles(layout: Layout, sheet: Sheet, written: Written) -> dict[str, str]:
    """Scoring the sheet may have shown that its "Score" is a running total, or the reverse."""
    entries = [entry for row in sheet.rows for entry in row.entries]
    kept = {Role.SCORE: [e.score for e in entries], Role.TOTAL: [e.total for e in entries]}
    given = {Role.SCORE: written.scores, Role.TOTAL: written.totals}
    became: dict[Role | None, Role] = {None: Role.IGNORE}
    for role, other in permutations(kept):
        if any(map(any, given[role])) and not any(kept[role]):
            became[role] = Role.IGNORE if any(map(any, given[other])) else other
    extras = [entry.extra for entry in entries if entry.extra]
    bonuses = (read_number(cell) for c in layout.having(Role.BONUS) for cell in layout.under(c))
    if extras and max(extras) < 0 and any(n and -n in extras and n > 0 for n in bonuses):
        became[Role.BONUS] = Role.PENALTY
    roles = (became.get(column.role, column.role) for column in layout.columns)
    return dict(zip(layout.names, map(str, roles), strict=True))


def _how_read(layout: Layout, roles: Mapping[str, str], encoding: str | None) -> Iterator[str]:
    if not is_unicode(encoding):
        yield (
            f"The file is not in UTF-8, so it was read as {encoding}. "
            "If a name looks wrong, choose another encoding."
        )
    found = (
        f"{quoted(column.label or layout.letter(column))} as {role}"
        for column, role in zip(layout.columns, map(roles.get, layout.names), strict=True)
        if column.source == "numbers" and role != Role.IGNORE
    )
    if named := dict.fromkeys(found):
        yield f"The numbers decided how to read these columns: {listed(named)}."


def _with_blanks_read(
    sheet: Sheet, layout: Layout, body: Body, written: Written, is_ours: bool
) -> Sheet:
    players, rows = sheet.players, cast(blanks.Rows, sheet.rows)
    if layout.outcome in MARKS:
        rows = blanks.with_marks(rows, layout.outcome, body.notes)
    elif layout.outcome is not Role.TRICKS:
        rows = blanks.with_scores_alone(rows, written)
    rows = blanks.with_zeros(rows, body.notes)
    if not is_ours:
        # A file that stops inside its last hand looks as though the last players had left.
        pairs = zip(rows[-2:][0].entries, rows[-1].entries, strict=True)
        gone = [now.bid is None for was, now in pairs if was.bid is not None]
        cut_off = not layout.owners and gone[-1:] == [True] and body.lines[-1].entry.bid is not None
        rows = blanks.with_absences(players, rows, cut_off)
        has_points = any(n is not None for line in (*written.scores, *written.totals) for n in line)
        rows = blanks.without_scoring_bonuses(rows, has_points, body.notes)
    return dataclasses.replace(sheet, rows=tuple(rows))


def _exported(grid: Grid, needed: bool) -> Exported | None:
    """A damaged code stops nothing when the rules are given."""
    with contextlib.nullcontext() if needed else contextlib.suppress(OhHellError):
        return exported(grid)
    return None


def _under(sheet: Sheet, rules: Rules) -> Sheet:
    """These were its rules all along, so they change nothing that is written."""
    return dataclasses.replace(sheet, rules=rules).with_rules(rules)


def _with_own_rules(sheet: Sheet, layout: Layout, written: Written) -> Sheet:
    """Take the game from the sheet's title, and the scoring and lives from its own scores."""
    title = (cell for row in layout.grid.rows[: layout.headings.stop] for cell in row)
    if any(map(_WHIST_22.search, title)):
        sheet = _under(sheet, Rules.preset("whist-22"))
    sheet = _with_points(sheet, layout, written)
    if sheet.rules.lives is None:
        return sheet
    note = f"This was read as a game of Whist 22, so everyone starts on {sheet.rules.lives}."
    return dataclasses.replace(sheet, reading_notes=(*sheet.reading_notes, note))
