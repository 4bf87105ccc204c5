"""Seeded positions for the tests in this folder."""

import random

from ohhell_explorer import Hand, Rules
from ohhell_explorer.analysis.exact.masks import layout_of
from ohhell_explorer.analysis.exact.one_card_odds import make_chances

NAMES = ("You", "West", "North", "East", "Ann", "Bo", "Cy")
WIZARD = Rules(high_jokers=4, low_jokers=4, min_players=2)


def random_hand(rules, seed, most_cards=7, most_players=7):
    """A finished hand of a random size, played at random."""
    rng = random.Random(seed)
    players = NAMES[: rng.choice([size for size in rules.table_sizes if size <= most_players])]
    cards = rng.randint(1, min(most_cards, len(rules.full_deck(len(players))) // len(players)))
    hand = Hand.deal(players, cards, rng.choice(players), seed, rules, rng.choice([1, 1, 2, 5]))
    while not hand.is_over:
        hand = hand.move(rng.choice(hand.legal_moves))
    return hand


def rich_in_jokers(rules, players, cards, seed):
    """A deal in which about a third of the cards are jokers."""
    rng, names, fixed = random.Random(seed), NAMES[:players], {}
    jokers = [card for card in rules.full_deck(players) if card.is_joker]
    places = rng.sample(names * cards, min(len(jokers), -(-players * cards // 3) + seed % 2))
    for name, joker in zip(places, rng.sample(jokers, len(places)), strict=True):
        fixed.setdefault(name, []).append(joker)
    return Hand.deal(names, cards, rng.choice(names), seed, rules, fixed=fixed)


def random_moment(rules, seed, **limits):
    hand = random_hand(rules, seed, **limits)
    return hand.at(random.Random(seed).randrange(len(hand.moves)))


def own_view(hand):
    return hand.view(hand.to_act)


def lead_wins(card, players=4, turn_up=None):
    """The chance that the first bidder's only card takes the trick."""
    others = [other for other in ("2C", "3C", "4C", "5C") if other != card]
    holdings = dict(zip(NAMES[:players], [card, *others], strict=False))
    return make_chances(own_view(Hand.from_cards(holdings, turn_up=turn_up)))[1]


def endings(hand):
    """Every way to finish the hand, by the engine alone."""
    if hand.is_over:
        yield hand
    for move in hand.legal_moves:
        yield from endings(hand.move(move))


def replayed(view, held):
    """The view's moves, made in the deal that these masks describe. Raises if one is illegal."""
    dealt = dict(zip(view.bidding_order, map(layout_of(view).holding, held), strict=True))
    holdings = {name: dealt[name] for name in view.players}
    hand = Hand.from_cards(holdings, view.dealer, view.turn_up, view.rules, view.number)
    return hand.move(*view.moves)
