"""What the scoring lab compares and which question is open: all that a link to it holds."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.analysis.simulation.line_up import MAX_GAMES, LineUp
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import one_of, whole_number
from ohhell_explorer.engine.records.codec import read_fields, write_fields
from ohhell_explorer.engine.records.envelope import Record, new_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.play.seating import seats_for
from ohhell_explorer.teaching.rules.saved import SavedRules, is_own

KIND = "comparison"
QUESTIONS = ("points", "rescore", "adapt", "hook", "skill", "choose")
MIN_SCHEMES, MAX_SCHEMES = 2, 4
MIN_GAMES = 200


@dataclass(frozen=True, kw_only=True)
class LabSetup(LineUp, Model):
    question: str = QUESTIONS[0]
    cards: int = 3  # the hand size whose payoffs are shown

    def __post_init__(self) -> None:
        whole_number(len(self.schemes), tr("Number of schemes"), MIN_SCHEMES, MAX_SCHEMES)
        self.rules.hand_sizes(self.players)
        check_seed(self.seed)
        whole_number(self.games, tr("Number of games"), MIN_GAMES, MAX_GAMES)
        one_of(self.question, "question", QUESTIONS)
        whole_number(self.cards, "cards", 1, MAX_CARDS)

    @property
    def cards_shown(self) -> int:
        return min(self.cards, max(self.sizes))

    def with_saved_names(self, saved: SavedRules) -> LabSetup:
        schemes = tuple(map(saved.named_scheme, self.schemes))
        return self.replace(schemes=schemes, rules=saved.named_rules(self.rules))

    def with_another(self) -> LabSetup:
        # Wizard first: it is the least like the two that the lab opens on.
        offers = SCHEMES["wizard"], SCHEMES["romanian"], *SCHEMES.values()
        unused = next(scheme for scheme in offers if scheme not in self.schemes)
        return self.replace(schemes=(*self.schemes, unused))

    def with_rules(self, rules: Rules, players: int | None = None) -> LabSetup:
        """The same table size, if these rules can seat it."""
        return self.replace(rules=rules, players=seats_for(rules, players or self.players))

    def with_game(self, rules: Rules, players: int | None = None) -> LabSetup:
        """As `with_rules`, and the game's scoring comes first among the schemes, if there is room.

        It replaces the last game's scoring if that is a preset, and never any other scheme.
        """
        own, old = rules.scoring, self.rules.scoring
        others = [scheme for scheme in self.schemes if scheme != own]
        if own not in self.schemes and old in others and not is_own(old):
            others.remove(old)
        schemes = (own, *others) if 0 < len(others) < MAX_SCHEMES else self.schemes
        return self.with_rules(rules, players).replace(schemes=schemes)

    def to_record(self) -> Record:
        return new_record(KIND, **write_fields(self))

    @staticmethod
    def from_record(record: Record) -> LabSetup:
        return LabSetup(**read_fields(LabSetup, record))
