"""Advice on a bid made together rests on nothing but the seat's cards."""

import pytest

from ohhell_explorer import Hand, Rules, advise, review
from ohhell_explorer.analysis.coach.bots import LEVELS, choose
from tests.analysis.positions import NAMES
from tests.playing import played_out

TOGETHER = Rules(bidding="together")


@pytest.mark.parametrize("rules", [TOGETHER, TOGETHER.replace(first_lead="highest-bidder")])
def test_the_dealers_advice_is_the_same_whatever_the_others_have_bid(rules):
    hand = Hand.deal(NAMES[:4], 3, "East", seed=3, rules=rules)
    views = [hand.move(*bids).view("East") for bids in ([], [3], [0, 0, 0], [1, 1, 0], [3, 3, 3])]
    first, *others = map(advise, views)
    assert [option.move for option in first.options] == [0, 1, 2, 3]
    assert all(advice == first and advice.reason == first.reason for advice in others)
    for level in LEVELS:
        assert len({choose(level, view) for view in views}) == 1


def test_a_review_judges_a_bid_without_the_bids_that_were_hidden():
    hand = Hand.deal(NAMES[:4], 2, "East", seed=3, rules=TOGETHER)
    ends = [played_out(hand.move(*bids)) for bids in ([0, 0, 2, 0], [2, 2, 2, 2])]
    asked = [*ends, *(end.view("North") for end in ends), hand.move(1, 1, 2).view("North")]
    first, *others = (review(each, "North").decisions[0] for each in asked)
    assert first.advice == advise(hand.view("North"))
    assert all(decision == first and decision.sentence == first.sentence for decision in others)
