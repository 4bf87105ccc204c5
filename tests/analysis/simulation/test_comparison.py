import pandas as pd
import pytest

from ohhell_explorer import OhHellError, Rules, Scoring, compare, simulate

RULES = Rules(schedule=[3, 2, 1])
OURS = Scoring.from_function(lambda bid, tricks, cards: 10 * bid + 1 if bid == tricks else 0)


@pytest.fixture(scope="module")
def result():
    return compare(["basic", OURS], RULES, games=100, seed=4)


def hands(result, question):
    rows = result.to_frame(question)
    return rows[rows.scheme == "your scheme"].drop(columns="scheme").reset_index(drop=True)


def totals(rows):
    return rows.groupby(["game", "seat"]).score.sum().unstack()


def test_the_hands_are_those_of_simulate(result):
    expected = simulate(RULES.replace(scoring=OURS), games=100, seed=4)
    rows = hands(result, "adapt").drop(columns="hook")
    pd.testing.assert_frame_equal(rows, expected, check_dtype=False)
    assert hands(result, "rescore").bid.tolist() == simulate(RULES, games=100, seed=4).bid.tolist()


def test_the_summary_follows_from_the_hands(result):
    row, rows = result.summary().loc["your scheme"], hands(result, "adapt")
    means = totals(rows).mean(axis=1)
    assert (row.total, row.total_margin) == pytest.approx((means.mean(), 1.96 * means.sem()))
    assert row.made == pytest.approx((rows.bid == rows.tricks).mean())
    assert row.zero_bids == pytest.approx((rows.bid == 0).mean())
    assert row.overbids == pytest.approx((rows.bid > rows.tricks).mean())
    dealer = hands(result, "hook").query("is_dealer").groupby("hook").score.mean()
    assert row.hook_cost == pytest.approx(dealer[False] - dealer[True])
    uneven = totals(hands(result, "skill"))
    won = uneven.eq(uneven.max(axis=1), axis=0)
    assert row.skill == pytest.approx((won[0] / won.sum(axis=1)).mean())
    assert row.rescored_total == pytest.approx(totals(hands(result, "rescore")).mean(axis=None))


def test_the_hook_is_measured_with_bids_in_turn(result):
    together = compare(["basic", OURS], RULES.replace(bidding="together"), games=100, seed=4)
    assert together.summary().hook_cost.tolist() == result.summary().hook_cost.tolist()
    assert "for bids in turn" in together._repr_html_()
    assert "for bids in turn" not in result._repr_html_()


def test_the_result_says_that_only_scorings_of_one_game_are_compared():
    result = compare(["boerenbridge", "wizard"], "blob", games=10)
    assert "the scorings boerenbridge and wizard, over 10 games of blob" in repr(result)
    assert "Only the scoring differs here: every game is Blob." in result._repr_html_()


def test_a_game_of_one_hand_has_no_comebacks():
    summary = compare(["exact", "exact"], Rules(schedule=[1]), games=10).summary()
    assert list(summary.index) == ["exact 1", "exact 2"] and summary.comebacks.isna().all()


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"schemes": "exact"}, "as a list"),
        ({"schemes": {"exact": "basic", "basic": "wizard"}}, "as a list"),
        ({"schemes": ["exact"]}, "from 2 to 12"),
        ({"schemes": iter(lambda: "exact", None)}, "from 2 to 12"),
        ({"schemes": ["exact", "nice"]}, "scoring: must be"),
        ({"games": 10**7}, "from 10 to 20,000"),
        ({"games": 2.5}, "whole number"),
        ({"players": 2}, "from 3 to 7"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_input(settings, why):
    with pytest.raises(OhHellError, match=why):
        compare(**{"schemes": ["exact", "basic"]} | settings)
