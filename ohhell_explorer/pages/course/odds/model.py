"""A learner's place in lesson 7: their guesses, and how often they have dealt."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.base.model import Model

from .steps import SEATS, STEPS, OddsStep, own_step

BATCHES = (1, 10, 1000)
ENOUGH_DEALS, MAX_DEALS = 1000, 10_000


@dataclass(frozen=True)
class OddsLesson(Model):
    """`guesses` and `dealt` are by the step's key. `card` and `players` set up the last step."""

    seed: int
    index: int = 0
    guesses: Mapping[str, str] = field(default_factory=dict)
    dealt: Mapping[str, int] = field(default_factory=dict)
    card: str = "KS"
    players: int = 4

    @cached_property
    def steps(self) -> tuple[OddsStep, ...]:
        return (*STEPS, own_step(self.card, self.players))

    @property
    def step(self) -> OddsStep:
        return self.steps[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(STEPS)

    @property
    def guessed(self) -> str | None:
        return self.guesses.get(self.step.key)

    @property
    def deals(self) -> int:
        return self.dealt.get(self.step.key, 0)

    @property
    def is_answered(self) -> bool:
        return self.guessed is not None and (self.step.kind != "deal" or self.deals >= ENOUGH_DEALS)

    def guess(self, choice: str) -> OddsLesson:
        if self.guessed is not None:
            raise OhHellError(tr("You have made your guess."))
        choice = one_of(choice, "guess", self.step.choices)
        return self.replace(guesses={**self.guesses, self.step.key: choice})

    def deal(self, times: int) -> OddsLesson:
        if self.step.kind != "deal":
            raise OhHellError(tr("There is nothing to deal at this step."))
        if self.guessed is None:
            raise OhHellError(tr("Make your guess first."))
        deals = min(self.deals + whole_number(times, "times", 1, MAX_DEALS), MAX_DEALS)
        return self.replace(dealt={**self.dealt, self.step.key: deals})

    def forward(self) -> OddsLesson:
        if not self.is_answered:
            raise OhHellError(tr("Make your guess and see the answer first."))
        return self.replace(index=min(self.index + 1, len(STEPS)))

    def back(self) -> OddsLesson:
        return self.replace(index=max(self.index - 1, 0))

    def asking_about(self, card: str, players: int) -> OddsLesson:
        """A new question for the last step, which needs a new guess."""
        players = whole_number(players, "players", min(SEATS), max(SEATS))
        step = own_step(card, players)
        return self.replace(
            card=str(step.leads[0].card),
            players=players,
            guesses={key: guess for key, guess in self.guesses.items() if key != step.key},
            dealt={key: deals for key, deals in self.dealt.items() if key != step.key},
        )

    def to_record(self) -> Record:
        place = {"step": self.step.key, "guesses": dict(self.guesses), "dealt": dict(self.dealt)}
        return {"seed": self.seed, "card": self.card, "players": self.players, **place}

    @staticmethod
    def from_record(saved: Record) -> OddsLesson:
        """The guesses and deals are made again, so that each passes the usual checks."""
        lesson = OddsLesson(check_seed(part(saved, "seed", int)))
        lesson = lesson.asking_about(part(saved, "card", str), part(saved, "players", int))
        guesses, dealt = part(saved, "guesses", dict), part(saved, "dealt", dict)
        keys = [step.key for step in lesson.steps]
        for index, key in enumerate(keys):
            if key in guesses:
                lesson = lesson.replace(index=index).guess(guesses[key])
                lesson = lesson.deal(dealt[key]) if key in dealt else lesson
        at = one_of(part(saved, "step", str), "step", keys)
        return lesson.replace(index=keys.index(at))
