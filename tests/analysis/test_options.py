"""Far-fetched bids are tried on fewer deals, and that never decides the advice."""

from ohhell_explorer import Hand, advise
from ohhell_explorer.analysis import options
from tests.analysis.positions import NAMES, own_view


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
