"""Shuffling many decks at once."""

import hashlib
from typing import NamedTuple

import numpy as np

from ohhell_explorer.analysis.exact.masks import bits

from .bits import Flags, Floats, Ints, look_up
from .rule_arrays import RuleArrays

_GOLDEN = 0x9E3779B97F4A7C15


class RandomStream:
    """A stream of random numbers for each game, made by SplitMix64.

    A stream depends only on the label and the game's number. So a game is dealt the same cards
    whatever batch it falls in, whichever other games have ended, and under any version of NumPy.
    """

    def __init__(self, label: str, games: Ints) -> None:
        self.size = len(games)
        key = int.from_bytes(hashlib.sha256(label.encode()).digest()[:8])
        self._state = _mixed(games.astype(np.int64) * _signed(_GOLDEN) + _signed(key))
        self._spare: Ints | None = None

    def next(self) -> Ints:
        """32 random bits for each game."""
        if self._spare is not None:
            draws, self._spare = self._spare, None
            return draws
        self._state += _signed(_GOLDEN)
        both = _mixed(self._state)
        self._spare = (both.view(np.uint64) >> 32).view(np.int64)
        both &= 0xFFFFFFFF
        return both

    def happens(self, chance: float | Floats) -> Flags:
        return self.next() < chance * 2**32

    def below(self, limit: int) -> Ints:
        return self.next() * limit >> 32


def _signed(number: int) -> int:
    return number - (number >> 63 << 64)


def _mixed(state: Ints) -> Ints:
    mixed = state.astype(np.uint64)
    mixed ^= mixed >> 30
    mixed *= 0xBF58476D1CE4E5B9
    mixed ^= mixed >> 27
    mixed *= 0x94D049BB133111EB
    mixed ^= mixed >> 31
    return mixed.view(np.int64)


class Deals(NamedTuple):
    held: Ints
    turn_up: Ints  # a mask, empty if no card is turned


def deal(table: RuleArrays, draws: RandomStream) -> Deals:
    """Deal at random, except that a turn-up is of the table's trump suit, or else a joker.

    No suit is special, so callers that show the cards choose the suit and rename the others.
    """
    layout, size = table.layout, draws.size
    may_turn = (layout.trumps if table.trump else layout.jokers) if table.turns_up else 0
    deck = sorted(bits(layout.once), key=lambda bit: may_turn >> bit & 1)[::-1]
    # A Fisher-Yates shuffle that starts with those cards on top, and stops when all have cards.
    stock, columns = np.repeat(np.array(deck, np.uint8), size), np.arange(size)

    def draw(among: int) -> Ints:
        nonlocal stock
        chosen = draws.below(among)
        chosen *= size
        chosen += columns
        card = look_up(stock, chosen)
        stock[chosen] = stock[:size]
        stock = stock[size:]
        return table.spent(card.astype(np.int64))

    turn_up = draw(may_turn.bit_count()) if may_turn else np.zeros(size, np.int64)
    held = np.zeros((table.players, size), np.int64)
    for holding in held:
        for _ in range(table.cards):
            holding |= draw(len(stock) // size)
    return Deals(held, turn_up)
