"""Codes from Python, and schemes that are made from a function."""

import json
from itertools import product

import pytest

import ohhell_explorer as oh
from ohhell_explorer import widgets
from ohhell_explorer.engine.records.codes import from_code, to_code
from ohhell_explorer.engine.records.envelope import new_record
from ohhell_explorer.engine.records.games import to_record
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.teaching.examples import hand_five
from tests.pages.driver import Tab
from tests.playing import NAMES, played_out


def odd(bid, tricks, cards):
    return 2**bid + cards if bid == tricks else -((bid - tricks) % 3)


class ByCode(oh.Scoring):
    def score(self, bid, tricks, cards):
        return odd(bid, tricks, cards)


OURS = oh.Scoring.from_function(odd)
RULES = oh.Rules(schedule=[2, 1], scoring=OURS)
GAME = played_out(oh.Game.start(NAMES[:3], seed=1, rules=RULES))


@pytest.mark.parametrize("item", [hand_five(), oh.Rules(hook=False), RULES, GAME], ids=repr)
def test_a_code_or_a_link_gives_back_what_was_shared(item):
    code = oh.share(item)
    for text in code, code.encode(), f"Try http://x/play.ipynb#{code} now", oh.dumps(item):
        assert oh.loads(text) == item


def test_options_at_their_defaults_do_not_lengthen_a_code():
    assert len(oh.share(hand_five())) < 160
    assert len(oh.share(oh.Rules(target=50))) < len(oh.share(oh.Rules(target=50, low_jokers=1)))
    nested = new_record("shelf", kept=[to_record(oh.Rules(bidding="together")), to_record(GAME)])
    assert from_code(to_code(nested)) == nested


def test_the_codes_that_pages_make_are_read():
    link = Tab(widgets.WhatIf()).press("No hook", "Share").find(".copyable input")[0]["value"]
    assert oh.loads(link).bids["East"] == 1
    terms = {"hand": to_record(hand_five()), "seat": "You", "level": "steady", "seed": 1}
    assert oh.loads(to_code(new_record("challenge", **terms))) == hand_five()
    with pytest.raises(oh.OhHellError, match="holds “progress”"):
        oh.loads(to_code(new_record("progress", lessons={})))
    with pytest.raises(oh.OhHellError, match="cut off"):
        oh.loads(link[:-20])


def test_a_player_named_like_a_code_is_no_code():
    hand = oh.Hand.deal([oh.share(oh.Rules())[:60], "B", "C"], 1)
    assert oh.loads(oh.dumps(hand)) == hand


def test_a_scheme_from_a_function_scores_and_simulates_as_the_function_does():
    for cards in (1, 7, 17):
        for bid, tricks in product(range(cards + 1), repeat=2):
            assert OURS.score(bid, tricks, cards) == odd(bid, tricks, cards)
    rows = oh.simulate(RULES, games=20)
    assert list(rows.score) == list(map(odd, rows.bid, rows.tricks, rows.cards))
    assert "scores 4, 5, 7 or 11, and a miss scores from −2 to 0" in scoring_rule(OURS)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("exact", "Give a function"),
        (lambda bid, tricks: 0, "TypeError"),
        (
            lambda bid, tricks, cards: 10 // bid,
            "bid=0, tricks=0, cards=1. raised ZeroDivisionError",
        ),
        (lambda bid, tricks, cards: bid / 2, "bid=1, tricks=0, cards=1.: must be a whole number"),
        (lambda bid, tricks, cards: None, "must be a whole number, not None"),
        (
            lambda bid, tricks, cards: 10**bid,
            "bid=9, tricks=0, cards=9.: must be from −100,000,000",
        ),
    ],
)
def test_a_bad_function_is_refused_with_the_result_that_it_failed_on(function, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.Scoring.from_function(function)


@pytest.mark.parametrize("points", [[], [[1]], 3, [None] * 17, [["1"] * 4]])
def test_a_damaged_table_is_refused(points):
    record = to_record(RULES)
    record["rules"]["scoring"]["points"] = points
    with pytest.raises(oh.OhHellError):
        oh.loads(json.dumps(record))


@pytest.mark.parametrize("write", [oh.dumps, oh.share])
def test_a_subclass_that_would_turn_into_exact_is_refused(write):
    with pytest.raises(oh.OhHellError, match=r"ByCode scores by its own code.*from_function"):
        write(oh.Rules(scoring=ByCode()))
    assert oh.loads(write(oh.Rules(scoring=type("Plain", (oh.Scoring,), {})()))) == oh.Rules()


def test_a_pages_link_carries_the_points_of_a_subclass():
    link = Tab(widgets.RuleBook(oh.Rules(scoring=ByCode()))).find("a.primary")[0]["href"]
    assert oh.loads(link).scoring == oh.Scoring.from_function(ByCode().score)


@pytest.mark.parametrize(
    "name", ["Classroom", "HouseRules", "Play", "RuleBook", "ScoreSheet", "ScoringLab", "WhatIf"]
)
def test_every_page_takes_a_table_of_points_and_keeps_it(name):
    page = getattr(widgets, name)
    tab = Tab(page(), code=oh.share(RULES))
    assert not tab.find(".problem")
    assert '"points"' in json.dumps(Tab(page(), tab.storage).page.model.to_record())


def test_a_bare_function_is_pointed_to_from_function():
    with pytest.raises(oh.OhHellError, match="from_function"):
        oh.compare(["exact", odd])
