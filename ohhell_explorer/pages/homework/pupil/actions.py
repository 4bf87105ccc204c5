from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.html import Content
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.codes import from_code
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import ngettext, tr
from ohhell_explorer.pages.base.earlier_work import EarlierWork
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.course import lesson
from ohhell_explorer.pages.course.actions import CourseProgress
from ohhell_explorer.pages.course.lesson.actions import Exercises
from ohhell_explorer.pages.course.lesson.model import LessonModel
from ohhell_explorer.pages.course.puzzles.model import PuzzleSet
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.homework.assignment import Assignment, homework_title
from ohhell_explorer.pages.homework.hand_in import checked_name, folded
from ohhell_explorer.pages.site_map import HOMEWORK

from .drawing import draw
from .model import HomeworkModel
from .people import HOMEWORK_KEY, PersonChoice, new_homework
from .people_drawing import who_are_you, whose_work


class HomeworkPage(Page[HomeworkModel]):
    """Its lessons are done on their own pages, and its puzzles here."""

    place = HOMEWORK
    has_paste_box = False  # with no homework yet, it is open in the middle of the page

    def __init__(self) -> None:
        super().__init__(new_homework(), HOMEWORK_KEY)
        self.progress = self.add_part(CourseProgress(self, *TRACKED))
        self.person = self.add_part(PersonChoice(self, self._person_changed))
        self.add_part(
            Exercises(self, lambda: self._puzzles, self._with_puzzles, self._note_mistake)
        )
        self.add_part(
            EarlierWork(
                self,
                captions=self._earlier_captions,
                without=self._without_earlier,
                room=lambda _: self.model.most_earlier,
                why_full=self._why_full,
            )
        )

    @property
    def css(self) -> str:
        return styles(*style_beside(lesson.__file__), *style_beside(__file__))

    def drawing(self, model: HomeworkModel, frame: Frame) -> Content:
        if model.unconfirmed:
            return who_are_you(self.person.people, model.typed, frame)
        head = not model.at_puzzles and whose_work(self.person.people, frame)
        foot = frame.paste_box() if model.assignment else None
        return head, draw(model, self.progress.started, frame), foot

    def open(self, record: Record) -> HomeworkModel | None:
        if record["kind"] != "homework":
            return None
        # A link is how the next pupil at a shared computer begins.
        model = self.model.opening(Assignment.of(record))
        return model.replace(unconfirmed=bool(model.name) or model.has_work(self.progress.started))

    def _person_changed(self) -> HomeworkModel:
        """The homework that was open goes with them, if they have room for it."""
        model: HomeworkModel = self.saving.stored.get(HOMEWORK_KEY) or new_homework()
        if self.model.assignment and len(model.earlier) < model.most_earlier:
            model = model.opening(self.model.assignment)
        return model.replace(unconfirmed=False, typed="")

    def _earlier_captions(self, model: HomeworkModel) -> list[str]:
        return [homework_title(each.title) for each in model.earlier]

    def _without_earlier(self, model: HomeworkModel, place: int) -> HomeworkModel:
        return model.replace(earlier=model.earlier[:place] + model.earlier[place + 1 :])

    def _why_full(self) -> str:
        return ngettext(
            "This page has room for {count} piece of earlier homework.",
            "This page has room for {count} pieces of earlier homework.",
            self.model.most_earlier,
        )

    def changed(self) -> None:
        if self.model.assignment:
            self.progress.set_homework(self.model.assignment.lessons)

    @property
    def _puzzles(self) -> PuzzleSet:
        if self.model.puzzles is None:
            raise OhHellError(tr("This homework has no puzzles."))
        return self.model.puzzles

    def _with_puzzles(self, puzzles: LessonModel) -> HomeworkModel:
        return self.model.replace(puzzles=puzzles)

    def _note_mistake(self, exercise: str, idea: str) -> None:
        self._take(self._with_puzzles(self._puzzles.with_mistake(exercise, idea)))

    @action
    def show_puzzles(self) -> HomeworkModel:
        """At the first that is unsolved, unless the pupil is in the middle of one."""
        place = self._puzzles
        left = place.lesson_content.unsolved(place.solved)
        if left and place.index not in left:
            place = place.at(left[0])
        return self.model.replace(puzzles=place, at_puzzles=True)

    @action
    def show_list(self) -> HomeworkModel:
        return self.model.replace(at_puzzles=False)

    @action
    def sign(self, fields: dict[str, str]) -> HomeworkModel:
        """Another name may be another pupil, who must not hand in this one's work."""
        name, own = checked_name(fields.get("name")), self.model.name
        if folded(name) != folded(own) and (own or self.person.people.called(name) is not None):
            return self.model.replace(unconfirmed=True, typed=name)
        return self.model.replace(name=name)

    @action
    def confirm(self, name: str = "") -> HomeworkModel:
        """It is their work. They may have a new name."""
        name = self.person.people.free_name(name) if name else self.model.name
        return self.model.replace(name=name, unconfirmed=False, typed="")

    @action
    def resume(self, label: str) -> HomeworkModel | None:
        codes = [each.code for each in self.model.kept if each.label == label]
        return self.model.opening(Assignment.of(from_code(codes[0]))) if codes else None
