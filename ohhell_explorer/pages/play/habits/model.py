"""A round of practice: a few of the player's own mistakes, each asked once."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model

ROUND = 5  # puzzles


@dataclass(frozen=True)
class Practice(Model):
    puzzles: tuple[str, ...]  # the ids of mistakes
    at: int = 0  # past the last, the round is over
    answer: Move | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.at <= len(self.puzzles):
            raise OhHellError(tr("The record is damaged: there is no such puzzle."))

    @property
    def puzzle(self) -> str:
        return "".join(self.puzzles[self.at : self.at + 1])

    @staticmethod
    def from_record(saved: Record) -> Practice:
        puzzles, answer = tuple(map(str, part(saved, "puzzles", list))), saved["answer"]
        answer = answer if isinstance(answer, int | None) else Card(answer)
        return Practice(puzzles, part(saved, "at", int), answer)
