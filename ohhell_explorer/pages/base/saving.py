"""What the browser keeps for a page, since a reload starts a new Python.

What someone made is never written over: a record that cannot be read is left or copied here, and
scripts/storage.js writes only over what the page has seen.
"""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any

from ohhell_explorer.drawing.controls import notice, offer
from ohhell_explorer.drawing.html import Html, do, join
from ohhell_explorer.engine.errors import NewerRecord
from ohhell_explorer.engine.records.envelope import Record, new_record, part, read_json, upgraded
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.teaching.title import APP

from .messages import Texts
from .storage_names import CLAIM_ANSWERED, PERSON, UNCLAIMED, is_personal, stored_name

Readers = Mapping[str, Callable[[Record], Any]]
# What a reader may raise, given a damaged record.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)

_NO_ROOM = lazy("This browser is not keeping your place: its storage is full or turned off.")
_NEWER = lazy(
    "This browser has work from a newer {app}, which this one cannot read. "
    "That is kept untouched, so what you do here is not saved.",
    app=APP,
)
_DAMAGED = lazy(
    "What this browser had saved is damaged and could not be read, so it starts afresh. "
    "The damaged copy is kept."
)


def as_text(key: str, body: Record) -> str:
    return json.dumps(new_record(key, **body))


def damaged_name(key: str, text: str) -> str:
    return f"damaged-{key}-{zlib.crc32(text.encode(errors='replace')):08x}"


class Saving:
    """`readers` has, for each key that the page uses, what makes a value of its record."""

    def __init__(self, readers: Readers) -> None:
        self.readers: dict[str, Callable[[Record], Any]] = {
            PERSON: lambda saved: part(saved, "id", str),
            CLAIM_ANSWERED: bool,
            **readers,
        }
        self.texts: dict[str, str] = {}  # as last read or written, by name, and so everyone's
        self.stored: dict[str, Any] = {}  # by key, for whoever is using the browser
        self.damaged: dict[str, str] = {}
        self.has_room = True
        self._newer: set[str] = set()
        self._unsent: dict[str, str | None] = {}

    @property
    def person(self) -> str:
        person: str = self.stored.get(PERSON, "")
        return person

    def read(self, texts: Texts) -> list[str]:
        """Take in what the browser has now, and list the keys that have a new value."""
        news = {name for name, text in texts.items() if text != self.texts.get(name)}
        self.texts = {name: text for name, text in {**self.texts, **texts}.items() if text}
        before, fresh = self.person, []
        for key in self.readers:  # the person comes first, and decides the other names
            if self.person != before and is_personal(key):
                self.stored.pop(key, None)
                self._read(key)
                fresh.append(key)
            elif stored_name(key, self.person) in news and self._read(key):
                fresh.append(key)
        return fresh

    def _read(self, key: str) -> bool:
        self._newer.discard(key)
        if not (text := self.texts.get(stored_name(key, self.person))):
            return False
        try:
            self.stored[key] = self.readers[key](upgraded(read_json(text)))
            return True
        except NewerRecord:
            self._newer.add(key)
        except UNREADABLE:
            self.damaged[key] = text
            self._unsent[damaged_name(key, text)] = text
        return False

    def store(self, key: str, value: Any, body: Record) -> None:
        self.stored[key] = value
        if key not in self._newer:
            name = stored_name(key, self.person)
            self.texts[name] = self._unsent[name] = as_text(key, body)

    def write(self, texts: Texts) -> None:
        """Store these by name, whoever's they are, and take them in. None deletes one."""
        self._unsent |= texts
        self.read(texts)

    def take(self) -> Texts:
        """What the browser has yet to be given, in the order to write it."""
        unsent, self._unsent = self._unsent, {}
        return unsent

    @property
    def unclaimed(self) -> dict[str, str]:
        found = (name for name in self.texts if name.startswith(UNCLAIMED))
        return {name.removeprefix(UNCLAIMED): self.texts[name] for name in found}

    @property
    def has_claim_to_answer(self) -> bool:
        return bool(self.unclaimed) and CLAIM_ANSWERED not in self.stored

    @property
    def works(self) -> bool:
        return self.has_room and not self._newer

    def warnings(self) -> Html:
        return join(
            not self.has_room and notice(_NO_ROOM),
            bool(self._newer) and notice(_NEWER),
            bool(self.damaged) and offer(_DAMAGED, tr("Download it"), do("download_damaged")),
        )
