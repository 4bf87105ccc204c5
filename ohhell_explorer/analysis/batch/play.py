"""The card play of many hands in step, and the steady player's rules of thumb."""

from typing import NamedTuple, Self

import numpy as np

from .bits import Flags, Ints, count, either, highest, nth
from .rule_arrays import RuleArrays


class Turn(NamedTuple):
    """All that a batched player is shown. Nobody else's cards are in it."""

    table: RuleArrays
    place: int  # in the trick: 0 leads
    left: int  # tricks, this one included
    held: Ints
    legal: Ints
    winners: Ints  # the legal cards that beat everything played to this trick
    gone: Ints  # the turn-up and the cards of finished tricks
    need: Ints  # how many more tricks the scoring makes it worth playing for


class Playout:
    """Hands from the start of a trick, with `left` tricks to go."""

    def __init__(
        self,
        table: RuleArrays,
        held: Ints,
        bids: Ints,
        won: Ints,
        leader: Ints,
        gone: Ints,
        left: int,
    ) -> None:
        self.table, self.left, self.place = table, left, 0
        self.size = len(leader)
        # Flat, so that one index finds the player to act in every hand.
        self._held = held.flatten()
        # A bid and the tricks won so far, as one index into `table.needs`.
        self._contracts = (bids * (table.cards + 1) + won).ravel()
        self._actor = self._winner = leader * self.size + np.arange(self.size)
        self._next = np.roll(np.arange(held.size), -self.size)
        self._gone = self._seen = gone
        self._follow = self._beaters = np.zeros_like(gone)

    @classmethod
    def start(cls, table: RuleArrays, held: Ints, bids: Ints, turn_up: Ints) -> Self:
        leader = table.first_leader(bids)
        return cls(table, held, bids, np.zeros_like(bids), leader, turn_up, table.cards)

    @property
    def to_act(self) -> Ints:
        return self._actor // self.size

    @property
    def won(self) -> Ints:
        return self._contracts.reshape(-1, self.size) % (self.table.cards + 1)

    def turn(self) -> Turn:
        table, held = self.table, self._held.take(self._actor)
        legal = winners = held
        if self.place:
            forced = table.layout.forced
            legal = either(held & self._follow, either(held & forced, held) if forced else held)
            winners = legal & self._beaters
            if table.layout.must_beat:
                legal = either(winners, legal)
        need = table.needs[self.left].take(self._contracts.take(self._actor))
        return Turn(table, self.place, self.left, held, legal, winners, self._gone, need)

    def lay(self, card: Ints) -> None:
        table, actor = self.table, self._actor
        spent, beaters = table.spent.take(card), table.beaters.take(card)
        if self.place:
            # All ones where the card takes over. Selecting by mask is quicker than np.where.
            ahead = -(self._beaters >> card & 1)
            self._winner = self._winner ^ ((self._winner ^ actor) & ahead)
            self._beaters = self._beaters ^ ((self._beaters ^ beaters) & ahead)
        else:
            self._follow, self._beaters = table.followers.take(card), beaters
        self._seen = self._seen | spent
        self.place += 1
        if self.place < table.players:
            self._actor = self._next.take(actor)
            return
        self._contracts[self._winner] += 1
        self._gone, self._actor = self._seen, self._winner
        by_player = self._held.reshape(-1, self.size)
        by_player &= ~self._gone
        self.left, self.place = self.left - 1, 0


def steady_card(turn: Turn) -> Ints:
    """Go for tricks while you need more than your sure ones; otherwise shed your highest loser."""
    table, legal = turn.table, turn.legal
    sure = table.sure_tricks(turn.held, turn.gone)
    counted_on = count(sure)
    wants, can_wait = turn.need > counted_on, turn.need < turn.left
    if fool := table.layout.fool:
        # It is one of the sure tricks, so it goes low only if it can be spared.
        legal = np.where(turn.need < counted_on, legal, legal & table.layout.once)
    # A sure trick is as sure later, and taken late it leaves a lead that few can follow.
    to_spend = legal & ~((sure | fool) * can_wait)
    if turn.place == 0:
        # A spare trump would win a trick too many later, so it goes while others can beat it.
        trumps = legal & table.layout.trumps & table.layout.once
        sheds = wants & (count(trumps) > turn.need)
        return _pick(either(trumps * sheds, either(to_spend, legal)), high=wants & ~sheds)
    winners, losers = legal & turn.winners, legal & ~turn.winners
    goes_for_it = wants & (winners & to_spend != 0)
    can_lose = losers != 0
    pool = np.where(goes_for_it, winners & to_spend, either(losers, winners))
    if turn.place == table.players - 1:
        return _pick(pool, high=~wants)
    return _pick(pool, high=goes_for_it | ~wants & can_lose)


def slipping_card(turn: Turn, slips: Flags, draws: Ints) -> Ints:
    """The steady card, except where a player slips and plays any legal card."""
    card, where = steady_card(turn), np.flatnonzero(slips)
    legal = turn.legal[where]
    card[where] = nth(legal, draws[where] % count(legal))
    return card


def _pick(pool: Ints, high: Flags) -> Ints:
    """The highest card of the pool, or else the lowest."""
    return highest(pool & (-pool | -high.astype(np.int64)))
