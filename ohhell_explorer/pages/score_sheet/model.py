"""The sheet that is being kept, and the plan for the next."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.pages.model import Model

from .draft import Draft
from .keeping import Keeper
from .plan import Plan


@dataclass(frozen=True)
class Scorebook(Model):
    plan: Plan = field(default_factory=Plan)
    keeper: Keeper | None = None
    starting: bool = True
    other: str | None = None  # the scheme to compare with
    replaced: Keeper | None = None  # what Undo brings back

    def __post_init__(self) -> None:
        if self.other is not None:
            one_of(self.other, "The scoring scheme", SCHEMES)

    @property
    def kept(self) -> Keeper:
        if self.keeper is None:
            raise OhHellError("There is no sheet yet. Start one, or open one.")
        return self.keeper

    @property
    def draft(self) -> Draft:
        return self.kept.open_draft()

    def with_draft(self, draft: Draft) -> Scorebook:
        return self.replace(keeper=self.kept.with_draft(draft))

    def to_record(self) -> Record:
        return {
            "plan": self.plan.to_record(),
            "kept": self.keeper and self.keeper.to_record(),
            "starting": self.starting,
            "other": self.other,
        }

    @staticmethod
    def from_record(saved: Record) -> Scorebook:
        keeper = None if saved["kept"] is None else Keeper.from_record(saved["kept"])
        plan, starting = Plan.from_record(saved["plan"]), part(saved, "starting", bool)
        return Scorebook(plan, keeper, starting, saved["other"])
