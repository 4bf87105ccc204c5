"""The slides teach ordinary tricks first, and then the same deal with jokers in it."""

from ohhell_explorer.engine.cards import HIGH_JOKERS, LOW_JOKERS
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching.questions import closest_move


def without_jokers(rules: Rules, players: int) -> Rules:
    """At the same table, although the deck is smaller."""
    if not rules.has_jokers:
        return rules
    return rules.replace(
        high_jokers=0, low_jokers=0, min_players=players, max_players=players, fewer_if_short=True
    )


def joker_trick(sample: Hand, rules: Rules) -> Hand:
    """The sample's first trick, with a low joker led and a high one last, where there is one."""
    first, *_, last = sample.tricks[0].cards
    jokers, deck = (
        {first: LOW_JOKERS[0], last: HIGH_JOKERS[0]},
        rules.full_deck(len(sample.players)),
    )
    swaps = {card: joker for card, joker in jokers.items() if joker in deck}
    held = {
        name: [swaps.get(card, card) for card in cards]
        for name, cards in sample.at(0).holdings.items()
    }
    hand = Hand.from_cards(held, sample.dealer, sample.turn_up, rules, sample.number)
    while not hand.tricks:
        hand = hand.move(closest_move(hand, sample.bids, [*swaps.values(), *sample.played]))
    return hand
