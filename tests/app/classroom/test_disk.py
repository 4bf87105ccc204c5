"""What the server has acknowledged is in the room's one file, and a full disk does no harm."""

import asyncio
import contextlib
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from ohhell_explorer.app.classroom.outbox import Outbox
from ohhell_explorer.room.storage.store import Store
from tests.app.classroom.room_socket import RoomClient, pupil, teacher
from tests.app.launch import ohhell


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with ohhell("--class", "--ip", "127.0.0.1", env={"OHHELL_DATA": str(folder)}) as server:
        server.file = folder / "room.sqlite"
        yield server
        assert "Traceback" not in server.output


def nicknames_in_a_copy(server, folder):
    with contextlib.closing(Store(folder / shutil.copy(server.file, folder))) as store:
        return [name for _, _, name in store.current().read("nickname")]


def test_the_file_alone_has_all_that_was_acknowledged(server, tmp_path):
    for name in ("Ada", "Ben", "Cy"):
        RoomClient(pupil(server)).do("join", {"nickname": name})
        assert name in nicknames_in_a_copy(server, tmp_path)
        log = server.file.with_name("room.sqlite-wal")
        assert not log.read_bytes(), "After a kill, it would be replayed over a restored backup"


def test_messages_wait_for_one_flush_and_keep_their_order():
    events = []

    async def two_votes():
        db = SimpleNamespace(flush=lambda: events.append("flush"))
        outbox = Outbox(db, (flushed := asyncio.Event()).set)
        events.clear()
        outbox.post(lambda: events.append("hello"))
        for name in ("Ada", "Ben"):
            db.changed()
            outbox.post(lambda name=name: events.append(name))
        await asyncio.wait_for(flushed.wait(), 60)

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running in this one
        thread.submit(asyncio.run, two_votes()).result()
    assert events == ["hello", "flush", "Ada", "Ben"]


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files")
def test_the_teacher_is_told_of_a_full_disk_and_the_room_goes_on_afterwards(server, tmp_path):
    slides, phone = RoomClient(teacher(server), "slides"), RoomClient(pupil(server))
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        assert "was not saved" in phone.do("join", {"nickname": "Dev"}).html
        assert str(server.file) in slides.do(None).disk
        assert RoomClient(teacher(server), "marks").disk
        assert not phone.disk
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert "You’re in" in phone.do("join", {"nickname": "Dev"}).html
    while slides.disk:
        slides.hear()
    assert nicknames_in_a_copy(server, tmp_path)[-1] == "Dev"
