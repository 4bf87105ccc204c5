"""The room's file when something is wrong with it, and files left by a second server."""

import contextlib
import os
import shutil
import sqlite3

import pytest

from ohhell_explorer import OhHellError
from ohhell_explorer.room.storage import database
from ohhell_explorer.room.storage.data_folder import open_store
from ohhell_explorer.room.storage.database import NotSaved
from ohhell_explorer.room.storage.store import FORMAT, Store
from tests.released.test_room_file import write_version_1
from tests.room.lesson import Lesson


@pytest.fixture
def path(tmp_path, monkeypatch):
    (folder := tmp_path / "data").mkdir()
    monkeypatch.setenv("OHHELL_DATA", str(folder))
    return folder / "room.sqlite"


@pytest.fixture
def store(path):
    with contextlib.closing(Store(path)) as store:
        yield store


def change(path, query, *values):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(query, values).fetchall()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda whole: b"", "is empty.*backup"),
        (lambda whole: bytes(len(whole)), "is damaged.*backup"),
        (lambda whole: b"These are not classes. " * 20, "is damaged.*backup"),
        (lambda whole: whole[:50], "is (damaged|empty).*backup"),
        (lambda whole: whole[: len(whole) // 2], "is damaged.*backup"),
        (lambda whole: whole[:-4096], "is damaged.*backup"),
        (lambda whole: whole[:-10], "is damaged.*backup"),
        (lambda whole: whole[:-8192] + bytes(4096) + whole[-4096:], "is damaged.*backup"),
        (
            lambda whole: whole[:63] + bytes([FORMAT + 1]) + whole[64:],
            f"format {FORMAT + 1}.*Update",
        ),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_with_a_remedy_and_left_alone(path, damage, said):
    path.write_bytes(before := damage(write_version_1(path).read_bytes()))
    with pytest.raises(OhHellError, match=f"room.sqlite.*{said}"):
        Store(path)
    assert path.read_bytes() == before


def test_the_first_releases_file_copied_without_its_log_is_not_a_new_class(path):
    change(path, "PRAGMA journal_mode = WAL")
    with pytest.raises(OhHellError, match=r"is empty.*room\.sqlite-wal"):
        Store(path)


def test_a_read_only_file_is_named_with_a_remedy(path, monkeypatch):
    """As SQLite opens one, since permissions do not bind root."""
    Store(path).close()
    connect = sqlite3.connect

    def read_only(path, **options):
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(database.sqlite3, "connect", read_only)
    with pytest.raises(OhHellError, match=r"room\.sqlite cannot be written to\. .*permission"):
        Store(path)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_new_file(store):
    assert store.path.stat().st_mode & 0o777 == 0o600


def test_on_a_full_disk_a_transaction_changes_nothing_and_can_be_tried_again(store):
    class_store, memory = store.current(), []

    def write_both():
        with class_store.transaction():
            class_store.write("note", "small", 1)
            class_store.on_commit(lambda: memory.append("changed"))
            class_store.write("note", "large", "x" * 100_000)

    store.db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(NotSaved):
        write_both()
    assert (class_store.shared("note"), memory) == ({}, [])
    assert "is full" in store.db.problem
    store.db.execute("PRAGMA max_page_count = 1000")
    write_both()
    assert ([*class_store.shared("note")], memory) == (["small", "large"], ["changed"])
    assert not store.db.problem


@pytest.mark.usefixtures("lesson")  # for its settings
def test_one_damaged_hand_is_set_aside_and_the_rest_opens(path, caplog):
    where = "WHERE key = 'table-2'"
    change(write_version_1(path), f"UPDATE entries SET value = replace(value, 'S', 'X') {where}")
    damaged = change(path, f"SELECT value FROM entries {where}")
    with contextlib.closing(Lesson(path)) as lesson:
        assert list(lesson.room.tables) == ["table-1"]
        assert len(lesson.room.roster.names) == 5
        assert "1 damaged entry" in lesson.marks().text()
    assert "table-2" in caplog.text
    assert change(path, "SELECT value FROM damaged") == damaged


def test_classes_in_a_second_servers_file_come_back_with_their_links(path):
    with contextlib.closing(Store(path)) as first:
        own_token = first.current().token
    beside, damaged = path.with_name("room-8866.sqlite"), path.with_name("room-8867.sqlite")
    with contextlib.closing(Store(write_version_1(beside))) as other:
        theirs = {one.token: one.entries() for one in other.classes()}
        keys = other.teacher_token, other.cookie_secrets[0]
    spare = shutil.copy(beside, path.with_name("spare"))
    damaged.write_text("No classes here.")
    for _ in range(2):  # the second time, as if it was killed before the file was deleted
        with contextlib.closing(open_store(8866)) as store:
            assert [one.name for one in store.classes()] == ["7B", "Class 1 (8866)", "Class 1"]
            assert {one.token: one.entries() for one in store.classes()} == theirs | {own_token: []}
            assert store.current().name == "7B", "It was the one that this port showed"
            assert (store.teacher_token, *store.cookie_secrets[1:]) == keys
        assert (beside.exists(), damaged.exists()) == (False, True)
        shutil.copy(spare, beside)
