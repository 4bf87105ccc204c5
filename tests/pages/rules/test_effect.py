"""What House rules and Named variants say that a change does."""

import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.teaching.rules.sample_deal import sample_hand, trumped_trick
from ohhell_explorer.widgets import HouseRules, NamedVariants, RulesLab
from tests.pages.driver import Tab


def lab_from(tab):
    return Tab(RulesLab(), code=tab.find(".measured a")[0]["href"])


def test_without_the_hook_the_dealer_gains_whatever_the_example_deal_shows():
    tab = Tab(HouseRules()).press("The hook")
    assert tab.find(".running") and not tab.find(".finding")
    found = re.search(r"dealer makes (\d+)% of their bids instead of (\d+)%", tab.wait().text())
    assert int(found[1]) > int(found[2])
    assert "score" not in tab.text(".effects") and "bots" in tab.text(".provenance")
    assert lab_from(tab).widget.rule_sets == (oh.Rules(hook=False), oh.Rules())
    assert not tab.do("change", "trump", "H").find(".finding")


def test_a_change_is_measured_against_the_game_that_was_chosen():
    tab = Tab(HouseRules()).do("change", "preset", "blob")
    assert "Compared with Oh Hell" in tab.text(".chief")
    assert "Compared with Blob" in tab.press("The hook").text(".chief")
    assert tab.press("Stop").find(".running") == [] == tab.find(".finding")


def test_measuring_leaves_a_refusal_on_screen_and_no_tap_outdated():
    tab = Tab(HouseRules()).do("change", "most_cards", 2).do("change", "sizes", "lots")
    turn = tab.turn
    assert tab.wait().find(".finding") and "lots" in tab.text(".problem")
    assert tab.turn == turn


def test_rules_for_a_crowd_are_compared_at_their_own_table():
    rules = oh.Rules(min_players=9, max_players=9, most_cards=2)
    assert "for 9 bots" in Tab(HouseRules(), code=oh.share(rules)).text(".chief")


@pytest.mark.slow
def test_a_variant_is_measured_after_a_tap_and_leads_to_the_lab():
    tab = Tab(NamedVariants())
    assert not tab.find(".finding, [data-after]")
    assert "21 minutes instead of 33" in tab.press("Kachuful").wait().text(".finding")
    assert lab_from(tab).widget.rule_sets == (oh.Rules.preset("kachuful"), oh.Rules())
    assert "two different games" in tab.do("compare_with", "preset", "kachuful").text(".measured")


@pytest.mark.parametrize("deck", ["standard", "stripped"])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_the_example_deal_plays_with_jokers(deck, players):
    table = {"min_players": players, "max_players": players, "most_cards": 3}
    rules = oh.Rules(deck=deck, high_jokers=1, low_jokers=1, bidding="together", **table)
    tab = Tab(HouseRules(), code=oh.share(rules))
    assert sample_hand(rules).is_over and not tab.find(".problem")
    if players == 4:
        assert re.search("at once.*You hold a.* joker and a.* joker", tab.text(".effects"))
    hand = trumped_trick(rules)
    assert hand.tricks[-1].winning_card.suit == hand.trump != hand.tricks[-1].suit_led
