"""What someone made is never written over. tests/browser/test_saving.py has the browser's half."""

import json

import pytest

from ohhell_explorer import widgets
from ohhell_explorer.engine.records.envelope import VERSION
from tests.pages.driver import Tab

# For each page that keeps work: its key, and two actions that each change what it keeps.
WORK = {
    "Classroom": ("classroom", ["next"], ["jump", 5]),
    "HandFive": ("hand-five", ["next"], ["show_all", True]),
    "HouseRules": ("house-rules", ["change", "hook", False], ["change", "trump", "H"]),
    "NamedVariants": ("named-variants", ["choose", "blob"], ["choose", "plump"]),
    "Odds": ("odds", ["guess", "45"], ["deal", 10]),
    "Play": ("play", ["start", True], ["bid", 1]),
    "Puzzles": ("puzzles", ["hint"], ["play", "QD"]),
    "RuleBook": ("rule-book", ["set_players", 5], ["set_players", 6]),
    "ScoreSheet": ("score-sheet", ["start"], ["write", 1]),
    "ScoringLab": ("scoring-lab", ["add"], ["set_cards", 5]),
    "WhatIf": ("what-if", ["bid", 1], ["bid", 0]),
}


@pytest.mark.parametrize("name", WORK)
def test_a_tap_in_an_older_tab_catches_it_up_and_loses_nothing(name):
    page, (key, one, two) = getattr(widgets, name), WORK[name]
    first = Tab(page()).do(*one)
    second = first.beside(page())
    latest = first.do(*two).storage[key]
    assert "caught up" in second.do(*one).text()
    assert first.storage[key] == latest
    assert second.page.model.to_record() == first.page.model.to_record()


def test_a_bots_move_in_an_older_tab_is_dropped_with_no_message():
    first = Tab(widgets.Play()).do("start", True).do("bid", 1)
    second = first.beside(widgets.Play())
    first.wait()
    assert second.do("step", once=True, timed=True, turn=second.turn).html == first.html


@pytest.mark.parametrize("name", WORK)
def test_a_newer_record_is_named_and_left_as_it_is(name):
    key, one, two = WORK[name]
    newer = json.dumps({"format": "ohhell", "version": VERSION + 1, "kind": key})
    tab = Tab(getattr(widgets, name)(), {key: newer}).do(*one).do(*two)
    assert tab.storage[key] == newer
    assert "from a newer" in tab.text() and "is damaged" not in tab.text()
    assert not tab.widget.screen["saved"]


@pytest.mark.parametrize("name", WORK)
def test_a_damaged_record_is_named_and_kept_and_new_work_is_saved(name):
    page, (key, one, two) = getattr(widgets, name), WORK[name]
    damaged = Tab(page()).do(*one).storage[key][:-9]
    tab = Tab(page(), {key: damaged})
    assert "is damaged" in tab.text() and "from a newer" not in tab.text()
    assert tab.press("Download it").sent[0][1] == [damaged.encode()]
    again = Tab(page(), tab.do(*one).do(*two).storage)
    assert again.page.model.to_record() == tab.page.model.to_record()
    assert damaged in again.storage.values()


def test_a_page_that_was_given_its_hand_does_not_claim_to_save_changes():
    tab = Tab(widgets.Play(seed=1))
    assert tab.widget.screen["saved"]
    assert not tab.do("start", True).widget.screen["saved"]
