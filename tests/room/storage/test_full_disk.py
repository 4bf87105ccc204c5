"""Whichever write fails, the room's memory is what its file says, and the lesson goes on."""

import asyncio
import json
import sqlite3

import pytest

from ohhell_explorer.room.room import Room
from tests.room.lesson import turn_to


class Disk:
    """Stands between the room and SQLite. It can be full, or fail each write once in turn."""

    def __init__(self, lesson, monkeypatch):
        self.db = lesson.classes.store.db._db
        monkeypatch.setattr(lesson.classes.store.db, "_db", self)
        self.is_full = self.is_failing_in_turn = False
        self.failures = self._written = self._allowed = 0
        self.kinds = set()

    def __getattr__(self, name):
        return getattr(self.db, name)

    def _write(self):
        """Each try at a transaction gets one write further than the last, up to its commit."""
        self._written += 1
        if self.is_full or (self.is_failing_in_turn and self._written > self._allowed):
            self._allowed += 1
            self.failures += 1
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    def execute(self, query, values=()):
        if query.startswith(("INSERT", "DELETE", "UPDATE")):
            self.kinds.update(values[1:2] if query.startswith("INSERT") else ())
            self._write()
        return self.db.execute(query, values)

    def __enter__(self):
        self._written = 0

    def __exit__(self, kind, *_):
        try:
            if not kind and self._written:
                self._write()
                self._allowed = 0
            if not kind:
                self.db.commit()
        finally:
            self.db.rollback()


@pytest.fixture
def disk(lesson, monkeypatch):
    return Disk(lesson, monkeypatch)


def state(room, browsers):
    roster, slideshow = room.roster, room.slideshow
    return {
        "settings": room.settings,
        "roster": (roster.names, roster.removed, roster.merged, roster.claims),
        "browsers": [(roster.pupil_on(each), roster.known_on(each)) for each in browsers],
        "slide": (slideshow.show.to_record(), slideshow.asking, slideshow.stage),
        "questions": [
            (poll.key, room.answers.by_pupil(poll), room.answers.is_closed(poll))
            for poll in slideshow.polls
        ],
        "shown": [slideshow.has_seen_answer(poll) for poll in slideshow.polls],
        "games": (room.tables, room.challengers, room.games.archive.finished),
        "lessons": (room.lesson_work.assignment, [*map(room.lesson_work.chosen, roster.names)]),
        "marks": room.marks(),
    }


class Walk:
    """Does each thing again until it is saved, and compares after every failure."""

    def __init__(self, lesson, disk):
        self.lesson, self.disk, self.browsers, self.teacher = lesson, disk, [], lesson.slides()
        disk.is_failing_in_turn = True

    def compare(self):
        def comparing():
            room, self.disk.is_failing_in_turn = self.lesson.room, False
            from_file = Room(room.store, room.coach, lambda *_: None)
            from_file.open()
            from_file.close()
            assert state(room, self.browsers) == state(from_file, self.browsers)
            assert self.teacher.page.model.slide.key == room.slideshow.show.slide.key
            self.disk.is_failing_in_turn = True

        self.lesson.run(comparing)

    def settle(self):
        self.compare()
        for _ in range(1000):
            if not (waiting := self.lesson.room.retries.waiting):
                return
            self.lesson.run(self.lesson.room.retries.run, next(iter(waiting)))
            self.compare()
        raise AssertionError("The room never catches up")

    def phone(self, browser, nickname=None):
        self.browsers.append(browser)
        phone = self.lesson.phone(browser)
        self.settle()
        return self.do(phone, "join", {"nickname": nickname}) if nickname else phone

    def do(self, screen, *action):
        for _ in range(50):
            before = self.lesson.entries()
            accepted = screen.do(*action).sent[-1][0]["accepted"]
            if not accepted:
                assert "not saved" in screen.text(".problem"), action
                assert self.lesson.entries() == before, "Half of it was done"
            self.settle()
            if accepted:
                return screen
        raise AssertionError(f"{action} is never accepted")

    def turn_to(self, key):
        self.do(self.teacher, "jump", [s.key for s in self.teacher.page.model.slides].index(key))

    def tap_all(self, phones, selector):
        for _ in range(200):
            if not (due := [(p, found[0]) for p in phones if (found := p.find(selector))]):
                return
            self.do(due[0][0], *json.loads(due[0][1]["data-do"]))
        raise AssertionError("It does not end")

    def vote(self, *phones):
        self.tap_all(phones, ".answer-buttons [data-do]")

    def play(self, *phones):
        self.tap_all(phones, ".felt [data-first][data-do], .controls [data-do*=go_on]")


