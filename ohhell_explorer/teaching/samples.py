"""One short deal that can be played under any rules, and what a change of rules does to it."""

from collections.abc import Iterator

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import capital, listed, says, signed, verb, whom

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


def usual_rules(rules: Rules) -> Rules:
    """What house rules are compared with: the main game for their kind of deck."""
    return Rules.preset("whist-22" if rules.deck == "tarot" else "oh-hell")


def effects(usual: Hand, house: Hand) -> list[str]:
    """How the same deal goes differently under house rules."""
    if usual.players != house.players:
        return [f"These rules seat {len(house.players)} players, so the deal itself is different."]
    return list(_effects(usual, house))


def _effects(usual: Hand, house: Hand) -> Iterator[str]:
    label, dealer = house.rules.label, house.dealer
    if house.on_forehead != usual.on_forehead:
        yield f"You bid {'without seeing' if house.on_forehead else 'seeing'} your own card."
    if house.trump != usual.trump:
        yield f"{capital(house.trump.plural)} are trump." if house.trump else "There is no trump."
    if house.bids != usual.bids:
        yield f"{says(dealer, 'bid')} {house.bids[dealer]} instead of {usual.bids[dealer]}."
    if house.tricks[0].leader != usual.tricks[0].leader:
        yield f"{says(house.tricks[0].leader, 'lead')} first, as the highest bidder."
    elif house.played != usual.played:
        turn = next(i for i, move in enumerate(house.moves) if move != usual.moves[i])
        before, wanted = house.at(turn), usual.played[turn - len(house.players)]
        if before.to_act == usual.at(turn).to_act:
            yield f"{capital(label(wanted))} may not be played. {before.why_not(wanted)}"
    for number, (was, now) in enumerate(zip(usual.tricks, house.tricks, strict=True), 1):
        if was.winner != now.winner:
            yield f"Trick {number} goes to {whom(now.winner)} instead of {whom(was.winner)}."
    scores = [
        f"{whom(name)} {verb(name, 'score')} {signed(new)} instead of {signed(usual.scores[name])}"
        for name, new in house.scores.items()
        if new != usual.scores[name]
    ]
    if scores:
        yield f"{capital(listed(scores))}."
