"""What the course's pages have in common: they read and add to the learner's progress."""

from ohhell_explorer.pages.page import M, Page
from ohhell_explorer.pages.saving import Readers
from ohhell_explorer.pages.site_map import CHAPTERS

from .mistakes import one_more
from .progress import Progress, progress_key


def progress_of(*lessons: str) -> Readers:
    """What a page `shares`."""
    return dict.fromkeys(map(progress_key, lessons), Progress.from_record)


class CoursePage(Page[M]):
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
