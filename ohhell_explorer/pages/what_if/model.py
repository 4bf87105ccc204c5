"""The study in hand, how it is being looked at, and the ways back to earlier ones."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.examples import hand_five, whist_22_example

from .desk import TABS, Desk
from .study import Study, study_name

MAX_KEPT, MAX_UNDO = 5, 50


@dataclass(frozen=True)
class Bench(Model):
    study: Study
    desk: Desk = field(default_factory=Desk)
    note: str = ""  # on the last change
    history: tuple[Study, ...] = ()
    kept: tuple[Study, ...] = ()  # work that another deal has replaced, the latest first
    last_dealt: Hand | None = None

    def with_desk(self, **changes: object) -> Bench:
        return self.replace(desk=self.desk.replace(**changes))

    def showing(self, study: Study, note: str = "", running: str | None = None) -> Bench:
        """A change that loses or alters moves can be undone; stepping and playing on need not."""
        old, history = self.study, self.history
        size = len(old.line.moves)
        grew = len(study.line.moves) >= size and study.line.at(size) == old.line
        if not grew or (old.has_branched and study.first != old.first):
            history = (*history, old)[-MAX_UNDO:]
        fixed = self.desk.fixed & {study.line.turn_up, *sum(study.line.dealt, ())}
        bench = self.replace(study=study, note=note, history=history)
        return bench.with_desk(running=running, picked=None, plotted=None, fixed=fixed)

    def edited(self, deal: Hand, note: str = "") -> Bench:
        study, verdict = self.study.edited(deal)
        return self.showing(study, f"{note} {verdict}".strip())

    def taking_up(self, study: Study, note: str = "") -> Bench:
        """Change deals without losing the learner's work on this one."""
        old, ready_made = self.study, (hand_five(), whist_22_example(), self.last_dealt)
        kept = [other for other in self.kept if not (other.same_as(study) or other.same_as(old))]
        if (old.has_branched or old.line not in ready_made) and not old.same_as(study):
            kept.insert(0, old)
            note = f"{note} Your earlier work is kept in the Play tab, under “Other deals”.".strip()
        if len(kept) > MAX_KEPT:
            oldest = study_name(kept[-1])
            note += f" Only {MAX_KEPT} fit there, so the oldest was dropped: {oldest}."
        return self.replace(kept=tuple(kept[:MAX_KEPT])).showing(study, note)

    def to_record(self) -> Record:
        return {
            "study": self.study.to_record(),
            "kept": [study.to_record() for study in self.kept],
            "tab": self.desk.tab,
            "all_hands": self.desk.all_hands,
        }

    @staticmethod
    def from_record(saved: Record) -> Bench:
        return Bench(
            Study.from_record(part(saved, "study", dict)),
            Desk(one_of(saved["tab"], "The tab", TABS), part(saved, "all_hands", bool)),
            kept=tuple(map(Study.from_record, part(saved, "kept", list)[:MAX_KEPT])),
        )
