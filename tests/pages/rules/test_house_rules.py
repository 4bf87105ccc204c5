"""The newer house rules in the form, in words, and on every page that takes rules."""

import json

import pytest

import ohhell_explorer as oh
from ohhell_explorer.pages.classroom import printouts
from ohhell_explorer.pages.classroom.slides import lesson
from ohhell_explorer.pages.classroom.worksheet import worksheet
from ohhell_explorer.teaching.move_narration import move_in_words
from ohhell_explorer.teaching.rules.idle_options import idle_options
from ohhell_explorer.teaching.rules.rule_card import rules_by_topic
from ohhell_explorer.widgets import HouseRules, NamedVariants, Play, RuleBook, ScoringLab, WhatIf
from tests.pages.driver import Tab
from tests.playing import TEN, played_out, random_rules


def test_a_list_of_trumps_takes_one_tap_a_hand():
    tab = Tab(HouseRules())
    (own,) = (each for each in tab.find("option") if each.get_text() == "Your own list")
    tab.do(*json.loads(own["value"]))
    tab.press("Add diamonds", "Add no trump", "Add a turned card", "Add clubs", "Remove the last")
    tab.do("change", "trump.1", "H")
    assert tab.widget.rules.trump == ("H", "D", "none", "turned")
    assert "hearts, diamonds, no trump, a turned card, and round again" in tab.text(".rule-card")
    assert "no hand “9”" in tab.do("change", "trump.9", "H").text(".problem")
    assert Tab(HouseRules(), tab.storage).widget.rules == tab.widget.rules


def test_a_target_is_typed():
    tab = Tab(HouseRules()).press("Play on until someone reaches a target score")
    assert "reaches 1,000 or more" in tab.do("change", "target", " 1,000").text(".rule-card")
    assert "not “lots”" in tab.do("change", "target", "lots").text(".problem")
    assert tab.widget.rules.target == 1000
    assert "Nobody can reach it" in idle_options(oh.Rules(target=9999))["target"]


def test_room_for_ten_makes_the_hands_fit():
    tab = Tab(HouseRules()).do("change", "max_players", 10)
    assert "3 to 10, each playing alone." in tab.text(".rule-card")
    assert tab.widget.rules.hand_sizes(4) == oh.Rules().hand_sizes(4)


def test_kachuful_is_among_the_named_variants():
    tab = Tab(NamedVariants()).press("Kachuful")
    assert "Diamonds are trump" in tab.text(".narration")
    assert [cell.get_text() for cell in tab.find(".overview tr")[-1].select("mark")] == [
        "8: 1…8",
        "♠ ♦ ♣ ♥",
    ]


def test_play_says_what_ends_the_game_and_three_hands_are_still_three():
    tab = Tab(Play(oh.Rules(target=50)))
    assert "until someone reaches 50" in tab.text()
    assert "Hand 1 of 3" in tab.press("Just three hands").text(".caption")


def test_narration_tells_of_the_dealers_lead_and_of_having_to_beat():
    rules = oh.Rules(first_lead="dealer", must_beat=True, trump="none")
    hand = oh.Hand.from_cards({"Ada": "2H AC", "Ben": "KH 3H", "Cy": "9H 2C"}, rules=rules)
    hand = hand.move(0, 0, 0, "9H")
    assert move_in_words(hand).startswith("The dealer leads first. Cy leads 9♥.")
    assert move_in_words(hand.play("2H")).endswith("No card that Ada could play beats 9♥.")
    assert rules_by_topic(rules)["lead"].startswith("The dealer leads first.")
    assert any("must beat" in task.answer for task in worksheet(rules, 4, seed=1))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.sampled
def test_every_page_draws_any_rules(seed):
    rules, players = random_rules(seed)
    for page in (HouseRules, RuleBook, NamedVariants, ScoringLab, Play):
        assert not Tab(page(), code=oh.share(rules)).find(".problem")
    assert lesson(rules)[-1].hand.is_over
    assert printouts.score_sheet_page(rules, players).count('class="name"') == players
    assert worksheet(rules, players, seed)
    hand = played_out(oh.Game.start(TEN[:players], seed=seed, rules=rules).hand)
    assert len(Tab(WhatIf(hand)).find(".seat")) == players


def test_rules_for_nine_give_the_schedule_of_every_table():
    tab = Tab(HouseRules()).do("change", "max_players", 9)
    book = Tab(RuleBook(tab.page.rules))
    papers = [each.press("Print").sent[0][0]["html"] for each in (tab, book)]
    for text in (tab.text(".rule-card"), tab.page.rules._repr_html_(), *papers):
        assert "For 3 to 7 players, 13 hands of 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7 cards" in text
        assert "For 8 players, 11 hands of 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6 cards" in text
        assert "For 9 players, 9 hands of 5, 4, 3, 2, 1, 2, 3, 4, 5 cards" in text


def test_a_stripped_deck_is_given_for_every_table():
    card = Tab(HouseRules()).do("change", "deck", "stripped").text(".rule-card")
    assert "for 3 that is 24 cards, from the ace down to the 9." in card
    assert "For 6 it is 48, down to the 3." in card
