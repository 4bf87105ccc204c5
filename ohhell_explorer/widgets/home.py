"""The home page."""

from ohhell_explorer.drawing.assets import styles
from ohhell_explorer.drawing.controls import copyable, fold, form, notice, text_field
from ohhell_explorer.drawing.course.home import home
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.engine.codes import from_code, to_code
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record
from ohhell_explorer.teaching.course.chapters import CHAPTERS
from ohhell_explorer.teaching.course.progress import progress_key, progress_record, read_progress

from .course_page import ProgressPage
from .page import action


class Home(ProgressPage):
    """The lessons, the learner's progress, and links to every other page."""

    _css = styles("home")

    def __init__(self) -> None:
        self._merged: str | None = None
        super().__init__(also_reads=[progress_key(name) for name in CHAPTERS])

    def _open(self, record: Record) -> bool:
        if record["kind"] != "progress":
            return False
        before = self._started()
        for lesson, progress in read_progress(record).items():
            self._add_progress(lesson, progress)
        self._merged = "That progress has been added to what this browser had."
        if self._started() == before:
            self._merged = "This browser already had all the progress in that code."
        return True

    @action
    def _bring(self, fields: dict[str, str]) -> None:
        if not self._open(from_code(fields.get("code"))):
            raise OhHellError(
                "That code does not hold progress. Try it under “Have a code or link?” below."
            )

    def _draw(self) -> Content:
        merged, self._merged = notice(self._merged, "good"), None
        if self._linked:
            return merged, home(self._started(), self._moving(Html()))
        return home(self._started(), self._moving(merged))

    def _moving(self, merged: Html) -> Html:
        started, problem = self._started(), self._problem_at("bring")
        code = bool(started) and copyable("Your progress code", to_code(progress_record(started)))
        about = (
            "Your progress is kept in this browser, with no account. To move it, copy the code "
            "from one browser and paste it into the other. Nothing is ever taken away."
        )
        box = form(do("bring"), "Add", text_field("A code from another browser", name="code"))
        parts = el("p", about), code, box, problem, merged and el("div", merged, role="status")
        return fold("Move your progress to another browser", *parts, opened=bool(problem or merged))
