"""Lessons and puzzles on pupils' phones: the ordinary pages, with the room as their storage."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import current_language, lazy
from ohhell_explorer.pages.base.messages import Report
from ohhell_explorer.pages.base.page import Page
from ohhell_explorer.pages.course.puzzles.actions import PuzzlesPage
from ohhell_explorer.pages.course.puzzles.model import puzzles_key
from ohhell_explorer.pages.course.tracked import TRACKED, lesson_page
from ohhell_explorer.pages.homework.assignment import Assignment, marks_of, marks_on
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.teaching.marks import Mark, combined

from .marks.lessons import Attempts, has_begun, marks_from, read_attempts, with_todays
from .roster import Roster
from .storage.store import ClassStore

PUZZLES_TITLE = lazy("Your teacher’s puzzles")
FIRST_SET = Assignment(PUZZLES_TITLE, ("tricks", "trumps", "bidding"))


class PupilLesson:
    """One pupil's page for one lesson or set of puzzles. It may be slow, so it runs in a thread.

    It is drawn in the language of whoever opened it, since `to_thread` copies the context.
    """

    def __init__(self, owner: str, key: str, piece: Assignment, texts: dict[str, str]) -> None:
        self.owner, self.key, self._piece, self._texts = owner, key, piece, dict(texts)
        lesson = next(iter(piece.lessons), None)
        page: Page[Any] = (
            lesson_page(lesson) if lesson else PuzzlesPage(piece.puzzles, PUZZLES_TITLE)
        )
        self._page, page.has_paste_box = page, False
        kept = {key: texts.get(key) for key in page.saving.readers}
        page.receive({"action": ["arrive", page.place.path, kept, ""]}, (), lambda *_: None)
        self.screen, self.marks = page.screen(), marks_of(piece, texts)

    def has_action(self, name: str) -> bool:
        return self._page.has_own_action(name)

    def act(self, message: Report) -> Record:
        """The page's answer, which has what it wants stored."""
        answers: list[Record] = []
        self._page.receive(message, (), lambda answer, _: answers.append(dict(answer)))
        self._texts |= answers[-1]["store"]
        self.screen, self.marks = self._page.screen(), marks_of(self._piece, self._texts)
        return answers[-1]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{quoted(value)} is not text")
    return value


