"""A learner's place in a narrated hand. Like a hand, it never changes: a move makes a new one."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.scoring import Scoring

from .narration import Step, narrate
from .questions import Question, played_on, questions_before


@dataclass(frozen=True)
class Tour:
    example: Hand
    line: Hand  # the example, or where the learner's own choices have led
    seat: str
    compare: tuple[Scoring, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    your_turn: bool = False
    index: int = 0
    asked: int | None = None  # which of the questions before the next step is open
    feedback: tuple[str, bool] | None = None  # and whether it is praise

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return narrate(self.line, self.compare)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def coming(self) -> Step | None:
        return self.steps[self.index + 1] if self.index + 1 < len(self.steps) else None

    @property
    def now(self) -> Hand:
        return self.line.at(self.step.moves)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        if not self.coming:
            return ()
        return questions_before(self.coming, self.line, self.seat, self.compare)

    @property
    def question(self) -> Question | None:
        return None if self.asked is None else self.questions[self.asked]

    @property
    def on_example(self) -> bool:
        return self.now == self.example.at(self.step.moves)

    @property
    def note(self) -> str | None:
        return self.notes.get(self.step.key) if self.on_example else None

    def at(self, index: int, feedback: tuple[str, bool] | None = None) -> Tour:
        tour = dataclasses.replace(self, index=index, asked=None, feedback=feedback)
        # Going back past the fork leaves the learner's own line behind.
        return dataclasses.replace(tour, line=self.example) if tour.on_example else tour

    def forward(self) -> Tour:
        if self.question:
            raise OhHellError("Make your choice first, or press “Show me”.")
        if self.your_turn and self.questions:
            return dataclasses.replace(self, asked=0, feedback=None)
        return self.reveal()

    def reveal(self, feedback: tuple[str, bool] | None = None) -> Tour:
        return self.at(self.index + bool(self.coming), feedback)

    def back(self) -> Tour:
        return self.at(self.index if self.question else max(self.index - 1, 0))

    def rejoin(self) -> Tour:
        """Back to the last step that the learner's line shares with the example."""
        tour = self
        while not tour.on_example:
            tour = tour.at(tour.index - 1)
        return tour

    def answer(self, choice: str) -> Tour:
        question = self.question
        if not question or self.asked is None or choice not in question.choices:
            return self
        right = choice == question.answer
        verdict = "Right!" if right else f"Not quite: you chose {choice}."
        feedback = f"{verdict} {question.reason}".strip(), right
        if self.asked + 1 < len(self.questions):
            return dataclasses.replace(self, asked=self.asked + 1, feedback=feedback)
        return self.reveal(feedback)

    def choose(self, move: Move) -> Tour:
        """The learner's own bid or card, which may leave the example."""
        after = self.now.move(move)
        if not self.coming or self.coming.kind not in ("bid", "card"):
            raise OhHellError("Press Next to go on first.")
        feedback = None
        if self.on_example and move != (usual := self.example.moves[self.step.moves]):
            did = f"play {after.rules.label(usual)}" if isinstance(usual, Card) else f"bid {usual}"
            feedback = f"That is allowed too. In the example you {did}; let’s see your way.", True
        tour = dataclasses.replace(self, line=played_on(after, self.example))
        return tour.reveal(feedback)
