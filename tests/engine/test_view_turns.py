import pytest

from ohhell_explorer import Hand, Rules
from ohhell_explorer.engine.cards import Card


@pytest.mark.parametrize(("rules", "cards"), [(Rules(), 3), (Rules(forehead="one-card"), 1)])
def test_a_view_has_legal_moves_only_on_its_own_turn(rules, cards):
    hand = Hand.deal(list("ABCD"), cards, seed=1, rules=rules)
    while not hand.is_over:
        for seat in hand.players:
            view, own = hand.view(seat), (hand.legal_bids, hand.legal_cards, hand.legal_moves)
            legal = view.legal_bids, view.legal_cards, view.legal_moves
            assert legal == (own if seat == hand.to_act else ((), (), ()))
            assert view.barred_bid == hand.barred_bid
        hand = hand.move(hand.legal_moves[0])


def test_a_view_does_not_say_what_a_hidden_hand_lacks():
    hand = Hand.from_cards({"A": "AS", "B": "KS", "C": "QS"}).move(1, 0, 1)
    assert hand.view("B").why_not(Card("AS")) == "It is A’s turn."
