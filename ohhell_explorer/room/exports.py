"""A class as one JSON file, and back."""

import json
from datetime import date
from uuid import uuid4

from ohhell_explorer.engine.errors import NewerRecord, OhHellError, quoted
from ohhell_explorer.engine.records.envelope import Record, kind_of, part

from . import marks_v1
from .play import archive
from .room import Room
from .roster import MOST_PUPILS, tidied
from .storage.store import FORMAT, UNREADABLE, ClassStore, Entry, Store

LONGEST_NAME = 40
LARGEST_EXPORT = 200_000_000  # bytes
_NOT_A_CLASS = "That is not a class’s export. Choose a file made with “Everything as JSON”."


def export_class(room: Room) -> str:
    """What people and programs can read, and then the file's own entries, which lose nothing."""
    stored = {"format": FORMAT, "entries": room.ledger.entries()}
    return json.dumps(room.to_record() | {"stored": stored}, separators=(",", ":"))


def import_class(store: Store, content: bytes) -> ClassStore:
    """As a class of its own, with a new link, so that it replaces nothing."""
    try:
        record = json.loads(content)
    except (ValueError, RecursionError):
        raise OhHellError("That file is not JSON, or has been cut short.") from None
    if not isinstance(record, dict) or record.get("kind") != "class":
        raise OhHellError(_NOT_A_CLASS)
    kind_of(record)
    name = tidied(part(record, "name", str), "A class’s name", 2 * LONGEST_NAME)
    if len(part(record, "pupils", list)) > MOST_PUPILS:
        raise OhHellError(f"A class can have {MOST_PUPILS} pupils, and that one has more.")
    try:
        started = date.fromisoformat(part(record, "started", str)).isoformat()
        entries = _stored(record["stored"]) if "stored" in record else _from_first_release(record)
    except OhHellError:
        raise
    except UNREADABLE:
        raise OhHellError(f"The export of {quoted(name)} is damaged.") from None
    if any(one.name == name for one in store.classes()):
        name = f"{name[:LONGEST_NAME]} (imported)"
    with store.db.transaction():
        ledger = store.add(name, started)
        ledger.replace_all(entries)
    return ledger


def _stored(stored: Record) -> list[Entry]:
    if part(stored, "format", int) > FORMAT:
        raise NewerRecord("That class is from a newer Oh Hell Explorer. Update this one first.")
    rows = part(stored, "entries", list)
    return [(_text(kind), _text(pupil), _text(key), value) for kind, pupil, key, value in rows]


def _text(value: str) -> str:
    """Raises for what is not text that SQLite can hold."""
    return value.encode().decode()


def _from_first_release(record: Record) -> list[Entry]:
    pupils = {uuid4().hex: pupil for pupil in record["pupils"]}
    ids = {part(pupil, "nickname", str): id_ for id_, pupil in pupils.items()}
    return [
        *(("nickname", id_, "", pupil["nickname"]) for id_, pupil in pupils.items()),
        *marks_v1.exported(pupils),
        *archive.imported(part(record, "games", list), ids),
    ]
