"""Puzzles under house rules."""

import pytest

from ohhell_explorer import Hand, OhHellError, Rules
from ohhell_explorer.teaching.exercises.puzzle import Puzzle, exercise_of
from tests.analysis.positions import WIZARD


def test_either_of_two_jokers_solves_a_puzzle():
    cards = {"West": "5H 2H 3H", "North": "6H 4H 7H", "You": "AH LO LO"}
    hand = Hand.from_cards(cards, rules=WIZARD).move(1, 1, 0, "5H", "6H")
    with pytest.raises(OhHellError, match="cannot be solved"):
        Puzzle(hand, "You")
    hand = Hand.from_cards(cards | {"North": "HI 4H 7H"}, rules=WIZARD).move(1, 1, 0, "5H", "4H")
    puzzle = Puzzle(hand, "You")
    assert puzzle.check("LO") and puzzle.check("LO2") and not puzzle.check("AH")
    assert puzzle.check("LO2").reason.startswith("After a low joker, you can")
    assert exercise_of(puzzle).all_hints[-1] == "Play a low joker."


def test_a_bid_made_together_is_sure_only_whatever_the_others_bid():
    cards = {"West": "3S", "North": "4C", "You": "2H"}
    rules = Rules(first_lead="highest-bidder", trump="none", hook=False)
    assert Puzzle(Hand.from_cards(cards, rules=rules).move(0, 0), "You").check(1)
    hidden = Hand.from_cards(cards, rules=rules.replace(bidding="together")).move(0, 0)
    assert Puzzle(hidden, "You").check(0) and not Puzzle(hidden, "You").check(1)
