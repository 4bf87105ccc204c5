from typing import cast

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import IllegalMove, OhHellError
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.moves import TablePage
from ohhell_explorer.pages.base.page import M, action
from ohhell_explorer.pages.course.actions import CoursePage, progress_of
from ohhell_explorer.pages.course.lessons import syllabus
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.site_map import CHAPTERS, Chapter
from ohhell_explorer.teaching.exercises.answers import Answer
from ohhell_explorer.teaching.exercises.base import WrongAnswer
from ohhell_explorer.teaching.marks import idea_broken

from .drawing import draw
from .model import LessonModel


class ExercisePage(TablePage[M]):
    """A page with a `LessonModel`, which is its whole model unless the next two are overridden."""

    @property
    def bookmark(self) -> LessonModel:
        return cast(LessonModel, self.model)

    def with_bookmark(self, bookmark: LessonModel) -> M:
        return cast(M, bookmark)

    def note_mistake(self, exercise: str, idea: str) -> None:
        """Keep it at once, since a refusal gives no new model."""
        raise NotImplementedError

    def still(self) -> Table | None:
        exercise, look = self.bookmark.exercise, self.bookmark.exercise.look
        seen = exercise.hand if exercise.face_up else exercise.hand.view(exercise.seat)
        return Table(seen, exercise.seat, show_trump=look.trump, show_bids=look.bids)

    def moved(self, move: Answer) -> M:
        before, step = self.bookmark.exercise, self.bookmark.step
        if step is None:
            raise OhHellError("There is nothing to answer here.")
        try:
            after = before.answer(move)
        except WrongAnswer:
            self.note_mistake(step.name, step.tests)
            raise
        except IllegalMove:
            if idea := idea_broken(before.hand, Card(move) if isinstance(move, str) else move):
                self.note_mistake(step.name, idea)
            raise
        if after.wrong > before.wrong:
            self.note_mistake(step.name, step.tests)
        return self.with_bookmark(self.bookmark.showing(after))

    @action
    def answer(self, choice: Answer) -> M:
        if not isinstance(choice, str | int):
            raise OhHellError("Choose one of the answers on the table.")
        return self.moved(choice)

    @action
    def go_to(self, index: int) -> M:
        return self.with_bookmark(self.bookmark.at(index))

    @action
    def go_on(self) -> M:
        return self.with_bookmark(self.bookmark.showing(self.bookmark.exercise.go_on()))

    @action
    def hint(self) -> M:
        return self.with_bookmark(self.bookmark.hinted())

    @action
    def retry(self) -> M:
        return self.with_bookmark(self.bookmark.showing(self.bookmark.dealt))

    @action
    def another(self) -> M:
        return self.with_bookmark(self.bookmark.another(check_seed(None)))


class LessonPage(ExercisePage[LessonModel], CoursePage[LessonModel]):
    place: Chapter

    def __init__(self, name: str) -> None:
        super().__init__(LessonModel.of(syllabus(name)), f"lesson-{name}", progress_of(name))
        self.place = CHAPTERS[name]

    @property
    def _solved(self) -> frozenset[str]:
        return self.started.get(self.place.name, Progress()).solved

    def draw(self, frame: Frame) -> Content:
        return draw(self.model, self.place, self._solved, frame)

    def arrived(self) -> LessonModel:
        left = self.model.syllabus.unsolved(self._solved)
        # Progress that came by a code has no saved place with it.
        if self.key not in self.saving.stored and self._solved and left:
            return self.go_to(left[0])
        return super().arrived()

    def note_mistake(self, exercise: str, idea: str) -> None:
        self.add_mistake(self.place.name, exercise, idea)

    def changed(self) -> None:
        if self.model.step and self.model.exercise.solved:
            solved = self._solved | {self.model.step.name}
            finished = not self.model.syllabus.unsolved(solved)
            self.add_progress(self.place.name, Progress(solved, finished))
