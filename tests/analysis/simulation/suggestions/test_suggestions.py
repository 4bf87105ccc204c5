import itertools
from collections import deque
from dataclasses import replace

import pandas as pd
import pytest

import ohhell_explorer as oh
from ohhell_explorer.analysis.simulation.pace import planned_minutes
from ohhell_explorer.analysis.simulation.suggestions import changes, result, search
from ohhell_explorer.analysis.simulation.suggestions.report import (
    SuggestionReport,
    changed_topics,
    name_for,
)
from ohhell_explorer.analysis.simulation.suggestions.request import SuggestionRequest
from ohhell_explorer.analysis.simulation.suggestions.search import RuleSearch
from ohhell_explorer.analysis.simulation.trials import Trial
from ohhell_explorer.engine.game_end import repeats
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.engine.records.codec import read, write
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching import suggestion_findings as findings

SHORT = oh.Rules(most_cards=3)  # 8 minutes for three players
FIXED = [rules for rules in PRESETS.values() if not repeats(rules)] + [
    oh.Rules(schedule=[5, 5, 3, 8, 2, 7], fewer_if_short=True),
    oh.Rules(high_jokers=4, low_jokers=4, schedule="up", most_cards="all", scoring="wizard"),
    oh.Rules(bidding="together"),
    oh.Rules(hook=False, forehead="one-card"),
]


def candidates(**asked):
    """Every change alone and in pairs. For games of a fixed length, this plays nothing."""
    found = RuleSearch(SuggestionRequest(**asked))
    deque(found.add_single_changes())
    deque(found.add_pairs(found.candidates[1:]))
    return [each.rules for each in found.candidates]


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(search, "BATCH", 200)
    monkeypatch.setattr(result, "FEWEST_GAMES", 300)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("own", "players", "minutes"),
    [(own, *table) for own in FIXED for table in [(3, 20), (5, 45), (6, 120)]],
)
def test_all_that_is_tried_uses_most_of_the_time_and_is_the_tables_kind_of_game(
    own, players, minutes
):
    request = SuggestionRequest(rules=own, players=players, minutes=minutes)
    tried = candidates(rules=own, players=players, minutes=minutes)
    assert len(tried) >= 3
    free = {"schedule", "most_cards", "everyone_deals_one", "everyone_deals_most"}
    free |= {"scoring"} if own.bids_together else {"scoring", "hook", "hook_from"}
    for rules in tried:
        sizes = rules.hand_sizes(players)
        assert 0.75 * minutes <= planned_minutes(rules, players) <= minutes
        assert len(sizes) >= 3 and max(sizes) >= 3
        assert {n for n in OPTIONS if getattr(rules, n) != getattr(request.own, n)} <= free
        on_forehead = any(rules.on_forehead(n, hand) for hand, n in enumerate(sizes, 1))
        assert on_forehead == (own.forehead != "never")


@pytest.mark.parametrize(
    ("keep", "changed"),
    [
        ([], {"schedule", "hook", "scoring"}),
        (["scoring"], {"schedule", "hook"}),
        ("hook", {"schedule", "scoring"}),
        (["schedule", "trump"], {"hook", "scoring"}),
    ],
)
def test_a_pinned_rule_is_never_changed_and_the_others_are(keep, changed):
    tried = candidates(keep=keep)
    assert {topic for rules in tried for topic in changed_topics(oh.Rules(), rules, 6)} == changed


def test_a_list_of_sizes_does_not_get_round_a_pin_on_the_largest_hand():
    tried = candidates(keep=["most_cards", "scoring", "hook"], minutes=30)
    assert {max(rules.hand_sizes(6)) for rules in tried} == {7}


