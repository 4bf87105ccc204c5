"""The teacher's own view: who is stuck, in the room and at home, and the classes that are kept."""

import asyncio
from collections.abc import Mapping, Sequence

from ohhell_explorer.drawing.html import Content, el
from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.homework.teacher.actions import MarksPage
from ohhell_explorer.pages.homework.teacher.drawing import class_part, homework_part
from ohhell_explorer.pages.homework.teacher.model import MarkBook
from ohhell_explorer.pages.page import Reply
from ohhell_explorer.room.school import School
from ohhell_explorer.teaching.marks import Mark

from .classes import ClassesPage

_MAY_SOLVE_PUZZLES = ("arrive", "follow", "paste", "add_puzzles", "add_codes", "set_homework")


class RoomMarksPage(ClassesPage[MarkBook], MarksPage):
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
        return el(
            ".stack", parts if self.room.roster.names else parts[::-1], self.classes_panel(frame)
        )