@pytest.mark.slow
def test_each_write_of_a_lesson_fails_in_turn(lesson, disk):
    walk = Walk(lesson, disk)
    teacher, ada, ben = walk.teacher, walk.phone("a", "Ada"), walk.phone("b", "Ben")
    for key in "trick?", "score?":
        walk.turn_to(key)
        walk.vote(ada)
        walk.do(ada, "change_answer")
        walk.vote(ada, ben)
        for step in "next", "next", "back":
            walk.do(teacher, step)
    slides = teacher.page.model.slides
    bids = (one for one in slides if one.hand.is_bidding and not (one.asks or one.untaught))
    walk.turn_to(next(one.key for one in bids if one.takes_what_if))
    for action in ["what_if", True], ["ask", True]:
        walk.do(teacher, *action)
    walk.vote(ada, ben)
    for action in ["next"], ["next"], ["next"], ["teach", "preset", "plump"], ["set_title", True]:
        walk.do(teacher, *action)
    for action in ["set_lesson", "bidding", False], ["set_phones", "lessons"], ["pause", True]:
        walk.do(teacher, *action)
    walk.do(teacher, "pause", False)
    walk.do(ada, "open_work", "trumps")
    walk.do(ada, "go_to", 2)

    walk.do(teacher, "set_phones", "slides")
    walk.turn_to("challenge")
    cy = walk.phone("c", "Cy")
    walk.play(ada, ben, cy)
    assert lesson.room.challenge_is_over

    walk.do(teacher, "set_tables", "players", 3)
    walk.do(teacher, "remove", "c")
    walk.do(teacher, "deal", False)
    walk.do(teacher, "restore", "c")
    walk.do(ben, "leave")
    walk.do(ben, "come_back", "b")
    walk.do(walk.phone("d"), "find_me", {"nickname": "Ada"})
    walk.do(teacher, "let_in", {"d": "a"})
    walk.do(teacher, "stand_in", "table-1", 0)
    for phone in ada, ben, cy:
        walk.do(phone, "take_seat")
    walk.play(ada, ben, cy)
    assert lesson.room.tables["table-1"].played.is_over
    walk.do(teacher, "deal", False)
    marks = lesson.marks()
    walk.do(marks, "merge_rows", "c", "a")
    walk.do(marks, "undo_merge", "c")
    for action in ["rename", "b", {"nickname": "Bo"}], ["remove", "b"], ["delete", "b", True]:
        walk.do(teacher, *action)
    assert disk.kinds >= {"orders", "projector", "shown", "sitting", "played", "browser", "removed"}
    assert disk.kinds >= {"merged", "answer", "closed", "question", "work", "challenges"}
    assert disk.failures > 200


def test_a_bot_moves_again_when_there_is_space(lesson, disk):
    teacher, _ = lesson.slides(), lesson.phones("Ada")
    teacher.do("deal", False).do("pause", True).do("stand_in", "table-1", 0)
    disk.is_full = True
    lesson.run(lesson.room.games.run, "normal")
    assert not lesson.room.tables["table-1"].hand.moves
    disk.is_full = False
    lesson.run(wait_for_retries, lesson.room)
    assert lesson.room.tables["table-1"].played.is_over


async def wait_for_retries(room):
    async with asyncio.timeout(30):
        while room.retries.waiting:
            await asyncio.sleep(0.05)


def test_a_refused_step_leaves_the_projector_with_the_phones(lesson, disk):
    teacher, (ada,) = turn_to(lesson.slides(), "trick?"), lesson.phones("Ada")
    disk.is_full, question = True, teacher.text(".words")
    assert "not saved" in teacher.press("Next").text(".problem")
    assert teacher.text(".words") == question
    assert ada.find(".answer-buttons [data-do]")
    teacher.do("pause", True)
    assert lesson.phone("id-Ada").find(".answer-buttons [data-do]"), "A phone can still connect"
    disk.is_full = False
    teacher.do("pause", True)
    assert "Eyes up" in ada.text()
