"""The file that was last opened, and what has been said about its columns."""

from __future__ import annotations

import base64
import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.codec import NOT_STORED, read_fields, write_fields
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.sheets.reading import layout_of, only_game, read_layout
from ohhell_explorer.sheets.reading.columns import Layout
from ohhell_explorer.sheets.reading.files import read_grids
from ohhell_explorer.sheets.reading.headings import EXTRAS, Role
from ohhell_explorer.sheets.reading.roles import called, check_choices
from ohhell_explorer.sheets.reading.text import is_unicode
from ohhell_explorer.sheets.reading_notes import ReadingNote
from ohhell_explorer.sheets.sheet import Sheet

MOST_STORED = 40_000  # bytes; a larger file has to be opened again after a reload
MOST_REMEMBERED = 100


@dataclass(frozen=True)
class OpenedFile(Model):
    content: bytes = field(default=b"", metadata=NOT_STORED)  # stored as base 64
    game: int | None = None  # the number of the game that it became; None while it is refused
    by_letter: Mapping[str, str] = field(default_factory=dict)  # roles for this file alone
    # These two are kept for the next file.
    by_heading: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None  # for files that are not Unicode

    def next(self, content: bytes = b"") -> OpenedFile:
        return OpenedFile(content, by_heading=self.by_heading, encoding=self.encoding)

    def unless_refused(self) -> OpenedFile:
        return self.next() if self.game is None else self

    @cached_property
    def _found(self) -> tuple[Layout, str | None, list[ReadingNote]]:
        grids, encoding = read_grids(self.content)
        if self.encoding and not is_unicode(encoding):
            with contextlib.suppress(OhHellError):  # it was chosen for another file
                grids, encoding = read_grids(self.content, self.encoding)
        choices = {**self.by_heading, **self.by_letter}
        grid, notes = only_game(grids, choices)
        return layout_of(grid, choices), encoding, notes

    @property
    def layout(self) -> Layout:
        """Raises `OhHellError` if the file has no table to show."""
        return self._found[0]

    @property
    def read_as(self) -> str | None:
        return self._found[1]

    @property
    def result(self) -> Sheet | OhHellError:
        """A refusal is worded anew each time, in the language then in use."""
        return self._cached if isinstance(self._cached, Sheet) else self._read()

    @cached_property
    def _cached(self) -> Sheet | OhHellError:
        return self._read()

    def _read(self) -> Sheet | OhHellError:
        layout, encoding, notes = self._found
        try:
            return read_layout(layout, None, encoding, notes)
        except OhHellError as refusal:
            return refusal

    def with_role(self, at: int, role: str) -> OpenedFile:
        """The same column of every player changes with it."""
        layout = self.layout
        column = layout.columns[whole_number(at, "column", 0, len(layout.columns) - 1)]
        name = layout.shared_name(column)
        choice = check_choices({name: role})
        # Most roles are one column's, so another that was given this role gives it up.
        is_single = choice[name] not in (Role.IGNORE, *EXTRAS) and not (
            column.owner and name != column.label
        )
        by_letter, by_heading = (
            {
                n: r
                for n, r in each.items()
                if n != name and not (is_single and r == choice[name] and called(layout, n))
            }
            for each in (self.by_letter, self.by_heading)
        )
        (by_heading if name == column.label else by_letter)[name] = str(choice[name])
        latest = dict(list(by_heading.items())[-MOST_REMEMBERED:])
        return self.replace(by_letter=by_letter, by_heading=latest)

    def with_encoding(self, encoding: str) -> OpenedFile:
        read_grids(self.content, encoding)  # which refuses one that does not fit
        return self.replace(encoding=encoding)

    def without_choices(self) -> OpenedFile:
        """Those that were made for other files' columns stay."""
        others = {name: r for name, r in self.by_heading.items() if not called(self.layout, name)}
        return self.replace(by_letter={}, by_heading=others)

    def to_record(self) -> Record:
        content = self.content if len(self.content) <= MOST_STORED else b""
        return write_fields(self) | {"content": base64.b64encode(content).decode()}

    @staticmethod
    def from_record(record: Record) -> OpenedFile:
        content = base64.b64decode(part(record, "content", str))
        opened = OpenedFile(content, **read_fields(OpenedFile, record))
        for choices in (opened.by_letter, opened.by_heading):
            check_choices(choices)
        try:
            _ = opened.layout
        except OhHellError:  # it was too large to store, and the game itself is kept elsewhere
            return opened.next()
        return opened
