"""From bytes to text, and from text to a grid of cells."""

import csv
import io
import re
from itertools import islice

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import tr
from ohhell_explorer.sheets.cells import (
    MAX_BYTES,
    MAX_TABLE_ROWS,
    Grid,
    check_size,
    read_number,
    tidy,
)

from .headings import role_of

SEPARATORS = "\t;,|"
SAMPLE_ROWS = 60

ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "mac-roman", "gb18030"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949, 950)),
)

_GUARDED = re.compile(r"^'(?='*[=+@-])")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*["{\[])')


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    import chardet

    encoding = (
        encoding
        or chardet.detect(
            data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise OhHellError(tr("This file is not text that can be read. Save it as CSV or xlsx."))
    try:
        return data.decode(encoding), encoding
    except (LookupError, TypeError):
        raise OhHellError(
            tr("{encoding} is not an encoding, such as “cp1252”.", encoding=quoted(encoding))
        ) from None
    except ValueError:
        raise OhHellError(
            tr("This file is not in {encoding}. Choose another.", encoding=quoted(encoding))
        ) from None


def is_unicode(encoding: str | None) -> bool:
    return encoding is None or encoding.lower().startswith(("utf", "ascii"))


def split_cells(text: str) -> Grid:
    """Cut the text at whichever separator yields the most numbers and headings."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    if _JSON.match(text):
        raise OhHellError(
            tr(
                "This is JSON, which is not read. Save or export the sheet as CSV, TSV or xlsx, "
                "with each player’s bids and tricks."
            )
        )
    lines = [line for line in text.split("\n") if line.strip(SEPARATORS + ' "')]
    if not lines:
        return Grid.of([])
    check_size(len(lines), 0)
    sample = "\n".join(line[:2000] for line in lines[:SAMPLE_ROWS])
    sense = {separator: _sense(sample, separator) for separator in SEPARATORS}
    separator = max(sense, key=lambda separator: sense[separator])
    if not sense[separator]:
        return _split_otherwise(text, lines)
    numbered: list[tuple[int, list[str]]] = []
    for number, row in _rows(text, separator):
        if not "".join(row).strip():
            continue
        while not row[-1]:
            row.pop()
        check_size(len(numbered) + 1, len(row))
        if any(_holds_rows(cell, separator) for cell in row):
            raise OhHellError(
                tr(
                    "A quotation mark in row {number} is never closed, so the rows after it run "
                    "together. Remove it.",
                    number=str(number),
                )
            )
        numbered.append((number, [_GUARDED.sub("", tidy(cell)) for cell in row]))
    return Grid.of(numbered)


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return list(
            islice(((n, row) for n, row in enumerate(reader, 1) if any(row)), MAX_TABLE_ROWS * 2)
        )
    except csv.Error:
        raise OhHellError(
            tr(
                "Row {number} has a cell that is far too long. Look for a quotation mark that is "
                "never closed.",
                number=str(reader.line_num),
            )
        ) from None


def _sense(sample: str, separator: str) -> int:
    cells = (tidy(cell) for _, row in _rows(sample, separator) if len(row) > 1 for cell in row)
    return sum(read_number(cell) is not None or role_of(cell) is not None for cell in cells if cell)


def _holds_rows(cell: str, separator: str) -> bool:
    return any(
        sum(read_number(tidy(part)) is not None for part in line.split(separator, 20)) > 1
        for line in cell.split("\n")[1:]
    )


def _split_otherwise(text: str, lines: list[str]) -> Grid:
    """Whole rows in quotation marks, or columns lined up with spaces."""
    if all(re.fullmatch(r'"[^"\s].*"', line.strip()) for line in lines):
        return split_cells("\n".join(line.strip()[1:-1].replace('""', "") for line in lines))
    numbered = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    for gap in (r"\s{2,}", r"\s+"):
        rows = [(number, re.split(gap, line, maxsplit=200)) for number, line in numbered]
        check_size(len(rows), max((len(row) for _, row in rows), default=0))
        # Spaces cannot show an empty cell, so only rows of one length can be trusted.
        widths = {len(row) for _, row in rows if sum(cell.isdigit() for cell in row) > 1}
        if len(widths) == 1:
            return Grid.of([(number, [tidy(cell) for cell in row]) for number, row in rows])
        if widths and gap == r"\s+":
            raise OhHellError(
                tr(
                    "The columns are set apart by spaces, and the rows are not all the same "
                    "length. Put commas or tabs between the columns."
                )
            )
    return Grid.of([(number, [tidy(line)]) for number, line in numbered])
