"""The sheet that is being kept, and the plan for the next."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.records import Record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import MAX_PLAYERS, Rules
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.pages.model import Model
from ohhell_explorer.sheets.cells import tidy
from ohhell_explorer.sheets.sheet import Sheet

from .draft import Draft
from .keeping import Keeper


@dataclass(frozen=True)
class Plan(Model):
    """The next sheet's table. An empty seat keeps its name. Nothing is refused until `start`."""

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
        return self.replace(typed=tuple(typed))

    def with_players(self, players: int) -> Plan:
        players = whole_number(players, "The number of players", 2, MAX_PLAYERS)
        return self.replace(players=players, dealer=min(self.dealer, players - 1))

    def with_dealer(self, seat: int) -> Plan:
        return self.replace(dealer=whole_number(seat, "The seat", 0, self.players - 1))

    def with_rules(self, rules: Rules) -> Plan:
        """Nobody is sent away from the table, but seats are added if the rules need more."""
        return self.with_players(max(self.players, rules.min_players)).replace(rules=rules)

    def start(self) -> Sheet:
        return Sheet.start(self.names, self.names[self.dealer], self.rules)

    def to_record(self) -> Record:
        seats = {"typed": list(self.typed), "players": self.players, "dealer": self.dealer}
        return seats | {"rules": write_rules(self.rules)}

    @staticmethod
    def from_record(record: Record) -> Plan:
        plan = Plan(rules=read_rules(part(record, "rules", dict)))
        for seat, name in enumerate(part(record, "typed", list)):
            plan = plan.with_name(seat, name)
        plan = plan.with_players(part(record, "players", int))
        return plan.with_dealer(part(record, "dealer", int))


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
