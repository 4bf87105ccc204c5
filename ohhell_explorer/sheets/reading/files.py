"""From a path, bytes or an open file to a grid of cells for each tab."""

import contextlib
import os
from pathlib import Path
from typing import IO

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.sheets.cells import MAX_BYTES, Grid

from .text import decode, split_cells
from .workbook import read_tabs

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

_OLD_WORKBOOK = lazy(
    "This file is an old xls workbook, or one with a password. Save the sheet as CSV or xlsx."
)
_PICTURE = lazy("This file is a picture. Save the sheet as CSV or xlsx.")
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": _OLD_WORKBOOK,
    b"%PDF": lazy("This file is a PDF. Save the sheet as CSV or xlsx."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}


def read_grids(source: Source, encoding: str | None = None) -> tuple[dict[str, Grid], str | None]:
    """Each tab that has cells, by name, and the encoding if the file is text. Text has one tab."""
    content = _content(source)
    if len(content) > MAX_BYTES:
        raise OhHellError(
            tr(
                "This is too large for a score sheet: the limit is {limit} MB.",
                limit=MAX_BYTES // 10**6,
            )
        )
    if isinstance(content, str):
        grids, encoding = {"": split_cells(content)}, None
    elif content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        grids, encoding = {n: _unpacked(grid) for n, grid in read_tabs(content).items()}, None
    elif causes := [why for start, why in _OTHER_FILES.items() if content.startswith(start)]:
        raise OhHellError(str(causes[0]))
    else:
        text, encoding = decode(content, encoding)
        grids = {"": split_cells(text)}
    if not any(grid.rows for grid in grids.values()):
        raise OhHellError(tr("This sheet is empty."))
    return {name: grid for name, grid in grids.items() if grid.rows}, encoding


def _content(source: Source) -> bytes | str:
    """No more is read than it takes to know that the source is too large."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source[: MAX_BYTES + 1])
    if isinstance(source, str) and "\n" in source:
        raise OhHellError(
            tr("This is text, not a file’s name. To read it, wrap it in io.StringIO.")
        )
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise OhHellError(
            tr(
                "A sheet is read from a path, bytes or an open file, not from {source}.",
                source=quoted(source),
            )
        )
    try:
        if not isinstance(source, str | os.PathLike):
            return source.read(MAX_BYTES + 1)
        with Path(source).expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except UnicodeError:
        raise OhHellError(tr("The file cannot be read as text. Open it in binary mode.")) from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        if not isinstance(source, str | os.PathLike):
            raise OhHellError(tr("The file cannot be read: {cause}.", cause=cause)) from None
        name = quoted(Path(source).name)
        raise OhHellError(tr("{name} cannot be read: {cause}.", name=name, cause=cause)) from None


def _unpacked(grid: Grid) -> Grid:
    """A CSV file opened with the wrong separator has each whole row in the first column."""
    if grid.rows and len(grid.rows[0]) == 1:
        with contextlib.suppress(OhHellError):
            return split_cells("\n".join(row[0] for row in grid.rows))
    return grid
