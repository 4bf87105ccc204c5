"""Deals for exercises: written out, or shuffled until one suits."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from ohhell_explorer.engine.cards import Card, Suit, arranged
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    tr,
)

from .answers import PLAYERS, YOU

T = TypeVar("T")
MAX_SHUFFLES = 4000


def deal(
    holdings: str,
    *,
    first: str = "West",
    turn_up: str | None = None,
    bids: Iterable[int] | None = None,
    played: str = "",
    rules: Rules | None = None,
) -> Hand:
    """`holdings` is "AH 4C / QH 9D / …", from You clockwise. `first` bids and leads first.

    Without `bids` everyone wants every trick, as in the lessons that come before bidding.
    """
    held = dict(zip(PLAYERS, holdings.split("/"), strict=True))
    hand = Hand.from_cards(held, PLAYERS[PLAYERS.index(first) - 1], turn_up, rules)
    return hand.move(*([hand.cards] * 4 if bids is None else bids), *played.split())


def shuffle(rng: Random, rules: Rules, cards: int, dealer: str, suit: Suit | None = None) -> Hand:
    """A new deal, from one suit alone if that is given."""
    deck = [card for card in rules.deck_for(4, cards, 1) if suit in (None, card.suit)]
    rng.shuffle(deck)
    held = {name: arranged(deck[seat::4][:cards]) for seat, name in enumerate(PLAYERS)}
    turned = rules.turns_up(1) and len(deck) > 4 * cards
    return Hand.from_cards(held, dealer, deck[4 * cards] if turned else None, rules)


def first_that_suits(attempt: Callable[[], T | None]) -> T:
    for _ in range(MAX_SHUFFLES):
        if (found := attempt()) is not None:
            return found
    raise OhHellError(tr("No good deal turned up that time. Please ask again."))


def strength(hand: Hand, card: Card) -> float:
    """Roughly the tricks that a card is worth. The coach knows better, but needs NumPy."""
    if card.is_joker:
        return float(card.is_high_joker)
    if card.is_tarot:
        return (card.rank / 22) ** 3
    if card.suit == hand.trump:
        return 0.3 + card.rank / 20
    return {14: 0.7, 13: 0.4}.get(card.rank, 0.0)


def rough_bid(hand: Hand) -> int:
    """A believable bid for the player to act, from what that player can see."""
    name = str(hand.to_act)
    seen = hand.view(name).holdings
    if hand.on_forehead:
        wish = float(all(held[0].rank < 14 for held in seen.values()))
    else:
        wish = sum(strength(hand, card) for card in seen[name])
    return min(hand.legal_bids, key=lambda bid: abs(bid - wish))


def bid_round(hand: Hand, yours: int | None = None) -> Hand:
    """The others bid. The round stops at the learner's turn, unless `yours` can be bid then."""
    while hand.is_bidding:
        if hand.to_act != YOU:
            hand = hand.bid(rough_bid(hand))
        elif yours is not None and yours in hand.legal_bids:
            hand = hand.bid(yours)
        else:
            break
    return hand


def play_at_random(rng: Random, hand: Hand, cards: int) -> Hand:
    for _ in range(cards):
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand
