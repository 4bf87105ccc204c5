from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.simulation import by_hand
from ohhell_explorer.analysis.simulation.experiment import Experiment
from ohhell_explorer.analysis.simulation.line_up import RuleLineUp
from ohhell_explorer.analysis.simulation.measures import measure, place_gap
from ohhell_explorer.analysis.simulation.pace import has_fixed_length, planned_minutes
from ohhell_explorer.analysis.simulation.trials import Trial
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.fairness_findings import unfair

SHORT = oh.Rules(schedule=[3, 2, 1])
OURS = oh.Scoring.from_function(lambda bid, tricks, cards: 3 * cards if bid == tricks else -1)
TABLES = {
    "short": SHORT,
    "lives": PRESETS["whist-22"].replace(lives=3),
    "target": SHORT.replace(target=30, scoring=OURS),
    "pairs": SHORT.replace(partners=True, ties="extra-hands"),
}
GAMES, SEED, PACE = 120, 4, 3


@pytest.fixture(scope="module")
def result():
    return oh.compare_rules(TABLES, players=4, games=GAMES, seed=SEED, pace=PACE)


def leads(rows, by, pairs):
    """Each side's part of the lead after each hand."""
    side = rows[by] % 2 if pairs else rows[by]
    totals = rows.groupby(["game", "hand", side]).score.sum().unstack().groupby("game").cumsum()
    ahead = totals.eq(totals.max(axis=1), axis=0)
    return ahead.div(ahead.sum(axis=1), axis=0)


