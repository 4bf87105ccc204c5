"""A comparison, and what is being looked at."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.pages.base.model import Model

from .setup import LabSetup


@dataclass(frozen=True)
class ScoringLabModel(Model):
    setup: LabSetup
    editing: int | None = None
    edits_done: int = 0  # each brings the questions back into view
    bid: int = 2  # with `tricks`, the editor's example
    tricks: int = 2
    game: int = 0
    raced: int = 1

    def showing(self, setup: LabSetup) -> ScoringLabModel:
        return self.replace(setup=setup, raced=min(self.raced, len(setup.schemes) - 1))

    def to_record(self) -> Record:
        return {"comparison": self.setup.to_record()}

    def from_record(self, saved: Record) -> ScoringLabModel:
        return self.showing(LabSetup.from_record(saved["comparison"]))
