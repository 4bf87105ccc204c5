"""What may be played to a trick, and which card takes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Card, Suit
from .rules import Rules
from .trick_reasons import why_it_wins


def required_suit(holding: Sequence[Card], led: Card | None, forced: Suit | None) -> Suit | None:
    """The suit that this holding has to play, if any. `forced` is from `Rules.forced_suit`."""
    if led is None:
        return None
    suits = {card.suit for card in holding}
    if led.suit in suits:
        return led.suit
    return forced if forced in suits else None


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes over from `best`, the card that is winning so far."""
    if card.suit == best.suit:
        return card.rank > best.rank
    return card.suit == trump


@dataclass(frozen=True)
class Trick:
    """One card from each player, or from those who have played so far, leader first."""

    players: tuple[str, ...]
    cards: tuple[Card, ...]
    trump: Suit | None
    rules: Rules

    @property
    def leader(self) -> str:
        return self.players[0]

    @property
    def plays(self) -> dict[str, Card]:
        return dict(zip(self.players, self.cards, strict=False))

    @property
    def winning_card(self) -> Card:
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best, self.trump):
                best = card
        return best

    @property
    def winner(self) -> str:
        return self.players[self.cards.index(self.winning_card)]

    def allowed(self, holding: Sequence[Card]) -> tuple[Card, ...]:
        """The cards of a holding that may be played to this trick next."""
        if not self.cards:
            return tuple(holding)
        suit = required_suit(holding, self.cards[0], self.rules.forced_suit(self.trump))
        cards = tuple(card for card in holding if suit in (None, card.suit))
        if not self.rules.must_beat:
            return cards
        best = self.winning_card
        return tuple(card for card in cards if beats(card, best, self.trump)) or cards

    def so_far(self, cards: int) -> "Trick":
        """The trick as it stood after so many cards."""
        return Trick(self.players, self.cards[:cards], self.trump, self.rules)

    @property
    def reason(self) -> str:
        """Why the winner takes it."""
        return why_it_wins(self)

    def __repr__(self) -> str:
        return f"<Trick {', '.join(f'{name}: {card}' for name, card in self.plays.items())}>"
