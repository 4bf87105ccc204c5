"""One short deal that can be played under any rules."""

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules

from .questions import closest_move
from .rule_card import usual_table

# Name, bid, and cards in the order that they are played if the rules allow: suited, then tarot.
# The cards fall from seat to seat, so that the first P seats fit a stripped deck for P.
_SEATS = (
    ("You", 1, "KH JC 9D", "19 8 3"),
    ("West", 0, "9H AC TD", "11 13 5"),
    ("North", 2, "QH TS KD", "17 20 F"),
    ("East", 0, "AD 8C 7S", "14 6 16"),
    ("Ada", 0, "5H 6C 6D", "12 9 2"),
    ("Ben", 0, "3H 4C 4D", "10 7 1"),
    ("Cleo", 0, "2H 2C 2D", "15 18 4"),
)


def sample_hand(rules: Rules, cards: int = 3, number: int | None = None) -> Hand:
    """Played to the end. By default it is the first hand of its size in the schedule."""
    players = usual_table(rules)
    tarot = rules.deck == "tarot"
    seats = _SEATS[:players]
    holdings = {
        name: (numbers if tarot else suited).split()[:cards] for name, _, suited, numbers in seats
    }
    sizes = rules.hand_sizes(players) if rules.can_seat(players) else ()
    number = number or (sizes.index(cards) + 1 if cards in sizes else 1)
    turn_up = "9S" if rules.trump == "turned" else None
    hand = Hand.from_cards(holdings, turn_up=turn_up, rules=rules, number=number)
    bids = {name: min(bid, cards) for name, bid, *_ in seats}
    order = [card.plays[-1] for dealt in hand.dealt for card in dealt]
    while not hand.is_over:
        hand = hand.move(closest_move(hand, bids, order))
    return hand
