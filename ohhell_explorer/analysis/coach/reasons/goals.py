"""What a seat is playing for, and what a card does in the open trick."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ohhell_explorer.analysis.coach.move_values import Option
from ohhell_explorer.analysis.exact.certainties import others_cards, sure_tricks, threats
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.tricks import Trick, beats

from .claims import Claim, claim

# Of the tricks that are left. With "any" the score is settled, and "odd" is a scoring that follows
# no such rule, or does not reward the bid.
Wants = Literal["all", "some", "none", "any", "odd"]


class Goal(NamedTuple):
    claim: Claim
    wants: Wants
    for_bid: bool


@lru_cache(maxsize=1)  # it is asked again for each card
def goal_of(view: View) -> Goal:
    bid, won = view.bids[view.seat], view.tricks_won[view.seat]
    need, left = bid - won, tricks_left(view)
    scores = {count: view.rules.scoring.score(bid, count, view.cards) for count in _reach(view)}
    steps = [later - earlier for earlier, later in pairwise(scores.values())]
    if bid not in scores:
        if not any(steps):
            return Goal(claim("lost", bid=bid), "any", False)
        if min(steps) > 0:
            return Goal(claim("lost.tricks-pay", bid=bid), "all", False)
        if max(steps) < 0:
            return Goal(claim("lost.tricks-cost", bid=bid), "none", False)
        return Goal(claim("lost", bid=bid), "odd", False)
    if any(scores[miss] >= scores[bid] for miss in (bid - 1, bid + 1) if miss in scores):
        return Goal(claim("bid-does-not-pay", bid=bid), "odd" if any(steps) else "any", False)
    if need == 0:
        return Goal(claim("need.no-more" if bid else "need.none", bid=bid), "none", True)
    if need == left:
        which = {1: "need.this", 2: "need.both"}.get(left, "need.all")
        return Goal(claim(which, left=left), "all", True)
    return Goal(claim("need.some", need=need, left=left), "some", True)


def _reach(view: View) -> range:
    """The seat cannot end with a count of tricks outside this range."""
    won, takes = view.tricks_won[view.seat], {takes_trick(view, c) for c in view.legal_cards}
    sure = [card for card in sure_tricks(view) if not card.is_fool]
    # One of them may yet go under a higher card that is on the table.
    spared = any(card in view.legal_cards and not takes_trick(view, card) for card in sure)
    bound_to_win = max(len(sure) - spared, takes == {True})
    return range(won + bound_to_win, won + tricks_left(view) - (takes == {False}) + 1)


def tricks_left(view: View) -> int:
    return view.cards - len(view.tricks)


def open_trick(view: View) -> Trick:
    assert view.current_trick is not None
    return view.current_trick


def takes_trick(view: View, card: Card) -> bool | None:
    """Whether the card takes the open trick, or None if that is up to the others."""
    trick = open_trick(view)
    if card.rank == 0 or (trick.cards and not beats(card, trick.winning_card, view.trump)):
        return False
    if card.is_low_joker:  # it is led, and wins only if everyone else plays one too
        lows = sum(other.is_low_joker for other in others_cards(view))
        if lows < len(view.players) - 1:
            return False
    return True if len(trick.cards) == len(view.players) - 1 or not threats(view, card) else None


def fate(view: View, option: Option, winning: bool) -> Claim:
    """What a card other than the Fool does in this trick, told as winning it or as losing it."""
    card, trick, chance = Card(option.move), open_trick(view), option.p_trick or 0.0
    takes = takes_trick(view, card)
    if takes is None:
        way, chance = ("fate.may-win", chance) if winning else ("fate.may-lose", 1 - chance)
        if winning and goal_of(view).for_bid and goal_of(view).wants == "all":
            way = "fate.must-win"
        return claim(way, card=card, chance=chance)
    if takes:
        return claim("fate.wins", card=card)
    if card.is_joker:
        return claim("fate.second-joker" if card.is_high_joker else "fate.loses", card=card)
    return claim("fate.loses-to", card=card, winner=trick.winning_card)
