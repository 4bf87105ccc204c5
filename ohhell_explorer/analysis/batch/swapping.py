"""Swapping unseen cards at random until nobody holds one that their play has ruled out."""

import numpy as np

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr

from .bits import Ints, count

MIXING = 24  # rounds of swaps after half of the deals fit, so that those which fit are even
MAX_ROUNDS = 5000


def swapped(held: Ints, unseen: int, barred: Ints, rng: np.random.Generator) -> Ints:
    """`held` is the unseen cards at [player, deal], and `barred` has a mask for each player.

    Cards are paired off, and a pair changes places unless that puts more cards where they are
    barred. So a deal that fits goes on fitting, and is as likely to be reached as to be left.
    """
    places = np.vstack([held, unseen & ~held.sum(axis=0)])  # the last is the undealt cards
    owners = np.repeat(np.arange(len(places)), count(places[:, 0]))
    cards = np.zeros((len(owners), held.shape[1]), np.int64)
    for card, owner in zip(cards, owners, strict=True):
        card[:] = places[owner] & -places[owner]
        places[owner] ^= card
    for place in range(len(places)):
        cards[owners == place] = rng.permuted(cards[owners == place], axis=0)
    bars = np.append(barred, 0)[owners, None]
    mixed = 0
    for _ in range(MAX_ROUNDS):
        one, other = rng.permutation(len(cards))[: len(cards) // 2 * 2].reshape(2, -1)
        first, second = cards[one], cards[other]
        before = count(first & bars[one] | second & bars[other])
        after = count(second & bars[one] | first & bars[other])
        # Some swaps are passed over, or deals that started alike would stay alike.
        change = (first ^ second) * ((after <= before) & (rng.random(first.shape) < 0.8))
        cards[one], cards[other] = first ^ change, second ^ change
        fits = ~(cards & bars).any(axis=0)
        mixed += fits.mean() >= 0.5
        if mixed == MIXING:
            cards[:, ~fits] = cards[:, rng.choice(np.flatnonzero(fits), (~fits).sum())]
            return np.array([cards[owners == player].sum(axis=0) for player in range(len(held))])
    raise OhHellError(tr("No deal fits this play: someone held a card that they had to play."))
