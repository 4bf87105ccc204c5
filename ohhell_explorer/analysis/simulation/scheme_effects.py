"""What only the scoring lab measures: the same games rescored, and the cost of the hook."""

from typing import NamedTuple

import numpy as np

from ohhell_explorer.analysis.batch.bits import Flags, Ints
from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine.scoring import Scoring

from .measures import mean, share
from .trials import SimulatedGames


class Spread(NamedTuple):
    """Final totals: the mean, and the 5th, 25th, 50th, 75th and 95th percentiles."""

    mean: Estimate
    percentiles: tuple[int, ...]


class Upsets(NamedTuple):
    """What a second scheme does to the result of the same games."""

    new_winner: Estimate
    tie_changed: Estimate  # a tie is made, broken or shared differently


class HookCost(NamedTuple):
    """What the dealer loses to the hook in one hand."""

    points: Estimate
    made: Estimate


def spread(games: SimulatedGames, scoring: Scoring) -> Spread:
    totals = games.totals(scoring)
    marks = np.percentile(totals, (5, 25, 50, 75, 95), method="nearest")
    return Spread(mean(totals.mean(axis=1)), tuple(marks.tolist()))


def winners(games: SimulatedGames, scoring: Scoring) -> Flags:
    return games.leaders(games.totals(scoring))


def new_winner(before: Flags, after: Flags) -> Flags:
    """The games in which nobody who won before still wins."""
    new: Flags = (before & after).sum(axis=1) == 0
    return new


def upsets(before: Flags, after: Flags) -> Upsets:
    """From the `winners` under two schemes."""
    new = new_winner(before, after)
    return Upsets(share(new), share((before != after).any(axis=1) & ~new))


def _lost_to_hook(hooked: SimulatedGames, free: SimulatedGames) -> tuple[Ints, Ints]:
    """The dealer's points and made bids, and each hand's size: 0 unless played both ways."""

    def for_dealer(games: SimulatedGames) -> Ints:
        results = np.array([games.scores(games.rules.scoring), games.bid == games.tricks])
        return np.take_along_axis(results, games.dealer[None, :, :, None], axis=3)[..., 0]

    hands = max(hooked.cards.shape[1], free.cards.shape[1])
    hooked, free = hooked.padded(hands), free.padded(hands)
    sizes = np.where(hooked.cards == free.cards, hooked.cards, 0)
    return for_dealer(free) - for_dealer(hooked), sizes


def mean_hook_cost(hooked: SimulatedGames, free: SimulatedGames) -> Estimate:
    """The points that the dealer loses in a hand, over hands of every size."""
    (points, _), sizes = _lost_to_hook(hooked, free)
    return mean(points[sizes > 0])


def hook_costs(hooked: SimulatedGames, free: SimulatedGames) -> dict[int, HookCost]:
    """By hand size, from the deals that were played both with the hook and without it."""
    lost, sizes = _lost_to_hook(hooked, free)
    return {
        cards: HookCost(*(mean(each[sizes == cards]) for each in lost))
        for cards, deals in enumerate(np.bincount(sizes.ravel()).tolist())
        if cards and deals > 1
    }
