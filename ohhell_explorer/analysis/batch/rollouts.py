"""Trying each of a seat's moves on the same imagined deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View

from .bidding import bidder_for
from .bits import Flags, Ints
from .deals import Deals
from .play import Playout, slipping_card
from .seat import bids_so_far, resume
from .table import table_of

# How often another player's card is a random one. Without this the coach would count on people
# playing exactly as the steady bot does, and call a risky plan certain.
SLIPS = 0.15


class Results(NamedTuple):
    """A row per move and a column per deal."""

    tricks: Ints
    takes_next: Flags  # the open trick, or the first one


def roll_out(view: View, moves: Sequence[Move], deals: Deals, rng: np.random.Generator) -> Results:
    """Make each move, then let the steady player finish the hand in every seat."""
    table, size, copies = table_of(view), len(deals.turn_up), len(moves)
    seat, open_trick = view.bidding_order.index(view.seat), view.cards - len(view.tricks)
    deals = Deals(np.tile(deals.held, copies), np.tile(deals.turn_up, copies))
    numbers = [table.layout.bit[move] if isinstance(move, Card) else move for move in moves]
    tried = np.repeat(numbers, size)
    if view.is_bidding:
        bids = np.vstack([bids_so_far(view, len(tried)), tried])
        while len(bids) < table.players:
            bids = np.vstack([bids, bidder_for(table).bid(deals, bids)])
        play = Playout.start(table, deals.held, bids, deals.turn_up)
    else:
        play = resume(view, deals)
        play.lay(tried)

    def play_until(left: int) -> None:
        while play.left > left:
            # Every move meets the same slips. Nobody misdeclares the Fool in the last trick.
            slips = np.tile(rng.random(size) < SLIPS * (play.left > 1), copies)
            draws = np.tile(rng.integers(1 << 30, size=size), copies)
            play.lay(slipping_card(play.turn(), slips & (play.to_act != seat), draws))

    play_until(open_trick - 1)
    takes_next = play.to_act == seat
    play_until(0)
    return Results(play.won[seat].reshape(-1, size), takes_next.reshape(-1, size))
