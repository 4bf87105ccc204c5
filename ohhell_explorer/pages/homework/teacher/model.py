"""The homework that a teacher has set, the codes handed in for each, and the next one's draft."""

from __future__ import annotations

import dataclasses
import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce

from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.records.codes import MAX_CODE, from_code, to_code
from ohhell_explorer.engine.records.envelope import MAX_BYTES, Record, part
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.course.tracked import Task
from ohhell_explorer.pages.homework.assignment import Assignment, homework_title, marks_on
from ohhell_explorer.pages.homework.hand_in import HandIn, folded, hand_ins
from ohhell_explorer.pages.homework.packing import label_of, unpack
from ohhell_explorer.teaching.marks import Mark

from .stored_tasks import read_tasks, write_tasks

MAX_KEPT = MAX_BYTES * 9 // 10  # so that what is stored can always be read again
_BLANK = Assignment("")


def told_apart(hand_ins: Sequence[HandIn]) -> list[str]:
    """Their names. Namesakes also get the first letters of their codes."""
    counts = Counter(folded(each.name) for each in hand_ins)
    return [
        f"{each.name} ({each.browser})" if counts[folded(each.name)] > 1 else each.name
        for each in hand_ins
    ]


@dataclass(frozen=True)
class SetHomework:
    """One homework and its codes. It keeps its tasks, so they read the same if a lesson changes."""

    title: str
    code: str  # of its link
    tasks: tuple[Task, ...]
    handed: tuple[HandIn, ...] = ()  # one for each pupil

    @staticmethod
    def of(assignment: Assignment) -> SetHomework:
        if not assignment.tasks:
            raise OhHellError(tr("Choose a lesson or add a puzzle first."))
        if len(code := to_code(assignment.to_record())) > MAX_CODE // 2:
            raise OhHellError(tr("These puzzles are too much for one link. Set them in two lots."))
        return SetHomework(assignment.title, code, assignment.tasks)

    @cached_property
    def label(self) -> str:
        return label_of(self.title, self.tasks)

    def marks(self, hand_in: HandIn) -> tuple[Mark, ...] | None:
        """None if that is no work on these tasks."""
        work = unpack(self.tasks, hand_in.work)
        return None if work is None else tuple(marks_on(self.tasks, work, hand_in.taken))

    @cached_property
    def named(self) -> dict[str, HandIn]:
        return dict(zip(told_apart(self.handed), self.handed, strict=True))

    @cached_property
    def pupils(self) -> dict[str, tuple[Mark, ...]]:
        return {name: self.marks(each) or () for name, each in self.named.items()}

    def with_hand_in(self, hand_in: HandIn) -> SetHomework:
        """Work only grows, so of a pupil's two codes the one with more in it is the later."""
        had = next((each for each in self.handed if each.pupil == hand_in.pupil), None)
        if had and self._amount(had) >= self._amount(hand_in):
            return self
        return dataclasses.replace(self, handed=(*self.without(hand_in).handed, hand_in))

    def without(self, hand_in: HandIn) -> SetHomework:
        others = tuple(each for each in self.handed if each.pupil != hand_in.pupil)
        return dataclasses.replace(self, handed=others)

    @cached_property
    def unmerged(self) -> SetHomework:
        others = tuple(each for each in self.handed if not each.in_class)
        return dataclasses.replace(self, handed=others)

    def flagged(self, hand_ins: Collection[HandIn], in_class: bool) -> SetHomework:
        handed = (
            dataclasses.replace(each, in_class=in_class) if each in hand_ins else each
            for each in self.handed
        )
        return dataclasses.replace(self, handed=tuple(handed))

    def _amount(self, hand_in: HandIn) -> int:
        return sum(mark.solved + mark.wrong for mark in self.marks(hand_in) or ())

    @cached_property
    def record(self) -> Record:
        return {
            "title": self.title,
            "code": self.code,
            "tasks": write_tasks(self.tasks),
            "handed": [str(each) for each in self.handed],
            "taken": [each.taken for each in self.handed],
            "in_class": [each.pupil for each in self.handed if each.in_class],
        }

    @staticmethod
    def from_record(saved: Record) -> SetHomework:
        title = homework_title(part(saved, "title", str))
        tasks = read_tasks(part(saved, "tasks", list))
        homework = SetHomework(title, part(saved, "code", str), tasks)
        from_code(homework.code)  # now, rather than when it is drawn
        handed, codes = [], part(saved, "handed", list)
        times = part({"taken": [0] * len(codes)} | saved, "taken", list)
        for code, taken in zip(codes, times, strict=True):
            found = next(hand_ins(code), None)
            if not isinstance(found, HandIn) or found.label != homework.label:
                raise OhHellError(
                    tr("The record is damaged: {value} is no pupil’s code.", value=quoted(code))
                )
            handed.append(dataclasses.replace(found, taken=whole_number(taken, "taken", 0, 2**53)))
        in_class = part({"in_class": []} | saved, "in_class", list)
        homework = dataclasses.replace(homework, handed=tuple(handed))
        return homework.flagged({each for each in handed if each.pupil in in_class}, True)


