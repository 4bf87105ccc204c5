import dataclasses
import json
import re
from typing import Any
from urllib.parse import unquote

from ohhell_explorer.drawing.assets import style_beside, styles
from ohhell_explorer.drawing.controls import notice, offer
from ohhell_explorer.drawing.html import Content, do, join
from ohhell_explorer.drawing.marks import MARKS_STYLE, marks_csv
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.records.codes import from_code
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import Page, action
from ohhell_explorer.pages.course.tracked import TRACKED
from ohhell_explorer.pages.homework.assignment import Assignment
from ohhell_explorer.pages.homework.hand_in import HandIn, has_hand_in
from ohhell_explorer.pages.site_map import MARKS
from ohhell_explorer.teaching.exercises.sharing import share
from ohhell_explorer.teaching.marks import Pupils, with_same_tasks

from .drawing import draw
from .filing import take_in
from .model import MAX_KEPT, MarkBook, SetHomework, read_draft
from .rows import Merge, PupilRow, homework_merges, homework_rows

DRAFT = "marks-draft"
_CODE_START = re.compile(r"(?<![A-Za-z0-9])(?=OH\d{1,3}-)")


class MarksPage(Page[MarkBook]):
    place = MARKS
    also_kept = (DRAFT,)

    def __init__(self) -> None:
        super().__init__(MarkBook(), "marks", {DRAFT: read_draft})
        self._last_removed: HandIn | None = None

    def arrived(self) -> MarkBook:
        book = super().arrived()
        shown, draft = self.saving.stored.get(DRAFT, (book.shown, book.draft))
        return book.replace(shown=shown if book.find(shown) else None, draft=draft)

    def changed(self) -> None:
        book = self.model
        if self.key and self._address and self.saving.stored.get(DRAFT) != (book.shown, book.draft):
            self.saving.store(DRAFT, (book.shown, book.draft), book.draft_record())

    @property
    def css(self) -> str:
        return styles(MARKS_STYLE, *style_beside(__file__))

    def rows(self) -> list[PupilRow]:
        return homework_rows(self.model, self.model.on_show) if self.model.on_show else []

    def merges(self) -> list[Merge]:
        return homework_merges(self.model, self.model.on_show) if self.model.on_show else []

    def pupils(self) -> Pupils:
        return with_same_tasks({row.name: row.marks for row in self.rows()})

    def draw(self, frame: Frame) -> Content:
        return draw(self.model, self.rows(), self.merges(), frame)

    def open(self, record: Record) -> MarkBook | None:
        if record["kind"] == "homework":
            return self.model.showing(SetHomework.of(Assignment.of(record)))
        if record["kind"] == "puzzle":
            puzzles = self.model.draft.puzzles + Assignment.of(record).puzzles
            return self._drafting(puzzles=puzzles).replace(shown=None)
        return None

    def _drafting(self, **changes: Any) -> MarkBook:
        draft = dataclasses.replace(self.model.draft, **changes)
        if len(json.dumps(draft.to_record())) > MAX_KEPT:
            raise OhHellError(tr("These puzzles are too much for one link. Set them in two lots."))
        return self.model.replace(draft=draft)

    @property
    def chosen(self) -> SetHomework:
        if self.model.on_show is None:
            raise OhHellError(tr("Choose the homework first."))
        return self.model.on_show

    @action
    def paste(self, fields: dict[str, str]) -> MarkBook | None:
        text = fields.get("code", "")
        return self.add_codes({"codes": text}) if has_hand_in(text) else super().paste(fields)

    @action
    def name_homework(self, title: str) -> MarkBook:
        return self._drafting(title=title)

    @action
    def tick_lesson(self, name: str, on: bool) -> MarkBook:
        others = set(self.model.draft.lessons) - {one_of(name, "lesson", TRACKED)}
        return self._drafting(lessons=(*others, name) if on else tuple(others))

    @action
    def add_puzzles(self, text: str) -> MarkBook:
        """From any number of links. If one is refused, none is added and the text stays."""
        puzzles, codes = self.model.draft.puzzles, _CODE_START.split(unquote(text))[1:]
        if text.strip() and not codes:
            raise OhHellError(
                tr("There is no link to a puzzle in that. What-if’s Share tab makes one.")
            )
        for number, code in enumerate(codes, 1):
            try:
                if not (more := Assignment.of(from_code(code)).puzzles):
                    raise OhHellError(tr("That homework has no puzzles."))
            except OhHellError as error:
                which = tr("Link {number}: {problem}", number=number, problem=error)
                raise OhHellError(which if codes[1:] else str(error)) from None
            puzzles = Assignment("", (), puzzles + more).puzzles
        return self._drafting(puzzles=puzzles)

    @action
    def drop_puzzle(self, index: int) -> MarkBook:
        puzzles = list(self.model.draft.puzzles)
        gone = puzzles.pop(whole_number(index, "index", 0, len(puzzles) - 1))
        self._offer_undo(
            tr("Puzzle {number} is removed.", number=index + 1), do("add_puzzles", share(gone))
        )
        return self._drafting(puzzles=tuple(puzzles))

    @action
    def set_homework(self) -> MarkBook:
        return self.model.showing(SetHomework.of(self.model.draft)).replace(draft=Assignment(""))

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
    def pick_pupil(self, which: str, value: str) -> MarkBook:
        one_of(which, "which", ("remove", "merge", "keep"))
        return self.model.replace(picked={**self.model.picked, which: str(value)})

    @action
    def merge_rows(self, other: str, keep: str) -> MarkBook:
        names = {row.id: row.name for row in self.rows()}
        if other == keep or not {other, keep} <= names.keys():
            raise OhHellError(tr("Choose two different rows from the lists."))
        book = self.merged(other, keep)
        news = tr(
            "{first} and {second} are now one row.",
            first=quoted(names[other]),
            second=quoted(names[keep]),
        )
        self.say(notice(news, "good"))
        return book.replace(picked={})

    def merged(self, other: str, keep: str) -> MarkBook:
        return self.model.merging(other, keep).checked()

    @action
    def undo_merge(self, row: str) -> MarkBook:
        merged = {other: keep for other, keep in self.model.merged.items() if other != row}
        return self.model.replace(merged=merged)

    @action
    def remove_pupil(self, name: str) -> MarkBook | None:
        if not (hand_in := self.chosen.named.get(name)):
            return None
        self._last_removed = hand_in
        self._offer_undo(tr("{name} is removed.", name=quoted(name)), do("restore_pupil"))
        return self.model.with_homework(self.chosen.without(hand_in))

    @action
    def restore_pupil(self) -> MarkBook | None:
        hand_in = self._last_removed
        homework = hand_in and self.model.find(hand_in.label)
        return (
            self.model.with_homework(homework.with_hand_in(hand_in))
            if hand_in and homework
            else None
        )

    @action
    def remove_homework(self) -> MarkBook:
        homework = self.chosen
        others = tuple(each for each in self.model.all_homework if each is not homework)
        return self.model.replace(all_homework=others, shown=None, removed=homework)

    @action
    def bring_back(self) -> MarkBook | None:
        removed = self.model.removed
        return self.model.replace(removed=None).showing(removed) if removed else None

    @action
    def download_marks(self) -> None:
        self.files.download("ohhell-marks.csv", "text/csv", marks_csv(self.pupils()))

    def _offer_undo(self, news: str, undo: str) -> None:
        self.say(offer(news, tr("Undo"), undo, once=True))
