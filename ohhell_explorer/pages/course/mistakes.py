"""A learner's wrong answers, counted by exercise and by the idea that each went against."""

from collections.abc import Mapping

from ohhell_explorer.engine.errors import one_of, whole_number
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.teaching.marks import IDEAS

Mistakes = Mapping[tuple[str, str], int]  # by an exercise's name and an idea
MAX_WRONG = 99  # counting stops here


def one_more(mistakes: Mistakes, exercise: str, idea: str) -> Mistakes:
    return {**mistakes, (exercise, idea): min(mistakes.get((exercise, idea), 0) + 1, MAX_WRONG)}


def merged(ours: Mistakes, theirs: Mistakes) -> Mistakes:
    """The higher of each count, so that the same code brought twice adds nothing."""
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in {**ours, **theirs}}


def write_mistakes(mistakes: Mistakes) -> Record:
    written: Record = {}
    for (exercise, idea), count in sorted(mistakes.items()):
        written.setdefault(exercise, {})[idea] = count
    return written


def read_mistakes(entries: object) -> Mistakes:
    """The `wrong` of a record."""
    written = part(entries, "wrong", dict)
    return {
        (exercise, one_of(idea, "idea", IDEAS)): whole_number(count, "wrong", 1, MAX_WRONG)
        for exercise in written
        for idea, count in part(written, exercise, dict).items()
    }
