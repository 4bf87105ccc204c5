"""Two corrections to the play-outs' odds of making a bid.

Each changes the weights of the sampled deals, so that all of a move's figures still agree.
Every array has a row per move, and weights have a column per deal.
"""

import numpy as np

from ohhell_explorer.analysis.batch.bits import Flags, Floats, Ints
from ohhell_explorer.analysis.batch.rule_arrays import table_of
from ohhell_explorer.analysis.batch.seat import own_ratings
from ohhell_explorer.analysis.exact.certainties import first_equals
from ohhell_explorer.engine.position import View

# The coach outplays the policy network that ends its play-outs. Each of these tricks to come
# adds so much to the odds of making the bid, as measured by `benchmarks.calibration`.
EDGE, EDGE_TRICKS = 0.08, slice(3, 10)
# The most that the prior takes off a card's log-odds, and how far below its favourite the policy
# network must rate it for that. Both were fitted against the choices of a larger sample.
MAX_PENALTY, FULL_PENALTY_GAP = 0.4, 1000


def with_later_play(view: View, weights: Floats, bids: Ints, tricks: Ints) -> Floats:
    """Allow for the coach's thinking again at every later card."""
    later = view.cards - len(view.tricks) - (not view.is_bidding)
    factor = 1 + EDGE * len(range(later)[EDGE_TRICKS])
    return _tilted(weights, _succeeds(view, bids, tricks), np.array(factor))


def with_policy_prior(view: View, weights: Floats, bids: Ints, tricks: Ints) -> Floats:
    """Mark down the cards that the policy network rates below its favourite.

    Its rating counts for more where the sample is noisier: where the two often end differently.
    """
    if view.is_bidding or view.cards - len(view.tricks) == 1:
        return weights
    ratings, succeeds = own_ratings(view)[first_equals(view)], _succeeds(view, bids, tricks)
    gap = np.minimum((ratings.max() - ratings) / FULL_PENALTY_GAP, 1)
    noise = np.sqrt(((succeeds != succeeds[ratings.argmax()]) * weights).sum(axis=1))
    return _tilted(weights, succeeds, np.exp(-MAX_PENALTY * gap * noise)[:, None])


def _succeeds(view: View, bids: Ints, tricks: Ints) -> Flags:
    """Where the bid is made, if the scoring makes it worth playing for."""
    succeeds: Flags = (tricks == bids) & (table_of(view).needs[view.cards, bids, 0] == bids)
    return succeeds


def _tilted(weights: Floats, succeeds: Flags, factors: Floats) -> Floats:
    tilted: Floats = weights * np.where(succeeds, factors, 1)
    tilted /= tilted.sum(axis=1, keepdims=True)
    return tilted
