"""Dealing the cards that nobody knows, so that every play so far was legal.

No rule of play is repeated here: the engine is asked about each pair of cards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from ohhell_explorer.i18n import listed, ngettext

from .cards import Card, arranged
from .dealing import check_seed, shuffled
from .errors import OhHellError
from .hand import Hand
from .position import HIDDEN, Position, View

Known = Mapping[str, Sequence[Card]]


@dataclass(frozen=True)
class PlayedCard:
    """A card, and the moment before it was played."""

    before: Position
    card: Card

    @property
    def name(self) -> str:
        return str(self.before.to_act)

    @property
    def trick(self) -> int:
        return len(self.before.tricks) + 1

    def why_not(self, *others: Card) -> str | None:
        """The rule that it broke, if its player held these cards as well."""
        return self._holding(*others).why_not(self.card)

    def allows(self, other: Card) -> bool:
        """Whether its player could have held this card as well."""
        return self.card in self._holding(other).legal_cards

    def _holding(self, *others: Card) -> View:
        held = ((self.name, (self.card.held, *others)),)
        return _as_view(self.before, len(self.before.moves), held, self.name)


def plays_in(position: Position) -> Iterator[PlayedCard]:
    for index, card in enumerate(position.played, len(position.players)):
        yield PlayedCard(_as_view(position, index), card)


def _as_view(
    position: Position,
    moves: int,
    seen: tuple[tuple[str, tuple[Card, ...]], ...] = (),
    seat: str | None = None,
) -> View:
    return View(seat=seat or position.dealer, seen=seen, **_facts(position, moves))


def _facts(position: Position, moves: int) -> dict[str, Any]:
    facts = {field.name: getattr(position, field.name) for field in fields(Position)}
    return facts | {"moves": position.moves[:moves]}


def filled_in(position: Position, seed: int | None = None, known: Known | None = None) -> Hand:
    """A whole deal with these moves. `known` cards stay put: by default, all those on view.

    A hidden bid becomes 0.
    """
    seed, plays = check_seed(seed), list(plays_in(position))
    known = position.holdings if known is None else known
    dealt = {
        name: {*known.get(name, ()), *(play.card.held for play in plays if play.name == name)}
        for name in position.players
    }
    unseen = set(position.deck).difference([position.turn_up], *dealt.values())
    wanted = {name: position.cards - len(cards) for name, cards in dealt.items()}
    # Each has their own order, or what one player passed over would go to the next.
    may_hold = {
        name: [
            card
            for card in shuffled(unseen, seed, place)
            if all(play.allows(card) for play in plays if play.name == name)
        ]
        for place, name in enumerate(position.players)
        if wanted[name]
    }
    for card, name in _shared_out(may_hold, wanted).items():
        dealt[name].add(card)
    holdings = tuple(arranged(cards) for cards in dealt.values())
    moves = (0 if move == HIDDEN else move for move in position.moves)
    return Hand(dealt=holdings, **_facts(position, 0)).move(*moves)


def _shared_out(may_hold: Known, wanted: Mapping[str, int]) -> dict[Card, str]:
    """Who gets each card. It fails only if no way exists, by Hall's marriage theorem."""
    holders: dict[Card, str] = {}

    def take(name: str, asked: set[str]) -> bool:
        """A free card, or else one from a player who can find another."""
        asked.add(name)
        for card in sorted(may_hold[name], key=holders.__contains__):
            if card not in holders or (holders[card] not in asked and take(holders[card], asked)):
                holders[card] = name
                return True
        return False

    for name in sorted(may_hold, key=lambda name: len(may_hold[name])):
        for _ in range(wanted[name]):
            short: set[str] = set()
            if not take(name, short):
                names = [other for other in may_hold if other in short]
                cards = {card for other in names for card in may_hold[other]}
                raise OhHellError(
                    ngettext(
                        "{count} card would still be held ({names}), "
                        "and the play so far rules out all but {left} of those unseen.",
                        "{count} cards would still be held ({names}), "
                        "and the play so far rules out all but {left} of those unseen.",
                        sum(wanted[other] for other in names),
                        names=listed(names),
                        left=len(cards),
                    )
                )
    return holders
