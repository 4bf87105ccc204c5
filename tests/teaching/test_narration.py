import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.pages.classroom.worksheet import worksheet
from ohhell_explorer.pages.rules.book.faq import usual_questions
from ohhell_explorer.pages.rules.variants.model import TWISTS, VariantsModel
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five
from ohhell_explorer.teaching.glossary import GLOSSARY
from ohhell_explorer.teaching.move_narration import move_in_words
from ohhell_explorer.teaching.narration import narrate
from ohhell_explorer.teaching.rules.rule_card import differing_topics, rules_by_topic
from tests.playing import NAMES, played_out


def test_hand_five_is_told_in_full():
    steps = {step.key: step for step in narrate(hand_five(), [oh.Scoring.preset("basic")])}
    order = " ".join(steps)
    assert order.startswith("schedule deal trump bid:You bid:West bid:North hook bid:East")
    assert sum(key.startswith("card:") for key in steps) == 12
    assert "West has no clubs and discards 9♦" in steps["card:9D"].text
    assert "You have no diamonds and trump with K♠" in steps["card:KS"].text
    assert "East scores 1 instead of 0" in steps["compare"].text
    assert set(HAND_FIVE_NOTES) <= set(steps)


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "whist-22"])
def test_no_step_names_a_card_before_it_is_played(name):
    hand = played_out(oh.Hand.deal(NAMES[:5], 4, seed=3, rules=PRESETS[name]))
    for step in narrate(hand):
        held = [card for cards in hand.at(step.moves).holdings.values() for card in cards]
        assert not [card for card in held if card.label in step.text]


def test_jokers_are_told_by_what_they_do_and_never_by_number():
    rules = oh.Rules(high_jokers=2, low_jokers=2, must_beat=True)
    held = {"You": "LO HI", "West": "5H 2C", "North": "HI 2H"}
    hand = oh.Hand.from_cards(held, turn_up="LO", rules=rules)
    steps = narrate(hand.move(1, 0, 0, "LO", "5H", "2H", "2C", "HI", "HI"))
    told = {step.key: str(step.text) for step in steps}
    assert told["trump"].startswith("A low joker is turned up, so this hand has no trump.")
    assert told["card:LO1"] == "You lead a low joker. There is no suit to follow yet."
    assert "must follow with a heart if they can, or play a joker." in told["card:5H"]
    assert told["card:2H"].endswith("Jokers aside, no card that North could play beats 5♥.")
    assert told["card:HI1"] == "You play a high joker. A joker may be played at any time."
    assert not any("HI" in text or "LO" in text for text in told.values())


def test_the_rule_card_says_only_what_these_jokers_and_bids_change():
    assert differing_topics(oh.Rules(bidding="together"), oh.Rules()) == ["bids", "hook"]
    assert usual_questions(oh.Rules(bidding="together"), 4) == usual_questions(
        oh.Rules(bidding="together", hook=False), 4
    )
    card = rules_by_topic(PRESETS["romanian-whist"].replace(low_jokers=1), 4)
    assert card["deck"].endswith(
        "32 cards, from the ace down to the 7. The deck also has 1 low joker."
    )
    assert "high joker" not in " ".join(card.values())


def test_each_scheme_and_preset_reads_differently():
    assert len({scoring_rule(scheme) for scheme in SCHEMES.values()}) == len(SCHEMES)
    assert len({tuple(rules_by_topic(rules).values()) for rules in PRESETS.values()}) == len(
        PRESETS
    )
    assert scoring_rule(SCHEMES["squares"]) == (
        "Make your bid and you score 10, plus the square of your bid. "
        "Miss it and you lose the square of the tricks over or under."
    )


def test_the_usual_questions_are_answered_for_the_rules_chosen():
    answers = " ".join(usual_questions(oh.Rules.preset("plump"), 4).values())
    assert "22 hands" in answers
    assert "doing so scores 5." in answers
    assert "Not used" in usual_questions(oh.Rules(hook=False), 4)["What is the hook?"]


def test_each_twist_happens_in_its_deal():
    assert set(TWISTS) == set(PRESETS)
    now = {name: VariantsModel.of(name).now for name in PRESETS}
    assert now["oh-hell"].barred_bid == 0
    assert now["oh-hell-long"].rules.replace(most_cards=7) == oh.Rules()
    fool = VariantsModel.of("whist-22").now
    assert fool.played[-1] == "F22"
    assert fool.tricks_won["North"] < fool.bids["North"]
    assert (now["nomination-whist"].trump, now["nomination-whist"].turn_up) == ("C", None)
    assert now["blob"].trump is None
    assert now["blob"].rules.hand_sizes(4)[5:11] == (2, 1, 1, 1, 1, 2)
    assert now["romanian-whist"].undo().legal_cards == ("7S",)
    assert now["plump"].current_trick.leader == "North"
    assert now["boerenbridge"].on_forehead
    for name, hand in now.items():
        assert hand.rules.hand_sizes(4)[hand.number - 1] == hand.cards, name


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
@pytest.mark.sampled
def test_a_worksheet_comes_from_its_seed(rules):
    for players in rules.table_sizes:
        tasks = worksheet(rules, players, 7)
        assert tasks == worksheet(rules, players, 7) != worksheet(rules, players, 8)
        assert all(task.answer.split()[0] in task.cards.values() for task in tasks[:4])


def test_a_hidden_bid_is_told_as_made_and_not_asked_for_again():
    hand = oh.Hand.deal(["You", "West", "East"], 3, seed=1, rules=oh.Rules(bidding="together"))
    assert move_in_words(hand.move(1)).startswith("You have chosen a bid.")
    assert move_in_words(hand.move(1, 2)).startswith("West has chosen a bid.")


def test_the_glossary_is_true_of_jokers():
    assert "jokers" in str(GLOSSARY["follow suit"].meaning)
    assert "a card whose suit" in str(GLOSSARY["discard"].meaning)
