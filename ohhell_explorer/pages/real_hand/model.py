"""The hand being asked about, and the moment of it on show."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, fields

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.records.games import read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.base.model import Model

from .entry import TypedHand, view_of

FIELDS = tuple(each.name for each in fields(TypedHand))


@dataclass(frozen=True)
class RealHandModel(Model):
    entry: TypedHand = field(default_factory=TypedHand)
    rules: Rules = field(default_factory=Rules)
    step: int | None = None  # moves on show, or None while the form is
    cleared: TypedHand | None = None  # the hand before this one
    seed: int | None = None  # for the unseen cards, once someone has asked to play on

    @property
    def view(self) -> View:
        return view_of(self.entry, self.rules)

    def at(self, step: int) -> RealHandModel:
        step = whole_number(step, "The move", 0, len(self.view.moves))
        return self.replace(step=step, seed=None)

    def editing(self, **changes: object) -> RealHandModel:
        return self.replace(step=None, seed=None, **changes)

    def to_record(self) -> Record:
        return {
            "entry": asdict(self.entry),
            "rules": write_rules(self.rules),
            "step": self.step,
            "cleared": self.cleared and asdict(self.cleared),
        }

    @staticmethod
    def from_record(saved: Record) -> RealHandModel:
        cleared = saved["cleared"] and _entry(saved["cleared"])
        rules = read_rules(part(saved, "rules", dict))
        enquiry = RealHandModel(_entry(saved["entry"]), rules, cleared=cleared or None)
        if saved["step"] is None:
            return enquiry
        try:
            view_of(enquiry.entry, rules)
        except OhHellError:
            return enquiry  # what an earlier release took for granted is asked on the form
        return enquiry.at(saved["step"])


def _entry(saved: Record) -> TypedHand:
    return TypedHand(**{name: part(saved, name, str) for name in FIELDS})
