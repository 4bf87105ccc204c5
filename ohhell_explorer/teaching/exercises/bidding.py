"""Choosing a bid: size up each card, bid, and see the coach's odds."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from random import Random

from ohhell_explorer.analysis.exact.certainties import sure_tricks
from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.codec import Storable
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import (
    percent,
    sentences,
    tr,
)
from ohhell_explorer.teaching.coaching import advice_for

from .answers import LOSER, MARKS, MAYBE, SURE, YOU, Answer, worded
from .base import Exercise, WrongAnswer
from .deals import shuffle

CLOSE_ENOUGH = 1.0  # average points behind the coach's own bid


def fair_marks(hand: Hand, card: Card) -> tuple[tuple[str, ...], str]:
    """The marks that a player might fairly give this card, and why. Only "sure" is exact."""
    label = card.label
    if card in sure_tricks(hand.view(YOU)):
        return (SURE,), tr(
            "Nobody else can hold a trump above {card}, so it cannot lose.", card=label
        )
    if card.suit == hand.trump and card.rank >= 10:
        return (MAYBE,), tr(
            "{card} is a high trump, but someone may hold a higher one.", card=label
        )
    if card.suit == hand.trump:
        return (MAYBE, LOSER), tr(
            "{card} can win by trumping, but many trumps beat it.", card=label
        )
    if card.rank == 14:
        return (MAYBE,), tr("{card} is the top of its suit, but someone may trump it.", card=label)
    if card.rank >= 11:
        marks = (MAYBE, LOSER) if card.rank == 13 else (LOSER, MAYBE)
        return marks, tr("{card} wins only if no higher card and no trump is played.", card=label)
    return (LOSER,), tr("{card} is low and not a trump, so it will seldom win.", card=label)


def _note_on(hand: Hand, card: Card, mark: Answer) -> str:
    (usual, *_), why = fair_marks(hand, card)
    if mark == usual:
        return why
    if mark == LOSER:
        allowed = tr("That usually counts as a maybe, but your cautious “Loser” can stand.")
    else:
        allowed = tr("That usually counts as a loser, but your hopeful “Maybe” can stand.")
    return sentences(why, allowed)


@dataclass(frozen=True)
class BidOdds(Storable):
    """What the coach found. It is saved with the bid, so that a reload need not ask again."""

    percents: tuple[int, ...]  # how often each bid is made, from 0 up
    close: tuple[int, ...]  # the bids that are about as good as the best
    best: int

    def __post_init__(self) -> None:
        for chance in self.percents:
            whole_number(chance, "percents", 0, 100)
        for bid in (*self.close, self.best):
            whole_number(bid, "bid", 0, len(self.percents) - 1)

    @staticmethod
    def of(hand: Hand) -> BidOdds:
        advice = advice_for(hand.view(YOU))
        options = sorted(advice.options, key=lambda option: int(option.move))
        return BidOdds(
            tuple(round(100 * option.p_make) for option in options),
            tuple(int(o.move) for o in options if o.loss <= max(CLOSE_ENOUGH, o.loss_margin)),
            int(advice.move),
        )


@dataclass(frozen=True, kw_only=True)
class BidExercise(Exercise):
    """The answers are a mark for each card, then a bid: the rule of thumb's, or one about as good
    as the coach's."""

    odds: BidOdds | None = None  # once there is a bid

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

    @property
    def _rule_of_thumb(self) -> tuple[int, int]:
        """The sure cards and half the maybes, rounded down and up."""
        sure, maybe = self.answers.count(SURE), self.answers.count(MAYBE)
        return sure + maybe // 2, sure + (maybe + 1) // 2

    @property
    def marks(self) -> dict[Move, str]:
        """The learner's marks on the cards and, once there is a bid, the odds on every bid."""
        marks: dict[Move, str] = dict(zip(self._cards, map(worded, self.answers), strict=False))
        if self.odds:
            marks |= {bid: percent(made / 100) for bid, made in enumerate(self.odds.percents)}
        return marks

    @property
    def solved(self) -> bool:
        return self.odds is not None and self.bid in (*self.odds.close, *self._rule_of_thumb)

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
        if self.solved:
            return None
        return self.odds.best if self.odds else self._rule_of_thumb[0]

    @property
    def all_hints(self) -> tuple[str, ...]:
        if self.card:
            marks, why = fair_marks(self.hand, self.card)
            return why, tr("Mark it “{mark}”.", mark=worded(marks[0]))
        if self.solved:
            return ()
        answer = tr("Bid {bid}.", bid=self.best)
        if self.odds:
            return tr("Compare how often each bid is made."), answer
        return tr("Count every sure card, and about half of the maybes."), answer

    @property
    def ask(self) -> str:
        if self.card:
            return tr("Is {card} a sure trick, a maybe or a loser?", card=self.card.label)
        if self.bid is not None:
            return "" if self.solved else tr("Each bid now shows its odds. Choose a better one.")
        sure, maybe = self.answers.count(SURE), self.answers.count(MAYBE)
        return tr(
            "That is {sure} sure and {maybe} maybe. Count about half the maybes, and bid.",
            sure=sure,
            maybe=maybe,
        )

    @property
    def feedback(self) -> str:
        if self.odds is None or self.bid is None:
            marked = self._cards[: len(self.answers)]
            return _note_on(self.hand, marked[-1], self.answers[len(marked) - 1]) if marked else ""
        return sentences(
            tr(
                "Our coach tried your cards against hundreds of deals. A bid of {bid} was made in "
                "{share} of them.",
                bid=self.bid,
                share=percent(self.odds.percents[self.bid] / 100),
            ),
            self._compared_with_coach(self.odds),
            sum(self.odds.percents) > 100
            and tr(
                "The chances add up to more than 100% because you play differently for each bid."
            ),
        )

    def _compared_with_coach(self, odds: BidOdds) -> str:
        if not self.solved:
            return ""
        if self.bid == odds.best:
            return tr("The coach bids the same.")
        if self.bid in odds.close:
            return tr("The coach would bid {bid}, but there is little in it.", bid=odds.best)
        return tr(
            "You counted well, but the rule is rough: here the coach would bid {bid}.",
            bid=odds.best,
        )

    @property
    def slow_result(self) -> Record | None:
        return self.odds.to_record() if self.odds else None

    def with_slow_result(self, slow_result: Record) -> BidExercise:
        odds = BidOdds.from_record(slow_result)
        if len(odds.percents) != self.hand.cards + 1:
            raise OhHellError(
                tr("The record is damaged: “percents” does not have one for each bid.")
            )
        return dataclasses.replace(self, odds=odds)

    def answer(self, answer: Answer) -> BidExercise:
        if self.card is None:
            if not isinstance(answer, int):
                raise OhHellError(tr("Choose a bid in the middle of the table."))
            self.hand.bid(answer)
            answers = *self.answers[: len(self._cards)], answer
            bid = dataclasses.replace(
                self, answers=answers, odds=self.odds or BidOdds.of(self.hand)
            )
            return dataclasses.replace(bid, wrong=self.wrong + (not bid.solved))
        if answer not in MARKS:
            raise OhHellError(
                tr("Mark {card} first, in the middle of the table.", card=self.card.label)
            )
        if answer not in (fair := fair_marks(self.hand, self.card))[0]:
            raise WrongAnswer(fair[1])
        return dataclasses.replace(self, answers=(*self.answers, answer))


def estimate(hand: Hand) -> BidExercise:
    """The learner bids first."""

    def another(rng: Random) -> BidExercise:
        return estimate(shuffle(rng, hand.rules, hand.cards, hand.dealer))

    return BidExercise(hand=hand, another=another)
