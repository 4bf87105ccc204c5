"""Choosing a bid: size up each card, bid, and see the coach's odds."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.knowledge import sure_tricks
from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.teaching.coaching import advice_for

from .answers import LOSER, MARKS, MAYBE, SURE, YOU, Answer, worded
from .base import Exercise
from .deals import shuffle

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach import Advice

CLOSE_ENOUGH = 1.0  # average points behind the coach's own bid


def fair_marks(hand: Hand, card: Card) -> tuple[tuple[str, ...], str]:
    """The marks that a player might fairly give this card, and why. Only "sure" is exact."""
    name = card.label
    if card in sure_tricks(hand.view(YOU)):
        return (SURE,), f"Nobody else can hold a trump above {name}, so it cannot lose."
    if card.suit == hand.trump and card.rank >= 10:
        return (MAYBE,), f"{name} is a high trump, but someone may hold a higher one."
    if card.suit == hand.trump:
        return (MAYBE, LOSER), f"{name} can win by trumping, but many trumps beat it."
    if card.rank == 14:
        return (MAYBE,), f"{name} is the top of its suit, but someone may trump it."
    if card.rank >= 11:
        marks = (MAYBE, LOSER) if card.rank == 13 else (LOSER, MAYBE)
        return marks, f"{name} wins only if no higher card and no trump is played."
    return (LOSER,), f"{name} is low and not a trump, so it will seldom win."


@dataclass(frozen=True, kw_only=True)
class Estimate(Exercise):
    """The answers are a mark for each card, then bids until one is about as good as the coach's."""

    @property
    def _cards(self) -> tuple[Card, ...]:
        return arranged(self.hand.holdings[YOU])

    @property
    def card(self) -> Card | None:
        """The card to be marked now."""
        return next(iter(self._cards[len(self.answers) :]), None)

    @property
    def bid(self) -> int | None:
        return int(self.answers[-1]) if len(self.answers) > len(self._cards) else None

    @cached_property
    def _advice(self) -> Advice:
        return advice_for(self.hand.view(YOU))

    @property
    def marks(self) -> dict[Move, str]:
        """The learner's marks on the cards and, once there is a bid, the odds on every bid."""
        marks: dict[Move, str] = dict(zip(self._cards, map(worded, self.answers), strict=False))
        if self.bid is not None:
            marks |= {option.move: f"{option.p_make:.0%}" for option in self._advice.options}
        return marks

    @property
    def solved(self) -> bool:
        if self.bid is None:
            return False
        chosen = next(option for option in self._advice.options if option.move == self.bid)
        return chosen.loss <= max(CLOSE_ENOUGH, chosen.loss_margin)

    @property
    def wants_answer(self) -> bool:
        return not self.solved

    @property
    def choices(self) -> tuple[str, ...]:
        return MARKS if self.card else ()

    @property
    def best(self) -> Answer | None:
        if self.card:
            return fair_marks(self.hand, self.card)[0][0]
        return None if self.solved else self._advice.move

    @property
    def stages(self) -> tuple[str, ...]:
        if self.card:
            marks, why = fair_marks(self.hand, self.card)
            return why, f"Mark it “{worded(marks[0])}”."
        if self.solved:
            return ()
        return "Count every sure card, and about half of the maybes.", f"Bid {self.best}."

    @property
    def ask(self) -> str:
        if self.card:
            return f"Is {self.card.label} a sure trick, a maybe or a loser?"
        if self.bid is not None:
            return "" if self.solved else "Each bid now shows its odds. Choose a better one."
        sure, maybe = self.answers.count(SURE), self.answers.count(MAYBE)
        return f"That is {sure} sure and {maybe} maybe. Count about half the maybes, and bid."

    @property
    def news(self) -> str:
        if self.bid is None:
            marked = self._cards[: len(self.answers)]
            return fair_marks(self.hand, marked[-1])[1] if marked else ""
        said = (
            "Our coach tried your cards against hundreds of deals. "
            f"A bid of {self.bid} was made in {self.marks[self.bid]} of them."
        )
        if not self.solved:
            return said
        if self.bid == self._advice.move:
            return f"{said} The coach bids the same."
        return f"{said} The coach would bid {self._advice.move}, but there is little in it."

    @property
    def to_keep(self) -> tuple[Answer, ...]:
        """Not the bid, or the coach would have to run as the page loads."""
        return self.answers[: len(self._cards)]

    def answer(self, answer: Answer) -> Estimate:
        if self.card is None:
            if not isinstance(answer, int):
                raise OhHellError("Choose a bid in the middle of the table.")
            self.hand.bid(answer)
        elif answer not in MARKS:
            raise OhHellError(f"Mark {self.card.label} first, in the middle of the table.")
        elif answer not in (fair := fair_marks(self.hand, self.card))[0]:
            raise OhHellError(fair[1])
        return dataclasses.replace(self, answers=(*self.to_keep, answer))


def estimate(hand: Hand) -> Estimate:
    """The learner bids first."""

    def another(rng: Random) -> Estimate:
        return estimate(shuffle(rng, hand.rules, hand.cards, hand.dealer))

    return Estimate(hand=hand, another=another)
