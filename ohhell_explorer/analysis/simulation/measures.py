"""What both labs measure in simulated games. A game is the sample, since its hands share totals."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from math import comb, sqrt

import numpy as np

from ohhell_explorer.analysis.batch.bits import Flags, Floats, Ints
from ohhell_explorer.analysis.estimates import Estimate, around, critical, proportion

from .pace import USUAL_PACE, minutes
from .trials import SimulatedGames


@dataclass(frozen=True)
class Measured(Estimate):
    """An estimate that knows how far each game pulled it, so that games can be paired."""

    residuals: Floats = field(compare=False, repr=False)

    def clearly_above(self, other: Estimate | float, comparisons: int = 1) -> bool:
        """Luck that two runs on the same deals share is no part of the noise between them."""
        if not isinstance(other, Measured) or len(other.residuals) != len(self.residuals):
            return super().clearly_above(other, comparisons)
        noise = _paired_error((self.residuals - other.residuals).var(ddof=1), len(self.residuals))
        return bool(self.value - other.value > critical(comparisons) * noise)


def _paired_error(variance: Floats | np.floating | float, games: int) -> Floats:
    # One more game that differs, so that a handful which all agree prove nothing.
    error: Floats = np.sqrt(np.asarray(variance) / games + 1 / games**2)
    return error


@dataclass(frozen=True)
class PlaceGap(Measured):
    """The best place's share of wins, less the worst's. `residuals` has a column for each side.

    Some place comes top by luck even in a fair game. So the interval holds for every pair of
    places at once, and it reaches zero unless some pair clearly differs.
    """

    shares: tuple[Measured, ...]  # by place. Partners each have their pair's share
    best: int
    worst: int

    @property
    def sides(self) -> int:
        return int(self.residuals.shape[1])

    def clearly_above(self, other: Estimate | float, comparisons: int = 1) -> bool:
        """Whether some gap here clearly exceeds every gap there."""
        games = len(self.residuals)
        gaps, pulls = self._gaps()
        if isinstance(other, PlaceGap) and len(other.residuals) == games:
            rivals, rival_pulls = other._gaps()
        else:
            level = other.high if isinstance(other, Estimate) else other
            rivals, rival_pulls = np.array([level]), np.zeros((games, 1))
        own, theirs = (pulls**2).sum(axis=0), (rival_pulls**2).sum(axis=0)
        shared = pulls.T @ rival_pulls
        variance = np.maximum(own[:, None] + theirs - 2 * shared, 0) / (games - 1)
        noise = critical(comparisons * comb(self.sides, 2)) * _paired_error(variance, games)
        return bool((gaps[:, None] - rivals > noise).all(axis=1).any())

    def _gaps(self) -> tuple[Floats, Floats]:
        return _gaps([each.value for each in self.shares], self.residuals)


def _gaps(shares: list[float], residuals: Floats) -> tuple[Floats, Floats]:
    """Each side's share less each other's, and how far each game pulled that."""
    first, second = np.nonzero(~np.eye(residuals.shape[1], dtype=bool))
    values = np.array(shares)
    return values[first] - values[second], residuals[:, first] - residuals[:, second]


def place_gap(games: SimulatedGames) -> PlaceGap:
    wins = split(games.leaders(games.by_place(games.totals(games.rules.scoring))))
    shares = [share(column) for column in wins.T]
    values, residuals = [each.value for each in shares], wins - wins.mean(axis=0)
    gaps, pulls = _gaps(values, residuals)
    errors = _paired_error(pulls.var(axis=0, ddof=1), len(games))
    noise = critical(comb(len(shares), 2)) * errors
    return PlaceGap(
        float(gaps.max()),
        max(float((gaps - noise).max()), 0),
        min(float((gaps + noise).max()), 1),
        residuals,
        tuple(shares) * (games.players // len(shares)),
        int(np.argmax(values)),
        int(np.argmin(values)),
    )


def split(ahead: Flags) -> Floats:
    """Each side's part of a win, or of the lead: a tie is shared."""
    parts: Floats = ahead / ahead.sum(axis=-1, keepdims=True)
    return parts


