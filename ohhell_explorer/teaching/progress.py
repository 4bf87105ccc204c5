"""How far a learner has got in a lesson. Progress only ever grows."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record, part

MAX_SOLVED = 200


@dataclass(frozen=True)
class Progress:
    solved: frozenset[str] = frozenset()  # the names of exercises
    finished: bool = False

    def __or__(self, other: Progress) -> Progress:
        return Progress(self.solved | other.solved, self.finished or other.finished)

    def write(self) -> Record:
        return {"solved": sorted(self.solved), "finished": self.finished}

    @staticmethod
    def read(entries: object) -> Progress:
        solved = part(entries, "solved", list)
        if len(solved) > MAX_SOLVED or not all(isinstance(name, str) for name in solved):
            raise OhHellError("The record is damaged: “solved” is not a list of exercises.")
        return Progress(frozenset(solved), part(entries, "finished", bool))


def progress_key(lesson: str) -> str:
    """Each lesson is stored apart, so that two open tabs cannot undo each other's progress."""
    return f"progress-{lesson}"
