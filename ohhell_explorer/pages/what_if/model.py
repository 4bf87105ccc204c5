"""The study in hand, how it is being looked at, and the ways back to earlier ones."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, Position
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.i18n import Message, lazy, pgettext, sentences
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.teaching.rules.saved import is_own

from .study import Study

MAX_KEPT, MAX_UNDO = 5, 50
TABS = {
    "play": Message(pgettext, "card play", "Play"),
    "odds": lazy("Odds"),
    "solve": lazy("Solve"),
    "cards": lazy("Cards"),
    "rules": lazy("Rules"),
    "share": lazy("Share"),
}
EDITORS = ("cards", "rules")
# With more cards left than this a search can take seconds, so it waits to be asked.
SOLVED_AT_ONCE = 28


@dataclass(frozen=True)
class StudySelection(Model):
    """How a study is being looked at: the open tab, and what is picked out in it."""

    tab: str = "play"
    all_hands: bool = True
    running: str | None = None  # "bots" while they take their turns, "all" to the hand's end
    picked: Card | None = None  # the first card of a swap
    fixing: bool = False  # a click fixes a card in place, and does not start a swap
    fixed: frozenset[Card] = frozenset()
    plotted: Move | None = None
    solving_for: str | None = None
    solve_asked: Hand | None = None

    def position(self, study: Study) -> Position:
        """Every card, or what the learner sees from the seat that they are playing."""
        now = study.now
        if self.all_hands or self.tab == "cards":
            return now
        return now.view(now.to_act if now.to_act and now.to_act not in study.bots else study.seat)

    def shows_odds(self, study: Study) -> bool:
        """A hidden bot's odds would give its cards away."""
        name = study.now.to_act
        return self.tab == "odds" and bool(name) and (self.all_hands or name not in study.bots)

    def moves_by_itself(self, study: Study) -> bool:
        if self.running == "all":
            return not study.at_result
        return self.running == "bots" and study.bot_is_due

    def solves(self, study: Study) -> bool:
        now = study.now
        left = sum(len(holding) for holding in now.holdings.values())
        return left <= SOLVED_AT_ONCE or self.solve_asked == now


@dataclass(frozen=True)
class WhatIfModel(Model):
    study: Study
    selection: StudySelection = field(default_factory=StudySelection)
    note: str = ""  # a Message about the last change
    history: tuple[Study, ...] = ()
    kept: tuple[Study, ...] = ()  # work that another deal has replaced, the latest first
    last_dealt: Hand | None = None

    def with_selection(self, **changes: object) -> WhatIfModel:
        return self.replace(selection=self.selection.replace(**changes))

    def showing(self, study: Study, note: str = "", running: str | None = None) -> WhatIfModel:
        """A change that loses or alters moves can be undone; stepping and playing on need not."""
        old, history = self.study, self.history
        size = len(old.line.moves)
        grew = len(study.line.moves) >= size and study.line.at(size) == old.line
        if not grew or (old.has_branched and study.first != old.first):
            history = (*history, old)[-MAX_UNDO:]
        fixed = self.selection.fixed & {study.line.turn_up, *sum(study.line.dealt, ())}
        model = self.replace(study=study, note=note, history=history)
        return model.with_selection(running=running, picked=None, plotted=None, fixed=fixed)

    def edited(self, deal: Hand, note: str = "") -> WhatIfModel:
        study, verdict = self.study.edited(deal)
        return self.showing(study, Message(sentences, note, verdict))

    def switching_face_down(self, study: Study) -> WhatIfModel:
        """A deal in which some cards are made up: only the known ones are shown."""
        note = lazy(
            "The cards that you did not give were dealt at random. Other hands are face down."
        )
        return self.switching_to(study, note).with_selection(tab="play", all_hands=False)

    def switching_to(self, study: Study, note: str = "", keep: bool = False) -> WhatIfModel:
        """Change deals without losing the learner's work. `keep` keeps even an untouched one."""
        old, ready_made = self.study, (hand_five(), whist_22_example(), self.last_dealt)
        keep = keep or (is_own(old.game) and old.game != study.game)  # it holds someone's rules
        kept = [other for other in self.kept if not (other.same_as(study) or other.same_as(old))]
        if (keep or old.has_branched or old.line not in ready_made) and not old.same_as(study):
            kept.insert(0, old)
            where = lazy("Your earlier work is kept in the Play tab, under “Other deals”.")
            note = Message(sentences, note, where)
        return self.replace(kept=tuple(kept)).showing(study, note)

    def to_record(self) -> Record:
        return {
            "study": self.study.to_record(),
            "kept": [study.to_record() for study in self.kept],
            "tab": self.selection.tab,
            "all_hands": self.selection.all_hands,
        }

    @staticmethod
    def from_record(saved: Record) -> WhatIfModel:
        return WhatIfModel(
            Study.from_record(part(saved, "study", dict)),
            StudySelection(one_of(saved["tab"], "tab", TABS), part(saved, "all_hands", bool)),
            kept=tuple(map(Study.from_record, part(saved, "kept", list)[:MAX_KEPT])),
        )
