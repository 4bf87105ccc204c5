"""What a scoring scheme does to simulated games, as a few figures."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from ohhell_explorer.analysis.batch.bits import Flags, Floats, Ints
from ohhell_explorer.analysis.estimates import Estimate, around, proportion
from ohhell_explorer.engine.scoring import Scoring

from .trials import SimulatedGames


class Spread(NamedTuple):
    """Final totals: the mean, and the 5th, 25th, 50th, 75th and 95th percentiles."""

    mean: Estimate
    percentiles: tuple[int, ...]


class Upsets(NamedTuple):
    """What a second scheme does to the result of the same games."""

    new_winner: Estimate
    tie_changed: Estimate  # a tie is made, broken or shared differently


class BiddingRates(NamedTuple):
    """Shares of all bids."""

    zero: Estimate
    overbid: Estimate
    made: Estimate


class HookCost(NamedTuple):
    """What the dealer loses to the hook in one hand."""

    points: Estimate
    made: Estimate


def spread(games: SimulatedGames, scoring: Scoring) -> Spread:
    totals = games.totals(scoring)
    marks = np.percentile(totals, (5, 25, 50, 75, 95), method="nearest")
    return Spread(_mean(totals.mean(axis=1)), tuple(marks.tolist()))


def winners(games: SimulatedGames, scoring: Scoring) -> Flags:
    return games.leaders(games.totals(scoring))


def new_winner(before: Flags, after: Flags) -> Flags:
    """The games in which nobody who won before still wins."""
    new: Flags = (before & after).sum(axis=1) == 0
    return new


def upsets(before: Flags, after: Flags) -> Upsets:
    """From the `winners` under two schemes."""
    new = new_winner(before, after)
    return Upsets(_share(new), _share((before != after).any(axis=1) & ~new))


def habits(games: SimulatedGames) -> BiddingRates:
    played, bids = games.cards[:, :, None] > 0, games.lengths * games.players

    def share(flags: Flags) -> Estimate:
        # The bids of one hand depend on each other, so the error is taken over whole games.
        counts = (flags & played).sum(axis=(1, 2))
        value = float(counts.sum() / bids.sum())
        if value in (0, 1):
            return proportion(value * len(games), len(games))
        return around(value, _error((counts - value * bids) / bids.mean()))

    bid, tricks = games.bid, games.tricks
    return BiddingRates(share(bid == 0), share(bid > tricks), share(bid == tricks))


def _lost_to_hook(hooked: SimulatedGames, free: SimulatedGames) -> tuple[Ints, Ints]:
    """The dealer's points and made bids, and each hand's size: 0 unless played both ways."""

    def for_dealer(games: SimulatedGames) -> Ints:
        results = np.array([games.scores(games.rules.scoring), games.bid == games.tricks])
        return np.take_along_axis(results, games.dealer[None, :, :, None], axis=3)[..., 0]

    sizes = np.where(hooked.cards == free.cards, hooked.cards, 0)
    return for_dealer(free) - for_dealer(hooked), sizes


def mean_hook_cost(hooked: SimulatedGames, free: SimulatedGames) -> Estimate:
    """The points that the dealer loses in a hand, over hands of every size."""
    (points, _), sizes = _lost_to_hook(hooked, free)
    return _mean(points[sizes > 0])


def hook_costs(hooked: SimulatedGames, free: SimulatedGames) -> dict[int, HookCost]:
    """By hand size, from the deals that were played both with the hook and without it."""
    lost, sizes = _lost_to_hook(hooked, free)
    return {
        cards: HookCost(*(_mean(each[sizes == cards]) for each in lost))
        for cards, deals in enumerate(np.bincount(sizes.ravel()).tolist())
        if cards and deals > 1
    }


def first_seat_wins(games: SimulatedGames) -> Estimate:
    """A tie counts as a share of a win."""
    won = winners(games, games.rules.scoring)
    return proportion(float((won[:, 0] / won.sum(axis=1)).sum()), len(games))


def ties(games: SimulatedGames) -> Estimate:
    return _share(winners(games, games.rules.scoring).sum(axis=1) > 1)


def leader_caught(games: SimulatedGames) -> Estimate | None:
    """How often a sole leader at half-way fails to win alone. None if there never is one."""
    running, half = games.running(games.rules.scoring), games.lengths // 2
    ahead = games.leaders(running[np.arange(len(games)), half - 1])
    alone = (ahead.sum(axis=1) == 1) & (half > 0)
    caught = (ahead != games.leaders(running[:, -1])).any(axis=1)
    return _share(caught[alone]) if alone.any() else None


def _share(flags: Flags) -> Estimate:
    return proportion(int(flags.sum()), len(flags))


def _mean(values: Ints | Floats) -> Estimate:
    return around(float(values.mean()), _error(values))


def _error(values: Ints | Floats) -> float:
    return float(values.std(ddof=1)) / sqrt(len(values))
