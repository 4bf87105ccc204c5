"""Whole hands, from the deal to the last trick, and the same deals in the engine."""

from typing import NamedTuple

import numpy as np

from ohhell_explorer.analysis.exact.masks import layout_for
from ohhell_explorer.engine.cards import Card, Suit, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules

from .bidding import bidder_for, random_bid
from .bits import Floats, Ints, SmallInts, select
from .deals import Deals, RandomStream
from .play import Playout, slipping_card, steady_card
from .rule_arrays import RuleArrays, arrays_for


class PlayedHands(NamedTuple):
    bids: Ints
    won: Ints
    cards: list[SmallInts]  # in the order of play


def table_in_game(
    rules: Rules, players: int, cards: int, number: int, joker_turned: bool = False
) -> RuleArrays:
    """The table for hand `number`. Spades stand for whichever suit is turned up."""
    deck = rules.deck_for(players, cards, number)
    turns_up = rules.turns_up(number) and players * cards < len(deck)
    trump = rules.trump_for(number, Card("AS") if turns_up and not joker_turned else None)
    kind = trump, rules.on_forehead(cards, number), turns_up
    return arrays_for(rules, players, cards, deck, *kind)


def play_hands(
    table: RuleArrays, deals: Deals, slips: Floats | None, draws: RandomStream
) -> PlayedHands:
    """Steady players, each with a chance in `slips` of making any one move at random."""
    bids = np.zeros_like(deals.held)
    for place in range(table.players):
        bids[place] = bidder_for(table).bid(deals, bids[:place])
        if slips is not None:
            at_random = random_bid(table, bids[:place], draws.next())
            bids[place] = select(draws.happens(slips[place]), at_random, bids[place])
    play, cards = Playout.start(table, deals.held, bids, deals.turn_up), []
    while play.left:
        if play.is_forced:
            card = play.last_card()
        elif slips is not None:
            slipping = draws.happens(slips.take(play.actor))
            card = slipping_card(play.turn(), slipping, draws.next())
        else:
            card = steady_card(play.turn())
        play.lay(card)
        cards.append(card.astype(np.uint8))
    return PlayedHands(bids, play.won, cards)


def engine_hand(
    table: RuleArrays, deals: Deals, column: int, number: int, first_bidder: int, suit: int = 0
) -> Hand:
    """One of the deals as the engine's Hand. `suit` picks the trump, if it is turned up."""
    rules, players = table.rules, table.players
    trump = list(Suit)[suit] if table.turns_up and table.trump else table.trump
    layout = layout_for(table.deck, trump, rules)
    by_seat = np.roll(deals.held[:, column], first_bidder).tolist()
    holdings = {f"Seat {seat}": arranged(layout.holding(held)) for seat, held in enumerate(by_seat)}
    turn_up = next(iter(layout.holding(int(deals.turn_up[column]))), None)
    return Hand.from_cards(holdings, f"Seat {(first_bidder - 1) % players}", turn_up, rules, number)
