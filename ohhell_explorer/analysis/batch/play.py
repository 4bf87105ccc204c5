"""The card play of many hands in step, and the steady player's rules of thumb."""

from typing import NamedTuple, Self

import numpy as np

from .bits import Flags, Ints, SmallInts, count, either, highest, look_up, nth, select
from .rule_arrays import RuleArrays


class Turn(NamedTuple):
    """All that a batched player is shown. Nobody else's cards are in it."""

    table: RuleArrays
    place: int  # in the trick: 0 leads
    left: int  # tricks, this one included
    held: Ints
    legal: Ints
    winners: Ints  # the legal cards that beat everything played to this trick
    sure: Ints  # its sure tricks, as they were when this trick began
    need: SmallInts  # how many more tricks the scoring makes it worth playing for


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
        self._bid_rows = bids * (table.cards + 1)
        self._contracts = (self._bid_rows + won).ravel()
        self.actor = self._winner = leader * self.size + np.arange(self.size)
        self._next = np.roll(np.arange(held.size), -self.size)
        self._seen = gone
        self._follow = self._beaters = np.zeros_like(gone)
        self._begin_trick()

    @classmethod
    def start(cls, table: RuleArrays, held: Ints, bids: Ints, turn_up: Ints) -> Self:
        leader = table.first_leader(bids)
        return cls(table, held, bids, np.zeros_like(bids), leader, turn_up, table.cards)

    @property
    def to_act(self) -> Ints:
        return self.actor // self.size

    @property
    def won(self) -> Ints:
        return self._contracts.reshape(-1, self.size) - self._bid_rows

    @property
    def is_forced(self) -> bool:
        """Whether there is only the last trick to play, and no Fool to declare in it."""
        return self.left == 1 and not self.table.layout.fool

    def last_card(self) -> Ints:
        return highest(look_up(self._held, self.actor))

    def turn(self) -> Turn:
        table, held = self.table, look_up(self._held, self.actor)
        legal = winners = held
        if self.place:
            forced, jokers = table.layout.forced, table.layout.jokers
            legal = either(held & self._follow, either(held & forced, held) if forced else held)
            if table.layout.must_beat:
                legal = either(legal & self._beaters & ~jokers, legal)
            if jokers:
                legal |= held & jokers
            winners = legal & self._beaters
        need = look_up(self._needs, self.actor)
        return Turn(table, self.place, self.left, held, legal, winners, held & self._sure, need)

    def lay(self, card: Ints) -> None:
        table, actor = self.table, self.actor
        if self.place:
            if table.layout.low_jokers:
                only_low = self._beaters == table.beaters[0]
                self._follow = select(only_low, table.followers.take(card), self._follow)
            behind = (self._beaters >> card & 1) - 1  # all ones, unless the card takes over
            self._winner = actor ^ (self._winner ^ actor) & behind
            if self.place < table.players - 1:
                self._beaters &= look_up(table.beaters, card) | behind
        else:
            self._follow, self._beaters = table.followers.take(card), table.beaters.take(card)
        self._seen = self._seen | table.spent(card)
        self.place += 1
        if self.place < table.players:
            self.actor = look_up(self._next, actor)
            return
        np.add.at(self._contracts, self._winner, 1)
        self.actor, self.left, self.place = self._winner, self.left - 1, 0
        if self.left:
            self._begin_trick()

    def _begin_trick(self) -> None:
        table, held = self.table, self._held.reshape(-1, self.size)
        held &= ~self._seen
        self._needs = look_up(table.needs[self.left], self._contracts)
        # Everyone's at once: high jokers apart, only the holder of the top card can have any.
        self._sure = table.sure_tricks(held.max(axis=0), self._seen) | table.layout.high_jokers


def steady_card(turn: Turn) -> Ints:
    """Go for tricks while you need more than your sure ones; otherwise shed your highest loser."""
    layout, legal = turn.table.layout, turn.legal
    sure, counted_on = turn.sure, count(turn.sure)
    wants, can_wait = turn.need > counted_on, turn.need < turn.left
    if layout.fool:
        # It is one of the sure tricks, so it goes low only if it can be spared.
        legal = select(turn.need < counted_on, legal, legal & layout.once)
        sure = sure | layout.fool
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
    losers = legal & ~turn.winners
    pool = select(wants, to_spend & turn.winners, losers)
    is_last = turn.place == turn.table.players - 1
    if layout.jokers:
        stuck = pool == 0
        # High jokers that were all kept for the last trick would meet there, and only one win.
        due = stuck | ~wants & (turn.need >= turn.left - 1)
        pool = _allowing_for_jokers(turn, either(pool, either(losers, legal)), due)
        return _pick(pool, high=~wants if is_last else ~stuck)
    if is_last:
        return _pick(either(pool, legal), high=~wants)
    return highest(pool | legal & -legal)  # with none in the pool, the lowest card


def _allowing_for_jokers(turn: Turn, pool: Ints, due: Flags) -> Ints:
    """A high joker takes its trick when `due`. Otherwise jokers wait, except a spare high one."""
    high = turn.legal & turn.table.layout.high_jokers
    waiting = high * (turn.need >= count(high)) | turn.table.layout.low_jokers
    takes = high & turn.winners * (due & (turn.need > 0))
    return either(takes, either(pool & ~waiting, pool))


def slipping_card(turn: Turn, slips: Flags, draws: Ints) -> Ints:
    """The steady card, except where a player slips and plays any legal card."""
    card, where = steady_card(turn), np.flatnonzero(slips)
    legal = turn.legal[where]
    card[where] = nth(legal, draws[where] % count(legal))
    return card


def _pick(pool: Ints, high: Flags) -> Ints:
    """The highest card of the pool, or else the lowest."""
    return highest(pool & (-pool | -high.astype(np.int64)))