def mean(values: Ints | Floats) -> Measured:
    offsets = values - values[0]  # so that a constant has no margin at all
    return _measured(float(values[0] + offsets.mean()), offsets - offsets.mean())


def _measured(value: float, residuals: Floats, interval: Estimate | None = None) -> Measured:
    interval = interval or around(value, float(residuals.std(ddof=1)) / sqrt(len(residuals)))
    return Measured(value, interval.low, interval.high, residuals)


def share(hits: Flags | Floats, among: Flags | None = None) -> Measured:
    """Of all games, or of those `among`."""
    among = np.ones(len(hits), bool) if among is None else among
    found = proportion(float(hits[among].sum()), int(among.sum()))
    return _measured(found.value, (hits - found.value) * among / among.mean(), found)


def _rate(counts: Ints, chances: Ints) -> Measured:
    """Of all bids, with the error taken over whole games."""
    value = float(counts.sum() / chances.sum())
    never_varied = proportion(value * len(counts), len(counts)) if value in (0, 1) else None
    return _measured(value, (counts - value * chances) / chances.mean(), never_varied)


def _of_bids(games: SimulatedGames, flags: Flags) -> Measured:
    counts = (flags & (games.cards[:, :, None] > 0)).sum(axis=(1, 2))
    return _rate(counts, games.lengths * games.players)


def _dealer_made(games: SimulatedGames) -> Measured:
    made = np.take_along_axis(games.bid == games.tricks, games.dealer[:, :, None], axis=2)
    return _rate((made[:, :, 0] & (games.cards > 0)).sum(axis=1), games.lengths)


def _comebacks(games: SimulatedGames) -> Measured | None:
    """How often a sole leader, half-way through that game's time, fails to win alone.

    Counted in hands, half-way would come early in a game whose hands grow, and late in its reverse.
    """
    cards = np.pad(games.cards, ((0, 0), (1, 0)))
    ends = minutes(games.rules, games.players, (cards > 0).cumsum(1), cards.cumsum(1), USUAL_PACE)
    half = abs(2 * ends - ends[:, -1:]).round(6).argmin(axis=1)  # of two as near, the earlier
    ahead = games.ahead[np.arange(len(games)), half - 1]
    alone = (ahead.sum(axis=1) == 1) & (half > 0)
    return share((ahead != games.ahead[:, -1]).any(axis=1), alone) if alone.any() else None


def _lead_changes(games: SimulatedGames) -> Measured:
    """How many times a game has a sole leader other than its last one."""
    leader, changes = np.full(len(games), -1), np.zeros(len(games), int)
    for ahead in games.ahead.transpose(1, 0, 2):
        now = np.where(ahead.sum(axis=1) == 1, ahead.argmax(axis=1), leader)
        changes += (now != leader) & (leader >= 0)
        leader = now
    return mean(changes)


_MEASURES: dict[str, Callable[[SimulatedGames], Measured | None]] = {
    "unfairness": place_gap,
    "skill": lambda games: share(split(games.ahead[:, -1])[:, 0]),
    "comebacks": _comebacks,
    "ties": lambda games: share(games.ahead[:, -1].sum(axis=1) > 1),
    "made": lambda games: _of_bids(games, games.bid == games.tricks),
    "hands": lambda games: mean(games.lengths),
    "lead_changes": _lead_changes,
    "zero_bids": lambda games: _of_bids(games, games.bid == 0),
    "overbids": lambda games: _of_bids(games, games.bid > games.tricks),
    "dealer_made": _dealer_made,
    "total": lambda games: mean(games.totals(games.rules.scoring).mean(axis=1)),
}


def measure(games: SimulatedGames, key: str, pace: float = USUAL_PACE) -> Measured | None:
    """ "skill" is seat 0's share of the wins, so it needs the games of `Trial.uneven`."""
    if key == "minutes":
        cards = games.cards.sum(axis=1)
        return mean(minutes(games.rules, games.players, games.lengths, cards, pace))
    return _MEASURES[key](games)
