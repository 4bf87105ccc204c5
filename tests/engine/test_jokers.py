"""High and low jokers."""

import pytest

import ohhell_explorer as oh
from ohhell_explorer.engine.cards import Card, distinct, read_cards
from ohhell_explorer.engine.fitting_deal import filled_in
from ohhell_explorer.engine.trick_reasons import why_it_loses
from ohhell_explorer.engine.tricks import Trick
from tests.playing import NAMES

JOKERS = oh.Rules(high_jokers=4, low_jokers=4, hook=False, min_players=2)
THREE = NAMES[:3]


def trick(cards, rules=JOKERS, trump="S"):
    """The players' first trick, in a hand where these are their only cards."""
    held = dict(zip(NAMES, cards.split(), strict=False))
    hand = oh.Hand.from_cards(held, rules=rules.replace(trump=trump))
    return hand.move(*[0] * len(held), *cards.split()).tricks[0]


@pytest.mark.parametrize(
    ("cards", "trump", "winner", "led", "why"),
    [
        ("LO 5H AS HI", "S", "East", "H", "a high joker beats every other card, even a trump."),
        ("HI HI AS", "S", "You", None, "the first high joker wins."),
        ("LO LO LO", "S", "You", None, "every card is a low joker, so the first one wins."),
        ("LO 2D LO", "S", "West", "D", "2♦ is the only diamond, the suit led, and nobody trumped."),
        ("LO HI 5H", "S", "West", None, "a high joker beats every other card."),
        ("2H LO LO", "none", "You", "H", "2♥ is the only heart, the suit led."),
    ],
)
def test_who_takes_the_trick_and_why(cards, trump, winner, led, why):
    done = trick(cards, trump=trump)
    assert (done.winner, done.suit_led, done.reason.partition(": ")[2]) == (winner, led, why)


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("HI HI", "West’s high joker loses to the one that was played first."),
        ("LO LO", "West’s low joker loses to the one that was played first."),
        ("2H LO", "West’s low joker is lower than 2♥."),
        ("HI AS", "West’s A♠ cannot win: a high joker beats every other card."),
    ],
)
def test_why_a_card_loses(cards, why):
    assert why_it_loses(trick(cards), "West") == why


def test_the_fool_has_no_article_after_a_name():
    hand = oh.Hand.from_cards({"You": "3 4", "East": "F 5"}, rules="whist-22").move(0, 0, "3", "F0")
    assert why_it_loses(hand.tricks[0], "East") == "East’s Fool (as 0) is lower than 3."


@pytest.mark.parametrize(
    ("option", "played", "holding", "allowed"),
    [
        (None, "LO1 5H", "2H AS HI1 LO2", "2H HI1 LO2"),
        (None, "LO1 5H HI2", "2H AS", "2H"),
        (None, "LO1 HI2 5H", "2H AS", "2H AS"),
        (None, "LO1", "2H AS", "2H AS"),
        ("must_trump", "5H", "2C AS HI1 LO1", "AS HI1 LO1"),
        ("must_trump", "HI1", "2C AS", "2C AS"),
        ("must_trump", "LO1", "2C AS", "2C AS"),
        ("must_beat", "5H", "2H 3H HI1", "2H 3H HI1"),
        ("must_beat", "5H", "2H 6H LO1", "6H LO1"),
        ("must_beat", "5H HI1", "2H 6H", "2H 6H"),
    ],
)
def test_what_may_be_played(option, played, holding, allowed):
    rules = JOKERS.replace(**{option: True} if option else {})
    so_far = Trick(tuple(NAMES), read_cards(played), "S", rules)
    assert so_far.allowed(read_cards(holding)) == read_cards(allowed)


