from typing import TypeVar

from ohhell_explorer.drawing.html import Content
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import Move
from ohhell_explorer.pages.course.actions import CoursePage, progress_of
from ohhell_explorer.pages.course.lessons import syllabus
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.moves import TablePage
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.site_map import CHAPTERS, Chapter
from ohhell_explorer.teaching.exercises.answers import Answer

from .drawing import draw
from .model import Bookmark

B = TypeVar("B", bound=Bookmark)


class ExercisePage(TablePage[B]):
    def still(self) -> Table:
        exercise, look = self.model.exercise, self.model.exercise.look
        seen = exercise.hand if exercise.face_up else exercise.hand.view(exercise.seat)
        return Table(seen, exercise.seat, show_trump=look.trump, show_bids=look.bids)

    def moved(self, move: Move) -> B:
        return self.model.showing(self.model.exercise.answer(move))

    @action
    def answer(self, choice: Answer) -> B:
        if not isinstance(choice, str | int):
            raise OhHellError("Choose one of the answers on the table.")
        return self.model.showing(self.model.exercise.answer(choice))

    @action
    def go_to(self, index: int) -> B:
        return self.model.at(index)

    @action
    def go_on(self) -> B:
        return self.model.showing(self.model.exercise.go_on())

    @action
    def hint(self) -> B:
        return self.model.hinted()

    @action
    def retry(self) -> B:
        return self.model.showing(self.model.dealt)

    @action
    def another(self) -> B:
        return self.model.another(check_seed(None))


class LessonPage(ExercisePage[Bookmark], CoursePage[Bookmark]):
    place: Chapter

    def __init__(self, name: str) -> None:
        super().__init__(Bookmark.of(syllabus(name)), f"lesson-{name}", progress_of(name))
        self.place = CHAPTERS[name]

    @property
    def _solved(self) -> frozenset[str]:
        return self.started.get(self.place.name, Progress()).solved

    def draw(self, frame: Frame) -> Content:
        return draw(self.model, self.place, self._solved, frame)

    def arrived(self) -> Bookmark:
        left = self.model.syllabus.unsolved(self._solved)
        # Progress that came by a code has no saved place with it.
        if self.key not in self.saving.stored and self._solved and left:
            return self.go_to(left[0])
        return super().arrived()

    def changed(self) -> None:
        if self.model.step and self.model.exercise.solved:
            solved = self._solved | {self.model.step.name}
            finished = not self.model.syllabus.unsolved(solved)
            self.add_progress(self.place.name, Progress(solved, finished))
