"""What a player chooses before a game against bots, and keeps from one game to the next."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ohhell_explorer.analysis.bots import LEVELS
from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.records import Record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.seating import seats_for

from .match import Match

PACES = {"slow": 1400, "normal": 750, "fast": 200}  # milliseconds before each bot's move


@dataclass(frozen=True)
class Setup(Model):
    rules: Rules = dataclasses.field(default_factory=Rules)
    players: int = 4
    level: str = "steady"
    pace: str = "normal"
    always_hint: bool = False

    def __post_init__(self) -> None:
        self.rules.hand_sizes(self.players)  # refuses an impossible table, naming the limit
        one_of(self.level, "The bots’ level", LEVELS)
        one_of(self.pace, "The pace", PACES)

    def with_rules(self, rules: Rules) -> Setup:
        return self.replace(rules=rules, players=seats_for(rules, self.players))

    @property
    def short_rules(self) -> Rules:
        """Three small hands, going the way that the full schedule starts."""
        rising = self.rules.hand_sizes(self.players)[0] == 1
        return self.rules.replace(schedule=[1, 2, 3] if rising else [3, 2, 1])

    def start(self, short: bool = False, seed: int | None = None) -> Match:
        return Match.start(
            self.short_rules if short else self.rules, self.players, self.level, seed
        )

    def to_record(self) -> Record:
        return vars(self) | {"rules": write_rules(self.rules)}

    @staticmethod
    def from_record(entries: Record) -> Setup:
        return Setup(
            read_rules(part(entries, "rules", dict)),
            part(entries, "players", int),
            part(entries, "level", str),
            part(entries, "pace", str),
            part(entries, "always_hint", bool),
        )
