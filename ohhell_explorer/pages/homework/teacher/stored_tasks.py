"""The tasks in a teacher's record. They are stored as ids, and given their titles when read."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.i18n import Message, lazy
from ohhell_explorer.pages.course.tracked import TRACKED, Task, tasks_in
from ohhell_explorer.pages.homework.assignment import OWN_PUZZLES
from ohhell_explorer.teaching.marks import IDEAS

_GONE = lazy("An exercise that is no longer in the course")


def write_tasks(tasks: Iterable[Task]) -> list[list[str]]:
    """Earlier releases stored titles too. One is kept only if nothing else names its task."""
    return [
        [
            task.piece,
            task.name,
            task.idea,
            *([] if isinstance(task.title, Message) else [task.title]),
        ]
        for task in tasks
    ]


def read_tasks(entries: list[Any]) -> tuple[Task, ...]:
    tasks, numbers = [], count(1)
    for entry in entries:
        piece, name, idea, *stored_title = map(str, entry)
        if piece == OWN_PUZZLES:
            title: str = lazy("Puzzle {number}", number=next(numbers))
        else:
            in_lesson = tasks_in(piece) if piece in TRACKED else ()
            todays = [task.title for task in in_lesson if task.name == name]
            title = [*todays, *stored_title, _GONE][0]
        tasks.append(Task(piece, name, one_of(idea, "idea", IDEAS), title))
    return tuple(tasks)