@dataclass(frozen=True)
class MarkBook(Model):
    """Its record is large, so `shown` and `draft`, which every tick changes, are stored apart."""

    all_homework: tuple[SetHomework, ...] = ()  # latest first
    shown: str | None = None  # a homework's label, or None for the draft
    draft: Assignment = _BLANK
    removed: SetHomework | None = None  # the last, which can be brought back
    merged: Mapping[str, str] = field(default_factory=dict)  # one `HandIn.pupil` into another
    first_draft: Assignment = _BLANK  # the one in its record, from before they were stored apart
    picked: Mapping[str, str] = field(default_factory=dict)  # what is chosen in each list of pupils

    def find(self, label: object) -> SetHomework | None:
        return next((homework for homework in self.all_homework if homework.label == label), None)

    @property
    def on_show(self) -> SetHomework | None:
        return self.find(self.shown)

    def with_homework(self, homework: SetHomework) -> MarkBook:
        """In place of the one with its label."""
        kept = self.all_homework if self.find(homework.label) else (homework, *self.all_homework)
        changed = (homework if each.label == homework.label else each for each in kept)
        return self.replace(all_homework=tuple(changed))

    def showing(self, homework: SetHomework) -> MarkBook:
        """Homework that is here already keeps its codes."""
        had = self.find(homework.label)
        if had:
            arriving, homework = homework.handed, dataclasses.replace(homework, handed=had.handed)
            homework = reduce(SetHomework.with_hand_in, arriving, homework)
        return self.with_homework(homework).replace(shown=homework.label).checked()

    def adding(self, other: MarkBook) -> MarkBook:
        """With another browser's homework, codes and merged rows. Nothing here is replaced."""
        book = self
        for homework in reversed(other.all_homework):
            had = book.find(homework.label)
            book = book.with_homework(
                reduce(SetHomework.with_hand_in, homework.handed, had) if had else homework
            )
        for pupil, keep in other.merged.items():
            book = book.merging(pupil, keep)
        draft = other.first_draft if self.first_draft == _BLANK else self.first_draft
        return book.replace(removed=self.removed or other.removed, first_draft=draft).checked()

    @cached_property
    def names(self) -> dict[str, str]:
        """Everyone who has sent a code, by `HandIn.pupil`."""
        return {
            each.pupil: name
            for homework in self.all_homework
            for name, each in homework.named.items()
        }

    def row_of(self, pupil: str) -> str:
        """The pupil under whose name this one's codes are shown."""
        while pupil in self.merged:
            pupil = self.merged[pupil]
        return pupil

    def merging(self, pupil: str, keep: str) -> MarkBook:
        """No change if the first is merged already, or if that would make a ring."""
        if pupil in self.merged or self.row_of(keep) == pupil:
            return self
        return self.replace(merged={**self.merged, pupil: keep})

    def checked(self) -> MarkBook:
        """What was removed makes room first."""
        if len(json.dumps(self.to_record())) <= MAX_KEPT:
            return self
        if self.removed:
            return self.replace(removed=None).checked()
        raise OhHellError(
            tr(
                "This page keeps {size} KB, and is full. "
                "Download the marks of some old homework, and remove it.",
                size=MAX_KEPT // 1000,
            )
        )

    def to_record(self) -> Record:
        return {
            "piles": [homework.record for homework in self.all_homework],
            "shown": None,
            "draft": self.first_draft.to_record(),
            "removed": self.removed and self.removed.record,
            "merged": dict(self.merged),
        }

    def from_record(self, saved: Record) -> MarkBook:
        all_homework = tuple(map(SetHomework.from_record, part(saved, "piles", list)))
        shown, draft = read_draft(saved)
        removed = SetHomework.from_record(saved["removed"]) if saved["removed"] else None
        book = MarkBook(all_homework, shown, draft, removed, first_draft=draft)
        merged = part({"merged": {}} | saved, "merged", dict)
        for pupil in merged:
            book = book.merging(pupil, part(merged, pupil, str))
        return book

    def draft_record(self) -> Record:
        return {"shown": self.shown, "draft": self.draft.to_record()}


def read_draft(saved: Record) -> tuple[str | None, Assignment]:
    shown = None if saved["shown"] is None else part(saved, "shown", str)
    return shown, Assignment.from_record(part(saved, "draft", dict))
