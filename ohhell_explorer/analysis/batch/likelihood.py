"""How well each sampled deal explains what the other players have done."""

import numpy as np

from ohhell_explorer.engine.position import View

from .bidding import bidder_for
from .bits import Floats, count
from .deals import Deals
from .features import TrackedPlayout
from .play import Turn, steady_card
from .policy_network import best_of, policy_network
from .rule_arrays import table_of
from .seat import bids_so_far

# Others are taken to bid roughly as the steady bot does: a bid that looks worse to it by this
# share of the table's stake is e times less likely, and no bid is ever ruled out.
BID_TEMPERATURE = 0.12
BID_FLOOR = 0.01
# A card is taken to be the steady bot's, or drawn by the policy network's ratings, or any at all.
# Without the last, the coach would count on people playing as bots do, and call a risk certain.
AS_STEADY, AS_POLICY, AT_RANDOM = 0.35, 0.5, 0.15
CARD_TEMPERATURE = 400  # a card rated so much lower is e times less likely


def bid_likelihood(view: View, deals: Deals) -> Floats:
    """For each deal, how likely the other players were to bid as they did."""
    table, size = table_of(view), len(deals.turn_up)
    bids = bids_so_far(view, size)
    likelihood = np.ones(size)
    for place, (name, bid) in enumerate(view.bids.items()):
        if name != view.seat:
            scores = bidder_for(table).expected_scores(deals, bids[:place]).T.copy()
            appeal = np.exp((scores - scores.max(axis=0)) / (BID_TEMPERATURE * table.stake))
            likelihood *= appeal[bid] / appeal.sum(axis=0) + BID_FLOOR
    return likelihood


def play_likelihood(view: View, deals: Deals) -> Floats:
    """For each deal, how likely the other players were to play the cards that they did."""
    table, size = table_of(view), len(deals.turn_up)
    likelihood, seat = np.ones(size), view.bidding_order.index(view.seat)
    play = TrackedPlayout.start(table, deals.held, bids_so_far(view, size), deals.turn_up)
    for card in view.played:
        bit = table.layout.bit[card]
        if play.left > 1 and play.to_act[0] != seat:
            likelihood *= _chance_of(bit, play, play.turn())
        play.lay(np.full(size, bit, np.int64))
    return likelihood


def _chance_of(card: int, play: TrackedPlayout, turn: Turn) -> Floats:
    choices = count(turn.legal)
    chance: Floats = AS_STEADY * (steady_card(turn) == card) + AT_RANDOM / choices
    by_policy, hands = np.ones(play.size), np.flatnonzero(choices > 1)
    if len(hands):
        features = play.features(hands, turn.held.take(hands), turn.legal.take(hands))
        ratings = policy_network().ratings(features)
        appeal = np.exp(
            (ratings - best_of(features, ratings).take(features.hands)) / CARD_TEMPERATURE
        )
        by_policy[hands] = appeal[features.cards == card] / np.bincount(features.hands, appeal)
    return chance + AS_POLICY * by_policy
