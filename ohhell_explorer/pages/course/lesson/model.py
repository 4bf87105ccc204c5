"""A learner's place in a lesson. It never changes: each action makes a new one."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Self

from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.pages.course.lessons import LessonContent, LessonStep
from ohhell_explorer.teaching.exercises.answers import Answer
from ohhell_explorer.teaching.exercises.base import Exercise

SUMMARY = "summary"  # stored in place of a step's name
MAX_ANSWERS = 20


@dataclass(frozen=True)
class LessonModel(Model):
    lesson_content: LessonContent
    index: int  # one past the last step is the summary
    dealt: Exercise  # as it was before any answer
    exercise: Exercise
    seed: int | None = None  # of "Another one"; None for the step's own exercise
    hints: int = 0  # how many have been given since the last answer

    @classmethod
    def of(cls, lesson_content: LessonContent) -> Self:
        first = lesson_content.steps[0].exercise
        return cls(lesson_content, 0, first, first)

    def at(self, index: int) -> Self:
        steps = self.lesson_content.steps
        index = whole_number(index, "step", 0, len(steps))
        return self._starting(steps[min(index, len(steps) - 1)].exercise, None).replace(index=index)

    def _starting(self, exercise: Exercise, seed: int | None) -> Self:
        return self.replace(dealt=exercise, seed=seed).showing(exercise)

    @property
    def step(self) -> LessonStep | None:
        return next(iter(self.lesson_content.steps[self.index :]), None)

    @property
    def hint(self) -> str | None:
        return self.exercise.all_hints[self.hints - 1] if self.hints else None

    @property
    def given_away(self) -> Answer | None:
        """The answer, once the last hint has named it."""
        last = self.hints and self.hints == len(self.exercise.all_hints)
        return self.exercise.best if last else None

    @property
    def under_way(self) -> bool:
        exercise = self.exercise
        return bool(exercise.answers) and not exercise.solved and not exercise.failed

    def hinted(self) -> Self:
        return self.replace(hints=min(self.hints + 1, len(self.exercise.all_hints)))

    def another(self, seed: int) -> Self:
        deal = self.step and self.step.exercise.another
        if not deal:
            raise OhHellError(tr("There is only one of these."))
        return self._starting(deal(Random(seed)), seed)

    def showing(self, exercise: Exercise) -> Self:
        return self.replace(exercise=exercise, hints=0)

    def to_record(self) -> Record:
        """No card that the learner has not played: the deal is made again from the seed."""
        name = self.step.name if self.step else SUMMARY
        exercise = self.exercise
        place = {"step": name, "seed": self.seed, "answers": list(exercise.answers)}
        return place | {
            "moves": len(exercise.hand.moves),
            "hints": self.hints,
            "memo": exercise.slow_result,
        }

    def from_record(self, saved: Record) -> Self:
        names = [*(step.name for step in self.lesson_content.steps), SUMMARY]
        model = self.at(names.index(part(saved, "step", str)))
        if part(saved, "seed", object) is not None:
            model = model.another(check_seed(saved["seed"]))
        exercise, answers = model.exercise, part(saved, "answers", list)
        moves, hints = part(saved, "moves", int), part(saved, "hints", int)
        if part(saved, "memo", object) is not None:
            exercise = exercise.with_slow_result(part(saved, "memo", dict))
        try:
            for answer in answers[:MAX_ANSWERS]:
                while exercise.waiting or exercise.paused:
                    exercise = exercise.go_on()
                exercise = exercise.answer(answer)
        except OhHellError:
            return model  # the exercise has been rewritten since, so it starts again
        while (exercise.waiting or exercise.paused) and len(exercise.hand.moves) < moves:
            exercise = exercise.go_on()
        hints = min(hints, len(exercise.all_hints)) if hints > 0 else 0
        return model.replace(exercise=exercise, hints=hints)
