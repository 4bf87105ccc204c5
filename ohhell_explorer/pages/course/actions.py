"""The part of a page that reads and adds to the learner's progress."""

import dataclasses
from collections.abc import Sequence

from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import M, Page, PagePart
from ohhell_explorer.pages.base.saving import Readers
from ohhell_explorer.pages.site_map import CHAPTERS, Chapter

from .mistakes import one_more
from .progress import Progress, progress_key

HOMEWORK_KEY = "homework-lessons"


def progress_of(*lessons: str) -> Readers:
    return dict.fromkeys(map(progress_key, lessons), Progress.from_record)


class CourseProgress(PagePart[M]):
    def __init__(self, page: Page[M], *lessons: str) -> None:
        homework: Readers = {HOMEWORK_KEY: lambda saved: part(saved, "lessons", list)}
        super().__init__(page, {**progress_of(*lessons), **homework})

    def add_to(self, frame: Frame) -> Frame:
        place, lessons = self.page.place, self.page.saving.stored.get(HOMEWORK_KEY, [])
        is_set = isinstance(place, Chapter) and place.name in lessons
        links = dataclasses.replace(frame.links, is_homework=is_set)
        return dataclasses.replace(frame, links=links)

    def set_homework(self, lessons: Sequence[str]) -> None:
        """Tell these lessons' pages to lead back to it."""
        if list(lessons) != self.page.saving.stored.get(HOMEWORK_KEY, []):
            self.page.saving.store(HOMEWORK_KEY, list(lessons), {"lessons": list(lessons)})

    @property
    def started(self) -> dict[str, Progress]:
        stored = {name: self.page.saving.stored.get(progress_key(name)) for name in CHAPTERS}
        return {name: progress for name, progress in stored.items() if progress}

    def add(self, lesson: str, more: Progress) -> None:
        before = self.started.get(lesson)
        if (after := more | (before or Progress())) != before:
            self.page.saving.store(progress_key(lesson), after, after.to_record())

    def add_mistake(self, lesson: str, exercise: str, idea: str) -> None:
        """Once an exercise is solved, practice is free."""
        progress = self.started.get(lesson, Progress())
        if not progress.has_solved(exercise):
            self.add(lesson, Progress(wrong=one_more(progress.wrong, exercise, idea)))
