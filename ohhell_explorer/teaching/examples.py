"""The two worked examples, played to the end."""

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules


def hand_five() -> Hand:
    holdings = {"You": "AH KS 4C", "West": "QH 9D 2S", "North": "7H TC JD", "East": "5H AS 3D"}
    hand = Hand.from_cards(holdings, dealer="East", turn_up="8S", number=5)
    return _played(hand.move(2, 0, 0, 2), "AH QH 7H 5H  4C 9D TC AS  3D KS 2S JD")


def whist_22_example() -> Hand:
    holdings = {
        "You": "21 18 11 6 2",
        "West": "19 13 9 5 1",
        "North": "17 14 10 7 3",
        "East": "F 20 12 8 4",
    }
    hand = Hand.from_cards(holdings, dealer="East", rules=Rules.preset("whist-22"))
    return _played(hand.move(2, 1, 1, 2), "18 13 17 12  11 19 10 20  4 6 5 14  7 8 2 9  1 3 F22 21")


def _played(hand: Hand, cards: str) -> Hand:
    return hand.move(*cards.split())
