"""Advice and reviews where the deck has jokers."""

import re

from ohhell_explorer import Hand, View, advise, review
from ohhell_explorer.analysis.coach.reasons import in_words
from ohhell_explorer.analysis.coach.reasons.bids import _winners
from ohhell_explorer.analysis.coach.reasons.claims import claim
from ohhell_explorer.analysis.coach.review import judge
from ohhell_explorer.analysis.coach.review_words import review_lines
from ohhell_explorer.analysis.exact.certainties import ruled_out, sure_tricks
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.teaching.coaching import chance_marks
from tests.analysis.positions import NAMES, WIZARD


def seen(holding, seat="You", rules=WIZARD, **table):
    return View.from_play(NAMES[:3], seat, holding, turn_up="8S", rules=rules, **table)


def test_identical_jokers_are_one_choice():
    advice = advise(seen("HI HI 5H LO LO", bids=[2, 1, 1]))
    assert list(advice.to_frame()["move"]) == ["HI", "5H", "LO"]
    marks = chance_marks(advice)
    assert (marks["HI1"], marks["LO1"]) == (marks["HI2"], marks["LO2"])


def test_playing_the_other_joker_is_the_coachs_choice_too():
    advice = advise(seen("LO LO AH", "North", bids=[1, 1, 0], played="5H 6H"))
    decision = judge(advice, Card("LO2"))
    assert (advice.move, decision.best, decision.loss) == ("LO1", "LO2", 0)
    assert decision.sentence == "Trick 1: Playing a low joker was the coach’s choice too."
    assert ": a low joker loses this trick for sure." in advice.reason


def test_a_review_shows_no_jokers_number_and_skips_a_choice_of_identical_ones():
    cards = {"You": "HI HI 2C", "West": "3C 4C 5C", "North": "6C 7C 8C"}
    hand = Hand.from_cards(cards, rules=WIZARD).move(2, 0, 0, "HI2", "3C", "6C", "2C", "4C", "7C")
    found = review(hand.move("8C", "HI", "5C"), "You")
    assert [decision.index for decision in found.decisions] == [0, 3, 6]
    shown = [found.to_frame().to_string(), found._repr_html_(), repr(found.decisions[1].advice)]
    assert not re.search(r"HI\d", " ".join(shown))
    later = hand.at(3).move("2C", "3C", "6C", "7C").view("You")
    assert [option.move for option in advise(later).options] == ["HI1"]


def test_nothing_is_a_sure_trick_while_a_high_joker_is_unseen():
    assert sure_tricks(seen("HI AS 2C")) == ()
    assert "loses only to one that is played before it" in advise(seen("HI AS 2C")).reason
    both = seen("HI HI AS", rules=WIZARD.replace(high_jokers=2))
    assert "2 high jokers and A♠ are sure tricks" in advise(both).reason


def test_a_joker_shows_no_void():
    lacks = ruled_out(seen("AH 2C 3C", bids=[1, 1, 0], played="AH LO 5D"))
    assert not lacks["West"] and {card.suit for card in lacks["North"]} == {"H"}
    assert not any(ruled_out(seen("HI 2C 3C", bids=[1, 1, 0], played="HI 4H 5D")).values())


def test_a_long_hands_winners_leave_out_no_higher_card_of_a_suit_and_come_highest_first():
    holding = "HI AS TS 8S 7S 4S 2S QH 7H 5H 4H 3H KC 8C 4C 3C JD 4D 2D LO"
    view = View.from_play(NAMES[:3], "You", holding, trump="none", rules=WIZARD)
    assert _winners(view) == ((), ("HI1", "AS", "KC", "QH", "JD", "TS"))


def test_a_joker_has_a_capital_only_where_it_starts_a_sentence():
    assert "Count the winners: a high joker often wins" in advise(seen("HI 2C 3D")).reason
    alone = claim("fate.wins", card=Card("HI1"))
    assert in_words(seen("HI 2C 3D"), alone) == "A high joker takes this trick for sure."


def test_the_points_say_in_which_trick_a_joker_was_wasted():
    view = seen("LO LO 2S 3S", "North", bids=[1, 0, 2], played="6H 5H LO 8H 7H LO")
    labels = [line.label for line in review_lines(review(view, "North"))]
    assert {f"Playing a low joker in trick {trick}" for trick in (1, 2)} <= set(labels)
