"""A one-card hand as its first bidder sees it, dealt again and again. It needs no NumPy."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.tricks import Trick

from .certainties import threats, unseen_cards
from .one_card_odds import make_chances


@dataclass(frozen=True)
class OneCardLead:
    """`view` is the first bidder's, with their own card in sight."""

    view: View

    @property
    def card(self) -> Card:
        return self.view.holdings[self.view.seat][0]

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        return unseen_cards(self.view)

    @property
    def beaters(self) -> tuple[Card, ...]:
        return threats(self.view, self.card)

    @property
    def chance(self) -> Fraction:
        return make_chances(self.view)[1]

    def expected_score(self, bid: int) -> Fraction:
        score = self.view.rules.scoring.score
        return self.chance * score(bid, 1, 1) + (1 - self.chance) * score(bid, 0, 1)

    def _tricks(self, seed: int) -> Iterator[Trick]:
        view, card = self.view, self.card
        shuffler = random.Random(f"{seed} {card} {len(view.players)}")
        while True:
            others = shuffler.sample(self.unseen, len(view.players) - 1)
            yield Trick(view.bidding_order, (card, *others), view.trump, view.rules)

    def wins(self, seed: int, deals: int) -> list[bool]:
        """Whether the card takes the trick, deal by deal. More deals only add to the list."""
        return [trick.winner == self.view.seat for trick in islice(self._tricks(seed), deals)]

    def played(self, seed: int, deal: int) -> Hand:
        """One of those deals, counting from 1, played out after bids that do not matter."""
        view, trick = self.view, next(islice(self._tricks(seed), deal - 1, None))
        holdings = {name: [trick.plays[name]] for name in view.players}
        hand = Hand.from_cards(holdings, view.dealer, view.turn_up, view.rules)
        while not hand.is_over:
            hand = hand.move(hand.legal_moves[0])
        return hand
