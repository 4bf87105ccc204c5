"""The homework that a teacher has set, the codes handed in for each, and the next one's draft."""

from __future__ import annotations

import dataclasses
import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.engine.codes import MAX_CODE, from_code, to_code
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted
from ohhell_explorer.engine.records import MAX_BYTES, Record, part
from ohhell_explorer.pages.course.tracked import Task
from ohhell_explorer.pages.homework.assignment import Assignment, marks_on
from ohhell_explorer.pages.homework.hand_in import HandIn, folded, hand_ins
from ohhell_explorer.pages.homework.packing import label_of, unpack
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.marks import IDEAS, Mark

MAX_KEPT = MAX_BYTES * 9 // 10  # so that what is stored can always be read again


@dataclass(frozen=True)
class Pile:
    """One homework and its codes. It keeps its tasks, so they read the same if a lesson changes."""

    title: str
    code: str  # of its link
    tasks: tuple[Task, ...]
    handed: tuple[HandIn, ...] = ()  # one for each pupil

    @staticmethod
    def of(assignment: Assignment) -> Pile:
        if not assignment.tasks:
            raise OhHellError("Choose a lesson or add a puzzle first.")
        if len(code := to_code(assignment.to_record())) > MAX_CODE // 2:
            raise OhHellError("These puzzles are too much for one link. Set them in two lots.")
        return Pile(assignment.title, code, assignment.tasks)

    @cached_property
    def label(self) -> str:
        return label_of(self.title, self.tasks)

    def marks(self, hand_in: HandIn) -> tuple[Mark, ...] | None:
        """None if that is no work on these tasks."""
        work = unpack(self.tasks, hand_in.work)
        return None if work is None else tuple(marks_on(self.tasks, work))

    @cached_property
    def named(self) -> dict[str, HandIn]:
        """Namesakes are told apart by the first letters of their codes."""
        counts = Counter(folded(each.name) for each in self.handed)
        return {
            f"{each.name} ({each.browser})" if counts[folded(each.name)] > 1 else each.name: each
            for each in self.handed
        }

    @cached_property
    def pupils(self) -> dict[str, tuple[Mark, ...]]:
        return {name: self.marks(each) or () for name, each in self.named.items()}

    def with_hand_in(self, hand_in: HandIn) -> Pile:
        """Work only grows, so of a pupil's two codes the one with more in it is the later."""
        had = next((each for each in self.handed if each.pupil == hand_in.pupil), None)
        if had and self._amount(had) >= self._amount(hand_in):
            return self
        return dataclasses.replace(self, handed=(*self.without(hand_in).handed, hand_in))

    def without(self, hand_in: HandIn) -> Pile:
        others = tuple(each for each in self.handed if each.pupil != hand_in.pupil)
        return dataclasses.replace(self, handed=others)

    def _amount(self, hand_in: HandIn) -> int:
        return sum(mark.solved + mark.wrong for mark in self.marks(hand_in) or ())

    def to_record(self) -> Record:
        tasks = [[task.piece, task.name, task.idea, task.title] for task in self.tasks]
        handed = [str(each) for each in self.handed]
        return {"title": self.title, "code": self.code, "tasks": tasks, "handed": handed}

    @staticmethod
    def from_record(saved: Record) -> Pile:
        tasks = tuple(Task(*map(str, entry)) for entry in part(saved, "tasks", list))
        for task in tasks:
            one_of(task.idea, "An idea", IDEAS)
        pile = Pile(part(saved, "title", str), part(saved, "code", str), tasks)
        from_code(pile.code)  # now, rather than when it is drawn
        handed = []
        for code in part(saved, "handed", list):
            found = next(hand_ins(code), None)
            if not isinstance(found, HandIn) or found.label != pile.label:
                raise OhHellError(f"The record is damaged: {quoted(code)} is no pupil’s code.")
            handed.append(found)
        return dataclasses.replace(pile, handed=tuple(handed))


@dataclass(frozen=True)
class MarkBook(Model):
    piles: tuple[Pile, ...] = ()  # latest first
    shown: str | None = None  # a pile's label, or None for the draft
    draft: Assignment = field(default_factory=lambda: Assignment(""))
    removed: Pile | None = None  # the last, which can be brought back
    picked: str = ""  # the pupil to remove

    def find(self, label: object) -> Pile | None:
        return next((pile for pile in self.piles if pile.label == label), None)

    @property
    def pile(self) -> Pile | None:
        return self.find(self.shown)

    def with_pile(self, pile: Pile) -> MarkBook:
        """In place of the one with its label."""
        piles = self.piles if self.find(pile.label) else (pile, *self.piles)
        return self.replace(piles=tuple(pile if p.label == pile.label else p for p in piles))

    def showing(self, pile: Pile) -> MarkBook:
        """Homework that is here already keeps its codes."""
        had = self.find(pile.label)
        for hand_in in had.handed if had else ():
            pile = pile.with_hand_in(hand_in)
        return self.with_pile(pile).replace(shown=pile.label).checked()

    def checked(self) -> MarkBook:
        """What was removed makes room first."""
        if len(json.dumps(self.to_record())) <= MAX_KEPT:
            return self
        if self.removed:
            return self.replace(removed=None).checked()
        raise OhHellError(
            f"This page keeps {MAX_KEPT // 1000} KB, and is full. "
            "Download the marks of some old homework, and remove it."
        )

    def to_record(self) -> Record:
        return {
            "piles": [pile.to_record() for pile in self.piles],
            "shown": self.shown,
            "draft": self.draft.to_record(),
            "removed": self.removed and self.removed.to_record(),
        }

    def from_record(self, saved: Record) -> MarkBook:
        piles = tuple(map(Pile.from_record, part(saved, "piles", list)))
        shown = saved["shown"] and one_of(saved["shown"], "A label", [p.label for p in piles])
        draft = Assignment.from_record(part(saved, "draft", dict))
        removed = Pile.from_record(saved["removed"]) if saved["removed"] else None
        return MarkBook(piles, shown, draft, removed)
