"""From bytes to text, and from text to a grid of cells."""

import codecs
import csv
import io
import re
from itertools import islice

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.sheets.cells import MAX_ROWS, Grid, check_size, read_number, tidy

from .headings import role_of

SEPARATORS = "\t;,|"
SAMPLE_ROWS = 60

# UTF-32's marks come first, because one of them starts with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets save when they do not save Unicode.
_LEGACY = [f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949, 950)] + ["gb18030"]
_WESTERN_WORD = re.compile(r"(?=.*[A-Za-z])[A-Za-zÀ-ÖØ-öø-ÿŠšŽžŒœ’]+|[–—’“”…€£°·×\xa0]")
_GUARDED = re.compile(r"^'(?='*[=+@-])")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*["{\[])')
_NOT_TEXT = "This file is not a score sheet that can be read. Save it as CSV or xlsx."


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and a note if its encoding had to be guessed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text, note = data.decode(encoding or "utf-8"), None
    except UnicodeError:
        if encoding:
            raise OhHellError(_NOT_TEXT) from None
        data = data.removeprefix(codecs.BOM_UTF8)
        encoding = _guess_encoding(data)
        text = data.decode(encoding, errors="replace")
        note = (
            f"The file is not in UTF-8, so it was read as {encoding}. "
            "If a name looks wrong, save the file as “CSV UTF-8”."
        )
    if "\0" in text.rstrip("\0"):
        raise OhHellError(_NOT_TEXT)
    return text, note


def _guess_encoding(data: bytes) -> str:
    # Digits and separators say nothing about an encoding, and would drown the few names that do.
    words = [word for word in re.split(rb"[\x00-\x3f]+", data[:100_000]) if not word.isascii()]
    words = list(dict.fromkeys(words))[:200]
    for encoding in ("cp1252", "mac_roman"):
        spelled = [word.decode(encoding, errors="replace").strip("\xa0") or "–" for word in words]
        if all(_looks_western(word) for word in spelled):
            return encoding

    from charset_normalizer import from_bytes

    guesses = list(from_bytes(b" ".join(words * 3), cp_isolation=_LEGACY))
    # Names are made of letters, which tells "Paweł" from "Pawe³".
    lettered = [guess for guess in guesses if all(c.isalpha() or c.isascii() for c in str(guess))]
    return next((guess.encoding for guess in lettered + guesses), "cp1252")


def _looks_western(word: str) -> bool:
    parts = re.split(r"[_\xa0|]", word)
    return all(
        part.isascii()
        or (
            _WESTERN_WORD.fullmatch(part) is not None
            and (part.isupper() or part[1:] == part[1:].lower() or "’" in part)
            and 2 * sum(not letter.isascii() for letter in part) <= len(part) + 1
        )
        for part in parts
    )


def split_cells(text: str) -> Grid:
    """Cut the text at whichever separator yields the most numbers and headings."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    if _JSON.match(text):
        raise OhHellError(
            "This is JSON, which is not read. Save or export the sheet as CSV, TSV or xlsx, with "
            "each player’s bids and tricks."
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
                f"A quotation mark in row {number} is never closed, so the rows after it "
                "run together. Remove it."
            )
        numbered.append((number, [_GUARDED.sub("", tidy(cell)) for cell in row]))
    return Grid.of(numbered)


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return list(islice(((n, row) for n, row in enumerate(reader, 1) if any(row)), MAX_ROWS * 2))
    except csv.Error:
        raise OhHellError(
            f"Row {reader.line_num} has a cell that is far too long. Look for a quotation mark "
            "that is never closed."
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
                "The columns are set apart by spaces, and the rows are not all the same length. "
                "Put commas or tabs between the columns."
            )
    return Grid.of([(number, [tidy(line)]) for number, line in numbered])
