"""A learner's place in a narrated hand. Like a hand, it never changes: a move makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    Message,
    lazy,
    sentences,
    tr,
    tr_for,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.narration import Step, narrate
from ohhell_explorer.teaching.play.seating import as_recorded
from ohhell_explorer.teaching.questions import Question, played_on, questions_before


@dataclass(frozen=True)
class WalkthroughModel(Model):
    example: Hand
    hand: Hand  # the example, or where the learner's own choices have led
    seat: str
    compare: tuple[Scoring, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    your_turn: bool = False
    index: int = 0
    asked: int | None = None  # which of the questions before the next step is open
    feedback: tuple[str, bool] | None = None  # a `Message`, and whether it is praise
    all_hands: bool = False

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return narrate(self.hand, self.compare)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def coming(self) -> Step | None:
        return self.steps[self.index + 1] if self.index + 1 < len(self.steps) else None

    @property
    def now(self) -> Hand:
        return self.hand.at(self.step.moves)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        if not self.coming:
            return ()
        return questions_before(self.coming, self.hand, self.seat, self.compare)

    @property
    def question(self) -> Question | None:
        return None if self.asked is None else self.questions[self.asked]

    @property
    def on_example(self) -> bool:
        return self.now == self.example.at(self.step.moves)

    @property
    def note(self) -> str | None:
        return self.notes.get(self.step.key) if self.on_example else None

    def at(self, index: int, feedback: tuple[str, bool] | None = None) -> Self:
        model = self.replace(index=index, asked=None, feedback=feedback)
        # Going back to where it was still the example drops the learner's own moves.
        return model.replace(hand=self.example) if model.on_example else model

    def at_step(self, key: str) -> Self:
        return self.at([step.key for step in self.steps].index(key))

    def forward(self) -> Self:
        if self.question:
            raise OhHellError(tr("Make your choice first, or press “Show me”."))
        if self.your_turn and self.questions:
            return self.replace(asked=0, feedback=None)
        return self.reveal()

    def reveal(self, feedback: tuple[str, bool] | None = None) -> Self:
        return self.at(self.index + bool(self.coming), feedback)

    def back(self) -> Self:
        return self.at(self.index if self.question else max(self.index - 1, 0))

    def rejoin(self) -> Self:
        """Back to the last step that the learner's hand shares with the example."""
        model = self
        while not model.on_example:
            model = model.at(model.index - 1)
        return model

    def answer(self, choice: str) -> Self:
        question = self.question
        if not question or self.asked is None or choice not in question.choices:
            return self
        right = choice == question.answer
        chosen = question.choices[choice]
        verdict = lazy("Right!") if right else lazy("Not quite: you chose {choice}.", choice=chosen)
        feedback = Message(sentences, verdict, question.reason), right
        if self.asked + 1 < len(self.questions):
            return self.replace(asked=self.asked + 1, feedback=feedback)
        return self.reveal(feedback)

    def choose(self, move: Move) -> Self:
        """The learner's own bid or card, which may leave the example."""
        if isinstance(move, Card) and (reason := self._why_wait()):
            raise OhHellError(reason)
        move = as_recorded(self.now, move, self.example)
        after = self.now.move(move)
        if not self.coming or self.coming.kind not in ("bid", "card"):
            raise OhHellError(tr("Press Next to go on first."))
        feedback = None
        if self.on_example and move != (usual := self.example.moves[self.step.moves]):
            feedback = Message(_unlike_the_example, usual, after.rules), True
        model = self.replace(hand=played_on(after, self.example))
        return model.reveal(feedback)

    def _why_wait(self) -> str | None:
        if self.question and self.question.choices:
            return tr("Answer the question first, or press “Show me”.")
        # Whose turn it is after a trick would give its winner away.
        if self.coming and self.coming.kind == "trick":
            return tr("Everyone has played to this trick. Press Next.")
        if not self.now.is_bidding and self.now.to_act not in (self.seat, None):
            return tr_for(
                str(self.now.to_act),
                "It is your turn. Press Next to see it.",
                "It is {name}’s turn. Press Next to see it.",
            )
        return None

    def to_record(self) -> Record:
        place = {"moves": list(self.hand.moves), "step": self.step.key, "asked": self.asked}
        return place | {"your_turn": self.your_turn, "all_hands": self.all_hands}

    def from_record(self, saved: Record) -> Self:
        model = self.replace(
            hand=self.example.at(0).move(*part(saved, "moves", list)),
            your_turn=part(saved, "your_turn", bool),
            all_hands=part(saved, "all_hands", bool),
        )
        model = model.at_step(saved["step"])
        if saved["asked"] is None:
            return model
        last = len(model.questions) - 1
        return model.replace(asked=whole_number(saved["asked"], "asked", 0, last))


def _unlike_the_example(usual: Move, rules: Rules) -> str:
    if isinstance(usual, Card):
        return tr(
            "That is allowed too. In the example you play {card}; let’s see your way.",
            card=rules.label(usual),
        )
    return tr("That is allowed too. In the example you bid {bid}; let’s see your way.", bid=usual)
