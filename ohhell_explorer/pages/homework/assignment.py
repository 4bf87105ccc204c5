"""What a teacher sets, and a pupil's marks on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.pages.base.saving import Saving
from ohhell_explorer.pages.course.actions import progress_of
from ohhell_explorer.pages.course.mistakes import read_mistakes
from ohhell_explorer.pages.course.progress import Progress, progress_key
from ohhell_explorer.pages.course.puzzles.model import name_of, puzzle_steps, puzzles_key
from ohhell_explorer.pages.course.tracked import TRACKED, Task, tasks_in
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, checked_text
from ohhell_explorer.teaching.exercises.sharing import MAX_PUZZLES, UNTITLED, homework_record
from ohhell_explorer.teaching.marks import IDEAS, Attempt, Mark

OWN_PUZZLES = "puzzles"  # beside the lessons' names, as a piece of the work
Work = Mapping[str, Progress]  # one pupil's, by piece
_ONE_PUZZLE = lazy("A puzzle")
_DEFAULT_TITLES: dict[str, str] = {title: title for title in (UNTITLED, _ONE_PUZZLE)}


def homework_title(stored: str) -> str:
    """A default title is shown translated, but stored in English: hand-in codes depend on it."""
    return _DEFAULT_TITLES.get(stored, stored)


@dataclass(frozen=True)
class Assignment:
    """Its lessons are put in the order of the course, and nothing is in it twice."""

    title: str
    lessons: tuple[str, ...] = ()
    puzzles: tuple[Puzzle, ...] = ()

    def __post_init__(self) -> None:
        chosen = {one_of(name, "lesson", TRACKED) for name in self.lessons}
        puzzles = tuple({name_of(puzzle): puzzle for puzzle in self.puzzles}.values())
        whole_number(len(puzzles), tr("Number of puzzles"), 0, MAX_PUZZLES)
        title = checked_text(self.title, tr("Title")) or UNTITLED
        object.__setattr__(self, "title", homework_title(title))
        object.__setattr__(self, "lessons", tuple(name for name in TRACKED if name in chosen))
        object.__setattr__(self, "puzzles", puzzles)

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        steps = puzzle_steps(self.puzzles)
        own = (Task(OWN_PUZZLES, step.name, step.tests, step.title) for step in steps)
        return (*(task for name in self.lessons for task in tasks_in(name)), *own)

    def to_record(self) -> Record:
        return homework_record(self.title, self.lessons, self.puzzles)

    @staticmethod
    def from_record(record: Record) -> Assignment:
        written = part(record, "puzzles", list)
        whole_number(len(written), tr("Number of puzzles"), 0, MAX_PUZZLES)
        lessons, puzzles = part(record, "lessons", list), map(Puzzle.from_record, written)
        return Assignment(part(record, "title", str), tuple(lessons), tuple(puzzles))

    @staticmethod
    def of(record: Record) -> Assignment:
        """From the record of homework, or of a single puzzle."""
        if record["kind"] == "puzzle":
            return Assignment(_ONE_PUZZLE, (), (Puzzle.from_record(record),))
        if record["kind"] != "homework":
            raise OhHellError(
                tr("That holds {kind}, not a puzzle or homework.", kind=quoted(record["kind"]))
            )
        return Assignment.from_record(record)


def marks_of(assignment: Assignment, texts: Mapping[str, str]) -> tuple[Mark, ...]:
    """From what the lessons' pages and `PuzzlesPage(assignment.puzzles)` have stored, by key.

    Every task has a mark, even if it is not begun. A text that cannot be read counts as no work.
    """
    keys = {name: progress_key(name) for name in assignment.lessons}
    keys[OWN_PUZZLES] = puzzles_key(assignment.puzzles)
    saving = Saving({**progress_of(*assignment.lessons), keys[OWN_PUZZLES]: _puzzles_done})
    saving.read({key: texts.get(key) for key in saving.readers})
    work = {piece: saving.stored[key] for piece, key in keys.items() if key in saving.stored}
    return tuple(marks_on(assignment.tasks, work))


def _puzzles_done(saved: Record) -> Progress:
    return Progress(frozenset(part(saved, "solved", list)), wrong=read_mistakes(saved))


def marks_on(tasks: Sequence[Task], work: Work, at: float = 0) -> Iterator[Mark]:
    """Progress does not say when anything was done, so all of it counts as done `at` once."""
    nothing = Progress()
    for task in tasks:
        progress = work.get(task.piece, nothing)
        id_, solved = f"{task.piece}/{task.name}", progress.has_solved(task.name)
        for idea in IDEAS:
            if (wrong := progress.wrong.get((task.name, idea), 0)) or idea == task.idea:
                attempts = (Attempt(at, None, wrong, solved),) if wrong or solved else ()
                yield Mark(idea, id_, task.title, attempts, idea != task.idea)
