"""The room's SQLite file. Each write is committed before it returns, and so outlasts a kill."""

import json
import os
import secrets
import sqlite3
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import platformdirs

from ohhell_explorer.engine.errors import OhHellError

FORMAT = 1
# Nothing that looks like something else on a projector, and no vowels to spell words with.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_TABLES = f"""
    BEGIN;
    CREATE TABLE teacher (token TEXT NOT NULL, cookie_secret BLOB NOT NULL, class INTEGER);
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, token TEXT NOT NULL,
        started TEXT NOT NULL);
    CREATE TABLE entries (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        kind TEXT NOT NULL, pupil TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
        UNIQUE (class, kind, pupil, key));
    PRAGMA user_version = {FORMAT};
"""


def new_token(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


@dataclass(frozen=True)
class Ledger:
    """One class's part of the file."""

    db: sqlite3.Connection
    id: int
    name: str
    token: str
    started: str

    def read(self, kind: str) -> list[tuple[str, str, Any]]:
        """The pupil, key and value of each entry, in the order in which they were first written."""
        query = "SELECT pupil, key, value FROM entries WHERE class = ? AND kind = ? ORDER BY rowid"
        rows = self.db.execute(query, (self.id, kind))
        return [(pupil, key, json.loads(value)) for pupil, key, value in rows]

    def shared(self, kind: str) -> dict[str, Any]:
        """By key, the entries of a kind that belongs to no one pupil."""
        return {key: value for _, key, value in self.read(kind)}

    def write(self, kind: str, key: str, value: Any, pupil: str = "") -> None:
        self.db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (class, kind, pupil, key) DO UPDATE SET value = excluded.value",
            (self.id, kind, pupil, key, json.dumps(value)),
        )

    def erase(self, kind: str, key: str, pupil: str = "") -> None:
        query = "DELETE FROM entries WHERE class = ? AND kind = ? AND pupil = ? AND key = ?"
        self.db.execute(query, (self.id, kind, pupil, key))

    def erase_pupil(self, pupil: str) -> None:
        self.db.execute("DELETE FROM entries WHERE class = ? AND pupil = ?", (self.id, pupil))


class InUse(OhHellError):
    """Another server has the file."""


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        try:
            self._prepare()
        except (sqlite3.Error, OhHellError) as error:
            self._db.close()
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            raise (InUse if busy else OhHellError)(
                f"The classes in {path} cannot be opened: {error}. "
                "To start without them, move that file elsewhere."
            ) from None
        keys = self._db.execute("SELECT token, cookie_secret FROM teacher").fetchone()
        self.teacher_token: str = keys[0]
        self.cookie_secret: bytes = keys[1]

    def _prepare(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise OhHellError(f"they are in format {version}, and this release reads {FORMAT}")
        # NORMAL leaves the flush to the system, so that no answer waits for the disk.
        settings = ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON")
        for setting in (*settings, "foreign_keys = ON"):
            self._db.execute(f"PRAGMA {setting}")
        if not version:
            self._db.executescript(_TABLES)
            keys = new_token(24), secrets.token_bytes(32)
            self._db.execute("INSERT INTO teacher VALUES (?, ?, NULL)", keys)
            self._db.execute("COMMIT")

    @staticmethod
    def for_port(port: int) -> "Store":
        """The usual file, unless this port has had to have its own beside another server."""
        usual = platformdirs.user_data_path("ohhell-explorer", appauthor=False)
        folder = Path(os.environ.get("OHHELL_DATA") or usual)
        own = folder / f"room-{port}.sqlite"
        try:
            return Store(own if own.exists() else folder / "room.sqlite")
        except InUse:
            return Store(own)

    def classes(self) -> list[Ledger]:
        rows = self._db.execute("SELECT id, name, token, started FROM classes ORDER BY id DESC")
        return [Ledger(self._db, *row) for row in rows]

    def current(self) -> Ledger:
        (wanted,) = self._db.execute("SELECT class FROM teacher").fetchone()
        return next((one for one in self.classes() if one.id == wanted), None) or self.begin("")

    def begin(self, name: str) -> Ledger:
        row = name or f"Class {len(self.classes()) + 1}", new_token(8), date.today().isoformat()
        self._db.execute("INSERT INTO classes (name, token, started) VALUES (?, ?, ?)", row)
        return self.resume(self.classes()[0])

    def resume(self, ledger: Ledger) -> Ledger:
        self._db.execute("UPDATE teacher SET class = ?", (ledger.id,))
        return ledger

    def delete(self, ledger: Ledger) -> None:
        self._db.execute("DELETE FROM classes WHERE id = ?", (ledger.id,))
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the names would stay in the log

    def close(self) -> None:
        self._db.close()