def test_a_table_too_large_for_its_rules_is_given_room():
    request = SuggestionRequest(players=9)
    assert request.own.hand_sizes(9) == (5, 4, 3, 2, 1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"keep": ["scorings"]}, "keep: each must be “schedule”.*not “scorings”"),
        ({"keep": 3}, "keep: each must be"),
        ({"keep": [["hook"]]}, "keep: each must be"),
        ({"prefer": "fun"}, "prefer: must be “fairness”, “skill” or “close”, not “fun”"),
        ({"minutes": 0}, "Minutes: must be from 5 to 240, not 0"),
        ({"minutes": float("nan")}, "Minutes: must be a whole number"),
        ({"players": 11}, "players: must be from 2 to 10"),
        ({"rules": "bridge"}, "rules: must be"),
        ({"pace": 0}, "The pace is"),
        ({"rules": "romanian-whist", "players": 7}, "from 3 to 6, not 7"),
        ({"rules": oh.Rules(partners=True), "players": 5}, "Partnerships need 4 or 6"),
        ({"players": 8, "keep": ["max_players"]}, "from 3 to 7, not 8"),
        ({"minutes": 5}, "Nothing fits 5 minutes.* 6 players .* needs 8 minutes.$"),
        ({"minutes": 20, "keep": ["schedule"]}, "needs 45 minutes.*do not keep your hand sizes"),
    ],
)
def test_a_refusal_names_its_cause(asked, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.suggest_rules(**asked)


def test_the_time_that_a_refusal_names_is_enough():
    assert planned_minutes(candidates(minutes=8)[0], 6) <= 8


def test_only_fresh_deals_are_shown_and_a_seed_gives_one_answer(few_games, monkeypatch):
    played, play = [], Trial.play
    monkeypatch.setattr(Trial, "play", lambda t, *games: played.append(t) or play(t, *games))
    asked = 3, 8, oh.Rules(schedule=[4, 2, 1, 3]), ["schedule", "scoring"]
    found = oh.suggest_rules(*asked, seed=4)
    seeds = [seed for seed, _ in itertools.groupby(trial.seed for trial in played)]
    assert len(seeds) == 2 and seeds[1] == 4  # the search's, and only then the one that is shown
    again = oh.compare_rules(found.rules, players=3, games=found.report.games, seed=4)
    pd.testing.assert_frame_equal(found.summary(), again.summary())
    assert [pick.skill.value for pick in found.report.picks] == list(again.summary()["skill"])
    assert read(SuggestionReport, write(found.report), "report") == found.report
    assert oh.suggest_rules(*asked, seed=4).report == found.report


def test_pins_that_leave_one_short_game_are_named_as_the_cause(few_games):
    found = oh.suggest_rules(3, 30, SHORT, keep=["schedule", "hook", "scoring"])
    assert found.rules == {"Your rules": SHORT}
    assert findings.verdict(found.report) == (
        "Your rules take about 8 minutes. With the rules that you keep, nothing else fits the "
        "time. The rules that you keep allow no longer game."
    )
    assert "Change nothing." in found._repr_html_()


def test_rules_that_are_already_fair_come_first_and_no_gain_is_claimed(few_games):
    fair = oh.Rules(schedule=[3, 3, 3])  # everyone has each place once
    found = oh.suggest_rules(3, 6, fair, keep=["schedule", "hook"])
    report = found.report
    assert next(iter(found.rules.values())) == fair
    assert "No suggestion is clearly fairer" in findings.verdict(report)
    for pick in report.picks[1:]:
        assert findings.effects(report, pick)[0] == (
            "note",
            "It is not clearly fairer or less fair than your rules.",
        )


def test_what_is_lost_for_want_of_time_is_said_once_and_not_of_each(few_games, monkeypatch):
    monkeypatch.setattr(result, "FEWEST_GAMES", 1000)
    found = oh.suggest_rules(4, 8, keep=["hook", "scoring"])
    report, page = found.report, found._repr_html_()
    assert all({"skill", "ties"} <= pick.worse for pick in report.picks)
    assert page.count("A shorter game leaves more to luck") == page.count("end in a tie") == 1
    told = [text for pick in report.picks for _, text in findings.effects(report, pick)]
    assert told and not any("better player" in text or "tie" in text for text in told)
    with_time = replace(report, request=replace(report.request, minutes=40))
    assert not findings.cost_of_time(with_time)
    assert "better player" in str(findings.effects(with_time, report.picks[0]))


@pytest.mark.slow
def test_six_players_with_45_minutes_get_three_different_games_and_the_first_is_fairer():
    found = oh.suggest_rules(players=6, minutes=45, keep=["scoring"], prefer="fairness")
    summary, report = found.summary(), found.report
    assert summary["minutes"].between(34, 45).all() and len(summary) == 3
    assert summary["unfairness"].is_monotonic_increasing
    assert all(rules.scoring == oh.Rules().scoring for rules in found.rules.values())
    parts = [part for name in found.rules for part in name.split(" · ")]
    assert len(parts) == len(set(parts))
    assert findings.effects(report, report.picks[0])[0][1].startswith("It is fairer")
    first = next(iter(found.rules.values()))
    gaps = oh.compare_rules([first, "oh-hell"], players=6, seed=99).summary()["unfairness"]
    assert gaps.iloc[0] < gaps.iloc[1] - 0.02


@pytest.mark.slow
def test_a_close_finish_is_not_bought_with_luck_or_ties(monkeypatch):
    """Under a bonus alone the half-way leader is caught most, but only since so many games tie."""
    monkeypatch.setattr(changes, "SCORINGS", ("bonus-only", "basic", "romanian", "wizard"))
    own = oh.Rules(most_cards=4)
    both = oh.compare_rules([own, own.replace(scoring="bonus-only")], players=4).summary()
    assert both["comebacks"].iloc[1] > both["comebacks"].iloc[0] + 0.03
    found = oh.suggest_rules(4, 15, own, keep=["schedule", "hook"], prefer="close")
    assert "bonus-only" not in [rules.scoring.name for rules in found.rules.values()]


@pytest.mark.slow
def test_skill_is_found_where_it_is():
    found = oh.suggest_rules(4, 15, oh.Rules(most_cards=4), ["schedule", "hook"], prefer="skill")
    skill = found.with_own.summary()["skill"]
    assert skill.iloc[1] == skill.max() > skill["Your rules"] + 0.02
    assert "skill" in found.report.picks[0].better


@pytest.mark.slow
@pytest.mark.parametrize(
    ("own", "ending"), [(PRESETS["whist-22"], "lives"), (SHORT.replace(target=500), "target")]
)
def test_lives_or_a_target_are_set_to_suit_the_time(few_games, own, ending, monkeypatch):
    monkeypatch.delattr(search, "ROUNDS")  # which would take too long for such games
    found = oh.suggest_rules(4, 20, own, keep=["schedule", "scoring"])
    assert found.summary()["minutes"].between(14, 20).all()
    for pick in found.report.picks:
        assert repeats(pick.rules) and getattr(pick.rules, ending) < getattr(own, ending)
        assert "Nine games in ten end within" in findings.length(pick)
    with pytest.raises(oh.OhHellError, match="Nothing fits 20 minutes"):
        oh.suggest_rules(4, 20, own, keep=["schedule", "ending"])


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        ({"most_cards": 5, "hook": False}, "9 hands of 5–1–5 cards · No hook"),
        ({"schedule": [5] * 6}, "6 hands of 5 cards"),
        ({"schedule": "up", "scoring": "wizard"}, "7 hands of 1–7 cards · Scoring: wizard"),
        ({"schedule": [1, 3, 1, 3, 1]}, "5 hands"),
    ],
)
def test_rules_are_named_by_what_they_change(edits, name):
    assert name_for(SuggestionRequest(), replace(oh.Rules(), **edits)) == name
