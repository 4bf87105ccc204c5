"""From one seat's view to a batch of hands."""

import numpy as np

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View

from .bidding import bidder_for
from .bits import Ints
from .deals import Deals
from .features import TrackedPlayout
from .play import Playout, steady_card
from .policy_network import policy_network
from .rule_arrays import table_of


def visible_deal(view: View) -> Deals:
    """One hand, holding just the cards that the seat knows each player was dealt."""
    layout = table_of(view).layout
    dealt = {name: list(view.holdings.get(name, ())) for name in view.bidding_order}
    for trick in (*view.tricks, *filter(None, [view.current_trick])):
        for name, card in trick.plays.items():
            dealt[name].append(card.held)
    held = np.array([[layout.mask(cards)] for cards in dealt.values()], np.int64)
    return Deals(held, np.array([layout.mask(filter(None, [view.turn_up]))], np.int64))


def bids_so_far(view: View, size: int) -> Ints:
    """A row for each player who has bid. A bid that the seat cannot see is 0."""
    bids = [view.bids.get(name, 0) for name in view.have_bid]
    return np.array(bids, np.int64)[:, None].repeat(size, axis=1)


def resume(view: View, deals: Deals) -> Playout:
    """These deals, played up to the view's moment."""
    table, trick, size = table_of(view), view.current_trick, len(deals.turn_up)
    assert trick is not None
    gone = table.layout.mask(card.held for done in view.tricks for card in done.cards)
    tricks_won = view.tricks_won
    play = Playout(
        table,
        held=deals.held & ~gone,
        bids=bids_so_far(view, size),
        won=np.array([[tricks_won[name]] for name in view.bidding_order], np.int64),
        leader=np.full(size, view.bidding_order.index(trick.leader), np.int64),
        gone=deals.turn_up | gone,
        left=view.cards - len(view.tricks),
    )
    for card in trick.cards:
        play.lay(np.full(size, table.layout.bit[card], np.int64))
    return play


def own_ratings(view: View) -> Ints:
    """The policy network's rating of each legal card, in the order of `view.legal_moves`."""
    table, deals = table_of(view), visible_deal(view)
    play = TrackedPlayout.start(table, deals.held, bids_so_far(view, 1), deals.turn_up)
    for card in view.played:
        play.lay(np.array([table.layout.bit[card]], np.int64))
    turn = play.turn()
    features = play.features(np.arange(1), turn.held, turn.legal)
    legal = [table.layout.bit[Card(move)] for move in view.legal_moves]
    return policy_network().ratings(features).take(features.cards.searchsorted(legal))


def steady_move(view: View) -> Move:
    table, deals = table_of(view), visible_deal(view)
    if view.is_bidding:
        return int(bidder_for(table).bid(deals, bids_so_far(view, 1))[0])
    card = table.layout.cards[int(steady_card(resume(view, deals).turn())[0])]
    return next(first for first in view.legal_cards if first.face == card.face)
