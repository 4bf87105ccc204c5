"""Seating the class at tables, and comparing seats that had the same cards."""

from __future__ import annotations

import dataclasses
import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.records.codec import Storable
from ohhell_explorer.teaching.play.setup import PlaySetup

from .table_game import TableGame, bot_names

TABLE = "table-"  # how the key of each begins


@dataclass(frozen=True)
class Seating(Storable):
    setup: PlaySetup = field(default_factory=PlaySetup)
    short: bool = True
    duplicate: bool = True

    replace = dataclasses.replace

    def tables_for(self, pupils: Sequence[str]) -> list[TableGame]:
        """As few tables as will do, with the bots shared out between them."""
        size = self.setup.players
        count, shuffled = math.ceil(len(pupils) / size), random.sample(pupils, len(pupils))
        rules = self.setup.short_rules if self.short else self.setup.rules
        shared, tables = check_seed(None), []
        for number in range(count):
            seed = shared if self.duplicate else check_seed(None)
            game = Game.start(bot_names(size), seed=seed, rules=rules)
            occupants = (*shuffled[number::count], *[None] * size)[:size]
            tables.append(TableGame(game, occupants, self.setup.level, seed, (0,) * size))
        return tables


def table_number(key: str) -> int:
    return int(key.removeprefix(TABLE))


def another_like(table: TableGame, pupil: str, duplicate: bool) -> TableGame:
    """For a latecomer who finds no bot's seat to take."""
    seed, size = table.seed if duplicate else check_seed(None), len(table.occupants)
    game = Game.start(bot_names(size), seed=seed, rules=table.hand.rules)
    return TableGame(game, (pupil, *[None] * (size - 1)), table.level, seed, (0,) * size)


def duplicate_scores(tables: Iterable[TableGame]) -> dict[str, float]:
    """By pupil: their points less those of the same seat at the other tables, on average.

    Only hands that another table has also finished, with the same cards, are counted.
    """
    results: dict[object, list[tuple[TableGame, list[int]]]] = {}
    for table in tables:
        for hand in table.hands:
            if hand.is_over:
                deal = table.seed, hand.number, hand.dealt
                results.setdefault(deal, []).append((table, [*hand.scores.values()]))
    edge: dict[str, float] = {}
    for played in results.values():
        for table, scores in played:
            others = [theirs for other, theirs in played if other is not table]
            for seat, pupil in enumerate(table.occupants):
                if pupil and others:
                    lead = scores[seat] - fmean(theirs[seat] for theirs in others)
                    edge[pupil] = edge.get(pupil, 0) + lead
    return edge
