"""A player's table: their choices, the match in play, and the matches that they have put aside."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.pages.model import Model

from .match import Match
from .setup import Setup

MAX_KEPT = 5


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
