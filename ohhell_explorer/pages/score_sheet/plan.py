"""Who is at the table and what they will play, while that is still being settled."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field
from typing import Any

from ohhell_explorer.engine.errors import whole_number
from ohhell_explorer.engine.records import Record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import MAX_PLAYERS, Rules
from ohhell_explorer.sheets.cells import tidy
from ohhell_explorer.sheets.sheet import Sheet


@dataclass(frozen=True)
class Plan:
    """A name is remembered while its seat is empty. Nothing is refused until `start`."""

    typed: tuple[str, ...] = ("",) * MAX_PLAYERS
    players: int = 4
    dealer: int = 0
    rules: Rules = field(default_factory=Rules)

    @property
    def names(self) -> list[str]:
        seated = enumerate(self.typed[: self.players], 1)
        return [name or f"Player {seat}" for seat, name in seated]

    def with_name(self, seat: int, name: str) -> Plan:
        typed = list(self.typed)
        typed[whole_number(seat, "The seat", 0, MAX_PLAYERS - 1)] = tidy(str(name))
        return dataclasses.replace(self, typed=tuple(typed))

    def with_players(self, players: int) -> Plan:
        players = whole_number(players, "The number of players", 2, MAX_PLAYERS)
        return dataclasses.replace(self, players=players, dealer=min(self.dealer, players - 1))

    def with_dealer(self, seat: int) -> Plan:
        return dataclasses.replace(self, dealer=whole_number(seat, "The seat", 0, self.players - 1))

    def with_rules(self, rules: Rules) -> Plan:
        """Nobody is sent away from the table, but seats are added if the rules need more."""
        plan = self.with_players(max(self.players, rules.min_players))
        return dataclasses.replace(plan, rules=rules)

    def start(self) -> Sheet:
        return Sheet.start(self.names, self.names[self.dealer], self.rules)

    def to_record(self) -> Record:
        seats = {"typed": list(self.typed), "players": self.players, "dealer": self.dealer}
        return seats | {"rules": write_rules(self.rules)}

    @staticmethod
    def from_record(record: Any) -> Plan:
        plan = Plan(rules=read_rules(part(record, "rules", dict)))
        for seat, name in enumerate(part(record, "typed", list)):
            plan = plan.with_name(seat, name)
        plan = plan.with_players(part(record, "players", int))
        return plan.with_dealer(part(record, "dealer", int))
