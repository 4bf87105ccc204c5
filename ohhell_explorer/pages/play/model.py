"""A player's table: their choices, the match in play, and the matches that they have put aside."""

from __future__ import annotations

from dataclasses import dataclass, field

from ohhell_explorer.analysis.bots import LEVELS
from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, part, read_rules, write_rules
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.seating import seats_for, table_for

from .match import Match

MAX_KEPT = 5
PACES = {"slow": 1400, "normal": 750, "fast": 200}  # milliseconds before each bot's move


@dataclass(frozen=True)
class Setup(Model):
    """What a player chooses before a game, and keeps from one game to the next."""

    rules: Rules = field(default_factory=Rules)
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
        rules = self.short_rules if short else self.rules
        game = Game.start(table_for(self.players), seed=seed, rules=rules)
        return Match(game, game.players[0], self.level, game.seed)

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


@dataclass(frozen=True)
class Club(Model):
    setup: Setup
    seed: int | None = None  # fixes the deals
    match: Match | None = None
    kept: tuple[Match, ...] = ()  # unfinished, the latest first
    displaced: bool = False  # a link has just put one of them aside
    dropped: Match | None = None  # the oldest, if it has just had to make room
    hinted: Hand | None = None
    reviewing: int = 0

    @property
    def playing(self) -> Match:
        if self.match is None:
            raise OhHellError("Start a game first.")
        return self.match

    def taking_up(self, match: Match | None) -> Club:
        """Change matches without losing one that is under way."""
        kept = [m for m in (self.match, *self.kept) if m and m.in_progress and m != match]
        dropped = next(iter(kept[MAX_KEPT:]), None)
        return Club(self.setup, self.seed, match, tuple(kept[:MAX_KEPT]), dropped=dropped)

    def to_record(self) -> Record:
        return {
            "setup": self.setup.to_record(),
            "match": self.match and self.match.to_record(),
            "kept": [match.to_record() for match in self.kept],
        }

    @staticmethod
    def from_record(saved: Record) -> Club:
        return Club(
            Setup.from_record(part(saved, "setup", dict)),
            match=saved["match"] and Match.from_record(saved["match"]),
            kept=tuple(map(Match.from_record, part(saved, "kept", list)[:MAX_KEPT])),
        )
