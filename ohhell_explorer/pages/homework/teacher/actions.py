import dataclasses
import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.controls import button, notice
from ohhell_explorer.drawing.html import Content, do, el, join
from ohhell_explorer.drawing.marks import MARKS_STYLE, marks_csv
from ohhell_explorer.engine.codes import from_code
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.records import Record
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.frame import Frame
from ohhell_explorer.pages.homework.assignment import Assignment
from ohhell_explorer.pages.homework.hand_in import has_hand_in
from ohhell_explorer.pages.page import Page, action
from ohhell_explorer.pages.site_map import MARKS
from ohhell_explorer.teaching.exercises.sharing import share
from ohhell_explorer.teaching.marks import Mark

from .drawing import draw
from .model import MarkBook, Pile
from .taking_in import take_in

_CODE_START = re.compile(r"(?<![A-Za-z0-9])(?=OH\d{1,3}-)")


class MarksPage(Page[MarkBook]):
    place = MARKS
    is_live = False  # it shows a room's pupils too

    def __init__(self) -> None:
        super().__init__(MarkBook(), "marks")

    @property
    def css(self) -> str:
        return styles(MARKS_STYLE, *style_beside(__file__))

    def live_pupils(self) -> Mapping[str, Sequence[Mark]]:
        """Those in a live room, for a page that has one."""
        return {}

    def pupils(self) -> Mapping[str, Sequence[Mark]]:
        """Everyone in the grid. A code's name may be anyone's, so it never joins a live pupil's."""
        pupils = dict(self.live_pupils())
        for name, marks in self.model.pile.pupils.items() if self.model.pile else ():
            name += " (homework)" * self.is_live
            while name in pupils:
                name += " (homework)"
            pupils[name] = marks
        return pupils

    def draw(self, frame: Frame) -> Content:
        return draw(self.model, self.pupils(), frame)

    def open(self, record: Record) -> MarkBook | None:
        if record["kind"] == "homework":
            return self.model.showing(Pile.of(Assignment.of(record)))
        if record["kind"] == "puzzle":
            puzzles = self.model.draft.puzzles + Assignment.of(record).puzzles
            return self._drafting(puzzles=puzzles).replace(shown=None)
        return None

    def _drafting(self, **changes: Any) -> MarkBook:
        draft = dataclasses.replace(self.model.draft, **changes)
        return self.model.replace(draft=draft).checked()

    @property
    def _pile(self) -> Pile:
        if self.model.pile is None:
            raise OhHellError("Choose the homework first.")
        return self.model.pile

    @action
    def paste(self, fields: dict[str, str]) -> MarkBook | None:
        text = fields.get("code", "")
        return self.add_codes({"codes": text}) if has_hand_in(text) else super().paste(fields)

    @action
    def name_homework(self, title: str) -> MarkBook:
        return self._drafting(title=title)

    @action
    def tick_lesson(self, name: str, on: bool) -> MarkBook:
        others = set(self.model.draft.lessons) - {one_of(name, "A lesson", TRACKED)}
        return self._drafting(lessons=(*others, name) if on else tuple(others))

    @action
    def add_puzzles(self, text: str) -> MarkBook:
        """From any number of links. If one is refused, none is added and the text stays."""
        puzzles, codes = self.model.draft.puzzles, _CODE_START.split(unquote(text))[1:]
        if text.strip() and not codes:
            raise OhHellError(
                "There is no link to a puzzle in that. What-if’s Share tab makes one."
            )
        for number, code in enumerate(codes, 1):
            try:
                if not (more := Assignment.of(from_code(code)).puzzles):
                    raise OhHellError("That homework has no puzzles.")
            except OhHellError as error:
                raise OhHellError(f"Link {number}: {error}" if codes[1:] else str(error)) from None
            puzzles = Assignment("", (), puzzles + more).puzzles
        return self._drafting(puzzles=puzzles)

    @action
    def drop_puzzle(self, index: int) -> MarkBook:
        puzzles = list(self.model.draft.puzzles)
        gone = puzzles.pop(whole_number(index, "The puzzle", 0, len(puzzles) - 1))
        self._offer_undo(f"Puzzle {index + 1} is removed.", do("add_puzzles", share(gone)))
        return self._drafting(puzzles=tuple(puzzles))

    @action
    def set_homework(self) -> MarkBook:
        return self.model.showing(Pile.of(self.model.draft)).replace(draft=Assignment(""))

    @action
    def show_homework(self, label: str | None) -> MarkBook:
        """Or with None, the form for a new one."""
        return self.model.replace(shown=label if self.model.find(label) else None)

    @action
    def add_codes(self, fields: dict[str, str]) -> MarkBook:
        receipt = take_in(self.model, fields.get("codes", ""))
        news = (notice(line, "good") for line in receipt.news)
        self.say(join(news, (notice(line, "problem") for line in receipt.problems)))
        return receipt.book

    @action
    def pick_pupil(self, name: str) -> MarkBook:
        return self.model.replace(picked=str(name))

    @action
    def remove_pupil(self, name: str) -> MarkBook | None:
        if not (hand_in := self._pile.named.get(name)):
            return None
        self._offer_undo(f"{quoted(name)} is removed.", do("add_codes", {"codes": str(hand_in)}))
        return self.model.with_pile(self._pile.without(hand_in))

    @action
    def remove_homework(self) -> MarkBook:
        pile = self._pile
        others = tuple(each for each in self.model.piles if each is not pile)
        return self.model.replace(piles=others, shown=None, removed=pile)

    @action
    def bring_back(self) -> MarkBook | None:
        removed = self.model.removed
        return self.model.replace(removed=None).showing(removed) if removed else None

    @action
    def download_marks(self) -> None:
        self.files.download("ohhell-marks.csv", "text/csv", marks_csv(self.pupils()))

    def _offer_undo(self, news: str, undo: str) -> None:
        self.say(el("p.notice", news, " ", button("Undo", undo, "quiet", once=True)))
