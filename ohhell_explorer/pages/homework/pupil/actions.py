from secrets import randbits

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.engine.codes import from_code
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.course import lesson
from ohhell_explorer.pages.course.actions import CoursePage, progress_of
from ohhell_explorer.pages.course.lesson.actions import ExercisePage
from ohhell_explorer.pages.course.lesson.model import Bookmark
from ohhell_explorer.pages.course.puzzles.model import PuzzleSet
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.homework.assignment import Assignment
from ohhell_explorer.pages.homework.hand_in import checked_name
from ohhell_explorer.pages.homework.packing import group_of
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.site_map import HOMEWORK

from .drawing import draw
from .model import Satchel


class HomeworkPage(ExercisePage[Satchel], CoursePage[Satchel]):
    """Its lessons are done on their own pages, and its puzzles here."""

    place = HOMEWORK
    has_paste_box = False  # with no homework yet, it is open in the middle of the page

    def __init__(self) -> None:
        super().__init__(Satchel(group_of(randbits(20))), "my-homework", progress_of(*TRACKED))

    @property
    def css(self) -> str:
        return styles(*style_beside(lesson.__file__), *style_beside(__file__))

    def draw(self, frame: Frame) -> Content:
        foot = frame.paste_box() if self.model.assignment else None
        return draw(self.model, self.started, frame), foot

    def still(self) -> None:
        return None

    def open(self, record: Record) -> Satchel | None:
        if record["kind"] != "homework":
            return None
        satchel = self.model.opening(Assignment.of(record))
        if gone := {each.label for each in self.model.kept} - {each.label for each in satchel.kept}:
            title = next(each.title for each in self.model.kept if each.label in gone)
            self.say(
                notice(f"There is no room for more homework, so the oldest has gone: “{title}”.")
            )
        return satchel

    def changed(self) -> None:
        if self.model.assignment:
            self.set_homework(self.model.assignment.lessons)

    @property
    def bookmark(self) -> PuzzleSet:
        if self.model.puzzles is None:
            raise OhHellError("This homework has no puzzles.")
        return self.model.puzzles

    def with_bookmark(self, bookmark: Bookmark) -> Satchel:
        return self.model.replace(puzzles=bookmark)

    def note_mistake(self, exercise: str, idea: str) -> None:
        self._take(self.with_bookmark(self.bookmark.with_mistake(exercise, idea)))

    @action
    def show_puzzles(self) -> Satchel:
        """At the first that is unsolved, unless the pupil is in the middle of one."""
        place = self.bookmark
        left = place.syllabus.unsolved(place.solved)
        if left and place.index not in left:
            place = place.at(left[0])
        return self.model.replace(puzzles=place, at_puzzles=True)

    @action
    def show_list(self) -> Satchel:
        return self.model.replace(at_puzzles=False)

    @action
    def sign(self, fields: dict[str, str]) -> Satchel:
        return self.model.replace(name=checked_name(fields.get("name")))

    @action
    def resume(self, label: str) -> Satchel | None:
        codes = [each.code for each in self.model.kept if each.label == label]
        return self.open(from_code(codes[0])) if codes else None
