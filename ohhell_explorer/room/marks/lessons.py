"""A pupil's attempts at a lesson or a set of puzzles, day by day, as the room stores them."""

from collections.abc import Iterable, Iterator
from itertools import count

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import lazy
from ohhell_explorer.pages.course.tracked import TRACKED, tasks_in
from ohhell_explorer.teaching.marks import IDEAS, Attempt, Mark, checked_day, now

Attempts = dict[str, dict[str, tuple[Attempt, ...]]]  # by task, in the order set, and then by idea
_PUZZLES_TEST = ("bidding", "play")
_NO_LONGER_SET = lazy("An exercise that is no longer in the course")


def read_attempts(saved: Record) -> Attempts:
    return {
        task: {
            one_of(idea, "idea", IDEAS): tuple(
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


def describe_tasks(tasks: Iterable[str]) -> dict[str, tuple[tuple[str, ...], str]]:
    """By task, the ideas that it tests and today's title. Puzzles are numbered in this order."""
    described: dict[str, tuple[tuple[str, ...], str]] = {}
    numbers = count(1)
    for id_ in dict.fromkeys(tasks):
        piece, _, name = id_.partition("/")
        found = (
            next((t for t in tasks_in(piece) if t.name == name), None) if piece in TRACKED else None
        )
        if found:
            described[id_] = (found.idea,), found.title
        elif piece == "puzzles":
            described[id_] = _PUZZLES_TEST, lazy("Puzzle {number}", number=next(numbers))
        else:
            described[id_] = (), _NO_LONGER_SET
    return described


def marks_from(attempts: Attempts) -> Iterator[Mark]:
    """Those that were begun."""
    for task, (own, title) in describe_tasks(attempts).items():
        for idea, tries in attempts[task].items() if any(attempts[task].values()) else ():
            yield Mark(idea, task, title, tries, idea not in own)
