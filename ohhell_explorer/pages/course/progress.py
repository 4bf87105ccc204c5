"""How far a learner has got in a lesson. Progress only ever grows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records.envelope import Record, new_record, part
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.site_map import CHAPTERS, COURSE, Chapter

from .mistakes import Mistakes, merged, read_mistakes, write_mistakes

MAX_SOLVED = 200


@dataclass(frozen=True)
class Progress:
    solved: frozenset[str] = frozenset()  # the names of exercises
    finished: bool = False
    wrong: Mistakes = field(default_factory=dict)

    def has_solved(self, exercise: str) -> bool:
        return self.finished or exercise in self.solved

    @property
    def is_earned(self) -> bool:
        """False after a mere look at the worked example, which newcomers are invited to take."""
        return bool(self.solved) or self.finished

    def __or__(self, other: Progress) -> Progress:
        wrong = merged(self.wrong, other.wrong)
        return Progress(self.solved | other.solved, self.finished or other.finished, wrong)

    def to_record(self) -> Record:
        done = {"solved": sorted(self.solved), "finished": self.finished}
        return done | {"wrong": write_mistakes(self.wrong)}

    @staticmethod
    def from_record(entries: object) -> Progress:
        solved = part(entries, "solved", list)
        if len(solved) > MAX_SOLVED or not all(isinstance(name, str) for name in solved):
            raise OhHellError(tr("The record is damaged: “solved” is not a list of exercises."))
        return Progress(frozenset(solved), part(entries, "finished", bool), read_mistakes(entries))


def progress_key(lesson: str) -> str:
    """Each lesson is stored apart, so that two open tabs cannot undo each other's progress."""
    return f"progress-{lesson}"


def progress_to_record(started: Mapping[str, Progress]) -> Record:
    """What the code that moves progress to another browser holds."""
    return new_record("progress", lessons={name: p.to_record() for name, p in started.items()})


def progress_from_record(record: Record) -> dict[str, Progress]:
    lessons = part(record, "lessons", dict)
    return {
        name: Progress.from_record(entries) for name, entries in lessons.items() if name in CHAPTERS
    }


def to_continue(started: Mapping[str, Progress]) -> Chapter | None:
    """A lesson left half done, or else the first in the course that is not finished."""
    begun = [
        chapter for name, chapter in CHAPTERS.items() if started.get(name, Progress()).is_earned
    ]
    for chapter in (*begun, *COURSE):
        if chapter.tracked and not started.get(chapter.name, Progress()).finished:
            return chapter
    return None
