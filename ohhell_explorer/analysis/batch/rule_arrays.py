"""One kind of hand under one set of rules, as arrays. Every entry comes from the engine."""

from functools import lru_cache

import numpy as np

from ohhell_explorer.analysis.exact.certainties import usual_leader
from ohhell_explorer.analysis.exact.masks import layout_for
from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring

from .bits import Ints, SmallInts, count, highest

NO_BID = -1


class RuleArrays:
    """Get one from `arrays_for`, which remembers it."""

    def __init__(
        self,
        rules: Rules,
        players: int,
        cards: int,
        deck: tuple[Card, ...],
        trump: Suit | None,
        on_forehead: bool,
        turns_up: bool,
    ) -> None:
        self.rules, self.players, self.cards = rules, players, cards
        self.deck, self.trump, self.on_forehead = deck, trump, on_forehead
        self.turns_up = turns_up  # with no trump, the card turned up is a joker
        self.usual_leader = usual_leader(rules, players)
        self.layout = layout = layout_for(deck, trump, rules)
        self.beaters = np.array(layout.beaters, np.int64)
        bits = np.arange(len(layout.cards), dtype=np.int64)
        self.beaten = ((self.beaters >> bits[:, None] & 1) << bits).sum(axis=1)
        # Any suit follows a joker.
        suited = layout.everything & ~layout.jokers
        self.followers = np.array([suit or suited for suit in layout.followers], np.int64)
        self.strong = layout.trumps | layout.high_jokers
        self._spent = np.array(layout.spent, np.int64)
        self.payoffs = payoff_table(rules.scoring, cards)
        # About what it is worth to make a small bid: the scale on which points are large or small.
        self.stake = max(
            float(abs(self.payoffs[[0, 1], [0, 1]] - self.payoffs[[0, 1], [1, 0]]).mean()), 1
        )
        self.needs = _needs(rules.scoring, cards)
        # By the total of the earlier bids.
        barred = (rules.barred_bid(cards, [total]) for total in range(players * cards + 1))
        self.barred = np.array([NO_BID if bid is None else bid for bid in barred], np.int64)
        bids = range(cards + 1)
        self._takes_lead = np.array([[rules.first_leader([a, b]) for b in bids] for a in bids]) == 1

    def first_leader(self, bids: Ints) -> Ints:
        leading_bid: Ints = bids[0]
        leader = np.zeros_like(leading_bid)
        if self._takes_lead.any():
            for place in range(1, self.players):
                takes = self._takes_lead[leading_bid, bids[place]]
                leader = np.where(takes, place, leader)
                leading_bid = np.where(takes, bids[place], leading_bid)
        return leader

    def spent(self, cards: Ints) -> Ints:
        """The mask that each card takes from a holding: both bits, for the Fool."""
        return self._spent.take(cards) if self.layout.fool else 1 << cards

    def sure_tricks(self, held: Ints, gone: Ints) -> Ints:
        """High jokers, and the trumps that are above every card which someone else may have."""
        layout, strong = self.layout, self.strong
        if not strong:
            return np.zeros_like(held)
        # The top side card counts as a rival, so that only trumps are left above the rivals.
        rivals = (held | gone) & strong ^ (strong | strong >> 1)
        sure = held & -2 << highest(rivals)
        return sure | held & layout.high_jokers if layout.high_jokers else sure

    def count(self, masks: Ints) -> Ints:
        """The number of cards, with the Fool as one."""
        return count(masks & self.layout.once).astype(np.int64)


arrays_for = lru_cache(maxsize=256)(RuleArrays)


def table_of(position: Position) -> RuleArrays:
    size = len(position.players), position.cards
    turns_up = position.rules.turns_up(position.number) and position.turn_up is not None
    kind = position.trump, position.on_forehead, turns_up
    return arrays_for(position.rules, *size, position.deck, *kind)


@lru_cache(maxsize=256)
def payoff_table(scoring: Scoring, cards: int) -> Ints:
    """The score at [bid, tricks] in a hand of this size. The array is read-only."""
    scoring.score(0, 0, cards)
    counts = range(cards + 1)
    scores = [[scoring.score(bid, tricks, cards) for tricks in counts] for bid in counts]
    table = np.array(scores, np.int64)
    table.flags.writeable = False
    return table


@lru_cache(maxsize=256)
def _needs(scoring: Scoring, cards: int) -> SmallInts:
    """How many more tricks to play for, at [tricks left, bid, tricks won]."""
    needs = np.zeros((cards + 1,) * 3, np.uint8)
    for bid, scores in enumerate(payoff_table(scoring, cards).tolist()):
        # Compared only with near misses: a bid of 0 is not given up for a dream of 17 tricks.
        worth_making = scores[bid] >= max(scores[max(bid - 1, 0) : bid + 2])
        for left in range(cards + 1):
            for won in range(cards + 1 - left):
                reach = range(won, won + left + 1)
                best = max(reach, key=lambda tricks: (scores[tricks], -abs(tricks - bid)))
                needs[left, bid, won] = (bid if worth_making and bid in reach else best) - won
    return needs
