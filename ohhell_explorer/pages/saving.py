"""What the browser keeps for a page, since a reload starts a new Python."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from ohhell_explorer.engine.records import Record, new_record, read_json, upgraded

Readers = Mapping[str, Callable[[Record], Any]]

NO_STORAGE = "This browser is not keeping your place, so a reload will start afresh."
UNREADABLE = "What this browser had saved could not be read, so it starts afresh."


class Saving:
    """`readers` has, for each key that the page uses, what makes a value of its record."""

    def __init__(self, readers: Readers) -> None:
        self.readers = readers
        self.stored: dict[str, Any] = {}
        self.trouble: str | None = None
        self._unsent: dict[str, str] = {}

    def arrive(self, texts: Mapping[str, str | None] | None) -> None:
        """`texts` is None if the browser keeps nothing."""
        self.trouble = NO_STORAGE if texts is None else None
        for key, text in (texts or {}).items():
            if text is not None:
                self.read(key, text)

    def read(self, key: str, text: str) -> None:
        try:
            self.stored[key] = self.readers[key](upgraded(read_json(text)))
        except (ValueError, LookupError, TypeError, AttributeError):
            self.trouble = UNREADABLE

    def store(self, key: str, value: Any, body: Record) -> None:
        self.stored[key] = value
        self._unsent[key] = json.dumps(new_record(key, **body))

    def take(self) -> dict[str, str]:
        """What the browser has yet to be given."""
        unsent, self._unsent = self._unsent, {}
        return unsent