@pytest.mark.parametrize("name", TABLES)
def test_the_figures_follow_from_simulate(result, name):
    rules, found = TABLES[name], result.summary().loc[name]
    rows = oh.simulate(rules, 4, GAMES, seed=SEED)
    behind = result.to_frame().query("rules == @name").drop(columns="rules")
    pd.testing.assert_frame_equal(behind.reset_index(drop=True), rows, check_dtype=False)

    lead = leads(rows, "place", rules.partners)
    wins = lead.groupby("game").last()
    assert result.seats().loc[name].tolist() == pytest.approx([*wins.mean()] * (4 // wins.shape[1]))
    hands = rows.groupby("game").hand.max()
    each_hand = 45 + 4 * 2 * 4 + rows.groupby(["game", "hand"]).cards.sum() * 4.5  # the usual pace
    gone, whole = each_hand.groupby("game").cumsum(), each_hand.groupby("game").transform("sum")
    half = lead.loc[(gone - whole / 2).abs().groupby("game").idxmin()]
    half = half[half.max(axis=1) == 1].droplevel("hand")
    sole = lead[lead.max(axis=1) == 1].idxmax(axis=1)
    changes = sole.groupby("game").diff().fillna(0).ne(0).sum()
    seconds = hands * (45 + 4 * 2 * PACE) + rows.groupby("game").cards.sum() * (0.5 + PACE)
    expected = {
        "unfairness": wins.mean().max() - wins.mean().min(),
        "comebacks": (half != wins.loc[half.index]).any(axis=1).mean(),
        "ties": (wins.max(axis=1) < 1).mean(),
        "lead_changes": changes / GAMES,
        "made": (rows.bid == rows.tricks).mean(),
        "dealer_made": (rows.bid == rows.tricks)[rows.is_dealer].mean(),
        "zero_bids": (rows.bid == 0).mean(),
        "hands": hands.mean(),
        "hands_margin": 1.96 * hands.sem(),
        "minutes": seconds.mean() / 60,
        "chance": 1 / wins.shape[1],
    }
    assert found[list(expected)].to_dict() == pytest.approx(expected)


@pytest.mark.parametrize("name", TABLES)
def test_the_better_player_has_every_place_equally(result, name):
    rules = TABLES[name]
    rows = oh.simulate(rules, 4, GAMES, ["steady", "casual", "casual", "casual"], SEED)
    assert result.to_frame("skill").query("rules == @name").bid.tolist() == rows.bid.tolist()
    assert rows.query("seat == 0 and hand == 1").place.value_counts().tolist() == [GAMES // 4] * 4
    lead = leads(rows, "seat", rules.partners)[0]
    assert result.summary().skill[name] == pytest.approx(lead.groupby("game").last().mean())
    growth = by_hand.skill_by_hand(result.experiment.games("uneven")[list(TABLES).index(name)])
    stopped = lead.unstack().ffill(axis=1).mean()
    assert [each.value for each in growth] == pytest.approx(stopped.tolist()[: len(growth)])


def test_the_hands_behind_a_gap_follow_from_simulate(result):
    games, rows = result.experiment.games("adapted")[0], oh.simulate(SHORT, 4, GAMES, seed=SEED)
    points = rows.groupby(["hand", "place"]).score.mean().unstack()
    hands = by_hand.hand_gaps(games, best=3, worst=2)
    assert [hand.points.value for hand in hands] == pytest.approx([*(points[3] - points[2])])
    assert [hand.dealer for hand in hands] == rows.query("is_dealer and game == 2").place.tolist()
    wins = leads(rows[rows.hand != 2], "place", False).groupby("game").last().mean()
    assert [each.value for each in by_hand.wins_without(games, [2])] == pytest.approx([*wins])


def runs(schedule, bots=("steady",) * 4, count=200, games=150):
    """Runs that share no deal, as if each had a seed of its own."""
    played = Trial(oh.Rules(schedule=schedule), bots, 7).play(1, count * games)
    return [played[start : start + games] for start in range(0, len(played), games)]


def test_a_fair_game_is_seldom_called_unfair():
    gaps = list(map(place_gap, runs([1] * 4)))  # everyone deals once
    assert np.mean([gap.value for gap in gaps]) > 0.04  # which is why the gap alone will not do
    assert np.mean([gap.clearly_above(0) for gap in gaps]) <= 0.075  # 5%, and the luck of the runs
    assert np.mean([bool(unfair({"ours": gap})) for gap in gaps]) <= 0.02
    assert all((gap.value > gap.margin) <= gap.clearly_above(0) for gap in gaps)


@pytest.mark.slow
def test_rules_that_differ_only_by_luck_are_seldom_told_apart():
    # The same hands in another order: a place has the same turns, under another number.
    pairs = list(zip(runs([1, 2, 2, 2]), runs([2, 2, 2, 1]), strict=True))
    for key in "unfairness", "ties", "made", "dealer_made":
        figures = [(measure(one, key), measure(other, key)) for one, other in pairs]
        claims = [a.clearly_above(b) or b.clearly_above(a) for a, b in figures]
        assert np.mean(claims) <= 0.075, key  # 5%, and the luck of 200 runs
    truth = place_gap(Trial(oh.Rules(schedule=[1, 2, 2, 2]), ("steady",) * 4, 8).play(1, 30_000))
    gaps = [place_gap(one) for one, _ in pairs]
    assert np.mean([gap.low <= truth.value <= gap.high for gap in gaps]) >= 0.95


def test_the_same_deals_show_a_difference_that_the_margins_hide():
    sets = [oh.Rules(most_cards=4), oh.Rules(most_cards=4, hook_from=2)]
    old, new = (measure(Trial(each, ("steady",) * 4, 0).play(1, 100), "made") for each in sets)
    assert new.clearly_above(old) and new.low < old.high
    assert not new.clearly_above(old, comparisons=10**9)


def test_time_needs_no_new_games(result):
    slow = result.at_pace(6)
    assert all(games is result.experiment.played[t] for t, games in slow.experiment.played.items())
    assert slow.summary().minutes["short"] == pytest.approx(planned_minutes(SHORT, 4, 6))
    assert slow.summary().minutes_margin["short"] == 0 < slow.summary().minutes_margin["lives"]
    assert [name for name, rules in TABLES.items() if has_fixed_length(rules)] == ["short"]
    assert planned_minutes(SHORT.replace(bidding="together"), 4) < planned_minutes(SHORT, 4)


def test_a_run_in_steps_keeps_what_a_change_leaves_alone():
    line_up = RuleLineUp(rule_sets=(SHORT, TABLES["pairs"]), players=4, seed=1, games=100)
    played = Experiment(line_up, "fairness").further().further()
    assert played.is_done and played.about(line_up, "length").is_done
    assert played.about(line_up, "skill").progress == (200, 400)
    other = replace(line_up, rule_sets=(SHORT, TABLES["lives"]))
    assert played.about(other, "fairness").progress == (100, 200)


def test_a_list_is_named_for_its_rules():
    found = oh.compare_rules([SHORT, SHORT.named("Gran’s"), SHORT], players=3, games=100)
    assert list(found.rules) == ["your rules 1", "Gran’s", "your rules 2"]
    assert len(found.summary().drop_duplicates()) == 1


@pytest.mark.parametrize("rules", [*PRESETS.values(), oh.Rules(target=9999, most_cards="all")])
def test_the_usual_number_of_games_is_always_allowed(rules):
    for players in filter(rules.can_seat, rules.table_sizes):
        assert RuleLineUp(rule_sets=(rules,), players=players, seed=0).games_due == 5000


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"rules": "blob"}, "by name"),
        ({"rules": SHORT}, "by name"),
        ({"rules": {}}, "from 1 to 12"),
        ({"rules": iter(lambda: "blob", None)}, "from 1 to 12"),
        ({"rules": {"a": "nice"}}, "rules: must be"),
        ({"rules": {4: SHORT}}, "text of 1 to 60"),
        ({"rules": {" ": SHORT}}, "text of 1 to 60"),
        ({"rules": {"x" * 61: SHORT}}, "text of 1 to 60"),
        ({"rules": {"ours": None, "theirs": "plump"}, "players": 6}, "“theirs” cannot be played"),
        ({"games": 10**12}, "from 100 to 100,000"),
        ({"games": 99}, "from 100 to"),
        ({"games": 500.0}, "whole number"),
        ({"players": "5"}, "whole number"),
        ({"seed": "x"}, "seed"),
        *(({"pace": pace}, "from 0.5 to 30") for pace in (0, float("nan"), 10**400, True, "4")),
    ],
)
def test_bad_input(settings, why):
    with pytest.raises(oh.OhHellError, match=why):
        oh.compare_rules(**{"rules": {"ours": SHORT}} | settings)


def test_the_same_hands_in_reverse_have_about_as_many_comebacks():
    """At half of the hands, 1 to 10 cards would seem to have ten more in 100 than 10 to 1."""
    both = [oh.Rules(schedule=shape, most_cards=10) for shape in ("up", "down")]
    up, down = oh.compare_rules(both, games=1000).experiment.figures("comebacks").values()
    assert up.value == pytest.approx(down.value, abs=0.05)
