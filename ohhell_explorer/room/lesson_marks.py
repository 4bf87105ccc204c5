"""A pupil's attempts at a lesson or a set of puzzles, day by day, as the room stores them."""

from collections.abc import Iterable, Iterator

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.pages.course.tracked import TRACKED, tasks_in
from ohhell_explorer.teaching.marks import IDEAS, Attempt, Mark, checked_day, now

Attempts = dict[str, dict[str, tuple[Attempt, ...]]]  # by task, in the order set, and then by idea
_PUZZLES_TEST = ("bidding", "play")


def read_attempts(saved: Record) -> Attempts:
    return {
        task: {
            one_of(idea, "An idea", IDEAS): tuple(
                Attempt(float(at), checked_day(day), int(wrong), bool(solved))
                for at, day, wrong, solved in attempts
            )
            for idea, attempts in ideas.items()
        }
        for task, ideas in saved.items()
    }


def with_todays(before: Attempts, totals: Iterable[Mark]) -> Attempts:
    """A lesson's page keeps only totals, so whatever is new in them was done just now."""
    after = {task: dict(ideas) for task, ideas in before.items()}
    for mark in totals:
        attempts = after.setdefault(mark.task, {}).setdefault(mark.idea, ())
        had = mark._replace(attempts=attempts)
        wrong, solved = max(mark.wrong - had.wrong, 0), mark.solved and not had.solved
        if wrong or solved:
            at, day = now()
            if attempts and (today := attempts[-1]).day == day:
                attempts, wrong, solved = attempts[:-1], wrong + today.wrong, solved or today.solved
            after[mark.task][mark.idea] = (*attempts, Attempt(at, day, wrong, solved))
    return after


def has_begun(attempts: Attempts) -> bool:
    return any(any(ideas.values()) for ideas in attempts.values())


def marks_from(piece: str, attempts: Attempts) -> Iterator[Mark]:
    """Those that were begun, under today's titles. `piece` is a lesson, or else some puzzles."""
    lesson = {f"{piece}/{t.name}": t for t in tasks_in(piece)} if piece in TRACKED else {}
    for number, (task, ideas) in enumerate(attempts.items(), 1):
        own: tuple[str, ...] = ()
        title = "An exercise that is no longer in the course"
        if task in lesson:
            own, title = (lesson[task].idea,), lesson[task].title
        elif task.startswith("puzzles/"):
            own, title = _PUZZLES_TEST, f"Puzzle {number}"
        for idea, tries in ideas.items() if any(ideas.values()) else ():
            yield Mark(idea, task, title, tries, idea not in own)
