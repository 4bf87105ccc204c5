"""Sets of cards as bit masks, with the engine's rules of play worked out for every card."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.tricks import beats


class CardBits:
    """Gives each way to play a card one bit, from the weakest up to the highest trump.

    The Fool has two, the lowest and the highest, and whoever holds it holds both.
    Low jokers have the lowest bits, and high jokers the highest.
    """

    def __init__(
        self, deck: tuple[Card, ...], trump: Suit | None, forced: Suit | None, must_beat: bool
    ) -> None:
        def strength(card: Card) -> tuple[bool, int, int]:
            # Suits are counted on from the trump, so the tables are the same whichever it is.
            suits = list(Suit)
            turns = suits.index(card.suit or Suit.SPADES) - suits.index(trump or Suit.SPADES)
            on_top = card.is_high_joker if card.is_joker else card.suit == trump
            return on_top, card.rank, turns % len(suits)

        cards = sorted((way for card in deck for way in card.plays), key=strength)
        self.cards = tuple(cards)
        self.bit = {card: bit for bit, card in enumerate(cards)}
        self.everything = self.mask(cards)
        self.high_jokers = self.mask(card for card in cards if card.is_high_joker)
        self.low_jokers = self.mask(card for card in cards if card.is_low_joker)
        self.jokers = self.high_jokers | self.low_jokers
        plain = [card for card in cards if not card.is_joker]
        # Each of these is indexed by a card's bit.
        self.spent = [self.mask([card.held]) for card in cards]
        self.beaters = [self.mask(c for c in cards if beats(c, best, trump)) for best in cards]
        self.followers = [self.mask(c for c in plain if c.suit == led.suit) for led in cards]
        # What has to be played, if held, by someone who cannot follow.
        self.forced = self.mask(card for card in cards if forced and card.suit == forced)
        self.must_beat = must_beat
        # Trumps, or any tarot card: only a higher one, or a high joker, can beat these.
        self.trumps = self.mask(card for card in plain if card.suit == trump)
        self.fool = self.mask(card for card in cards if card.is_fool)
        self.once = self.everything & ~(self.fool & 1)  # one bit a card, for counting

    def mask(self, cards: Iterable[Card]) -> int:
        return sum({1 << self.bit[way] for card in cards for way in card.plays})

    def holding(self, mask: int) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(self.cards[bit].held for bit in bits(mask)))

    def winning_place(self, trick: Sequence[int]) -> int:
        best = 0
        for place, card in enumerate(trick):
            if self.beaters[trick[best]] >> card & 1:
                best = place
        return best


def bits(mask: int) -> Iterator[int]:
    """The set bits, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


_layout = lru_cache(maxsize=64)(CardBits)


def layout_for(deck: tuple[Card, ...], trump: Suit | None, rules: Rules) -> CardBits:
    return _layout(deck, trump, rules.forced_suit(trump), rules.must_beat)


def layout_of(position: Position) -> CardBits:
    return layout_for(position.deck, position.trump, position.rules)
