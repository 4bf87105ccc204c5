"""The questions that a class can be asked, and what the engine says of each answer."""

from __future__ import annotations

import json
import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.trick_reasons import why_it_loses
from ohhell_explorer.i18n import (
    lazy,
    listed,
    ngettext,
    ngettext_for,
    number,
    pgettext,
    sentences,
    tr,
    tr_for,
)
from ohhell_explorer.pages.classroom.slides import Slide
from ohhell_explorer.teaching.narration import hook_in_words
from ohhell_explorer.teaching.questions import score_question

from .keys_v1 import key_v1
from .stored import StoredQuestion, score_title

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice

MOST_SCORES = 4  # asked for on one slide


class PollVerdict(NamedTuple):
    right: bool
    idea: str
    reason: str


def _checksum(hand: Hand, *more: object) -> str:
    terms = [hand.dealt, hand.moves, hand.trump, hand.dealer, *more]
    return f"{zlib.crc32(json.dumps(terms).encode()):08x}"


def _bids(hand: Hand) -> dict[str, str]:
    return {str(bid): number(bid) for bid in range(hand.cards + 1)}


@dataclass(frozen=True)
class Poll(ABC):
    hand: Hand

    @cached_property
    def key(self) -> str:
        """The same on any day, and however the question is worded. It is stored, so it stays."""
        return _checksum(self.hand, self.kind, [*self.choices])

    @cached_property
    def old_key(self) -> str:
        return key_v1(self.kind, self.hand, str(self.hand.to_act), self.choices)

    @property
    @abstractmethod
    def kind(self) -> str:
        """See `StoredQuestion`."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def choices(self) -> dict[str, str]:
        """The words for each answer, by its id."""

    @abstractmethod
    def verdict(self, choice: str) -> PollVerdict: ...

    @abstractmethod
    def _facts(self) -> Record:
        """What tells it from others of its kind, as fields of `StoredQuestion`."""

    def stored(self) -> StoredQuestion:
        verdicts = {choice: self.verdict(choice)[:2] for choice in self.choices}
        _, idea = next(iter(verdicts.values()))
        facts: Record = {"idea": idea} | self._facts()
        ordinary = "cards" in facts and self.hand.rules.ordinary_cards
        return StoredQuestion(kind=self.kind, verdicts=verdicts, ordinary=ordinary, **facts)

    def named(self, choice: str) -> str:
        """The answer, as it stands in a sentence."""
        return self.choices[choice]

    def you_chose(self, choice: str) -> str:
        return tr("You chose {answer}.", answer=self.named(choice))

    def pupils_chose(self, choice: str, count: int) -> str:
        return ngettext(
            "One pupil chose {answer}.",
            "{count} pupils chose {answer}.",
            count,
            answer=self.named(choice),
        )

    @property
    def can_judge(self) -> bool:
        return True

    def move_of(self, choice: str) -> Move | None:
        """The card or bid on the table that stands for this answer."""
        return None


@dataclass(frozen=True)
class TrickPoll(Poll):
    kind = "trick"
    title = lazy("Who takes the trick?")
    prompt = lazy("Everyone has played. Who takes this trick?")

    def _facts(self) -> Record:
        return {"cards": tuple(self.hand.tricks[-1].cards), "players": self.choices}

    def named(self, choice: str) -> str:
        """The card, since a player may be called “You”."""
        return self.hand.rules.label(self.move_of(choice))

    @property
    def choices(self) -> dict[str, str]:
        plays = self.hand.tricks[-1].plays
        return {str(plays[name]): name for name in self.hand.players}

    def move_of(self, choice: str) -> Card:
        return Card(choice)

    def verdict(self, choice: str) -> PollVerdict:
        trick, name = self.hand.tricks[-1], self.choices[choice]
        led = trick.cards[0].suit
        idea = "play" if led is None else "follow" if trick.winning_card.suit == led else "trumps"
        if name == trick.winner:
            return PollVerdict(True, idea, trick.reason)
        return PollVerdict(False, idea, why_it_loses(trick, name))


@dataclass(frozen=True)
class HookPoll(Poll):
    kind = "hook"
    title = lazy("Which bid is barred?")

    def _facts(self) -> Record:
        return {"numbers": tuple(self.hand.bids.values())}

    @property
    def prompt(self) -> str:
        return tr_for(
            self.hand.dealer,
            "Which bid is barred for you, the dealer?",
            "Which bid is barred for {name}, the dealer?",
        )

    @property
    def choices(self) -> dict[str, str]:
        return _bids(self.hand) | {"none": pgettext("barred bid", "None")}

    def move_of(self, choice: str) -> int | None:
        return None if choice == "none" else int(choice)

    def verdict(self, choice: str) -> PollVerdict:
        hand, bid = self.hand, self.move_of(choice)
        if bid == hand.barred_bid:
            return PollVerdict(True, "hook", hook_in_words(hand))
        if bid is None:
            why = tr(
                "But a bid of {bid} would make the bids add up to exactly {tricks}.",
                bid=hand.barred_bid,
                tricks=hand.cards,
            )
        else:
            others = sum(hand.bids.values())
            why = tr(
                "The other bids total {others}. "
                "{others} + {bid} makes {total}, not {tricks}, so {bid} is allowed.",
                others=others,
                bid=bid,
                total=others + bid,
                tricks=hand.cards,
            )
        return PollVerdict(False, "hook", why)


@dataclass(frozen=True)
class ScorePoll(Poll):
    name: str
    kind = "score"

    @cached_property
    def key(self) -> str:
        score = self.hand.scores[self.name]
        return _checksum(self.hand, self.kind, [*self.choices], self.name, score)

    @cached_property
    def old_key(self) -> str:
        return key_v1(self.kind, self.hand, self.name, self.choices)

    def _facts(self) -> Record:
        hand = self.hand
        numbers = hand.bids[self.name], hand.tricks_won[self.name]
        return {"numbers": numbers, "slide": _checksum(hand, hand.scores)}

    @property
    def title(self) -> str:
        return score_title(self.hand.bids[self.name], self.hand.tricks_won[self.name])

    @property
    def prompt(self) -> str:
        return score_question(self.hand, self.name, self.hand.rules.scoring).prompt

    def you_chose(self, choice: str) -> str:
        return tr_for(
            self.name,
            "You chose a score of {score} for you.",
            "You chose a score of {score} for {name}.",
            score=int(choice),
        )

    def pupils_chose(self, choice: str, count: int) -> str:
        return ngettext_for(
            self.name,
            (
                "One pupil chose a score of {score} for you.",
                "{count} pupils chose a score of {score} for you.",
            ),
            (
                "One pupil chose a score of {score} for {name}.",
                "{count} pupils chose a score of {score} for {name}.",
            ),
            count,
            score=int(choice),
        )

    @cached_property
    def _scores(self) -> tuple[str, ...]:
        return tuple(score_question(self.hand, self.name, self.hand.rules.scoring).choices)

    @property
    def choices(self) -> dict[str, str]:
        return {score: number(int(score)) for score in self._scores}

    def verdict(self, choice: str) -> PollVerdict:
        hand, name, given = self.hand, self.name, int(choice)
        bid, won, reason = hand.bids[name], hand.tricks_won[name], hand.score_reasons[name]
        if given == hand.scores[name]:
            return PollVerdict(True, "scoring", reason)
        slips = {won: tr("That is only the number of tricks.")}
        for other in {bid, won} if bid != won else ():
            made = hand.rules.scoring.score(other, other, hand.cards)
            slips[made] = tr("That is the score for making a bid of {bid}.", bid=other)
        slip = slips.get(given, "") if given else ""
        return PollVerdict(False, "scoring", sentences(slip, reason))


@dataclass(frozen=True)
class SeatPoll(Poll):
    """About the choice that faces the player to act. Forbidden moves are offered too."""

    @property
    def seat(self) -> str:
        return str(self.hand.to_act)

    def _facts(self) -> Record:
        return {"cards": tuple(arranged(self.hand.holdings[self.seat]))}

    @property
    def choices(self) -> dict[str, str]:
        hand = self.hand
        if hand.is_bidding:
            return _bids(hand)
        held = arranged(hand.holdings[self.seat])
        return {str(way): hand.rules.label(way) for card in held for way in card.plays}

    def move_of(self, choice: str) -> Move:
        return int(choice) if self.hand.is_bidding else Card(choice)

    def verdict(self, choice: str) -> PollVerdict:
        if forbidden := self.hand.why_not(self.move_of(choice)):
            return PollVerdict(False, "hook" if self.hand.is_bidding else "follow", forbidden)
        return self._judged(self.move_of(choice))

    @abstractmethod
    def _judged(self, move: Move) -> PollVerdict: ...


@dataclass(frozen=True)
class AllowedPoll(SeatPoll):
    """Until bids have been taught, no card is better than another."""

    kind = "allowed"
    title = lazy("Which card is allowed?")

    @property
    def prompt(self) -> str:
        return tr_for(
            self.seat,
            "Choose a card that you are allowed to play.",
            "Choose a card that {name} is allowed to play.",
        )

    def _judged(self, move: Move) -> PollVerdict:
        allowed = listed(map(self.hand.rules.label, self.hand.legal_cards), "or")
        why = tr_for(self.seat, "You may play {cards}.", "{name} may play {cards}.", cards=allowed)
        return PollVerdict(True, "follow", why)


@dataclass(frozen=True)
class MovePoll(SeatPoll):
    advice: Advice | None = None  # until the coach has thought

    @property
    def kind(self) -> str:
        return "bid" if self.hand.is_bidding else "card"

    def _facts(self) -> Record:
        return super()._facts() | {"idea": "bidding" if self.hand.is_bidding else "play"}

    @property
    def title(self) -> str:
        return tr("What would you bid?") if self.hand.is_bidding else tr("Which card?")

    @property
    def prompt(self) -> str:
        hand, name = self.hand, self.seat
        if hand.is_bidding:
            return ngettext_for(
                name,
                (
                    "You hold {count} card. Choose the bid.",
                    "You hold {count} cards. Choose the bid.",
                ),
                (
                    "{name} holds {count} card. Choose the bid.",
                    "{name} holds {count} cards. Choose the bid.",
                ),
                hand.cards,
            )
        return tr_for(
            name,
            "You bid {bid} and have {won}. Choose the card to play.",
            "{name} bid {bid} and has {won}. Choose the card to play.",
            bid=hand.bids[name],
            won=hand.tricks_won[name],
        )

    @property
    def can_judge(self) -> bool:
        return self.advice is not None

    def _judged(self, move: Move) -> PollVerdict:
        from ohhell_explorer.analysis.coach.review import judge

        assert self.advice
        decision = judge(self.advice, move)
        why = self.advice.reason
        if move != decision.best:
            why = sentences(
                tr("The coach chooses {answer}.", answer=self.named(str(decision.best))),
                decision.reason or tr("Yours is close enough."),
            )
        return PollVerdict(
            not decision.is_mistake, "bidding" if self.hand.is_bidding else "play", why
        )


def polls_on(slide: Slide) -> tuple[Poll, ...]:
    """For a slide that asks."""
    hand = slide.hand
    if slide.step.kind == "scores":
        polls = [ScorePoll(hand, name) for name in hand.players]
        unlike = {(hand.bids[p.name], hand.tricks_won[p.name]): p for p in polls}.values()
        return tuple(polls if len(polls) <= MOST_SCORES else unlike)[:MOST_SCORES]
    return (HookPoll(hand),) if hand.is_bidding else (TrickPoll(hand),)
