"""What the browser keeps for a page, since a reload starts a new Python.

What someone made is never written over: a record that cannot be read is left or copied here, and
scripts/storage.js writes only over what the page has seen.
"""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any

from ohhell_explorer.drawing.controls import button, notice
from ohhell_explorer.drawing.html import Html, do, el, join
from ohhell_explorer.engine.errors import NewerRecord
from ohhell_explorer.engine.records import Record, new_record, read_json, upgraded
from ohhell_explorer.teaching.title import APP

Readers = Mapping[str, Callable[[Record], Any]]
Texts = Mapping[str, str | None]

_NO_ROOM = "This browser is not keeping your place: its storage is full or turned off."
_NEWER = (
    f"This browser has work from a newer {APP}, which this one cannot read. "
    "That is kept untouched, so what you do here is not saved."
)
_DAMAGED = (
    "What this browser had saved is damaged and could not be read, so it starts afresh. "
    "The damaged copy is kept. "
)


class Saving:
    """`readers` has, for each key that the page uses, what makes a value of its record."""

    def __init__(self, readers: Readers) -> None:
        self.readers = readers
        self.stored: dict[str, Any] = {}
        self.damaged: dict[str, str] = {}
        self.has_room = True
        self._newer: set[str] = set()
        self._texts: dict[str, str] = {}  # as last read or written
        self._unsent: dict[str, str] = {}

    def read(self, texts: Texts) -> list[str]:
        """Take in what the browser has now, and list the keys that have a new value."""
        fresh = []
        for key, text in texts.items():
            if text is None:
                self._newer.discard(key)
            elif text != self._texts.get(key) and self._read(key, text):
                fresh.append(key)
        return fresh

    def _read(self, key: str, text: str) -> bool:
        self._texts[key] = text
        self._newer.discard(key)
        try:
            self.stored[key] = self.readers[key](upgraded(read_json(text)))
            return True
        except NewerRecord:
            self._newer.add(key)
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            self.damaged[key] = text
            checksum = zlib.crc32(text.encode(errors="replace"))
            self._unsent[f"damaged-{key}-{checksum:08x}"] = text
        return False

    def store(self, key: str, value: Any, body: Record) -> None:
        self.stored[key] = value
        if key not in self._newer:
            self._texts[key] = self._unsent[key] = json.dumps(new_record(key, **body))

    def take(self) -> dict[str, str]:
        """What the browser has yet to be given, in the order to write it."""
        unsent, self._unsent = self._unsent, {}
        return unsent

    @property
    def works(self) -> bool:
        return self.has_room and not self._newer

    def warnings(self) -> Html:
        download = button("Download it", do("download_damaged"), "quiet")
        return join(
            not self.has_room and notice(_NO_ROOM),
            bool(self._newer) and notice(_NEWER),
            bool(self.damaged) and el("p.notice", _DAMAGED, download),
        )
