"""The folder that holds the room's file, which one server has at a time."""

import contextlib
import logging
import os
from pathlib import Path

import platformdirs

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr

from .database import InUse
from .store import Store

_ADDRESS = "room-address.txt"
log = logging.getLogger(__name__)


def open_store(port: int) -> Store:
    """With the classes of any `room-PORT.sqlite`, which a second server used to be given."""
    usual = platformdirs.user_data_path("ohhell-explorer", appauthor=False)
    folder = Path(os.environ.get("OHHELL_DATA") or usual)
    try:
        store = Store(folder / "room.sqlite")
    except InUse as error:
        if not (folder / _ADDRESS).exists():
            raise
        raise InUse(
            tr(
                "A room is already open with the classes in {folder}. Use that one, at\n\n"
                "    {address}\n\n"
                "or stop it with Ctrl-C in its terminal. To run two rooms at once, give this one "
                "a folder of its own in OHHELL_DATA.",
                folder=folder,
                address=(folder / _ADDRESS).read_text(encoding="utf-8"),
            )
        ) from error
    for path in sorted(folder.glob("room-*.sqlite")):
        if (its_port := path.stem.removeprefix("room-")).isdecimal():
            try:
                _take_in(store, path, its_port, was_in_use=int(its_port) == port)
            except (OhHellError, OSError) as error:
                log.warning("The classes in %s have not been brought back. %s", path.name, error)
    return store


def leave_address(store: Store, address: str) -> None:
    """For a second server to point to. A full disk is no reason not to start."""
    with contextlib.suppress(OSError):
        store.path.with_name(_ADDRESS).write_text(address, encoding="utf-8")


def _take_in(store: Store, path: Path, port: str, was_in_use: bool) -> None:
    """Each class keeps its link and its pupils' cookies. The file goes once they are safe."""
    with contextlib.closing(Store(path)) as other, store.db.transaction():
        here, current = store.classes(), other.current()
        for theirs in reversed(other.classes()):
            if any(one.token == theirs.token for one in here):
                continue  # the last attempt got as far as this
            clash = any(one.name == theirs.name for one in here)
            name = f"{theirs.name} ({port})" if clash else theirs.name
            ours = store.add(name, theirs.started, theirs.token)
            ours.replace_all(theirs.entries())
            query = "SELECT kind, pupil, key, CAST(value AS BLOB) FROM damaged WHERE class = ?"
            for row in other.db.execute(query, (theirs.id,)):
                store.db.write("INSERT INTO damaged VALUES (?, ?, ?, ?, ?)", ours.id, *row)
            if theirs.id == current.id and (was_in_use or not here):
                store.resume(ours)
                store.db.write("UPDATE teacher SET token = ?", other.teacher_token)
        store.db.write("INSERT OR IGNORE INTO earlier_secrets VALUES (?)", other.cookie_secrets[0])
    store.db.flush()
    if not store.db.problem:
        path.unlink()
        log.warning("The classes in %s are now in %s.", path.name, store.path)
