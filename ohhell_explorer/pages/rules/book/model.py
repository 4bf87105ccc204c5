"""Which rules are on show, and for how many."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.records import Record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.rule_card import usual_table


@dataclass(frozen=True)
class Book(Model):
    rules: Rules
    players: int

    def __post_init__(self) -> None:
        self.rules.check_table(self.players)

    @staticmethod
    def of(rules: Rules) -> Book:
        return Book(rules, usual_table(rules))

    def to_record(self) -> Record:
        return {"rules": write_rules(self.rules), "players": self.players}

    @staticmethod
    def from_record(saved: Record) -> Book:
        return Book(read_rules(part(saved, "rules", dict)), saved["players"])
