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
from ohhell_explorer.engine.words import capital, counted, listed, says, verb, whom, whose
from ohhell_explorer.pages.classroom.slides import Slide
from ohhell_explorer.teaching.narration import hook_in_words
from ohhell_explorer.teaching.questions import score_question

from .keys_v1 import key_v1
from .stored import StoredQuestion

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

    def said(self, choice: str) -> str:
        """After “chose”."""
        return self.choices[choice]

    @property
    def can_judge(self) -> bool:
        return True

    def move_of(self, choice: str) -> Move | None:
        """The card or bid on the table that stands for this answer."""
        return None


@dataclass(frozen=True)
class TrickPoll(Poll):
    kind = "trick"
    title = "Who takes the trick?"
    prompt = "Everyone has played. Who takes this trick?"

    def _facts(self) -> Record:
        return {"cards": tuple(self.hand.tricks[-1].cards), "players": self.choices}

    def said(self, choice: str) -> str:
        """The card, since a player may be called “You”."""
        return self.hand.rules.label(self.move_of(choice))

    @property
    def choices(self) -> dict[str, str]:
        plays = self.hand.tricks[-1].plays
        return {str(plays[name]): name for name in self.hand.players}

    def move_of(self, choice: str) -> Card:
        return Card(choice)

    def verdict(self, choice: str) -> PollVerdict:
        trick, card, label = self.hand.tricks[-1], self.move_of(choice), self.hand.rules.label
        best, led = trick.winning_card, trick.cards[0].suit
        theirs = f"{capital(whose(self.choices[choice]))} {label(card)}"
        idea = "play" if led is None else "follow" if best.suit == led else "trumps"
        if card == best:
            return PollVerdict(True, idea, trick.reason)
        if card.suit == best.suit or led is None:
            return PollVerdict(False, idea, f"{theirs} is lower than {label(best)}.")
        if card.suit == led:
            beaten = f"{label(best)} is a trump, and any trump beats any {led.singular}"
            return PollVerdict(False, idea, f"{theirs} follows suit, but {beaten}.")
        nor = " nor a trump" if trick.trump not in (None, led) else ""
        wrong_suit = f"{'neither' if nor else 'not'} a {led.singular}, the suit led,{nor}"
        return PollVerdict(False, idea, f"{theirs} cannot win: it is {wrong_suit.rstrip(',')}.")


@dataclass(frozen=True)
class HookPoll(Poll):
    kind = "hook"
    title = "Which bid is barred?"

    def _facts(self) -> Record:
        return {"numbers": tuple(self.hand.bids.values())}

    @property
    def prompt(self) -> str:
        return f"Which bid is barred for {whom(self.hand.dealer)}, the dealer?"

    @property
    def choices(self) -> dict[str, str]:
        return {str(bid): str(bid) for bid in range(self.hand.cards + 1)} | {"none": "None"}

    def move_of(self, choice: str) -> int | None:
        return None if choice == "none" else int(choice)

    def verdict(self, choice: str) -> PollVerdict:
        hand, bid = self.hand, self.move_of(choice)
        if bid == hand.barred_bid:
            return PollVerdict(True, "hook", hook_in_words(hand))
        if bid is None:
            even = f"the bids add up to exactly {hand.cards}"
            return PollVerdict(False, "hook", f"But a bid of {hand.barred_bid} would make {even}.")
        others = sum(hand.bids.values())
        total = f"{others} + {bid} makes {others + bid}, not {hand.cards}"
        return PollVerdict(
            False, "hook", f"The other bids total {others}. {total}, so {bid} is allowed."
        )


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
        bid, won = self.hand.bids[self.name], self.hand.tricks_won[self.name]
        return f"The score for bidding {bid} and taking {won}"

    @property
    def prompt(self) -> str:
        return score_question(self.hand, self.name, self.hand.rules.scoring).prompt

    def said(self, choice: str) -> str:
        return f"a score of {self.choices[choice]} for {whom(self.name)}"

    @cached_property
    def choices(self) -> dict[str, str]:
        return dict(score_question(self.hand, self.name, self.hand.rules.scoring).choices)

    def verdict(self, choice: str) -> PollVerdict:
        hand, name, given = self.hand, self.name, int(choice)
        bid, won, reason = hand.bids[name], hand.tricks_won[name], hand.score_reasons[name]
        if given == hand.scores[name]:
            return PollVerdict(True, "scoring", reason)
        slips = {won: "That is only the number of tricks. "}
        for other in {bid, won} if bid != won else ():
            made = hand.rules.scoring.score(other, other, hand.cards)
            slips[made] = f"That is the score for making a bid of {other}. "
        slip = slips.get(given, "") if given else ""
        return PollVerdict(False, "scoring", slip + reason)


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
            return {str(bid): str(bid) for bid in range(hand.cards + 1)}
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
    title = "Which card is allowed?"

    @property
    def prompt(self) -> str:
        return f"Choose a card that {says(whom(self.seat), 'are')} allowed to play."

    def _judged(self, move: Move) -> PollVerdict:
        allowed = listed(map(self.hand.rules.label, self.hand.legal_cards), "or")
        return PollVerdict(True, "follow", f"{self.seat} may play {allowed}.")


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
        return "What would you bid?" if self.hand.is_bidding else "Which card?"

    @property
    def prompt(self) -> str:
        hand, name = self.hand, self.seat
        if hand.is_bidding:
            return f"{says(name, 'hold')} {counted(hand.cards, 'card')}. Choose the bid."
        so_far = f"bid {hand.bids[name]} and {verb(name, 'have')} {hand.tricks_won[name]}"
        return f"{name} {so_far}. Choose the card to play."

    @property
    def can_judge(self) -> bool:
        return self.advice is not None

    def _judged(self, move: Move) -> PollVerdict:
        from ohhell_explorer.analysis.coach.review import judge

        assert self.advice
        decision = judge(self.advice, move)
        why = self.advice.reason
        if move != decision.best:
            close = "Yours is close enough."
            why = (
                f"The coach chooses {self.choices[str(decision.best)]}. {decision.reason or close}"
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
