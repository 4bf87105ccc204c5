"""The two worked examples, move by move."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from tests.playing import hand_five_dealt

PLAY = ["AH", "QH", "7H", "5H", "4C", "9D", "TC", "AS", "3D", "KS", "2S", "JD"]


def endings(hand):
    if hand.is_over:
        return [hand]
    return [end for card in hand.legal_cards for end in endings(hand.play(card))]


def test_hand_five_move_by_move():
    hand = hand_five_dealt()
    assert (hand.cards, hand.dealer, str(hand.trump), hand.legal_cards) == (3, "East", "S", ())
    for name, bid in [("You", 2), ("West", 0), ("North", 0)]:
        assert (hand.to_act, hand.legal_bids) == (name, (0, 1, 2, 3))
        hand = hand.bid(bid)
    assert (hand.to_act, hand.legal_bids) == ("East", (0, 2, 3))
    hand = hand.bid(2)
    turns = [
        ("You", "AH KS 4C"),
        ("West", "QH"),
        ("North", "7H"),
        ("East", "5H"),
        ("You", "KS 4C"),
        ("West", "9D 2S"),
        ("North", "TC"),
        ("East", "AS 3D"),
        ("East", "3D"),
        ("You", "KS"),
        ("West", "2S"),
        ("North", "JD"),
    ]
    for (name, legal), card in zip(turns, PLAY, strict=True):
        assert (hand.to_act, " ".join(hand.legal_cards), hand.legal_bids) == (name, legal, ())
        assert hand.scores == {}
        hand = hand.play(card)
    assert [trick.leader for trick in hand.tricks] == ["You", "You", "East"]
    assert hand.tricks_won == {"You": 2, "West": 0, "North": 0, "East": 1}
    assert hand.scores == {"You": 12, "West": 10, "North": 10, "East": 0}
    assert hand.to_act is None
    assert hand == hand_five()


def test_basic_scoring_gives_east_a_point():
    hand = hand_five_dealt(oh.Rules(scoring=oh.Scoring.preset("basic"))).move(2, 0, 0, 2, *PLAY)
    assert list(hand.scores.values()) == [12, 10, 10, 1]


def test_hand_five_has_66_lines_and_east_always_takes_one():
    ends = endings(hand_five().at(4))
    assert len(ends) == 66
    assert {end.tricks_won["East"] for end in ends} == {1}
    assert {end.tricks_won["You"] for end in ends} == {0, 1, 2}


def test_without_the_hook_all_four_score():
    hand = hand_five_dealt(oh.Rules(hook=False)).move(2, 0, 0, 1, *PLAY)
    assert list(hand.scores.values()) == [12, 10, 10, 11]


def test_east_keeps_the_ace():
    hand = hand_five().at(11).move("3D", "JD", "AS", "KS", "2S")
    assert [trick.winner for trick in hand.tricks] == ["You", "North", "East"]
    assert list(hand.scores.values()) == [0, 10, 0, 0]


def test_reasons_name_the_cards_and_numbers():
    hand = hand_five()
    with pytest.raises(oh.IllegalMove, match=r"East is the dealer and may not bid 1.*total 2.*3"):
        hand.at(3).bid(1)
    with pytest.raises(oh.IllegalMove, match="North holds 10♣, so North must follow clubs"):
        hand.at(10).play("JD")
    assert "A♠ is the only trump" in hand.tricks[1].reason
    assert "K♠ is the highest trump" in hand.tricks[2].reason
    assert "10 for making the bid + 2 for 2 tricks = 12" in hand.score_reasons["You"]


def test_whist_22_move_by_move():
    hand = whist_22_example().at(3)
    assert hand.barred_bid == 1
    assert set(hand.deck) - {card for cards in hand.dealt for card in cards} == {"15", "16"}
    hand = hand.bid(2)
    tricks = [
        ("You", "18 13 17 12", "You"),
        ("You", "11 19 10 20", "East"),
        ("East", "4 6 5 14", "North"),
        ("North", "7 8 2 9", "West"),
        ("West", "1 3 F22 21", "East"),
    ]
    for leader, cards, winner in tricks:
        assert hand.to_act == leader
        for card in cards.split():
            assert {way.held for way in hand.legal_cards} == set(hand.holdings[hand.to_act])
            hand = hand.play(card)
        assert hand.tricks[-1].winner == winner
    assert [14 + score for score in hand.scores.values()] == [13, 14, 14, 14]
    assert hand == whist_22_example()


def test_the_fool_must_be_declared_and_zero_loses():
    hand = whist_22_example().undo().undo()
    assert hand.legal_cards == ("F0", "F22")
    with pytest.raises(oh.IllegalMove, match="declared"):
        hand.play("F")
    assert [14 + score for score in hand.move("F0", "21").scores.values()] == [14, 14, 14, 13]
