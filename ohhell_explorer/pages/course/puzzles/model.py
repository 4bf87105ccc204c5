"""A set of puzzles, a place in it, and which are solved."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.pages.course.lesson.model import Bookmark
from ohhell_explorer.pages.course.lessons import Step, Syllabus
from ohhell_explorer.teaching.exercises.base import Exercise
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, exercise_of

MAX_LINKED = 10  # each is solved again when the page opens


@dataclass(frozen=True)
class Homework(Bookmark):
    puzzles: tuple[Puzzle, ...] = ()
    solved: frozenset[str] = frozenset()
    takes_links: bool = False  # or else Python has given the puzzles, which are not stored

    @classmethod
    def listing(cls, puzzles: Sequence[Puzzle], title: str) -> Self:
        unique = {name_of(puzzle): puzzle for puzzle in puzzles}
        steps = tuple(
            Step(name, f"Puzzle {number}", "", exercise_of(puzzle))
            for number, (name, puzzle) in enumerate(unique.items(), 1)
        )
        tasks = tuple(step.exercise.ask for step in steps)
        return cls.of(Syllabus(steps, tasks, title)).replace(puzzles=tuple(unique.values()))

    @property
    def title(self) -> str:
        return self.syllabus.summary_title

    def showing(self, exercise: Exercise) -> Self:
        done = {self.step.name} if self.step and exercise.solved else set()
        return super().showing(exercise).replace(solved=self.solved | done)

    def with_puzzle(self, puzzle: Puzzle) -> Self:
        """Open at this puzzle, which is added if it is new."""
        names = self.syllabus.exercises
        if name_of(puzzle) in names:
            index = names.index(name_of(puzzle))
            return self if index == self.index else self.at(index)
        puzzles = (*self.puzzles, puzzle)[-MAX_LINKED:]
        return self.with_puzzles(puzzles).at(len(puzzles) - 1)

    def with_puzzles(self, puzzles: Sequence[Puzzle]) -> Self:
        return self.listing(puzzles, self.title).replace(solved=self.solved, takes_links=True)

    def to_record(self) -> Record:
        puzzles = [puzzle.to_record() for puzzle in self.puzzles if self.takes_links]
        return super().to_record() | {"puzzles": puzzles, "solved": sorted(self.solved)}

    def from_record(self, saved: Record) -> Self:
        homework, written = self, part(saved, "puzzles", list)
        if self.takes_links:
            homework = self.with_puzzles([*map(Puzzle.from_record, written[:MAX_LINKED])])
        solved = frozenset(map(str, part(saved, "solved", list)))
        return Bookmark.from_record(homework.replace(solved=solved), saved)


def name_of(puzzle: Puzzle) -> str:
    """What saved progress calls it. It must not change with the format, or with a new option."""
    hand = puzzle.hand
    terms = [hand.players, hand.dealt, hand.moves, hand.trump, puzzle.seat, puzzle.tricks]
    return f"{zlib.crc32(json.dumps([*terms, puzzle.task]).encode()):08x}"
