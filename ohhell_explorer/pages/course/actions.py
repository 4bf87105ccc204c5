"""What the course's pages have in common: they read and add to the learner's progress."""

import dataclasses
from collections.abc import Sequence

from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.pages.base.links import Links
from ohhell_explorer.pages.base.page import M, Page
from ohhell_explorer.pages.base.saving import Readers
from ohhell_explorer.pages.site_map import CHAPTERS, Chapter

from .mistakes import one_more
from .progress import Progress, progress_key

HOMEWORK_KEY = "homework-lessons"


def progress_of(*lessons: str) -> Readers:
    """What a page `shares`."""
    return dict.fromkeys(map(progress_key, lessons), Progress.from_record)


class CoursePage(Page[M]):
    def __init__(self, model: M, key: str | None = None, shares: Readers | None = None) -> None:
        homework: Readers = {HOMEWORK_KEY: lambda saved: part(saved, "lessons", list)}
        super().__init__(model, key, {**(shares or {}), **homework})

    @property
    def links(self) -> Links:
        lessons = self.saving.stored.get(HOMEWORK_KEY, [])
        is_set = isinstance(self.place, Chapter) and self.place.name in lessons
        return dataclasses.replace(super().links, is_homework=is_set)

    def set_homework(self, lessons: Sequence[str]) -> None:
        """Tell these lessons' pages to lead back to it."""
        if list(lessons) != self.saving.stored.get(HOMEWORK_KEY, []):
            self.saving.store(HOMEWORK_KEY, list(lessons), {"lessons": list(lessons)})

    @property
    def started(self) -> dict[str, Progress]:
        stored = {name: self.saving.stored.get(progress_key(name)) for name in CHAPTERS}
        return {name: progress for name, progress in stored.items() if progress}

    def add_progress(self, lesson: str, more: Progress) -> None:
        before = self.started.get(lesson)
        if (after := more | (before or Progress())) != before:
            self.saving.store(progress_key(lesson), after, after.to_record())

    def add_mistake(self, lesson: str, exercise: str, idea: str) -> None:
        """Once an exercise is solved, practice is free."""
        progress = self.started.get(lesson, Progress())
        if not progress.has_solved(exercise):
            self.add_progress(lesson, Progress(wrong=one_more(progress.wrong, exercise, idea)))
