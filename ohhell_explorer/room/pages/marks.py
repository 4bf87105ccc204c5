"""The teacher's own view: who is stuck, in the room and at home, and the classes that are kept."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ohhell_explorer.drawing.controls import button, notice
from ohhell_explorer.drawing.html import NOTHING, Content, Html, do, el, join
from ohhell_explorer.drawing.marks import marks_grid
from ohhell_explorer.drawing.marks_by_day import day_by_day
from ohhell_explorer.engine.records import Record
from ohhell_explorer.engine.words import listed
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.homework.hand_in import folded
from ohhell_explorer.pages.homework.teacher.actions import MarksPage
from ohhell_explorer.pages.homework.teacher.drawing import class_part, homework_part
from ohhell_explorer.pages.homework.teacher.model import MarkBook
from ohhell_explorer.pages.homework.teacher.rows import Merge, Row, furthest
from ohhell_explorer.pages.page import Reply, action
from ohhell_explorer.room.school import School
from ohhell_explorer.teaching.marks import Mark, combined, out_of_the_same

from .classes import ClassesPage

_MAY_SOLVE_PUZZLES = ("arrive", "follow", "paste", "add_puzzles", "add_codes", "set_homework")


class RoomMarksPage(ClassesPage[MarkBook], MarksPage):
    """Anyone can type any name in a code, so homework joins a pupil's row only if asked."""

    has_paste_box = True

    def __init__(self, school: School) -> None:
        MarksPage.__init__(self)
        self.school, self._busy = school, False
        self._drawn: tuple[list[Row] | None, Html] = None, NOTHING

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

    def _joined(self) -> dict[str, str]:
        """The pupil that each row of homework has been merged into."""
        return {self.model.row_of(row): pupil for row, pupil in self.room.marking.senders.items()}

    def rows(self) -> list[Row]:
        """A pupil's row has all their homework. The other rows are of the homework on show."""
        book, joined, names = self.model, self._joined(), self.room.roster.names
        homework: defaultdict[str, list[Mark]] = defaultdict(list)
        for pile in book.piles if joined else ():
            for name, each in pile.named.items():
                if pupil := joined.get(book.row_of(each.pupil)):
                    homework[pupil] += pile.pupils[name]
        rows = []
        for pupil, marks in self.room.marking.by_pupil().items():
            both = combined([*marks, *furthest(homework[pupil])]) if pupil in homework else marks
            rows.append(Row(pupil, names[pupil], both))
        for row in self._unjoined():
            name = f"{row.name} (homework)"
            while name in names.values():
                name = f"{name} (homework)"
            rows.append(row._replace(name=name))
        return rows

    def _unjoined(self) -> list[Row]:
        joined = self._joined()
        return [row for row in super().rows() if row.id not in joined]

    def _namesakes(self) -> dict[str, str]:
        """The pupil for each row of homework whose name is that of one pupil, who has none yet."""
        names, taken = self.room.roster.names, self._joined().values()
        counts = Counter(map(folded, names.values()))
        free = {folded(name): pupil for pupil, name in names.items() if pupil not in taken}
        alike = ((row.id, folded(row.name)) for row in self._unjoined())
        return {row: free[name] for row, name in alike if name in free and counts[name] == 1}

    def merges(self) -> list[Merge]:
        roster, senders = self.room.roster, self.room.marking.senders
        pupils = [
            Merge(other, roster.nickname(other), roster.nickname(keep))
            for other, keep in roster.merged.items()
            if roster.person(other)
        ]
        typed = self.model.names if senders else {}
        homework = [
            Merge(sender, f"{typed[sender]} (homework)", roster.names[pupil])
            for sender, pupil in senders.items()
            if sender in typed
        ]
        return [*pupils, *homework, *super().merges()]

    def merged(self, other: str, keep: str) -> MarkBook:
        names = self.room.roster.names
        if other in names and keep in names:
            self.room.merge(keep, other)
        elif other in names or keep in names:
            self._join({keep: other} if other in names else {other: keep})
        else:
            return super().merged(other, keep)
        return self.model

    def _join(self, senders: Mapping[str, str | None]) -> None:
        self.room.marking.join_homework(senders)
        self.room.changed()

    @action
    def merge_namesakes(self) -> None:
        self._join(self._namesakes())
        self.say(notice("They are merged. To undo any, open “Merge two rows” below.", "good"))

    @action
    def undo_merge(self, row: str) -> MarkBook:
        if row in self.room.roster.merged:
            self.room.unmerge(row)
        elif row in self.room.marking.senders:
            self._join({row: None})
        else:
            return super().undo_merge(row)
        return self.model

    def draw(self, frame: Frame) -> Content:
        book, rows = self.model, self.rows()
        marks = frame.said_at("merge_namesakes") or self._offer_to_merge(), self._grid(rows)
        parts = [
            class_part(book, rows, self.merges(), marks, frame),
            el(".stack", homework_part(book, frame)),
        ]
        order = parts if self.room.roster.names else parts[::-1]
        return el(".stack", order, self.classes_panel(frame))

    def _grid(self, rows: list[Row]) -> Html:
        """Every move in the room redraws this page, and few of them change a mark."""
        if rows != self._drawn[0]:
            pupils = out_of_the_same({row.name: row.marks for row in rows})
            self._drawn = rows, join(marks_grid(pupils), day_by_day(pupils))
        return self._drawn[1]

    def _offer_to_merge(self) -> Content:
        names = sorted(self.room.roster.names[pupil] for pupil in self._namesakes().values())
        return bool(names) and el(
            "p.notice",
            f"Homework has come in under the names of pupils in this class: {listed(names)}. ",
            button("Merge it into their rows", do("merge_namesakes"), "quiet", once=True),
        )
