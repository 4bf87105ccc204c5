"""A comparison, the games played for it so far, and what is being looked at."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.rules.saved import SavedRules

from .setup import LabSetup

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment


@dataclass(frozen=True)
class ScoringLabModel(Model):
    setup: LabSetup
    experiment: Experiment | None = None  # until games are first asked for
    running: bool = False
    editing: int | None = None
    edits_done: int = 0  # each brings the questions back into view
    bid: int = 2  # with `tricks`, the editor's example
    tricks: int = 2
    game: int = 0
    raced: int = 1

    def showing(self, setup: LabSetup) -> ScoringLabModel:
        """Another comparison, with no games played for it, as on arriving."""
        experiment = self.experiment and self.experiment.about(setup, setup.question)
        raced = min(self.raced, len(setup.schemes) - 1)
        return self.replace(setup=setup, experiment=experiment, running=False, raced=raced)

    def with_saved_names(self, saved_rules: SavedRules) -> ScoringLabModel:
        """The same comparison, with its rules and schemes under their saved names."""
        schemes = tuple(map(saved_rules.named_scheme, self.setup.schemes))
        rules = saved_rules.named_rules(self.setup.rules)
        setup = self.setup.replace(schemes=schemes, rules=rules)
        return self.showing(setup).replace(running=self.running)

    def asking(self, setup: LabSetup) -> ScoringLabModel:
        model = self.showing(setup)
        return model if setup.question == "points" else model.further()

    def further(self) -> ScoringLabModel:
        from ohhell_explorer.analysis.simulation.experiment import Experiment

        experiment = (self.experiment or Experiment(self.setup, self.setup.question)).further()
        return self.replace(experiment=experiment, running=not experiment.is_done)

    def to_record(self) -> Record:
        return {"comparison": self.setup.to_record()}

    def from_record(self, saved: Record) -> ScoringLabModel:
        return self.showing(LabSetup.from_record(saved["comparison"]))
