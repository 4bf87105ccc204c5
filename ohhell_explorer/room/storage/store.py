"""What the room's file holds: the teacher's keys, the classes, and each class's entries."""

import json
import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from . import marks_v1
from .database import Database

FORMAT = 2
Entry = tuple[str, str, str, Any]  # kind, pupil, key and value
log = logging.getLogger(__name__)

# Nothing that looks like something else on a projector, and no vowels to spell words with.
ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_ENTRY = """class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL, pupil TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL"""
_TABLES = (
    "teacher (token TEXT NOT NULL, cookie_secret BLOB NOT NULL, class INTEGER)",
    """classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, token TEXT NOT NULL,
        started TEXT NOT NULL)""",
    f"entries ({_ENTRY}, UNIQUE (class, kind, pupil, key))",
    f"damaged ({_ENTRY})",
    "devices (id TEXT PRIMARY KEY, paired TEXT NOT NULL)",
    "earlier_secrets (cookie_secret BLOB PRIMARY KEY)",
)
# What reading a value of the wrong shape raises.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError)


def new_token(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


@dataclass(frozen=True)
class ClassStore:
    """One class's part of the file. A write that fails raises `NotSaved`."""

    db: Database
    id: int
    name: str
    token: str
    started: str

    def transaction(self) -> AbstractContextManager[None]:
        return self.db.transaction()

    def on_commit(self, work: Callable[[], object]) -> None:
        self.db.on_commit(work)

    def read(
        self,
        kind: str,
        parse: Callable[[Any], Any] = lambda value: value,
        *,
        prefix: str = "",
        containing: str = "",
    ) -> list[tuple[str, str, Any]]:
        """The pupil, key and value of each entry, in the order in which they were first written.

        One that `parse` cannot read is set aside. `prefix` is of the key of an entry that is no
        one pupil's, and `containing` is of the value's JSON.
        """
        where, values = "kind = ?", [kind]
        if prefix:
            where += " AND pupil = '' AND key >= ? AND key < ?"
            values += [prefix, prefix + "\U0010ffff"]
        if containing:
            where += " AND instr(value, ?)"
            values.append(containing)
        return [entry[1:] for entry in self._select(where, values, parse)]

    def shared(
        self, kind: str, parse: Callable[[Any], Any] = lambda value: value, *, prefix: str = ""
    ) -> dict[str, Any]:
        """By key, the entries of a kind that belongs to no one pupil."""
        return {key: value for _, key, value in self.read(kind, parse, prefix=prefix)}

    def entries(self) -> list[Entry]:
        return self._select("TRUE", [], lambda value: value)

    def _select(self, where: str, values: list[str], parse: Callable[[Any], Any]) -> list[Entry]:
        # As bytes, since SQLite would give up on all the rows for one that is not UTF-8.
        query = f"""SELECT kind, pupil, key, CAST(value AS BLOB) FROM entries
            WHERE class = ? AND {where} ORDER BY rowid"""
        found = []
        for kind, pupil, key, text in self.db.execute(query, (self.id, *values)).fetchall():
            try:
                found.append((kind, pupil, key, parse(json.loads(text))))
            except UNREADABLE as error:
                self.set_aside(kind, key, pupil, why=repr(error))
        return found

    def set_aside(self, kind: str, key: str, pupil: str = "", *, why: str) -> None:
        """Move an entry to the table `damaged`, so that the rest of the class can open."""
        log.warning(
            "A damaged entry of %s (%s %s) is set aside in %s: %s",
            *(self.name, kind, key, self.db.path, why),
        )
        where = "FROM entries WHERE class = ? AND kind = ? AND pupil = ? AND key = ?"
        with self.transaction():
            for verb in ("INSERT INTO damaged SELECT *", "DELETE"):
                self.db.write(f"{verb} {where}", self.id, kind, pupil, key)

    @property
    def damaged(self) -> int:
        """How many of its entries have been set aside."""
        query = "SELECT count(*) FROM damaged WHERE class = ?"
        return int(self.db.execute(query, (self.id,)).fetchone()[0])

    def write(self, kind: str, key: str, value: Any, pupil: str = "") -> None:
        self.db.write(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (class, kind, pupil, key) DO UPDATE SET value = excluded.value",
            *(self.id, kind, pupil, key, json.dumps(value)),
        )

    def replace_all(self, entries: Iterable[Entry]) -> None:
        with self.transaction():
            self.db.write("DELETE FROM entries WHERE class = ?", self.id)
            for kind, pupil, key, value in entries:
                self.write(kind, key, value, pupil)

    def erase(self, kind: str, key: str, pupil: str = "") -> None:
        query = "DELETE FROM entries WHERE class = ? AND kind = ? AND pupil = ? AND key = ?"
        self.db.write(query, self.id, kind, pupil, key)

    def erase_pupil(self, pupil: str) -> None:
        with self.transaction():
            for table in ("entries", "damaged"):
                self.db.write(f"DELETE FROM {table} WHERE class = ? AND pupil = ?", self.id, pupil)
            self.on_commit(self.db.flush)


class Store:
    def __init__(self, path: Path) -> None:
        self.path, self.db = path, Database(path)
        with self.db.opening(FORMAT) as version:
            self._upgrade(version)

    def _upgrade(self, version: int) -> None:
        for table in _TABLES if version < FORMAT else ():
            self.db.execute(f"CREATE TABLE IF NOT EXISTS {table}")
        if not self.db.execute("SELECT * FROM teacher").fetchall():
            keys = new_token(24), secrets.token_bytes(32)
            self.db.write("INSERT INTO teacher VALUES (?, ?, NULL)", *keys)
        for class_store in self.classes() if version == 1 else ():
            class_store.replace_all(marks_v1.upgraded(class_store.entries()))

    @property
    def teacher_token(self) -> str:
        return str(self.db.execute("SELECT token FROM teacher").fetchone()[0])

    @property
    def cookie_secrets(self) -> list[bytes]:
        """The one that signs cookies, and then those of files that were taken into this one."""
        query = "SELECT cookie_secret FROM teacher UNION ALL SELECT * FROM earlier_secrets"
        return [secret for (secret,) in self.db.execute(query)]

    def classes(self) -> list[ClassStore]:
        rows = self.db.execute("SELECT id, name, token, started FROM classes ORDER BY id DESC")
        return [ClassStore(self.db, *row) for row in rows]

    def current(self) -> ClassStore:
        (wanted,) = self.db.execute("SELECT class FROM teacher").fetchone()
        found = next((one for one in self.classes() if one.id == wanted), None)
        with self.db.transaction():
            return found or self.resume(self.add(""))

    def add(self, name: str, started: str = "", token: str = "") -> ClassStore:
        name = name or f"Class {len(self.classes()) + 1}"  # it is stored, so not translated
        row = name, token or new_token(8), started or date.today().isoformat()
        query = "INSERT INTO classes (name, token, started) VALUES (?, ?, ?)"
        return ClassStore(self.db, self.db.write(query, *row), *row)

    def resume(self, class_store: ClassStore) -> ClassStore:
        self.db.write("UPDATE teacher SET class = ?", class_store.id)
        return class_store

    def delete(self, class_store: ClassStore) -> None:
        self.db.write("DELETE FROM classes WHERE id = ?", class_store.id)
        self.db.flush()

    def close(self) -> None:
        self.db.close()
