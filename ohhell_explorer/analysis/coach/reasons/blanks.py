"""A claim's facts, written out for its sentence."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import View
from ohhell_explorer.i18n import listed, ngettext, percent, tr

from .claims import Chance, Claim, Fact


class Blanks(dict[str, Any]):
    """A claim inside this one is a whole sentence, to stand before this one's."""

    def __init__(self, view: View, claim: Claim, word: Callable[[View, Claim], str]) -> None:
        self.seat, self._facts = view.seat, claim.facts
        for name, fact in claim.facts.items():
            self[name] = word(view, fact) if isinstance(fact, Claim) else _written(view, name, fact)

    def size(self, name: str) -> int:
        """How many cards are listed in this blank."""
        cards = self._facts[name]
        assert isinstance(cards, tuple)
        return len(cards)


Sentences = dict[str, Callable[[Blanks], str]]


def _written(view: View, name: str, fact: Fact) -> object:
    match fact:
        case Card():
            return view.rules.label(fact)
        case tuple() if name == "bids":
            return listed(fact, "or")
        case tuple():
            counts = Counter(Card(card).face for card in fact)
            return listed(_so_many(view, card, count) for card, count in counts.items())
        case float() | Fraction():
            return how_often(fact)
    return fact


def _so_many(view: View, card: Card, count: int) -> str:
    if count == 1:
        return view.rules.label(card)
    if card.is_high_joker:
        return ngettext("{count} high [joker]", "{count} high [jokers|joker]", count)
    return ngettext("{count} low [joker]", "{count} low [jokers|joker]", count)


def how_often(chance: Chance) -> str:
    """The one way to write a chance. Only an exact one is ever called certain."""
    if not isinstance(chance, Fraction):
        match round(100 * chance):
            case 0:
                return tr("almost never")
            case 100:
                return tr("almost always")
        return tr("about {share} of the time", share=percent(chance))
    if chance.denominator == 1:
        return tr("every time") if chance else tr("in no deal")
    return ngettext(
        "{count} time in {deals} ({share})",
        "{count} times in {deals} ({share})",
        chance.numerator,
        deals=chance.denominator,
        share=percent(float(chance), 1),
    )
