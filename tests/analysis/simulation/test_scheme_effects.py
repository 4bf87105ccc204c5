import numpy as np
import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.estimates import proportion
from ohhell_explorer.analysis.simulation import scheme_effects as effects
from ohhell_explorer.analysis.simulation.measures import measure
from ohhell_explorer.analysis.simulation.trials import SimulatedGames, Trial
from ohhell_explorer.engine.game_end import leading_sides
from ohhell_explorer.engine.scoring import SCHEMES

OH_HELL, WHIST = oh.Rules(), oh.Rules.preset("whist-22")
EXACT, BASIC = SCHEMES["exact"], SCHEMES["basic"]
TABLES = [OH_HELL, WHIST.replace(partners=True), oh.Rules(schedule=[2, 1], ties="extra-hands")]


def steady(rules, games, seed=3):
    return Trial(rules, ("steady",) * 4, seed).play(1, games)


def written(*games):
    """Games for three, from hands of (cards, bids, tricks). Seat 2 always deals."""
    cards, bid, tricks = (np.array([[h[i] for h in g] for g in games], np.int8) for i in range(3))
    return SimulatedGames(OH_HELL, cards, np.full_like(cards, 2), bid, tricks)


@pytest.mark.parametrize("rules", TABLES)
def test_games_played_in_parts_are_the_games_of_simulate(rules):
    trial = Trial(rules, ("steady", "casual", "steady", "steady"), 3)
    games = trial.play(1, 12) + trial.play(13, 30)
    rows = oh.simulate(rules, 4, 30, trial.bots, seed=3)
    at = rows.game - 1, rows.hand - 1, rows.seat
    assert (games.bid[at] == rows.bid).all()
    assert (games.scores(rules.scoring)[at] == rows.score).all()
    assert ((games.dealer[at[:2]] == rows.seat) == rows.is_dealer).all()
    assert games.lengths.tolist() == rows.groupby("game").hand.max().tolist()


@pytest.mark.parametrize("rules", TABLES)
def test_rescored_totals_and_winners_are_the_engines(rules):
    games, rows = steady(rules, 6), oh.simulate(rules, 4, 6, seed=3)
    for scheme in SCHEMES.values():
        totals = np.full((6, 4), rules.lives or 0)
        for row in rows.itertuples():
            totals[row.game - 1, row.seat] += scheme.score(row.bid, row.tricks, row.cards)
        assert (games.totals(scheme) == totals).all()
        assert (games.running(scheme)[:, -1] == totals).all()
        winners = [np.flatnonzero(won).tolist() for won in effects.winners(games, scheme)]
        assert winners == [[side[0] for side in leading_sides(rules, each)] for each in totals]


def test_the_largest_hand_is_rescored_without_overflow():
    games = written([(17, (17, 0, 16), (17, 0, 0))])
    assert games.totals(SCHEMES["squares"]).tolist() == [[10 + 17**2, 10, -(16**2)]]


def test_a_new_winner_is_told_from_a_broken_tie():
    games = written(
        [(3, (1, 0, 0), (1, 0, 2)), (3, (1, 1, 2), (0, 3, 0))],  # 11 10 0, or 11 13 2
        [(3, (1, 1, 0), (1, 1, 1)), (3, (0, 0, 1), (1, 2, 0))],  # 11 11 0, or 12 13 1
        [(3, (3, 1, 1), (3, 0, 0)), (3, (3, 1, 1), (3, 0, 0))],
        [(3, (3, 1, 1), (3, 0, 0)), (3, (3, 1, 1), (3, 0, 0))],
    )
    upsets = effects.upsets(effects.winners(games, EXACT), effects.winners(games, BASIC))
    assert (upsets.new_winner.value, upsets.tie_changed.value) == (0.25, 0.25)
    assert measure(games, "ties").value == 0.25
    assert measure(games, "skill").value == 3.5 / 4


def test_only_a_sole_leader_can_be_caught():
    first, second = (1, (1, 1, 1), (1, 0, 0)), (1, (1, 1, 1), (0, 1, 0))
    nobody = 1, (0, 1, 1), (1, 0, 0)
    games = written([first, second], [first, first], [first, nobody], [nobody, first])
    assert measure(games, "comebacks").value == pytest.approx(1 / 3)
    assert measure(written([first], [second]), "comebacks") is None


def test_habits_leave_out_hands_that_were_never_played():
    rows, games = oh.simulate(WHIST, 4, 50, seed=3), steady(WHIST, 50)
    habits = [measure(games, key) for key in ("zero_bids", "overbids", "made")]
    expected = [rows.bid == 0, rows.bid > rows.tricks, rows.bid == rows.tricks]
    assert [habit.value for habit in habits] == pytest.approx([each.mean() for each in expected])


def test_the_hook_costs_nothing_where_it_does_not_apply():
    rules = OH_HELL.replace(schedule=[1, 2, 3], hook_from=3)
    costs = effects.hook_costs(steady(rules, 2000), steady(rules.replace(hook=False), 2000))
    assert [costs[cards].points.value for cards in (1, 2)] == [0, 0]
    with_hook, without = (
        oh.simulate(each, 4, 2000, seed=3).query("is_dealer and cards == 3").score.mean()
        for each in (rules, rules.replace(hook=False))
    )
    assert costs[3].points.value == pytest.approx(without - with_hook)
    assert costs[3].points.clearly_above(0)


def test_intervals_hold_the_truth_about_95_times_in_100():
    games = steady(OH_HELL.replace(schedule=[3, 2, 1]), 40_000)

    def figures(some):
        return measure(some, "made"), effects.spread(some, BASIC).mean, measure(some, "ties")

    samples = [figures(games[start : start + 100]) for start in range(0, len(games), 100)]
    for truth, estimates in zip(figures(games), zip(*samples, strict=True), strict=True):
        assert 0.91 < np.mean([each.low <= truth.value <= each.high for each in estimates]) < 0.985


def test_something_never_seen_is_not_called_impossible():
    never = proportion(0, 200)
    assert never.low == 0 and never.high == pytest.approx(0.0188, abs=1e-4)
