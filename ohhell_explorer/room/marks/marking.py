"""All that a class has been marked on, with the homework that was merged into its pupils."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.room.lesson_work import LessonWork
from ohhell_explorer.room.questions.answers import Answers
from ohhell_explorer.room.roster import Roster
from ohhell_explorer.room.storage.store import ClassStore
from ohhell_explorer.teaching.marks import (
    IDEAS,
    Attempt,
    Mark,
    combined,
    fullest_marks,
    with_same_tasks,
)

from .challenges import ChallengeMarks
from .lessons import describe_tasks


class HomeworkCode(Protocol):
    """A hand-in code, which is known by the ids of its homework and of its sender."""

    @property
    def label(self) -> str: ...

    @property
    def pupil(self) -> str: ...


class MergedCode(NamedTuple):
    owner: str  # a pupil's id
    marks: Sequence[Mark]


def _key(hand_in: HomeworkCode) -> str:
    return f"{hand_in.label}/{hand_in.pupil}"


def _write_marks(marks: Iterable[Mark]) -> list[Any]:
    """Without their titles, which are made again from the tasks' ids."""
    return [[mark.idea, mark.task, mark.attempts, mark.is_extra] for mark in marks]


def _read_marks(saved: list[Any]) -> list[Mark]:
    tasks = describe_tasks(task for _, task, _, _ in saved)
    return [
        Mark(
            one_of(idea, "idea", IDEAS),
            task,
            tasks[task][1],
            tuple(Attempt(float(at), None, int(wrong), bool(done)) for at, _, wrong, done in tries),
            bool(is_extra),
        )
        for idea, task, tries, is_extra in saved
    ]


class Marking:
    def __init__(
        self, store: ClassStore, roster: Roster, answers: Answers, lesson_work: LessonWork
    ) -> None:
        self._store, self._roster, self._answers, self._lesson_work = (
            store,
            roster,
            answers,
            lesson_work,
        )
        self.challenges = ChallengeMarks(store, roster)
        codes = store.read("homework", _read_marks)
        self._codes = {key: MergedCode(id_, marks) for id_, key, marks in codes}

    def by_pupil(self) -> dict[str, list[Mark]]:
        parts = (
            self._answers.marks(),
            self._lesson_work.marks(),
            self.challenges.marks(),
            self.homework(),
        )
        return {
            pupil: combined(mark for marks in parts for mark in marks.get(pupil, ()))
            for pupil in self._roster.names
        }

    def by_nickname(self) -> dict[str, list[Mark]]:
        names = self._roster.names
        return with_same_tasks({names[pupil]: marks for pupil, marks in self.by_pupil().items()})

    def homework(self) -> dict[str, list[Mark]]:
        """By pupil, for those who have any."""
        marks: dict[str, list[Mark]] = {}
        for code in self._codes.values():
            if pupil := self._roster.person(code.owner):
                marks.setdefault(pupil, []).extend(code.marks)
        return {pupil: fullest_marks(own) for pupil, own in marks.items()}

    @property
    def senders(self) -> dict[str, str | None]:
        """By sender, who was given their homework. None for one who is removed."""
        codes = self._codes.items()
        return {key.partition("/")[2]: self._roster.person(code.owner) for key, code in codes}

    def owner_of(self, hand_in: HomeworkCode) -> str | None:
        code = self._codes.get(_key(hand_in))
        return self._roster.person(code.owner) if code else None

    def merge_homework(self, codes: Iterable[tuple[HomeworkCode, MergedCode]]) -> None:
        with self._store.transaction():
            for hand_in, (owner, marks) in codes:
                key = _key(hand_in)
                earlier = self._codes[key].marks if key in self._codes else ()
                saved = _write_marks(fullest_marks([*earlier, *marks]))
                code = MergedCode(owner, _read_marks(saved))
                self.unmerge_homework(hand_in)
                self._store.write("homework", key, saved, owner)
                self._store.on_commit(partial(self._codes.update, {key: code}))

    def unmerge_homework(self, hand_in: HomeworkCode) -> None:
        if code := self._codes.get(key := _key(hand_in)):
            self._store.erase("homework", key, code.owner)
            self._store.on_commit(partial(self._codes.pop, key))

    def forget(self, id_: str) -> None:
        """For an id whose entries have been deleted for good."""
        self._codes = {key: code for key, code in self._codes.items() if code.owner != id_}
        for each in self._answers, self._lesson_work, self.challenges:
            each.forget(id_)

    def exported(self) -> list[Record]:
        """Each pupil's work in words, for the teacher to take away."""
        answers, challenges = self._answers.exported(), self.challenges.marks()
        exercises, homework = self._lesson_work.marks(), self.homework()
        return [
            {
                "nickname": name,
                "answers": answers.get(pupil, []),
                "exercises": [*map(_exported, exercises[pupil])],
                "challenges": [*map(_exported, challenges[pupil])],
                "homework": [*map(_exported, homework.get(pupil, ()))],
            }
            for pupil, name in self._roster.names.items()
        ]


def _exported(mark: Mark) -> Record:
    days = [{"day": each.day, "wrong": each.wrong, "solved": each.solved} for each in mark.attempts]
    about = {"idea": mark.idea, "task": mark.task, "title": mark.title}
    return about | {"wrong": mark.wrong, "solved": mark.solved, "days": days}