def test_a_refusal_names_only_the_cards_that_bind():
    held = {"You": "5H 2C 3C", "West": "2H 6H HI"}
    hand = oh.Hand.from_cards(held, rules=JOKERS.replace(must_beat=True)).move(0, 0, "5H")
    assert hand.why_not(Card("2H")) == (
        "West holds 6♥, so West must beat 5♥, the card that is winning. "
        "A joker may be played instead."
    )
    assert "does not hold a low joker" in hand.why_not(Card("LO"))
    assert "Write HI, with no number" in hand.why_not(Card("HI2"))


def test_jokers_go_round_with_the_other_cards():
    every = JOKERS.replace(schedule="up", most_cards="all")
    assert [every.hand_sizes(players)[-1] for players in range(2, 7)] == [26, 20, 15, 12, 10]
    romanian = oh.Rules.preset("romanian-whist")
    assert oh.Hand.deal(THREE, 8, seed=1, rules=romanian).turn_up is None
    assert oh.Hand.deal(THREE, 8, seed=1, rules=romanian.replace(low_jokers=1)).turn_up
    assert len(oh.Rules(scoring="wizard").full_deck(4)) == 52


def test_a_joker_turned_up_means_no_trump():
    hand = oh.Hand.deal(THREE, 3, seed=1, rules=JOKERS, fixed={"You": "HI"}, turn_up="high joker")
    assert (hand.turn_up, hand.trump) == ("HI2", None)
    assert oh.loads(oh.share(hand)) == hand


def test_nobody_has_to_give_a_number():
    held = {"You": "hi, a high joker, Low", "West": "HI1 LO-joker 2C"}
    hand = oh.Hand.from_cards(held, rules=JOKERS).move(0, 0)
    assert hand.dealt == (("HI2", "HI3", "LO1"), ("HI1", "LO2", "2C"))
    assert distinct(hand.legal_moves) == ("HI2", "LO1")
    assert hand.move("HI", "HI", "high joker", "lo").played == ("HI2", "HI1", "HI3", "LO2")


@pytest.mark.parametrize(
    ("cards", "rules", "cause"),
    [
        ("HI", oh.Rules(), "These rules have no high joker"),
        ("HI HI HI HI HI", JOKERS, "too many high jokers: the deck has 4"),
        ("LO LO", oh.Rules(low_jokers=1), "too many low jokers: the deck has 1"),
        ("HI1 HI1", JOKERS, "its own number, up to HI4"),
        ("LO3", oh.Rules(low_jokers=2), "its own number, up to LO2"),
        ("HI5", JOKERS, "is not a card"),
        ("2C", oh.Rules.preset("romanian-whist").replace(high_jokers=1), "from 9 up to A"),
    ],
)
def test_an_impossible_deal_is_refused(cards, rules, cause):
    with pytest.raises(oh.OhHellError, match=cause):
        oh.Hand.deal(THREE, 5, rules=rules, fixed={"You": cards})


def test_the_tarot_deck_takes_none():
    with pytest.raises(oh.OhHellError, match="not the tarot deck"):
        oh.Rules.preset("whist-22").replace(low_jokers=1)


def real(played, rules=JOKERS, holding="HI AH 2C"):
    return oh.View.from_play(
        THREE, "You", holding, trump="S", bids=[1, 1, 1], played=played, rules=rules
    )


def test_in_a_real_hand_a_joker_is_one_that_its_player_could_hold():
    assert real("AH HI HI 3C 4C HI").played == ("AH", "HI2", "HI3", "3C", "4C", "HI1")
    assert real("HI", holding="HI3 AH 2C").played == ("HI3",)
    with pytest.raises(oh.OhHellError, match=r"North cannot .* too many high jokers"):
        real("AH HI HI", JOKERS.replace(high_jokers=2))
    with pytest.raises(oh.OhHellError, match="not among your cards"):
        real("LO")


def test_a_joker_shows_no_void():
    assert real("AH LO 2H 2C 3C 4C 5H HI 6H").is_over
    deals = [filled_in(real("AH LO 2D"), seed).holdings for seed in range(10)]
    suits = {name: {card.suit for deal in deals for card in deal[name]} for name in THREE}
    assert "H" in suits["West"] and "H" not in suits["North"]
