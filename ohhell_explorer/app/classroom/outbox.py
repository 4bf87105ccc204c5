"""Nothing is sent to a browser until what it reports is on the disk."""

import asyncio
import time
from collections.abc import Callable

from ohhell_explorer.room.storage.database import Database

# A flush stops the server, so after each it works for this many times as long. A hundred votes
# then share a few flushes, however slow the disk.
_WORK_PER_FLUSH = 4
_LONGEST_GAP = 0.1  # seconds


class Outbox:
    def __init__(self, db: Database, flushed: Callable[[], None]) -> None:
        self._db, self._flushed = db, flushed
        self._waiting: list[Callable[[], None]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._not_before = 0.0
        db.flush()
        db.changed = self._flush_soon

    def post(self, send: Callable[[], None]) -> None:
        """Messages keep their order."""
        if self._timer:
            self._waiting.append(send)
        else:
            send()

    def _flush_soon(self) -> None:
        if not self._timer:
            wait = max(0, self._not_before - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(wait, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        start = time.monotonic()
        self._db.flush()
        end = time.monotonic()
        self._not_before = end + min(_LONGEST_GAP, _WORK_PER_FLUSH * (end - start))
        waiting, self._waiting, self._timer = self._waiting, [], None
        for send in waiting:
            send()
        self._flushed()
