"""Trying each of a seat's moves on the same imagined deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View

from .bidding import bidder_for
from .bits import Flags, Ints
from .deals import Deals
from .play import Play
from .seat import bids_so_far, resume
from .table import table_of


class Results(NamedTuple):
    """A row per move and a column per deal."""

    tricks: Ints
    takes_next: Flags  # the open trick, or the first one


def roll_out(view: View, moves: Sequence[Move], deals: Deals) -> Results:
    """Make each move, then let the steady player finish the hand in every seat."""
    table, size = table_of(view), len(deals.turn_up)
    deals = Deals(np.tile(deals.held, len(moves)), np.tile(deals.turn_up, len(moves)))
    numbers = [table.layout.bit[move] if isinstance(move, Card) else move for move in moves]
    tried = np.repeat(numbers, size)
    if view.is_bidding:
        bids = np.vstack([bids_so_far(view, len(tried)), tried])
        while len(bids) < table.players:
            bids = np.vstack([bids, bidder_for(table).bid(deals, bids)])
        play = Play.start(table, deals.held, bids, deals.turn_up)
        play.finish_trick()
    else:
        play = resume(view, deals)
        play.lay(tried)
        if play.place:
            play.finish_trick()
    seat = view.bidding_order.index(view.seat)
    takes_next = play.to_act == seat
    play.finish()
    return Results(play.won[seat].reshape(-1, size), takes_next.reshape(-1, size))
