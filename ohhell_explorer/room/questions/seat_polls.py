"""The questions that the teacher can ask of any position: which bid, or which card."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ohhell_explorer.engine.cards import Card, arranged, distinct
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.i18n import lazy, listed, ngettext_for, sentences, tr, tr_for

from .polls import Poll, PollVerdict, bid_choices

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice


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
            return bid_choices(hand)
        held = distinct(arranged(hand.holdings[self.seat]))
        return {str(way): hand.rules.label(way) for card in held for way in card.plays}

    def choice_for(self, tapped: str) -> str:
        """Jokers that look the same are one answer."""
        held = arranged(self.hand.holdings[self.seat])
        faces = [card.face for card in held if card == tapped]
        return next((str(card) for card in held if card.face in faces), tapped)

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
        allowed = listed(map(self.hand.rules.label, distinct(self.hand.legal_cards)), "or")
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
        if (best := self.choice_for(str(decision.best))) != str(move):
            why = sentences(
                tr("The coach chooses {answer}.", answer=self.named(best)),
                decision.reason or tr("Yours is close enough."),
            )
        return PollVerdict(
            not decision.is_mistake, "bidding" if self.hand.is_bidding else "play", why
        )
