from ohhell_explorer.drawing.controls import notice
from ohhell_explorer.drawing.html import Content, el
from ohhell_explorer.engine.codes import from_code
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.pages.course.actions import CoursePage, progress_of
from ohhell_explorer.pages.course.progress import progress_from_record
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.history import HistoryPage
from ohhell_explorer.pages.model import Model
from ohhell_explorer.pages.page import action
from ohhell_explorer.pages.site_map import CHAPTERS

from .drawing import draw


class HomePage(CoursePage[Model], HistoryPage[Model]):
    def __init__(self) -> None:
        super().__init__(Model(), shares=progress_of(*CHAPTERS))

    def draw(self, frame: Frame) -> Content:
        return draw(self.started, self.history, frame)

    def open(self, record: Record) -> Model | None:
        if record["kind"] != "progress":
            return None
        before, lessons = (self.started, self.history), progress_from_record(record)
        games = self.bring_games(part(record, "history", dict)) if "history" in record else ""
        for lesson, progress in lessons.items():
            self.add_progress(lesson, progress)
        news = "That progress has been added to what this browser had."
        if (self.started, self.history) == before:
            news = "" if games else "This browser already had all the progress in that code."
        self.say(el("div", notice(f"{news} {games}".strip(), "good"), role="status"))
        return self.model

    @action
    def bring(self, fields: dict[str, str]) -> None:
        if not self.open(from_code(fields.get("code"))):
            raise OhHellError(
                "That code does not hold progress. Try it under “Have a code or link?” below."
            )
