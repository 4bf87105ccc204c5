import ohhell_explorer as oh

_CARDS = {"West": "9H QS 5C", "East": "6H 5S 9C", "You": "KH 4H 2C"}
# 2C does not follow suit, and KH takes a trick.
DUCK = oh.Puzzle(oh.Hand.from_cards(_CARDS).move(1, 1, 0, "9H", "6H"), seat="You")
LEAD = oh.Puzzle(oh.Hand.from_cards({"You": "AS 2H", "West": "KS 3H", "East": "QS 4H"}), tricks=1)
