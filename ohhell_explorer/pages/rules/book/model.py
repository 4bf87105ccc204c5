"""Which rules are on show, and for how many."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.rules.rule_card import usual_table


@dataclass(frozen=True)
class RuleBookModel(Model):
    rules: Rules
    players: int

    def __post_init__(self) -> None:
        self.rules.check_table(self.players)

    @staticmethod
    def of(rules: Rules) -> RuleBookModel:
        return RuleBookModel(rules, usual_table(rules))
