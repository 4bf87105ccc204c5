"""The teacher's own view: who is stuck, in the room and at home, and the classes that are kept."""

import asyncio
import json
from collections.abc import Mapping, Sequence

from ohhell_explorer.drawing.controls import button, form, notice, panel, text_field
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.marks import marks_csv
from ohhell_explorer.engine.errors import quoted
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.homework.teacher.actions import MarksPage
from ohhell_explorer.pages.homework.teacher.drawing import class_part, homework_part
from ohhell_explorer.pages.homework.teacher.model import MarkBook
from ohhell_explorer.pages.page import Reply, action
from ohhell_explorer.room.school import LONGEST_NAME, School
from ohhell_explorer.room.store import Ledger
from ohhell_explorer.teaching.marks import Mark

from .base import RoomPage

_ABOUT_LINKS = (
    "Each class has its own link, which works while it is in the room. "
    "Homework codes belong to their homework, not to a class, and are kept in this browser."
)
_ABOUT_CLASSES = ("new_class", "resume_class", "export_class", "delete_class")
_MAY_SOLVE_PUZZLES = ("arrive", "follow", "paste", "add_puzzles", "add_codes", "set_homework")


class RoomMarksPage(RoomPage[MarkBook], MarksPage):
    has_paste_box = is_live = True

    def __init__(self, school: School) -> None:
        MarksPage.__init__(self)
        self.school, self._busy = school, False

    async def hear(self, message: Record, buffers: Sequence[bytes], reply: Reply) -> None:
        if message["action"][0] not in _MAY_SOLVE_PUZZLES:
            return self.receive(message, buffers, reply)
        answers: list[Record] = []
        self._busy = True
        await asyncio.to_thread(self.receive, message, buffers, lambda a, _: answers.append(a))
        self._busy = False
        self.redraw()
        return reply(answers[-1], ())

    def redraw(self) -> None:
        if not self._busy:  # only the server's own thread may look at the room
            super().redraw()

    def live_pupils(self) -> Mapping[str, Sequence[Mark]]:
        return self.room.marks()

    def draw(self, frame: Frame) -> Content:
        book, pupils = self.model, self.pupils()
        parts = class_part(book, pupils, frame), el(".stack", homework_part(book, frame))
        return el(".stack", parts if self.room.roster.names else parts[::-1], self._classes(frame))

    def _classes(self, frame: Frame) -> Html:
        now = self.room.ledger
        name = text_field("Name for a new class", name="name", maxlength=LONGEST_NAME)
        return panel(
            "Your classes",
            el(
                "div", (_class_row(each, each.id == now.id) for each in self.school.store.classes())
            ),
            form(do("new_class"), "Start it", name),
            el("p.muted", _ABOUT_LINKS),
            el("div", said, data_reveal=said.striptags())
            if (said := frame.said_at(*_ABOUT_CLASSES))
            else None,
        )

    def _say_who_is_in(self) -> None:
        self.say(
            notice(
                f"{quoted(self.room.ledger.name)} is in the room. The slides have its link.", "good"
            )
        )

    @action
    def new_class(self, fields: dict[str, str]) -> None:
        self.school.begin(part(fields, "name", str))
        self._say_who_is_in()

    @action
    def resume_class(self, id_: int) -> None:
        if id_ != self.room.ledger.id:
            self.school.resume(self.school.class_with(id_))
        self._say_who_is_in()

    @action
    def export_class(self, id_: int, as_csv: bool) -> None:
        room = self.school.look_at(self.school.class_with(id_))
        name = f"ohhell-class-{room.ledger.started}-{room.ledger.id}"
        if as_csv:
            self.files.download(f"{name}.csv", "text/csv", marks_csv(room.marks()))
        else:
            self.files.download(f"{name}.json", "application/json", json.dumps(room.to_record()))

    @action
    def delete_class(self, id_: int, sure: bool) -> None:
        ledger = self.school.class_with(id_)
        if sure:
            self.school.delete(ledger)
            self.say(notice(f"{quoted(ledger.name)} is deleted."))
        else:
            really = button("Delete it for good", do("delete_class", id_, True), "quiet", once=True)
            lost = f"The names, answers and games of {quoted(ledger.name)} would be gone. "
            self.say(el("p.notice", lost, really))


def _class_row(ledger: Ledger, is_in: bool) -> Html:
    about = el(
        "p",
        el("b", el("bdi", ledger.name)),
        el("small", f" since {ledger.started}"),
        is_in and el("span.tag", "in the room"),
    )
    choices = {
        "Marks as CSV": do("export_class", ledger.id, True),
        "Everything as JSON": do("export_class", ledger.id, False),
    }
    if not is_in:
        choices |= {
            "Bring it in": do("resume_class", ledger.id),
            "Delete…": do("delete_class", ledger.id, False),
        }
    buttons = (
        button(label, act, "quiet", aria_label=f"{label}: {ledger.name}")
        for label, act in choices.items()
    )
    return el(".row.kept-class", about, buttons, data_key=ledger.id)
