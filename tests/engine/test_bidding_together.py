"""Bids that are chosen unseen, and shown at once."""

import pickle

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.real_hand import rewound
from ohhell_explorer.teaching.narration import narrate
from tests.playing import NAMES, hand_five_dealt

TOGETHER = oh.Rules(bidding="together")
DEALT = hand_five_dealt(TOGETHER)


def all_of(view):
    return view, hash(view), pickle.dumps(view), repr(view), view._repr_mimebundle_()


@pytest.mark.parametrize("made", [1, 2, 3])
@pytest.mark.parametrize("forehead", [False, True])
def test_a_hidden_bid_changes_nothing_in_another_seats_view(made, forehead):
    rules = TOGETHER.replace(forehead="one-card", first_lead="highest-bidder")
    dealt = oh.Hand.deal(NAMES[:4], 1 if forehead else 3, seed=1, rules=rules)
    for bidder in dealt.bidding_order[:made]:
        low = dealt.move(*[0] * made)
        high = dealt.move(*(int(name == bidder) for name in low.have_bid))
        for seat in dealt.players:
            assert (all_of(low.view(seat)) == all_of(high.view(seat))) == (seat != bidder)
        assert high.view(bidder).bids == {bidder: 1}
        low, high = ([(str(s.title), str(s.text)) for s in narrate(h)] for h in (low, high))
        assert low == high


def test_there_is_no_hook_and_all_are_shown_with_the_last():
    hand = DEALT.move(2, 0, 0)
    assert (hand.barred_bid, hand.legal_bids) == (None, (0, 1, 2, 3))
    assert hand.bid(1).view("West").bids == {"You": 2, "West": 0, "North": 0, "East": 1}
    assert "together. You bid 2. West bids 0. North bids 0." in str(narrate(hand.bid(1))[-1].text)
    assert TOGETHER.replace(bidding="in-turn") == oh.Rules()


def test_a_seat_can_choose_before_its_turn():
    early = DEALT.view("North").ready_to_bid()
    assert early == DEALT.move(3, 1).view("North")
    assert early.legal_bids == (0, 1, 2, 3)
    assert not DEALT.bid(1).view("You").ready_to_bid().legal_bids
    assert not hand_five_dealt().view("North").ready_to_bid().legal_bids


def test_a_tie_for_the_lead_goes_to_the_nearest_to_the_dealers_left():
    rules = TOGETHER.replace(first_lead="highest-bidder")
    assert oh.Hand.deal(NAMES[:4], 3, "West", rules=rules).move(0, 2, 2, 1).to_act == "East"


def test_a_real_hand_keeps_the_other_bids_hidden_until_all_are_given():
    def real(bids, played=""):
        return oh.View.from_play(
            NAMES[:4], "North", "7H TC JD", turn_up="8S", bids=bids, played=played, rules=TOGETHER
        )

    assert real([]) == real([2, 0]) and real([]).legal_bids == (0, 1, 2, 3)
    assert real({"North": 1}) == real([2, 0, 1]) == rewound(real([3, 3, 1, 0]), 3)
    assert real({"North": 1}).bids == {"North": 1}
    with pytest.raises(oh.OhHellError, match="Give your bid too"):
        real({"North": 1}, "AH")
