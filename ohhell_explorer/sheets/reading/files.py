"""From a path, bytes or an open file to a grid of cells for each tab."""

import contextlib
import os
from pathlib import Path
from typing import IO

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.sheets.cells import MAX_BYTES, Grid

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


def _unpacked(grid: Grid) -> Grid:
    """A CSV file opened with the wrong separator has each whole row in the first column."""
    if grid.rows and len(grid.rows[0]) == 1:
        with contextlib.suppress(OhHellError):
            return split_cells("\n".join(row[0] for row in grid.rows))
    return grid
