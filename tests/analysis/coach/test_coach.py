import dataclasses
from functools import cache

import numpy as np
import pytest

from ohhell_explorer import Hand, OhHellError, Rules, Scoring, advise
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.examples import hand_five
from tests.analysis.positions import NAMES, own_view, random_moment


@cache
def advised():
    """Advice at many moments under every preset."""
    all_rules = [*PRESETS.values(), PRESETS["whist-22"].replace(ordinary_cards=True)]
    hands = (
        random_moment(rules, 100 * index + seed, most_cards=4, most_players=4)
        for index, rules in enumerate(all_rules)
        for seed in range(70)
    )
    return [(hand, advise(own_view(hand))) for hand in hands]


@pytest.mark.slow
def test_the_figures_agree_with_each_other():
    for hand, advice in advised():
        assert tuple(option.move for option in advice.options) == hand.legal_moves
        for option in advice.options:
            bid = hand.bids.get(hand.to_act, option.move)
            scores = [hand.rules.scoring.score(bid, t, hand.cards) for t in range(hand.cards + 1)]
            assert sum(option.tricks) == pytest.approx(1)
            assert option.p_make == pytest.approx(option.tricks[bid])
            assert option.expected_score == pytest.approx(np.dot(option.tricks, scores), abs=1e-6)
            assert option.loss == pytest.approx(advice.best.expected_score - option.expected_score)
            assert option.loss >= 0
            assert (option.p_make_margin == 0) == advice.exact


def test_margins_cover_the_differences_between_seeds():
    view = own_view(hand_five().at(2))
    runs = [advise(view, seed).options[0] for seed in range(60)]
    for value, margin in [("p_make", "p_make_margin"), ("expected_score", "score_margin")]:
        spread = 1.96 * np.std([getattr(option, value) for option in runs])
        assert 0.7 < spread / np.mean([getattr(option, margin) for option in runs]) < 1.3


def test_rollouts_agree_with_the_exact_odds():
    # Under a scheme that pays nothing, the bids say nothing about the cards.
    hand = Hand.from_cards({"You": "2S", "West": "3H", "North": "4H", "East": "5H"}, turn_up="8S")
    uninformative = hand.rules.replace(scoring=Scoring(bonus=0, per_bid=0))
    hand = dataclasses.replace(hand, rules=uninformative).move(1, 0, 0, 1)
    option = advise(own_view(hand)).best
    assert abs(option.p_make - 9139 / 19600) < 1.5 * option.p_make_margin


def test_cards_are_named_as_they_look_on_the_table():
    rules = Rules.preset("whist-22").replace(ordinary_cards=True)
    hand = Hand.from_cards({"You": "3", "West": "12", "North": "5"}, rules=rules)
    assert "2♥ (12) and 5♣ (5)" in advise(own_view(hand)).reason


def test_the_frame_has_a_row_for_each_move():
    advice = advise(own_view(hand_five().at(3)))
    frame = advice.to_frame()
    assert list(frame["move"]) == [0, 2, 3]
    assert list(frame["move"][frame["advised"]]) == [2]
    assert list(frame["p_make"]) == [option.p_make for option in advice.options]


def test_bad_input():
    hand = Hand.deal(NAMES[:4], 3, seed=0)
    with pytest.raises(OhHellError, match="not the whole hand"):
        advise(hand)
    with pytest.raises(OhHellError, match="It is your turn, but this is West’s view"):
        advise(hand.view("West"))
    with pytest.raises(OhHellError, match="hand is over"):
        advise(hand_five().view("You"))
    with pytest.raises(OhHellError, match="seed: must be a whole number"):
        advise(hand.view("You"), seed="a")
