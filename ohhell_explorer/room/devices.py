"""The teacher's other devices, each let in by a code that works once."""

import secrets
import time
from collections.abc import Callable
from datetime import datetime

from .storage.database import Database
from .storage.store import new_token

CODE_MINUTES = 10  # minutes


class Devices:
    def __init__(self, db: Database, changed: Callable[[], None]) -> None:
        self._db, self._changed = db, changed
        # By id, when each was paired.
        self.paired: dict[str, str] = dict(db.execute("SELECT * FROM devices ORDER BY rowid"))
        self.address = ""  # of the page that takes the code
        self.signed_out: Callable[[str], None] = lambda _: None
        self._code, self._expires = "", 0.0

    @property
    def code(self) -> str:
        """The one that is waiting to be used, if any."""
        return self._code if time.time() < self._expires else ""

    def make_code(self) -> None:
        self._code, self._expires = new_token(8), time.time() + 60 * CODE_MINUTES
        self._changed()

    def pair(self, typed: str) -> str | None:
        """The new device's id, if that is the code."""
        code, given = self.code, "".join(typed.lower().split())
        if not (code and secrets.compare_digest(given.encode(), code.encode())):
            return None
        id_, now = new_token(24), datetime.now().isoformat(" ", "minutes")
        self._db.write("INSERT INTO devices VALUES (?, ?)", id_, now)
        self.paired[id_], self._code = now, ""
        self._changed()
        return id_

    def sign_out(self, id_: str) -> None:
        self._db.write("DELETE FROM devices WHERE id = ?", id_)
        self.paired.pop(id_, None)
        self.signed_out(id_)
        self._changed()
