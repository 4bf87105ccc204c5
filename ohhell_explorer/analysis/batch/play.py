"""The card play of many hands in step, and the steady player's rules of thumb."""

from typing import NamedTuple, Self

import numpy as np

from .bits import Flags, Ints, count, either, highest, nth, select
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
        self.actor = self._winner = leader * self.size + np.arange(self.size)
        self._next = np.roll(np.arange(held.size), -self.size)
        self._gone = self._seen = gone
        self._follow = self._beaters = np.zeros_like(gone)

    @classmethod
    def start(cls, table: RuleArrays, held: Ints, bids: Ints, turn_up: Ints) -> Self:
        leader = table.first_leader(bids)
        return cls(table, held, bids, np.zeros_like(bids), leader, turn_up, table.cards)

    @property
    def to_act(self) -> Ints:
        return self.actor // self.size

    @property
    def won(self) -> Ints:
        return self._contracts.reshape(-1, self.size) % (self.table.cards + 1)

    def turn(self) -> Turn:
        table, held = self.table, self._held.take(self.actor)
        legal = winners = held
        if self.place:
            forced, jokers = table.layout.forced, table.layout.jokers
            legal = either(held & self._follow, either(held & forced, held) if forced else held)
            if table.layout.must_beat:
                legal = either(legal & self._beaters & ~jokers, legal)
            if jokers:
                legal |= held & jokers
            winners = legal & self._beaters
        need = table.needs[self.left].take(self._contracts.take(self.actor))
        return Turn(table, self.place, self.left, held, legal, winners, self._gone, need)

    def lay(self, card: Ints) -> None:
        table, actor = self.table, self.actor
        spent, beaters = table.spent.take(card), table.beaters.take(card)
        if self.place:
            if table.layout.low_jokers:
                only_low = self._beaters == table.beaters[0]
                self._follow = select(only_low, table.followers.take(card), self._follow)
            # All ones where the card takes over. Selecting by mask is quicker than np.where.
            ahead = -(self._beaters >> card & 1)
            self._winner = self._winner ^ ((self._winner ^ actor) & ahead)
            self._beaters = self._beaters ^ ((self._beaters ^ beaters) & ahead)
        else:
            self._follow, self._beaters = table.followers.take(card), beaters
        self._seen = self._seen | spent
        self.place += 1
        if self.place < table.players:
            self.actor = self._next.take(actor)
            return
        self._contracts[self._winner] += 1
        self._gone, self.actor = self._seen, self._winner
        by_player = self._held.reshape(-1, self.size)
        by_player &= ~self._gone
        self.left, self.place = self.left - 1, 0


def steady_card(turn: Turn) -> Ints:
    """Go for tricks while you need more than your sure ones; otherwise shed your highest loser."""
    layout, legal = turn.table.layout, turn.legal
    if turn.left == 1 and not layout.fool:
        return highest(legal)
    sure = turn.table.sure_tricks(turn.held, turn.gone)
    counted_on = count(sure)
    wants, can_wait = turn.need > counted_on, turn.need < turn.left
    if layout.fool:
        # It is one of the sure tricks, so it goes low only if it can be spared.
        legal = select(turn.need < counted_on, legal, legal & layout.once)
        sure |= layout.fool
    # A sure trick is as sure later, and taken late it leaves a lead that few can follow.
    to_spend = legal & ~(sure * can_wait)
    if turn.place == 0:
        # A spare trump would win a trick too many later, so it goes while others can beat it.
        trumps = legal & (layout.trumps & layout.once)
        sheds = wants & (count(trumps) > turn.need)
        pool = select(sheds, trumps, either(to_spend, legal))
        if layout.jokers:
            pool = either(pool & ~layout.low_jokers, pool)
        return _pick(pool, high=wants & ~sheds)
    losers, to_spend = legal & ~turn.winners, to_spend & turn.winners
    goes_for_it, can_lose = wants & (to_spend != 0), losers != 0
    pool = select(goes_for_it, to_spend, select(can_lose, losers, legal))
    if layout.jokers:
        pool = _allowing_for_jokers(turn, pool, ~goes_for_it, stuck=wants | ~can_lose)
    if turn.place == turn.table.players - 1:
        return _pick(pool, high=~wants)
    return _pick(pool, high=goes_for_it | ~wants & can_lose)


def _allowing_for_jokers(turn: Turn, pool: Ints, undecided: Flags, stuck: Flags) -> Ints:
    """A joker waits while another card will do, unless it is a high one that is not needed."""
    high = turn.legal & turn.table.layout.high_jokers
    waiting = high * (turn.need >= count(high)) | turn.table.layout.low_jokers
    # High jokers that were all kept for the last trick would meet there, and only one would win.
    due = undecided & (turn.need > 0) & (stuck | (turn.need >= turn.left - 1))
    return either(high & turn.winners * due, either(pool & ~waiting, pool))


def slipping_card(turn: Turn, slips: Flags, draws: Ints) -> Ints:
    """The steady card, except where a player slips and plays any legal card."""
    card, where = steady_card(turn), np.flatnonzero(slips)
    legal = turn.legal[where]
    card[where] = nth(legal, draws[where] % count(legal))
    return card


def _pick(pool: Ints, high: Flags) -> Ints:
    """The highest card of the pool, or else the lowest."""
    return highest(pool & (-pool | -high.astype(np.int64)))