class LessonWork:
    """Work stays under the id that did it, so removing and merging pupils can be undone."""

    def __init__(self, store: ClassStore, roster: Roster, changed: Callable[..., None]) -> None:
        self._store, self._roster, self._changed = store, roster, changed
        saved = store.shared("set", Assignment.from_record).get("")
        self._take(saved or FIRST_SET)
        self._is_set = bool(saved)  # the first lessons are only on offer until they are handed out
        chosen = store.read("desk", lambda key: None if key is None else _text(key))
        self._chosen = {pupil: key for pupil, _, key in chosen}
        self._texts: dict[str, dict[str, str]] = {}
        self._attempts: dict[str, dict[str, Attempts]] = {}  # by id, then piece
        for pupil, key, text in store.read("work", _text):
            self._texts.setdefault(pupil, {})[key] = text
        for pupil, key, attempts in store.read("marks", read_attempts):
            self._attempts.setdefault(pupil, {})[key] = attempts
        self._lessons: dict[str, dict[str, PupilLesson]] = {}  # by pupil, then language
        self._opening: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._busy: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def _take(self, assignment: Assignment) -> None:
        self.assignment, own = assignment, assignment.puzzles
        self.pieces = {name: Assignment("", (name,)) for name in assignment.lessons}
        if own:
            self.pieces[puzzles_key(own)] = Assignment("", (), own)

    def title(self, key: str) -> str:
        return CHAPTERS[key].title if key in TRACKED else PUZZLES_TITLE

    def set(self, assignment: Assignment) -> None:
        def taken() -> None:
            self._take(assignment)
            self._is_set = True
            self._changed()

        self._store.write("set", "", assignment.to_record())
        self._store.on_commit(taken)

    def hand_out(self) -> None:
        """The phones have been sent to their lessons, which from now on count for everyone."""
        if not self._is_set:
            self.set(self.assignment)

    def chosen(self, pupil: str) -> str | None:
        key = next(iter(self.pieces)) if len(self.pieces) == 1 else self._chosen.get(pupil)
        return key if key in self.pieces else None

    def choose(self, pupil: str, key: str | None) -> None:
        self._store.write("desk", "", key, pupil)
        self._store.on_commit(lambda: self._chosen.update({pupil: key}))
        self._changed(pupil)

    def lesson_of(self, pupil: str) -> PupilLesson | None:
        """None if the pupil has chosen none, and while it is being opened."""
        key, lesson = self.chosen(pupil), self._opened(pupil)
        if lesson and lesson.key == key and lesson.owner == self._owner(pupil, key):
            return lesson
        if key and (reader := (pupil, current_language())) not in self._opening:
            self._opening[reader] = asyncio.create_task(self._open(pupil, key, self.pieces[key]))
        return None

    def _opened(self, pupil: str) -> PupilLesson | None:
        return self._lessons.get(pupil, {}).get(current_language())

    def _owner(self, pupil: str, key: str) -> str:
        """Of rows that have been merged, a piece goes on from the one that has got furthest."""
        return max(self._roster.ids(pupil), key=lambda id_: len(self._solved(id_, key)))

    def _solved(self, id_: str, key: str) -> frozenset[str]:
        attempts = self._attempts.get(id_, {}).get(key, {})
        return frozenset(m.task for m in marks_from(attempts) if m.solved and not m.is_extra)

    async def _open(self, pupil: str, key: str, piece: Assignment) -> None:
        async with self._busy[pupil]:
            owner = self._owner(pupil, key)
            lesson = await asyncio.to_thread(
                PupilLesson, owner, key, piece, self._texts.get(owner, {})
            )
        self._lessons.setdefault(pupil, {})[current_language()] = lesson
        del self._opening[pupil, current_language()]
        self._changed(pupil)

    async def act(self, pupil: str, lesson: PupilLesson, message: Report) -> bool:
        """If the work cannot be stored, the page is opened again from what has been."""
        async with self._busy[pupil]:
            answer = await asyncio.to_thread(lesson.act, message)
        if self._opened(pupil) is not lesson:  # it was closed meanwhile
            return False
        self._lessons[pupil] = {current_language(): lesson}  # any others are out of date
        try:
            self._keep(lesson, answer["store"])
        except OhHellError:
            del self._lessons[pupil]
            raise
        finally:
            self._changed(pupil)
        return bool(answer["accepted"])

    def _keep(self, lesson: PupilLesson, texts: dict[str, str]) -> None:
        owner, store = lesson.owner, self._store
        before = self._attempts.get(owner, {}).get(lesson.key, {})
        after = with_todays(before, lesson.marks)
        with store.transaction():
            for key, text in texts.items():
                store.write("work", key, text, owner)
            if texts:
                store.on_commit(lambda: self._texts.setdefault(owner, {}).update(texts))
            if after != before and has_begun(after):
                store.write("marks", lesson.key, after, owner)
                kept = {lesson.key: after}
                store.on_commit(lambda: self._attempts.setdefault(owner, {}).update(kept))

    def solved(self, pupil: str, key: str) -> tuple[int, int]:
        """How many of a piece's exercises, out of how many."""
        done = {task for id_ in self._roster.ids(pupil) for task in self._solved(id_, key)}
        return len(done), len(self.pieces[key].tasks)

    def marks(self) -> dict[str, list[Mark]]:
        """By pupil, with a mark for all that is set, and for every lesson that anyone has begun."""
        work = {
            pupil: [
                (key, attempts)
                for id_ in self._roster.ids(pupil)
                for key, attempts in self._attempts.get(id_, {}).items()
                if has_begun(attempts)
            ]
            for pupil in self._roster.names
        }
        begun = {key for pieces in work.values() for key, _ in pieces if key in TRACKED}
        now = self.assignment if self._is_set else Assignment("")
        earlier = Assignment("", tuple(begun - set(now.lessons)))
        blanks = list(marks_on(earlier.tasks + now.tasks, {}))
        return {
            pupil: combined([*blanks, *(mark for _, piece in pieces for mark in marks_from(piece))])
            for pupil, pieces in work.items()
        }

    def forget(self, id_: str) -> None:
        for kept in (self._chosen, self._texts, self._attempts, self._lessons):
            kept.pop(id_, None)
