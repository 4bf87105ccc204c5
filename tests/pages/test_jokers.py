"""Jokers on the pages with a table: those that are alike count as one choice."""

import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.widgets import Walkthrough, WhatIf
from tests.pages.driver import Tab
from tests.pages.walk import texts

RULES = oh.Rules(high_jokers=4, low_jokers=4)
HELD = {"You": "HI3 HI4 2C", "West": "LO4 AS 3C", "East": "KS 5C 6C"}
DEAL = oh.Hand.from_cards(HELD, turn_up="LO2", rules=RULES)
HAND = DEAL.move(2, 0, 0, "HI4", "LO4", "5C", "HI3", "3C", "6C", "2C", "AS", "KS")


@pytest.fixture
def tab():
    return Tab(WhatIf(HAND))


@pytest.mark.parametrize("name", ["Play", "Odds", "Solve", "Cards", "Rules"])
def test_no_joker_is_shown_with_its_number(tab, name):
    tab.do("go_to", 3).press(name)
    shown = [*texts(tab.html), *(field.get("value", "") for field in tab.find("input"))]
    assert not re.search(r"\b(HI|LO)\d", " ".join(shown))


def test_either_joker_follows_the_line(tab):
    tab.do("go_to", 3).press("Odds")
    assert (len(tab.find(".option")), len(tab.find(".holding .mark"))) == (2, 3)
    assert tab.do("play", "HI3").widget.hand == HAND
    walk = Tab(Walkthrough(HAND, notes={"card:HI": "The first of two."}))
    while walk.page.model.coming.kind != "card":
        walk.press("Next")
    assert "The first of two." in walk.do("play", "HI3").text(".narration")


def test_a_joker_can_be_moved_and_turned_up_but_not_swapped_for_its_like(tab):
    tab.press("Cards")
    assert [chip.text for chip in tab.find(".spare .chips")[-1]] == ["HI", "LO"]
    assert "alike" in tab.do("pick", "HI3").do("pick", "HI1").text(".tab")
    assert "Your high joker in trick 2" in tab.do("pick", "9D").text(".edit-note")
    assert tab.do("pick", "9D").do("pick", "HI1").widget.hand == HAND
    assert tab.do("pick", "LO2").do("pick", "HI1").widget.hand.turn_up == "HI1"


def test_with_fewer_jokers_a_deal_keeps_as_many_as_it_can_and_says_what_it_loses(tab):
    tab.press("Rules").do("set_rule", "high_jokers", 2)
    assert tab.text(".edit-note") == "Every move is still legal."
    assert tab.widget.hand.scores == HAND.scores
    assert "instead of a high joker" in tab.do("set_rule", "high_jokers", 0).text(".edit-note")
    assert tab.do("set_rule", "high_jokers", 4).widget.hand.tricks_won == HAND.tricks_won


@pytest.mark.parametrize("turn_up", ["high joker", ""])
def test_a_deal_is_typed_with_no_numbers(tab, turn_up):
    rows = {"seat0": "HI hi", "seat1": "low joker, AS", "seat2": "LO ?", "turn_up": turn_up}
    hand = tab.do("type_cards", rows).widget.hand
    assert hand.dealt[:2] == (("HI1", "HI2"), ("AS", "LO1"))
    assert (hand.turn_up, hand.trump) == ("HI3" if turn_up else None, None)
    assert oh.loads(oh.dumps(hand)) == hand
