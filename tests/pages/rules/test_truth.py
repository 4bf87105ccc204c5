"""What is said about house rules is so, whichever options are combined."""

import itertools
import random
import re

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.engine.scoring import CURVES
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.pages.rules.house.model import effects, usual_rules
from ohhell_explorer.teaching.rules.editing import changed
from ohhell_explorer.teaching.rules.idle_options import idle_options
from ohhell_explorer.teaching.rules.rule_card import rules_by_topic, seatings
from ohhell_explorer.teaching.rules.sample_deal import sample_hand
from ohhell_explorer.widgets import HouseRules, Play, RuleBook
from tests.pages.driver import Tab

CHOICES = {
    "deck": ["standard", "stripped", "tarot"],
    "sizes": ["", "", "3 2", "1", "8", "2 1", "13"],
    "schedule": ["up", "down", "up-down"],
    "most_cards": [1, 2, 8, 10, "all"],
    "trump": ["turned", "rotating", "none", "H", "C", "D"],
    "hook": [True, False],
    "hook_from": [1, 2, 4, 9],
    "first_lead": ["dealers-left", "highest-bidder"],
    "must_trump": [True, False],
    "forehead": ["never", "one-card", "first-hand"],
    "everyone_deals_one": [True, False],
    "everyone_deals_most": [True, False],
    "scoring": ["exact", "basic", "lives"],
    "lives": [14, 14, None],
    "repeat": [True, False],
    "min_players": [3, 3, 5],
}


@pytest.fixture(scope="module")
def many_rules():
    chance, found = random.Random(10), []
    for _ in range(300):
        rules = oh.Rules()
        for option, values in CHOICES.items():
            try:
                rules = (
                    changed(rules, option, chance.choice(values))
                    if chance.random() < 0.6
                    else rules
                )
            except oh.OhHellError:
                continue
        found.append(rules)
    return found


def test_a_card_is_said_to_be_barred_only_where_it_is(many_rules):
    barred = 0
    for rules, cards in itertools.product(many_rules, (1, 3)):
        usual, house = sample_hand(usual_rules(rules), cards), sample_hand(rules, cards)
        for text in effects(usual, house):
            if found := re.match(r"(\S+) may not be played\. (\w+) .* must trump\.$", text):
                held = house.dealt[house.players.index(found[2])]
                assert found[1] in [card.label for card in held]
                assert rules.must_trump
                barred += 1
            elif found := re.match(r"(\w+) bids (\d) instead of (\d)", text):
                assert house.bids[found[1]] == int(found[2]) != usual.bids[found[1]]
            elif found := re.match(r"(\w+) leads first", text):
                assert house.bids[found[1]] == max(house.bids.values())
            elif found := re.match(r"Trick (\d) goes to (\w+)", text):
                assert house.tricks[int(found[1]) - 1].winner.lower() == found[2].lower()
            elif "do not suit" in text:
                assert not rules.can_seat(4)
            else:
                assert re.search(r"trump\.$|your own card|at once|You hold .*joker", text), text
    assert barred


def test_no_hook_and_hearts_always_trump():
    tab = Tab(HouseRules()).do("change", "hook", False).do("change", "trump", "H")
    assert "Hearts are trump" in tab.text(".effects")
    assert "may not be played" not in tab.text(".effects")


def test_the_card_and_the_pages_offer_only_tables_that_can_be_dealt():
    assert rules_by_topic(oh.Rules(most_cards=10))["players"].startswith("3 to 5, ")
    assert rules_by_topic(oh.Rules(most_cards=10, partners=True))["players"].startswith(
        "4, in pairs"
    )
    assert "too small" in rules_by_topic(oh.Rules(most_cards=17, min_players=4))["players"]
    for page in (RuleBook, Play):
        assert Tab(page(oh.Rules(most_cards=10))).text('[aria-label="Players"]') == "345"


def test_the_rule_book_plays_with_its_players():
    link = Tab(RuleBook()).press("6").find("a.primary")[0]["href"]
    assert len(Tab(Play(), code=link).page.model.match.hand.players) == 6


def how_it_plays(rules):
    """Each hand of each table, as the engine deals it."""
    hands = []
    for players in seatings(rules):
        for number, cards in enumerate(planned_sizes(rules, players), 1):
            left = rules.deck_for(players, cards, number)[players * cards :]
            trump = rules.trump_for(number, left[0] if left else None)
            forced = rules.forced_suit(trump) if cards > 1 else None
            hands.append(
                (cards, trump, forced, rules.hooks(cards), rules.on_forehead(cards, number))
            )
    return hands


@pytest.mark.parametrize(
    ("option", "off"),
    [
        ("hook", False),
        ("trump", "none"),
        ("must_trump", False),
        ("forehead", "never"),
        ("repeat", False),
        ("everyone_deals_most", False),
    ],
)
def test_an_option_is_said_to_do_nothing_just_when_it_does_nothing(many_rules, option, off):
    seen = set()
    for rules in many_rules:
        if getattr(rules, option) != off and OPTIONS[option].shown(rules):
            idle = how_it_plays(rules) == how_it_plays(rules.replace(**{option: off}))
            assert idle == (option in idle_options(rules)), rules
            seen.add(idle)
    assert seen == {True, False}


def test_the_form_says_why_beside_the_option():
    tab = Tab(HouseRules()).do("change", "lives", 14).do("change", "repeat", True)
    assert "wins lives back" in tab.text('.switch + [data-idle="repeat"]')
    assert "Nobody can run out" in tab.text('[data-idle="lives"]')
    assert not tab.do("change", "scoring", "lives").find("[data-idle]")
    assert "played once" in tab.do("change", "sizes", "3 2").text("[data-idle]")
    assert "is 0" in tab.do("change", "scoring.bid_curve", "square").text("[data-idle]")


def as_read(sentence, bid, took, cards):
    """The score that a reader would work out."""
    amounts = {"taken": took, "over or under": abs(bid - took), "dealt": cards, "": bid}
    total = 0
    for part in re.split(r", and |\. ", sentence):
        for term in part.split(", plus "):
            amount = next(amount for words, amount in amounts.items() if words in term)
            numbers = [int(number) for number in re.findall(r"\d+", term)] or [1]
            if "first" in term:
                assert numbers == [numbers[0] * place for place in (1, 2, 3)]
                amount = sum(range(amount + 1))
            elif "each" not in term:
                amount = amount**2 if "square" in term else 1
            total += numbers[0] * amount * (-1 if "lose" in part else 1)
    return total


def test_every_scheme_reads_as_it_scores():
    chance = random.Random(3)
    terms = [
        "bonus",
        "per_bid",
        "zero_bid",
        "zero_per_card",
        "per_trick",
        "per_miss",
        "per_bid_missed",
        "penalty",
    ]
    for _ in range(200):
        scheme = oh.Scoring(
            **{term: chance.choice([-11, -1, 0, 0, 1, 2, 21]) for term in terms},
            bid_curve=chance.choice(CURVES),
            miss_curve=chance.choice(CURVES),
        )
        made, zero, missed = re.split(r" (?=If that bid|Miss it)", scoring_rule(scheme))
        for sentence, bid, took in [(made, 3, 3), (zero, 0, 0), (missed, 2, 5), (missed, 5, 1)]:
            assert as_read(sentence, bid, took, 7) == scheme.score(bid, took, 7), sentence
    assert scoring_rule(oh.Scoring(per_miss=1, penalty=2)).endswith(
        "Miss it and you lose 2, and lose 1 for each trick over or under."
    )
