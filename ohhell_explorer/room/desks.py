"""Lessons and puzzles on pupils' phones: the ordinary pages, with the room as their storage."""

import asyncio
import dataclasses
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.course.puzzles.actions import PuzzlesPage
from ohhell_explorer.pages.course.puzzles.model import puzzles_key
from ohhell_explorer.pages.course.tracked import lesson_page
from ohhell_explorer.pages.homework.assignment import Assignment, marks_of
from ohhell_explorer.pages.page import Page
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.teaching.marks import Mark

from .store import Ledger

FIRST_SET = Assignment("Your teacher’s puzzles", ("tricks", "trumps", "bidding"))


class Workbook:
    """One pupil's page for one lesson or set of puzzles. It may be slow, so it runs in a thread."""

    def __init__(self, key: str, piece: Assignment, texts: dict[str, str]) -> None:
        self.key, self._piece, self._texts = key, piece, texts
        lesson = next(iter(piece.lessons), None)
        page: Page[Any] = lesson_page(lesson) if lesson else PuzzlesPage(piece.puzzles, piece.title)
        self._page, page.has_paste_box = page, False
        kept = {key: texts.get(key) for key in page.saving.readers}
        page.receive({"action": ["arrive", page.place.path, kept, ""]}, (), lambda *_: None)
        self.screen, self.marks = page.screen(), marks_of(piece, texts)

    def has_action(self, name: str) -> bool:
        """Its own, and not those by which any page takes in codes, files and storage."""
        own = getattr(type(self._page), name, None)
        return hasattr(own, "is_action") and not hasattr(Page, name)

    def act(self, message: Record) -> Record:
        """The page's answer, which has what it wants stored."""
        answers: list[Record] = []
        self._page.receive(message, (), lambda answer, _: answers.append(answer))
        self._texts |= answers[-1]["store"]
        self.screen, self.marks = self._page.screen(), marks_of(self._piece, self._texts)
        return answers[-1]


class Desks:
    def __init__(self, ledger: Ledger, changed: Callable[..., None]) -> None:
        self._ledger, self._changed = ledger, changed
        saved = ledger.shared("set").get("")
        self._take(Assignment.from_record(saved) if saved else FIRST_SET)
        self._chosen = {pupil: key for pupil, _, key in ledger.read("desk")}
        self._texts: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._marks: defaultdict[str, dict[str, tuple[Mark, ...]]] = defaultdict(dict)
        for pupil, key, text in ledger.read("work"):
            self._texts[pupil][key] = text
        for pupil, key, marks in ledger.read("marks"):
            self._marks[pupil][key] = tuple(Mark(**mark) for mark in marks)
        self._books: dict[str, Workbook] = {}
        self._opening: dict[str, asyncio.Task[None]] = {}
        self._busy: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def _take(self, assignment: Assignment) -> None:
        self.assignment, own = assignment, assignment.puzzles
        self.pieces = {
            name: Assignment(CHAPTERS[name].title, (name,)) for name in assignment.lessons
        }
        if own:
            self.pieces[puzzles_key(own)] = Assignment(assignment.title, (), own)

    def set(self, assignment: Assignment) -> None:
        self._ledger.write("set", "", assignment.to_record())
        self._take(assignment)
        self._changed()

    def chosen(self, pupil: str) -> str | None:
        key = next(iter(self.pieces)) if len(self.pieces) == 1 else self._chosen.get(pupil)
        return key if key in self.pieces else None

    def choose(self, pupil: str, key: str | None) -> None:
        self._ledger.write("desk", "", key, pupil)
        self._chosen[pupil] = key
        self._changed(pupil)

    def workbook(self, pupil: str) -> Workbook | None:
        """None if the pupil has chosen none, and while it is being opened."""
        key, book = self.chosen(pupil), self._books.get(pupil)
        if book and book.key == key:
            return book
        if key and pupil not in self._opening:
            self._opening[pupil] = asyncio.create_task(self._open(pupil, key, self.pieces[key]))
        return None

    async def _open(self, pupil: str, key: str, piece: Assignment) -> None:
        async with self._busy[pupil]:
            book = await asyncio.to_thread(Workbook, key, piece, self._texts[pupil])
        self._books[pupil] = book
        del self._opening[pupil]
        self._changed(pupil)

    async def act(self, pupil: str, book: Workbook, message: Record) -> bool:
        async with self._busy[pupil]:
            answer = await asyncio.to_thread(book.act, message)
        if self._books.get(pupil) is book:  # unless the pupil was removed meanwhile
            for key, text in answer["store"].items():
                self._ledger.write("work", key, text, pupil)
            if book.marks != self._marks[pupil].get(book.key):
                marks = [dataclasses.asdict(mark) for mark in book.marks]
                self._ledger.write("marks", book.key, marks, pupil)
                self._marks[pupil][book.key] = book.marks
        self._changed(pupil)
        return bool(answer["accepted"])

    def solved(self, pupil: str, key: str) -> tuple[int, int]:
        """How many of a piece's exercises, out of how many."""
        done = {mark.task for mark in self._marks[pupil].get(key, ()) if mark.solved}
        return len(done), len(self.pieces[key].tasks)

    def marks(self, pupil: str) -> list[Mark]:
        """A puzzle that has been in two sets counts once, by the better attempt."""
        every = (mark for marks in self._marks[pupil].values() for mark in marks)
        in_order = sorted(every, key=lambda mark: (mark.solved, mark.wrong))
        return list({(mark.idea, mark.task): mark for mark in in_order}.values())

    def forget(self, pupil: str) -> None:
        for kept in (self._chosen, self._texts, self._marks, self._books):
            kept.pop(pupil, None)
