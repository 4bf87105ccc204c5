"""From play-outs to the figures of each option."""

import pytest

from ohhell_explorer import Hand, Rules, Scoring, advise
from ohhell_explorer.analysis import options
from tests.analysis.positions import NAMES, own_view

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
    monkeypatch.setattr(options, "EDGE", 0)
    counted = advise(view).options[1].p_make
    assert 0 < counted < 1
    assert allowed / (1 - allowed) == pytest.approx(factor * counted / (1 - counted))
