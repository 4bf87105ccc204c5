"""A pupil's homework, the name that they hand it in under, and their work on its puzzles.

Their work on its lessons is the course's own progress.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.codec import Storable
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.envelope import MAX_BYTES, Record, new_record, part, upgraded
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.course.progress import Progress
from ohhell_explorer.pages.course.puzzles.model import PuzzleSet
from ohhell_explorer.pages.homework.assignment import OWN_PUZZLES, Assignment, Work
from ohhell_explorer.pages.homework.hand_in import HandIn, checked_group, checked_name
from ohhell_explorer.pages.homework.packing import label_of, pack
from ohhell_explorer.pages.site_map import PUZZLES

MAX_EARLIER = 40
MAX_KEPT = MAX_BYTES // 2  # in their codes, so that what is stored can always be read again


@dataclass(frozen=True)
class StoredHomework(Storable):
    """Homework as it is stored. Opening it solves its puzzles, so only the current one is open."""

    label: str
    title: str
    code: str
    place: Record | None  # among its puzzles


@dataclass(frozen=True)
class HomeworkModel(Model):
    browser: str  # see `HandIn`
    name: str = ""
    assignment: Assignment | None = None
    puzzles: PuzzleSet | None = None
    at_puzzles: bool = False
    earlier: tuple[StoredHomework, ...] = ()  # latest first
    unconfirmed: bool = False  # whoever is at the browser has yet to say that this work is theirs
    typed: str = ""  # the other name that they gave, if that is why they are asked

    @cached_property
    def _current(self) -> tuple[StoredHomework, ...]:
        if not (given := self.assignment):
            return ()
        # With an envelope of its own, so that it is migrated as other puzzles are.
        place = new_record("puzzles", **self.puzzles.to_record()) if self.puzzles else None
        label = label_of(given.title, given.tasks)
        return (StoredHomework(label, given.title, to_code(given.to_record()), place),)

    @property
    def kept(self) -> tuple[StoredHomework, ...]:
        return *self._current, *self.earlier

    @property
    def most_earlier(self) -> int:
        """Fewer if their links are very long."""
        is_full = sum(len(each.code) for each in self.kept) > MAX_KEPT
        return min(len(self.earlier), MAX_EARLIER) if is_full else MAX_EARLIER

    def opening(self, assignment: Assignment) -> HomeworkModel:
        """Homework that was opened before carries on where it was left."""
        label = label_of(assignment.title, assignment.tasks)
        place = next((each.place for each in self.kept if each.label == label), None)
        earlier = tuple(each for each in self.kept if each.label != label)
        return self._with(assignment, place).replace(at_puzzles=False, earlier=earlier)

    def _with(self, assignment: Assignment, place: Record | None) -> HomeworkModel:
        if not assignment.tasks:
            raise OhHellError(tr("That homework has no lesson or puzzle in it."))
        puzzles = (
            PuzzleSet.listing(assignment.puzzles, PUZZLES.title) if assignment.puzzles else None
        )
        if puzzles and place:
            puzzles = puzzles.from_record(upgraded(place))
        return self.replace(assignment=assignment, puzzles=puzzles)

    def work(self, started: Mapping[str, Progress]) -> Work:
        own = (
            Progress(self.puzzles.solved, wrong=self.puzzles.wrong) if self.puzzles else Progress()
        )
        return {**started, OWN_PUZZLES: own}

    def has_work(self, started: Mapping[str, Progress]) -> bool:
        """Whether a code for this homework would show anything."""
        tasks = self.assignment.tasks if self.assignment else ()
        return pack(tasks, self.work(started)) != pack(tasks, {})

    def hand_in(self, started: Mapping[str, Progress]) -> HandIn | None:
        if not self.assignment or not self.name:
            return None
        packed = pack(self.assignment.tasks, self.work(started))
        return HandIn(self.name, self.browser, self.kept[0].label, packed)

    def to_record(self) -> Record:
        own = {"browser": self.browser, "name": self.name, "at_puzzles": self.at_puzzles}
        return own | {
            "kept": [each.to_record() for each in self.kept],
            "unconfirmed": self.unconfirmed,
        }

    def from_record(self, saved: Record) -> HomeworkModel:
        name = part(saved, "name", str)
        model = HomeworkModel(
            checked_group(part(saved, "browser", str)), name and checked_name(name)
        )
        kept = [*map(StoredHomework.from_record, part(saved, "kept", list))]
        if not kept:
            return model
        model = model._with(Assignment.of(from_code(kept[0].code)), kept[0].place)
        at_puzzles = part(saved, "at_puzzles", bool) and bool(model.puzzles)
        asked = "unconfirmed" in saved and part(saved, "unconfirmed", bool)
        return model.replace(at_puzzles=at_puzzles, earlier=tuple(kept[1:]), unconfirmed=asked)
