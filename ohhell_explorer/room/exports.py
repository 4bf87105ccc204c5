"""A class as one JSON file, and back."""

import json
from datetime import date
from uuid import uuid4

from ohhell_explorer.engine.errors import NewerRecord, OhHellError, quoted
from ohhell_explorer.engine.records.envelope import Record, kind_of, new_record, part
from ohhell_explorer.i18n import language, ngettext, tr
from ohhell_explorer.i18n.catalogue import ENGLISH
from ohhell_explorer.teaching.title import APP

from .names import LONGEST_CLASS_NAME, class_name
from .play import archive
from .room import Room
from .roster import MOST_PUPILS
from .storage import marks_v1
from .storage.store import FORMAT, UNREADABLE, ClassStore, Entry, Store

LARGEST_EXPORT = 200_000_000  # bytes


def export_class(room: Room) -> str:
    """What people and programs can read, and then the file's own entries.

    It is a record, so it is in English whoever asks for it.
    """
    with language(ENGLISH):
        record = new_record(
            "class",
            name=room.store.name,
            started=room.store.started,
            pupils=room.marking.exported(),
            games=[*room.games.archive.every_game()],
            stored={"format": FORMAT, "entries": [*map(_public, room.store.entries())]},
        )
    return json.dumps(record, separators=(",", ":"))


def _public(entry: Entry) -> Entry:
    """Bids that are still hidden stay out. In an imported class they are chosen again."""
    kind, pupil, key, value = entry
    is_hiding = kind == "sitting" and isinstance(value, dict) and value.get("chosen")
    return (kind, pupil, key, value | {"chosen": {}}) if is_hiding else entry


def import_class(store: Store, content: bytes) -> ClassStore:
    """As a class of its own, with a new link, so that it replaces nothing."""
    try:
        record = json.loads(content)
    except (ValueError, RecursionError):
        raise OhHellError(tr("That file is not JSON, or has been cut short.")) from None
    if not isinstance(record, dict) or record.get("kind") != "class":
        raise OhHellError(
            tr("That is not a class’s export. Choose a file made with “Everything as JSON”.")
        )
    kind_of(record)
    name = class_name(part(record, "name", str), 2 * LONGEST_CLASS_NAME)
    if len(part(record, "pupils", list)) > MOST_PUPILS:
        raise OhHellError(
            ngettext(
                "A class can have {count} pupil, and that one has more.",
                "A class can have {count} pupils, and that one has more.",
                MOST_PUPILS,
            )
        )
    try:
        started = date.fromisoformat(part(record, "started", str)).isoformat()
        entries = _stored(record["stored"]) if "stored" in record else _from_first_release(record)
    except OhHellError:
        raise
    except UNREADABLE:
        raise OhHellError(tr("The export of {name} is damaged.", name=quoted(name))) from None
    if any(one.name == name for one in store.classes()):
        name = f"{name[:LONGEST_CLASS_NAME]} (imported)"  # it is stored, so not translated
    with store.db.transaction():
        class_store = store.add(name, started)
        class_store.replace_all(entries)
    return class_store


def _stored(stored: Record) -> list[Entry]:
    if part(stored, "format", int) > FORMAT:
        raise NewerRecord(tr("That class is from a newer {app}. Update this one first.", app=APP))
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
