"""Use the room's pages as browsers do, without any."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import ohhell_explorer as oh
from ohhell_explorer.i18n.catalogue import ENGLISH, language
from ohhell_explorer.pages.base.environment import join_link
from ohhell_explorer.pages.base.page import log
from ohhell_explorer.room.classes import Classes
from ohhell_explorer.room.exports import export_class
from ohhell_explorer.room.pages.phone.actions import PupilPage
from ohhell_explorer.room.pages.teacher.family import FamilyPage
from ohhell_explorer.room.pages.teacher.marks import RoomMarksPage
from ohhell_explorer.room.pages.teacher.presenter import PresenterPage
from ohhell_explorer.room.storage.store import Store
from tests.pages.driver import ORIGIN, Tab, _Crash


class Screen(Tab):
    def __init__(self, lesson, page, storage=None, code=""):
        self.lesson, self.page, self.storage = lesson, page, storage or {}
        self.frames, self.sent = [], []
        page.host = self
        self._run(page.connection.open)
        kept = {key: self.storage.get(key) for key in page.saving.readers}
        self.do("arrive", ORIGIN + page.place.path, kept, code, "")

    def _run(self, work, *arguments):
        self.lesson.run(work, *arguments, code=self.page.connection.language)

    def show(self, screen):
        self.frames.append(screen)

    def tell(self, message, buffers=()):
        self.storage.update(message.get("store", {}))
        self.sent.append((message, buffers))

    def join_link(self, *where):
        return join_link({"OHHELL_JOIN_URL": f"http://room/?token={self.lesson.token}"}, *where)

    def do(self, *action, **options):
        turn = self.turn if self.frames else None
        message = json.loads(json.dumps({"action": action, "turn": turn} | options))
        self._run(self.page.hear, message, [], self.tell)
        return self

    def close(self):
        self.lesson.run(self.page.connection.close)

    @property
    def html(self):
        return self.frames[-1]["html"]

    @property
    def turn(self):
        return self.frames[-1]["turn"]

    @property
    def download(self):
        return next(data[0] for message, data in reversed(self.sent) if data).decode()

    def play(self):
        """The first legal move, or else go on. Says whether there was either."""
        due = self.find(".felt [data-first][data-do], .controls [data-do*=go_on]")
        return bool(due) and bool(self.do(*json.loads(due[0]["data-do"])))


class Lesson:
    """The room has a thread of its own, since Playwright may have left a loop running in this."""

    def __init__(self, path):
        self.path, self._faults = path, []
        self._thread, self._loop = ThreadPoolExecutor(1), asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, fault: self._faults.append(fault))
        self.run(self._start)

    def _start(self):
        self.classes = Classes(Store(self.path), lambda _: None)
        self.classes.room.open()

    def restart(self):
        self.run(self.classes.close)
        self.run(self._start)

    def close(self):
        self.run(self.classes.close)
        self._loop.close()
        self._thread.shutdown()

    @property
    def room(self):
        return self.classes.room

    @property
    def token(self):
        return self.room.store.token

    def entries(self):
        """All that the file has of the class."""
        return self._thread.submit(self.room.store.entries).result()

    def games(self):
        """As exported."""
        record = json.loads(self._thread.submit(export_class, self.room).result())
        return [oh.loads(json.dumps(game)) for game in record["games"]]

    def run(self, work, *arguments, code=ENGLISH):
        """In that language, and then all that it sets off."""

        async def running():
            with language(code):
                if asyncio.iscoroutine(result := work(*arguments)):
                    await result
            while True:
                await asyncio.sleep(0)
                await asyncio.sleep(0)  # for what waits on a task that has just ended
                tasks = asyncio.all_tasks() - {asyncio.current_task()}
                if tasks:
                    done, _ = await asyncio.wait(tasks, timeout=60)
                    assert done, "The room is stuck"
                elif not self.classes._due:
                    return

        log.addHandler(crash := _Crash(logging.ERROR))
        try:
            self._thread.submit(self._loop.run_until_complete, running()).result()
        finally:
            log.removeHandler(crash)
        assert not self._faults, self._faults

    def phone(self, browser, nickname=None, remote=False):
        page = PupilPage(self.classes, browser)
        page.connection.remote = remote
        phone = Screen(self, page)
        return phone.do("join", {"nickname": nickname}) if nickname else phone

    def phones(self, *names):
        return [self.phone(f"id-{name}", name) for name in names]

    def slides(self, storage=None, code=""):
        return Screen(self, PresenterPage(self.classes), storage, code)

    def marks(self):
        return Screen(self, RoomMarksPage(self.classes))

    def laptop(self, code="", storage=None):
        return Screen(self, FamilyPage(self.classes), storage, code)


def turn_to(teacher, key):
    return teacher.do("jump", [slide.key for slide in teacher.page.model.slides].index(key))


def play_out(phones):
    for _ in range(2000):
        if not [phone for phone in phones if phone.play()]:
            return
    raise AssertionError("The game does not end")
