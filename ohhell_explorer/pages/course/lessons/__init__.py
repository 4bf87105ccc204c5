"""The lessons, as data: a module for each, named after it, with its `STEPS` and `SUMMARY`.

They are made once and shown in any language, so their text is `Message`s.
"""

from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.i18n import lazy
from ohhell_explorer.pages.site_map import CHAPTERS
from ohhell_explorer.teaching.exercises.base import Exercise

_WRITTEN = {module.name.replace("_", "-") for module in iter_modules(__path__)}
NAMES = tuple(name for name in CHAPTERS if name in _WRITTEN)


@dataclass(frozen=True)
class LessonStep:
    name: str  # saved progress refers to this, so it stays
    title: str
    intro: str  # told before the learner acts
    exercise: Exercise
    takeaway: str = ""  # told afterwards
    tests: str = ""  # an exercise's id in `teaching.marks.IDEAS`

    @property
    def is_exercise(self) -> bool:
        return self.exercise.wants_answer


@dataclass(frozen=True)
class LessonContent:
    steps: tuple[LessonStep, ...]
    summary: tuple[str, ...]
    summary_title: str = lazy("What you know now")

    @property
    def exercises(self) -> tuple[str, ...]:
        return tuple(step.name for step in self.steps if step.is_exercise)

    def unsolved(self, solved: Collection[str]) -> list[int]:
        left = set(self.exercises) - set(solved)
        return [index for index, step in enumerate(self.steps) if step.name in left]


def lesson_content(name: str) -> LessonContent:
    module = import_module(f".{one_of(name, 'lesson', NAMES).replace('-', '_')}", __name__)
    return LessonContent(module.STEPS, module.SUMMARY)
