"""What a claim is, and what the odds allow one to say of two moves."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import sqrt
from typing import Literal, TypeAlias

from ohhell_explorer.analysis.batch.rule_arrays import table_of
from ohhell_explorer.analysis.coach.move_values import SMALL_LOSS, Option, option_for
from ohhell_explorer.analysis.estimates import Z
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View

SMALL_CHANCE = 0.05

# A float is a sampled chance, and a fraction an exact one.
Chance: TypeAlias = float | Fraction
Fact: TypeAlias = "int | Chance | Card | tuple[Move, ...] | Claim"
Standing = Literal["advised", "mistake", "behind", "level", "unsure"]


@dataclass(frozen=True)
class Claim:
    """`id` says what is claimed of the `facts`. Where it names an idea, that comes before a dot."""

    id: str
    facts: dict[str, Fact]

    @property
    def idea(self) -> str:
        return self.id.partition(".")[0]


def claim(id: str, **facts: Fact) -> Claim:
    return Claim(id, facts)


@dataclass(frozen=True)
class Choice:
    """A seat's moves with their odds, and the one advised."""

    view: View
    move: Move
    options: tuple[Option, ...]
    exact: bool

    def option(self, move: Move) -> Option:
        return option_for(self.options, move)

    @cached_property
    def best(self) -> Option:
        return self.option(self.move)

    @cached_property
    def others(self) -> list[Option]:
        return [option for option in self.options if option is not self.best]

    @cached_property
    def worse(self) -> list[Option]:
        """The moves that score less by more than the margin of the deal-by-deal comparison."""
        return [option for option in self.others if option.loss > option.loss_margin]

    def standing(self, option: Option) -> Standing:
        """A wide margin does not make two moves level, and nor do equal points at unequal odds."""
        small = SMALL_LOSS * table_of(self.view).stake
        if option is self.best:
            return "advised"
        if option in self.worse:
            return "mistake" if option.loss > small else "behind"
        gap = abs(self.best.expected_score - option.expected_score)
        near = gap <= small and gap + option.loss_margin <= 2 * small
        alike = abs(self.best.p_make - option.p_make) <= SMALL_CHANCE
        return "level" if near and alike else "unsure"

    def exceeds(self, chance: float, other: float, by: float) -> bool:
        """Whether one sampled chance is above another by so much, and by more than the noise."""
        variance = (chance * (1 - chance) + other * (1 - other)) / (self.best.sample_size or 1)
        return chance - other > max(by, Z * sqrt(variance))


def is_safer(option: Option, rival: Option) -> bool:
    """Whether `option` makes its bid more often, by more than the sampling could account for."""
    noise: float = (option.p_make_margin**2 + rival.p_make_margin**2) ** 0.5
    return option.p_make - rival.p_make > noise


def chance_over(option: Option, tricks: int) -> float:
    return float(sum(option.tricks[tricks + 1 :]))


def chance_under(option: Option, tricks: int) -> float:
    return float(sum(option.tricks[:tricks]))


def odds_alone(id: str, chance: Chance, other_chance: Chance, **moves: Move) -> Claim:
    """All that is said of a clearly worse move when no idea holds against it."""
    if round(100 * chance) > round(100 * other_chance):
        return claim(id, **moves, chance=chance, other_chance=other_chance)
    return claim(f"{id}.points", **moves)


def misses_better(view: View, option: Option, rival: Option) -> bool:
    """Whether `option` scores more than `rival` on average, in the deals where each fails."""

    def when_missed(each: Option) -> float:
        bid = view.bids[view.seat] if isinstance(each.move, Card) else each.move
        made = each.p_make * view.rules.scoring.score(bid, bid, view.cards)
        return (each.expected_score - made) / (1 - each.p_make)

    return max(option.p_make, rival.p_make) < 1 and when_missed(option) > when_missed(rival)


def mean_tricks(option: Option) -> float:
    return sum(count * chance for count, chance in enumerate(option.tricks))
