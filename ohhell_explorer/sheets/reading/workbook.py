"""From an xlsx file to a grid of cells for each tab."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr
from ohhell_explorer.sheets.cells import MAX_TABLE_CELLS, MAX_UNPACKED, Grid, check_size, tidy

MAX_TABS = 520  # a season of 500 games, and a few tabs that are not games
# Formatting alone can stretch a tab to a million rows, and each has to be stepped over.
MAX_EMPTY_CELLS = 3_000_000

Cells = dict[tuple[int, int], str]


def read_tabs(data: bytes) -> dict[str, Grid]:
    """The visible tabs, by name."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            written = dict(_tabs(data, results=False))
            # A formula that was never calculated has no result, and must not pass for a blank.
            formulas = any(cell[:1] == "=" for tab in written.values() for cell in tab.values())
            results = dict(_tabs(data, results=True)) if formulas else written
    except OhHellError:
        raise
    except Exception:  # openpyxl passes on whatever its zip, XML and cell parsers raise
        raise OhHellError(
            tr("This xlsx file is damaged or cut off. Save it again, or save it as CSV.")
        ) from None
    return {name: _grid(written[name] | cells) for name, cells in results.items()}


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    # zipfile unpacks no more than a member declares, so the declared sizes can be trusted.
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise OhHellError(
            tr(
                "This file is too large when unpacked: the limit is {limit} MB.",
                limit=MAX_UNPACKED // 10**6,
            )
        )
    if not any(member.filename.startswith("xl/") for member in members):
        raise OhHellError(tr("This file is not an xlsx workbook. Save it as CSV or xlsx."))


def _tabs(data: bytes, results: bool) -> Iterator[tuple[str, Cells]]:
    import openpyxl  # which parses with defusedxml when that is installed

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=results, keep_links=False
    )
    try:
        if len(book.worksheets) > MAX_TABS:
            raise OhHellError(
                tr("The workbook is too large: the limit is {limit} tabs.", limit=MAX_TABS)
            )
        tabs: list[Any] = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        stepped = 0
        for tab in tabs:
            tab.reset_dimensions()  # some programs write a size that hides most of the cells
            cells: Cells = {}
            rows = 0
            for number, row in enumerate(tab.iter_rows(), 1):
                stepped += len(row) + 1
                found = {
                    (number, i): "" if cell.value is None else _text(cell.value)
                    for i, cell in enumerate(row)
                    if cell.value is not None or cell.data_type == "str"  # a result of empty text
                }
                cells.update(found)
                rows += bool(found)
                check_size(rows, 0)
                if stepped > MAX_EMPTY_CELLS or len(cells) > MAX_TABLE_CELLS:
                    raise OhHellError(
                        tr(
                            "The workbook is too large: the limit is {limit} cells a tab. Copy "
                            "the game to a new one.",
                            limit=MAX_TABLE_CELLS,
                        )
                    )
            yield tab.title, cells
    finally:
        book.close()


def _text(value: object) -> str:
    if hasattr(value, "ref"):  # a formula that fills several cells
        return "="
    return tidy(f"{value:.12g}" if isinstance(value, float) else str(value))


def _grid(cells: Cells) -> Grid:
    numbers = sorted({number for (number, _), text in cells.items() if text})
    width = max((column + 1 for (_, column), text in cells.items() if text), default=0)
    check_size(len(numbers), width)
    return Grid.of([(n, [cells.get((n, i), "") for i in range(width)]) for n in numbers])
