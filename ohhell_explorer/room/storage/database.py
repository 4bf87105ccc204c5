"""The room's SQLite file as a file: opening it, writing all or nothing, and flushing it.

A commit goes to the log beside the file, and so outlasts a kill. `flush` makes it outlast a power
cut, and copies it into the file itself. The server acknowledges nothing until then.
"""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import Message, tr
from ohhell_explorer.teaching.title import APP

_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "checkpoint_fullfsync = ON",  # or macOS leaves it in the drive's cache
    "secure_delete = ON",
    "foreign_keys = ON",
)


class InUse(OhHellError):
    """Another server has the file."""


class NotSaved(OhHellError):
    """A write failed, and the file is as it was."""


class Database:
    """`changed` is called when there is something to flush, or when a write has failed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.changed: Callable[[], None] = lambda: None
        self._write_problem: str = ""
        self._flush_problem: str = ""
        self._after_commit: list[Callable[[], object]] | None = None
        self.is_new = not path.exists()
        if self.is_new:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(0o600)
        elif not path.stat().st_size:  # SQLite would delete its log
            raise _empty(path)
        try:
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        except sqlite3.Error as error:
            raise self._explained(error) from None

    @contextlib.contextmanager
    def opening(self, newest: int) -> Iterator[int]:
        """Check the file and give its format, in a transaction that brings it up to the newest."""
        try:
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            self._check(version, newest)
            for setting in _SETTINGS:
                self._db.execute(f"PRAGMA {setting}")
            with self.transaction():
                self._db.execute(f"PRAGMA user_version = {newest}")
                yield version
        except BaseException as error:
            self._db.close()
            if self.is_new and _code(error) != sqlite3.SQLITE_BUSY:
                self.path.unlink()
            if isinstance(error, sqlite3.Error):
                raise self._explained(error) from None
            if isinstance(error, NotSaved):
                raise OhHellError(self.problem) from None
            raise
        self.flush()

    def _check(self, version: int, newest: int) -> None:
        if version > newest:
            raise OhHellError(
                tr(
                    "{path} is in format {version}, and this release reads up to {newest}. Update "
                    "{app}. To start without its classes, move the file elsewhere.",
                    app=APP,
                    path=self.path,
                    version=version,
                    newest=newest,
                )
            )
        if not version and not self.is_new:
            raise _empty(self.path)
        (page,) = self._db.execute("PRAGMA page_size").fetchone()
        (verdict,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        # SQLite reads a last page that is cut short as if the rest were zeros.
        if verdict != "ok" or (self.path.stat().st_size % page and not self._has_log()):
            raise OhHellError(_damaged(self.path, tr("part of it is missing")))

    def _has_log(self) -> bool:
        log = Path(f"{self.path}-wal")
        return log.exists() and log.stat().st_size > 0

    def _explained(self, error: sqlite3.Error) -> OhHellError:
        kind = InUse if _code(error) == sqlite3.SQLITE_BUSY else OhHellError
        return kind(self._problem_from(error))

    def _problem_from(self, error: sqlite3.Error) -> Message:
        return Message(_explanation, self.path, getattr(error, "sqlite_errorcode", 0), str(error))

    @property
    def problem(self) -> str:
        """For the teacher, from a write that fails until one that does not."""
        return self._write_problem or self._flush_problem

    def execute(self, query: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        """To read, or to write within a transaction."""
        return self._db.execute(query, values)

    def write(self, query: str, *values: object) -> Any:
        """Returns the id of the row that it inserts."""
        with self.transaction():
            return self._db.execute(query, values).lastrowid

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """One inside another is part of the outer one. Never hold it over an `await`."""
        if self._after_commit is not None:
            yield
            return
        waiting: list[Callable[[], object]] = []
        self._after_commit, before = waiting, self._db.total_changes
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield
        except sqlite3.OperationalError as error:
            self._write_problem = self._problem_from(error)
            self.changed()
            raise NotSaved(
                tr(
                    "That was not saved: the room’s computer cannot write to its disk, "
                    "which may be full. Try again in a moment."
                )
            ) from None
        finally:
            self._after_commit = None
        if self._db.total_changes != before:
            self._write_problem = ""
            self.changed()
        for work in waiting:
            work()

    def on_commit(self, work: Callable[[], object]) -> None:
        """Do this once the transaction in hand is committed, or now if there is none."""
        if self._after_commit is None:
            work()
        else:
            self._after_commit.append(work)

    def flush(self) -> None:
        """The log is emptied too, or it would keep deleted names and be replayed over a backup."""
        self._flush_problem = ""
        try:
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:
            # The log is flushed before it is copied, so a file that cannot grow loses nothing.
            self._flush_problem = self._problem_from(error)

    def close(self) -> None:
        self._db.close()


def _explanation(path: Path, code: int, why: str) -> str:
    """`code` and `why` are SQLite's own."""
    kind = code & 0xFF
    if kind == sqlite3.SQLITE_BUSY:
        return tr("Another program has {path} open. Close that one first.", path=path)
    # A file that can only be read cannot be locked for writing.
    if code == sqlite3.SQLITE_IOERR_LOCK or kind in (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
    ):
        return tr(
            "{path} cannot be written to. Give yourself permission to change that file and its "
            "folder, or copy it to another folder and name that folder in OHHELL_DATA.",
            path=path,
        )
    if kind == sqlite3.SQLITE_FULL:
        return tr(
            "The disk that holds {path} is full, so changes are not being saved. "
            "Free some space, and try again. Nothing that was saved is lost.",
            path=path,
        )
    if kind == sqlite3.SQLITE_IOERR:
        return tr(
            "{path} cannot be written to ({why}), so changes are not being saved. "
            "Check that its disk is connected and is not full, and try again.",
            path=path,
            why=why,
        )
    return _damaged(path, why)


def _damaged(path: Path, why: str) -> str:
    return tr(
        "{path} is damaged ({why}). Move it elsewhere, with {log} if there is one. Then put a "
        "backup in its place, or start again and import your exported classes under Who is stuck.",
        path=path,
        why=why,
        log=f"{path.name}-wal",
    )


def _empty(path: Path) -> OhHellError:
    return OhHellError(
        tr(
            "{path} is empty, so its classes are missing. If it is a copy, copy {log} from the "
            "same folder too. Or put a backup in its place. To start with no classes, delete it.",
            path=path,
            log=f"{path.name}-wal",
        )
    )


def _code(error: BaseException) -> int:
    """SQLite's kind of error, less the detail in its higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
