"""Figures measured by simulation, each with its 95% interval."""

from dataclasses import dataclass
from math import sqrt

Z = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    def clearly_above(self, other: "Estimate | float", comparisons: int = 1) -> bool:
        """Whether the intervals are apart, once widened for the number of comparisons made."""
        if not isinstance(other, Estimate):
            other = Estimate(other, other, other)
        noise = self.value - self.low + other.high - other.value
        return self.value - other.value > noise * critical(comparisons) / Z


def critical(comparisons: int) -> float:
    """What stands for Z if so many comparisons are to share one 5% risk: Bonferroni's rule."""
    from statistics import NormalDist  # slow to load, and most pages never compare

    return NormalDist().inv_cdf(1 - 0.025 / comparisons) if comparisons > 1 else Z


def around(value: float, standard_error: float) -> Estimate:
    return Estimate(value, value - Z * standard_error, value + Z * standard_error)


def student(samples: int) -> float:
    """What stands for Z when the error is itself judged from so few samples: Student's t."""
    free = samples - 1
    series = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2)
    return {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}.get(free, series)


def wilson_margin(share: float, trials: float) -> float:
    """Half the width of Wilson's interval. It is not zero just because every trial agreed."""
    prior = Z * Z / trials
    return Z * sqrt((share * (1 - share) + prior / 4) / trials) / (1 + prior)


def proportion(hits: float, trials: int) -> Estimate:
    """Wilson's interval."""
    share, prior = hits / trials, Z * Z / trials
    centre = (share + prior / 2) / (1 + prior)
    half = wilson_margin(share, trials)
    return Estimate(share, min(max(centre - half, 0), share), max(min(centre + half, 1), share))
