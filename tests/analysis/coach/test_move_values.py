"""From play-outs to the figures of each option."""

import dataclasses
import random

import pytest

from ohhell_explorer import Hand, Rules, Scoring, advise
from ohhell_explorer.analysis.batch.seat import own_ratings
from ohhell_explorer.analysis.coach import calibration as corrections
from ohhell_explorer.analysis.coach import move_values as options
from ohhell_explorer.analysis.exact.certainties import first_equals
from ohhell_explorer.engine.rules import PRESETS
from tests.analysis.positions import NAMES, own_view, random_hand, random_moment

FOR_TRICKS = Rules(scoring=Scoring(bonus=0, per_bid=0, per_trick=1))


def test_a_bid_in_the_running_gets_every_deal(monkeypatch):
    monkeypatch.setattr(options, "LIKELY_BIDS", 0)
    for seed in range(5):
        advice = advise(own_view(Hand.deal(NAMES[:4], 7, seed=seed)))
        # A margin says how many deals are behind it. Nobody has bid, so all of them weigh the same.
        deals = {
            option.move: 1.96**2 * option.p_make * (1 - option.p_make) / option.p_make_margin**2
            for option in advice.options
        }
        assert 0.95 < deals.pop(advice.move) / options.DEALS < 1.05
        assert any(0.5 < few * options.FEW / options.DEALS < 1.1 for few in deals.values())


@pytest.mark.parametrize(
    ("rules", "cards", "factor"),
    [(Rules(), 3, 1), (Rules(), 7, 1.32), (Rules(), 12, 1.56), (FOR_TRICKS, 7, 1)],
)
def test_the_odds_allow_for_the_coachs_later_play(monkeypatch, rules, cards, factor):
    view = own_view(Hand.deal(NAMES[:4], cards, seed=1, rules=rules))
    allowed = advise(view).options[1].p_make
    monkeypatch.setattr(corrections, "EDGE", 0)
    counted = advise(view).options[1].p_make
    assert 0 < counted < 1
    assert allowed / (1 - allowed) == pytest.approx(factor * counted / (1 - counted))


def card_choices(rules, count):
    hands = (random_moment(rules, seed, most_cards=6, most_players=4) for seed in range(count))
    return [hand for hand in hands if not hand.is_bidding and hand.legal_moves[1:]]


@pytest.mark.slow
def test_the_prior_settles_close_choices_but_calls_no_card_clearly_worse(monkeypatch):
    views = [own_view(hand) for hand in card_choices(Rules(), 250)]
    with_prior = [advise(view) for view in views]
    monkeypatch.setattr(corrections, "MAX_PENALTY", 0)
    changed = 0
    for view, advice in zip(views, with_prior, strict=True):
        plain, ratings = advise(view), own_ratings(view)[first_equals(view)]
        rating = dict(zip(view.legal_moves, ratings, strict=True))
        if advice.move != plain.move:
            changed += 1
            assert rating[advice.move] > rating[plain.move]
        counted = {option.move: option for option in plain.options}
        for option in advice.options:
            marked_down = counted[option.move].p_make - option.p_make
            assert 0 <= marked_down <= (0 if rating[option.move] == ratings.max() else 0.1)
            if advice.move == plain.move:
                # Other weights move the sampling margin a little.
                before = counted[option.move].loss - 0.9 * counted[option.move].loss_margin
                assert option.loss - option.loss_margin <= before + 1e-6
    assert 0 < changed < len(views) / 5


def test_equal_cards_have_the_same_figures():
    hand = Hand.from_cards(
        {"You": "QH TH 9H 3C", "West": "2H 4C 5C 6S", "North": "AH 7C 8S 9S"}, turn_up="JH"
    )
    view = own_view(hand.move(2, 0, 1))
    figures = {
        o.move: dataclasses.replace(o, move=None, p_later=[*o.p_later.values()])
        for o in advise(view).options
    }
    assert figures["QH"] == figures["TH"] == figures["9H"] != figures["3C"]


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(must_beat=True, must_trump=True), PRESETS["whist-22"]]
)
def test_two_equal_cards_can_change_places_without_changing_a_trick(rules):
    pairs = 0
    for seed in range(150):
        done = random_hand(rules, seed)
        for moment in random.Random(seed).sample(range(len(done.moves)), 4):
            hand, (card, *later) = done.at(moment), done.moves[moment:]
            equals = dict(zip(hand.legal_moves, first_equals(own_view(hand)), strict=True))
            for other in (move for move in equals if move != card and equals[move] == equals[card]):
                swapped = hand.move(other, *(card if move == other else move for move in later))
                assert [t.winner for t in swapped.tricks] == [t.winner for t in done.tricks]
                pairs += 1
    assert pairs > 10
