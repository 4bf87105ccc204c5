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
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.teaching.coaching import advice_for

from .answers import LOSER, MARKS, MAYBE, SURE, YOU, Answer, worded
from .base import Exercise, WrongAnswer
from .deals import shuffle

CLOSE_ENOUGH = 1.0  # average points behind the coach's own bid
OVER_100 = "The chances add up to more than 100% because you play differently for each bid."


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


def _note_on(hand: Hand, card: Card, mark: Answer) -> str:
    (usual, *_), why = fair_marks(hand, card)
    if mark == usual:
        return why
    leaning = "cautious" if mark == LOSER else "hopeful"
    return f"{why} That usually counts as a {usual}, but your {leaning} “{worded(mark)}” can stand."


@dataclass(frozen=True)
class BidOdds:
    """What the coach found. It is saved with the bid, so that a reload need not ask again."""

    percents: tuple[int, ...]  # how often each bid is made, from 0 up
    close: tuple[int, ...]  # the bids that are about as good as the best
    best: int

    @staticmethod
    def of(hand: Hand) -> BidOdds:
        advice = advice_for(hand.view(YOU))
        options = sorted(advice.options, key=lambda option: int(option.move))
        return BidOdds(
            tuple(round(100 * option.p_make) for option in options),
            tuple(int(o.move) for o in options if o.loss <= max(CLOSE_ENOUGH, o.loss_margin)),
            int(advice.move),
        )

    @staticmethod
    def from_record(saved: Record, cards: int) -> BidOdds:
        percents = part(saved, "percents", list)
        if len(percents) != cards + 1:
            raise OhHellError("The record is damaged: “percents” does not have one for each bid.")
        return BidOdds(
            tuple(whole_number(percent, "A chance", 0, 100) for percent in percents),
            tuple(whole_number(bid, "A bid", 0, cards) for bid in part(saved, "close", list)),
            whole_number(part(saved, "best", int), "A bid", 0, cards),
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
    def _by_thumb(self) -> tuple[int, int]:
        """The sure cards and half the maybes, rounded down and up."""
        sure, maybe = self.answers.count(SURE), self.answers.count(MAYBE)
        return sure + maybe // 2, sure + (maybe + 1) // 2

    @property
    def marks(self) -> dict[Move, str]:
        """The learner's marks on the cards and, once there is a bid, the odds on every bid."""
        marks: dict[Move, str] = dict(zip(self._cards, map(worded, self.answers), strict=False))
        if self.odds:
            marks |= {bid: f"{percent}%" for bid, percent in enumerate(self.odds.percents)}
        return marks

    @property
    def solved(self) -> bool:
        return self.odds is not None and self.bid in (*self.odds.close, *self._by_thumb)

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
        return self.odds.best if self.odds else self._by_thumb[0]

    @property
    def stages(self) -> tuple[str, ...]:
        if self.card:
            marks, why = fair_marks(self.hand, self.card)
            return why, f"Mark it “{worded(marks[0])}”."
        if self.solved:
            return ()
        if self.odds:
            return "Compare how often each bid is made.", f"Bid {self.best}."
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
        if self.odds is None or self.bid is None:
            marked = self._cards[: len(self.answers)]
            return _note_on(self.hand, marked[-1], self.answers[len(marked) - 1]) if marked else ""
        said = (
            "Our coach tried your cards against hundreds of deals. "
            f"A bid of {self.bid} was made in {self.odds.percents[self.bid]}% of them."
        )
        overlap = OVER_100 if sum(self.odds.percents) > 100 else ""
        return " ".join(filter(None, [said, self._beside_the_coach(self.odds), overlap]))

    def _beside_the_coach(self, odds: BidOdds) -> str:
        if not self.solved:
            return ""
        if self.bid == odds.best:
            return "The coach bids the same."
        if self.bid in odds.close:
            return f"The coach would bid {odds.best}, but there is little in it."
        return f"You counted well, but the rule is rough: here the coach would bid {odds.best}."

    @property
    def memo(self) -> Record | None:
        return dataclasses.asdict(self.odds) if self.odds else None

    def recalling(self, memo: Record) -> BidExercise:
        return dataclasses.replace(self, odds=BidOdds.from_record(memo, self.hand.cards))

    def answer(self, answer: Answer) -> BidExercise:
        if self.card is None:
            if not isinstance(answer, int):
                raise OhHellError("Choose a bid in the middle of the table.")
            self.hand.bid(answer)
            answers = *self.answers[: len(self._cards)], answer
            bid = dataclasses.replace(
                self, answers=answers, odds=self.odds or BidOdds.of(self.hand)
            )
            return dataclasses.replace(bid, wrong=self.wrong + (not bid.solved))
        if answer not in MARKS:
            raise OhHellError(f"Mark {self.card.label} first, in the middle of the table.")
        if answer not in (fair := fair_marks(self.hand, self.card))[0]:
            raise WrongAnswer(fair[1])
        return dataclasses.replace(self, answers=(*self.answers, answer))


def estimate(hand: Hand) -> BidExercise:
    """The learner bids first."""

    def another(rng: Random) -> BidExercise:
        return estimate(shuffle(rng, hand.rules, hand.cards, hand.dealer))

    return BidExercise(hand=hand, another=another)
