"""What the rules lab compares and which question is open: all that a link to it holds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell_explorer.analysis.simulation.line_up import (
    MAX_GAMES,
    RULE_GAMES,
    RULE_QUESTIONS,
    RuleLineUp,
)
from ohhell_explorer.analysis.simulation.pace import USUAL_PACE
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.records.codec import read_fields, write_fields
from ohhell_explorer.engine.records.envelope import Record, new_record
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.rules.rule_card import seatings
from ohhell_explorer.teaching.rules.saved import SavedRules, is_own

from .changes import change_between, names, neighbours, offered

KIND = "rule-comparison"
MIN_SETS, MAX_SETS = 2, 4
MIN_GAMES = 500


def nearest_table(rule_sets: Sequence[Rules], players: int) -> int | None:
    """The number of players nearest to this that all these rules can seat."""
    sizes = (size for size in seatings(rule_sets[0]) if all(r.can_seat(size) for r in rule_sets))
    return min(sizes, key=lambda size: abs(size - players), default=None)


@dataclass(frozen=True, kw_only=True)
class RuleSetup(Model):
    """The first of `rule_sets` is the table's own, to which single changes are made."""

    rule_sets: tuple[Rules, ...] = (Rules(), Rules(hook=False))
    players: int = 4
    seed: int = 0
    games: int = RULE_GAMES
    pace: float = USUAL_PACE
    question: str = RULE_QUESTIONS[0]

    def __post_init__(self) -> None:
        whole_number(len(self.rule_sets), tr("Number of rule sets"), MIN_SETS, MAX_SETS)
        whole_number(self.games, tr("Number of games"), MIN_GAMES, MAX_GAMES)
        one_of(self.question, "question", RULE_QUESTIONS)
        self.line_up(SavedRules())  # which checks the rest

    def line_up(self, saved: SavedRules, players: int | None = None) -> RuleLineUp:
        return RuleLineUp(
            rule_sets=self.rule_sets,
            labels=names(self.rule_sets, players or self.players, saved),
            players=players or self.players,
            seed=self.seed,
            games=self.games,
            pace=self.pace,
        )

    @property
    def own_work(self) -> list[Rules]:
        """All but those that one tap on a change would make again."""
        first, *others = self.rule_sets
        return [first, *(rules for rules in others if not change_between(first, rules))]

    def comparing(self, rule_sets: Sequence[Rules], players: int | None = None) -> RuleSetup:
        """At the same table, or else the nearest that seats them all."""
        table = nearest_table(rule_sets, players or self.players)
        if table is None:
            raise OhHellError(
                tr("No number of players suits all these games, so nothing has changed.")
            )
        return self.replace(rule_sets=tuple(rule_sets), players=table)

    def with_rules(self, place: int, rules: Rules, saved: SavedRules) -> RuleSetup:
        """Games that were the first with one rule changed follow it, unless they have a name."""
        first, *others = before = self.rule_sets
        if place:
            return self.comparing([*before[:place], rules, *before[place + 1 :]])

        def following(other: Rules) -> Rules:
            change = not saved.name_of(other) and is_own(other) and change_between(first, other)
            return neighbours(rules).get(change or "", other)

        return self.comparing([rules, *map(following, others)])

    def about(self, rules: Rules, players: int | None = None) -> RuleSetup:
        """These rules, beside the first change that makes a difference to them."""
        table = self.comparing([rules, rules], players)
        return table.comparing([rules, next(iter(offered(rules, table.players).values()), rules)])

    def to_record(self) -> Record:
        return new_record(KIND, **write_fields(self))

    @staticmethod
    def from_record(record: Record) -> RuleSetup:
        return RuleSetup(**read_fields(RuleSetup, record))
