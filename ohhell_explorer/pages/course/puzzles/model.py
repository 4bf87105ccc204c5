"""A set of puzzles, a place in it, and which are solved."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Self

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import (
    Message,
    lazy,
)
from ohhell_explorer.pages.course.lesson.model import LessonModel
from ohhell_explorer.pages.course.lessons import LessonContent, LessonStep
from ohhell_explorer.pages.course.mistakes import Mistakes, one_more, read_mistakes, write_mistakes
from ohhell_explorer.teaching.exercises.base import Exercise
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, exercise_of

MAX_LINKED = 10  # each is solved again when the page opens


@dataclass(frozen=True)
class PuzzleSet(LessonModel):
    puzzles: tuple[Puzzle, ...] = ()
    solved: frozenset[str] = frozenset()
    wrong: Mistakes = field(default_factory=dict)
    takes_links: bool = False  # or else Python has given the puzzles, which are not stored

    @classmethod
    def listing(cls, puzzles: Sequence[Puzzle], title: str) -> Self:
        unique = {name_of(puzzle): puzzle for puzzle in puzzles}
        steps = puzzle_steps(unique.values())
        tasks = tuple(Message(getattr, step.exercise, "ask") for step in steps)
        return cls.of(LessonContent(steps, tasks, title)).replace(puzzles=tuple(unique.values()))

    @property
    def title(self) -> str:
        return self.lesson_content.summary_title

    def showing(self, exercise: Exercise) -> Self:
        done = {self.step.name} if self.step and exercise.solved else set()
        return super().showing(exercise).replace(solved=self.solved | done)

    def with_mistake(self, puzzle: str, idea: str) -> Self:
        """Once a puzzle is solved, practice is free."""
        if puzzle in self.solved:
            return self
        return self.replace(wrong=one_more(self.wrong, puzzle, idea))

    def with_puzzle(self, puzzle: Puzzle) -> Self:
        """Open at this puzzle, which is added if it is new."""
        names = self.lesson_content.exercises
        if name_of(puzzle) in names:
            index = names.index(name_of(puzzle))
            return self if index == self.index else self.at(index)
        puzzles = (*self.puzzles, puzzle)
        return self.with_puzzles(puzzles).at(len(puzzles) - 1)

    def with_puzzles(self, puzzles: Sequence[Puzzle]) -> Self:
        listing = self.listing(puzzles, self.title)
        return listing.replace(solved=self.solved, wrong=self.wrong, takes_links=True)

    def to_record(self) -> Record:
        puzzles = [puzzle.to_record() for puzzle in self.puzzles if self.takes_links]
        done = {"solved": sorted(self.solved), "wrong": write_mistakes(self.wrong)}
        return super().to_record() | {"puzzles": puzzles} | done

    def from_record(self, saved: Record) -> Self:
        puzzle_set, written = self, part(saved, "puzzles", list)
        if self.takes_links:
            puzzle_set = self.with_puzzles([*map(_read_puzzle, written[:MAX_LINKED])])
        solved = frozenset(map(str, part(saved, "solved", list)))
        puzzle_set = puzzle_set.replace(solved=solved, wrong=read_mistakes(saved))
        return LessonModel.from_record(puzzle_set, saved)


@cache
def example_puzzle() -> Puzzle:
    cards = {"You": "AD QD 3C", "West": "KD 9D 8S", "North": "KS 7H 6D", "East": "QS AH JD"}
    hand = Hand.from_cards(cards, dealer="You").move(1, 0, 0, 3, "9D", "6D", "JD")
    return Puzzle(hand, hints=[lazy("Win each trick with the lowest card that will do the job.")])


def _read_puzzle(record: Record) -> Puzzle:
    """The example is stored as any puzzle is, but its hint is ours to translate."""
    example = example_puzzle()
    return example if record == example.to_record() else Puzzle.from_record(record)


def puzzle_steps(puzzles: Iterable[Puzzle]) -> tuple[LessonStep, ...]:
    return tuple(
        LessonStep(
            name_of(puzzle),
            lazy("Puzzle {number}", number=place),
            "",
            exercise_of(puzzle),
            tests="bidding" if puzzle.hand.is_bidding else "play",
        )
        for place, puzzle in enumerate(puzzles, 1)
    )


def puzzles_key(puzzles: Iterable[Puzzle]) -> str:
    """Where the work on a set that Python gives is stored."""
    return f"puzzles-{zlib.crc32(' '.join(map(name_of, puzzles)).encode()):08x}"


def name_of(puzzle: Puzzle) -> str:
    """What saved progress calls it. It must not change with the format, or with a new option."""
    hand = puzzle.hand
    terms = [hand.players, hand.dealt, hand.moves, hand.trump, puzzle.seat, puzzle.tricks]
    return f"{zlib.crc32(json.dumps([*terms, puzzle.task]).encode()):08x}"
