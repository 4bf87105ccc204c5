"""Exercises that are played on the table and judged by the tricks that the learner takes."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.analysis.exact.one_card_odds import make_chances
from ohhell_explorer.engine.cards import FOOL, Card, distinct
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.i18n import (
    Message,
    ngettext,
    ngettext_for,
    sentences,
    tr,
    tr_for,
)
from ohhell_explorer.teaching.play.seating import trick_just_ended

from .answers import YOU, Answer
from .base import Exercise, WrongAnswer
from .deals import rough_bid
from .goal import MAKE_THE_BID, TrickGoal


@dataclass(frozen=True, kw_only=True)
class PlayOut(Exercise):
    """The others punish any mistake, so every way that reaches the goal is a right one."""

    goal: TrickGoal = MAKE_THE_BID
    preferred: str = ""  # the cards that hints prefer, where several would do
    why_wrong: Mapping[Move, str] = field(default_factory=dict)  # why a first move is wrong
    mistake: str = ""  # where this attempt went wrong; it is told once the result is in

    @property
    def seat(self) -> str:
        return self.goal.seat

    @property
    def solved(self) -> bool:
        return self.goal.is_met(self.hand)

    @property
    def failed(self) -> bool:
        return self.goal.is_missed(self.hand)

    @property
    def _others_turn(self) -> bool:
        return self.hand.to_act != self.seat and not self.solved and not self.failed

    @property
    def paused(self) -> bool:
        return self._others_turn and trick_just_ended(self.hand)

    @property
    def waiting(self) -> bool:
        return self._others_turn and not trick_just_ended(self.hand)

    @property
    def wants_answer(self) -> bool:
        return self.hand.to_act == self.seat and not self.solved and not self.failed

    @cached_property
    def best(self) -> Move | None:
        right = self.goal.right_moves(self.hand) if self.wants_answer else ()
        preferred = (Card(card) for card in self.preferred.split() if card in right)
        return next(preferred, right[0] if right else None)

    @property
    def all_hints(self) -> tuple[str, ...]:
        if not self.wants_answer:
            return ()
        if self.best is None:
            return (tr("The others can stop you now. Play on to see how, or start again."),)
        hints = (self._general_hint,) if self.answers else self.hints
        if isinstance(self.best, Card):
            return *hints, tr("Play {card}.", card=self._label(self.best))
        return *hints, tr("Bid {bid}.", bid=self.best)

    @property
    def _general_hint(self) -> str:
        need, trick = self.goal.need(self.hand), self.hand.current_trick
        if len(distinct(self.hand.legal_cards)) == 1:
            return tr("There is only one card that you may play.")
        if need == 0:
            return tr("You want no more tricks. Which of your cards is the most dangerous to keep?")
        if need == self.goal.left(self.hand):
            return tr(
                "You need every trick that is left. Which card is the surest to win right now?"
            )
        if trick and trick.cards:
            return tr("Plan the rest of the hand: is it safer to take this trick or a later one?")
        return tr("Plan the rest of the hand: is it safer to win first or lose first?")

    @property
    def ask(self) -> str:
        hand, seat = self.hand, self.seat
        if self.solved or self.failed:
            return tr("No harm done. Try again.") if self.failed else ""
        if self.goal.need(hand) is None:
            return self.task or tr("Choose your bid, then take exactly that many tricks.")
        if self.task and (not self.answers or self.goal.after):
            return self.task
        if self.paused:
            return tr_for(
                str(hand.to_act), "You lead now. Press Next.", "{name} leads now. Press Next."
            )
        leading = self.wants_answer and (trick_just_ended(hand) or not hand.played)
        return sentences(
            self.goal.tricks is None
            and tr_for(seat, "You bid {bid}.", "{name} bid {bid}.", bid=hand.bids[seat]),
            self.goal.instruction(hand),
            leading and tr_for(seat, "It is your lead.", "It is {name}’s lead."),
        )

    @property
    def feedback(self) -> str:
        if not self.answers or not trick_just_ended(self.hand):
            return ""
        if self.goal.after or not (self.solved or self.failed):
            return sentences(self._trick_reason, self.failed and self.mistake)
        if self.goal.tricks is None:
            return sentences(self.goal.result(self.hand), self.mistake)
        took = ngettext_for(
            self.seat,
            ("You took {count} trick.", "You took {count} tricks."),
            ("{name} took {count} trick.", "{name} took {count} tricks."),
            self.hand.tricks_won[self.seat],
        )
        return sentences(took if self.solved else self._trick_reason, self.mistake)

    @property
    def _trick_reason(self) -> str:
        trick = self.hand.tricks[-1]
        if "lead" not in self.display.without:
            return trick.reason
        return tr_for(
            trick.winner,
            "You take the [trick]: {card} is the highest card.",
            "{name} takes the [trick]: {card} is the highest card.",
            card=self._label(trick.winning_card),
        )

    def _label(self, card: Card) -> str:
        return (
            tr("the Fool as {rank}", rank=card.rank)
            if card.is_fool
            else self.hand.rules.label(card)
        )

    def answer(self, answer: Answer) -> PlayOut:
        hand = self.hand
        if self.solved:
            raise OhHellError(tr("This one is over. Press Next."))
        if self.failed:
            raise OhHellError(tr("This one is over. Press Try again."))
        if not self.wants_answer:
            turn = tr_for(str(hand.to_act), "It is your turn.", "It is {name}’s turn.")
            raise OhHellError(sentences(turn, self.paused and tr("Press Next.")))
        if answer == FOOL and not hand.is_bidding:
            raise OhHellError(tr("Say what the Fool is worth: choose 0 or 22, under “Fool as”."))
        after = hand.move(answer)
        played = dataclasses.replace(self, hand=after, answers=(*self.answers, answer))
        if self.wrong or self.goal.is_right(hand, after.moves[-1]):
            return played
        return dataclasses.replace(played, mistake=Message(self._explain, after.moves[-1]), wrong=1)

    def _explain(self, move: Move) -> str:
        if move in self.why_wrong and not self.answers:
            return self.why_wrong[move]
        if not isinstance(move, Card):
            return tr("However you played, the others could stop a bid of {bid}.", bid=move)
        if self.goal.after:
            return ""
        return tr(
            "It slipped away in trick {number}, with {card}.",
            number=len(self.hand.tricks) + 1,
            card=self._label(move),
        )

    def go_on(self) -> PlayOut:
        if not self._others_turn:
            return self
        return dataclasses.replace(self, hand=self.hand.move(self._reply()))

    def _reply(self) -> Move:
        hand = self.hand
        if hand.is_bidding:
            return rough_bid(hand)
        cards = _natural_order(hand)
        return next((c for c in cards if not self.goal.can_force(hand.play(c))), cards[0])


def _natural_order(hand: Hand) -> list[Card]:
    """The cards of the player to act, starting with what suits their own bid."""
    name, trick = str(hand.to_act), hand.current_trick
    assert trick is not None
    wants_tricks = hand.tricks_won[name] < hand.bids[name]

    def appeal(card: Card) -> tuple[bool, int]:
        wins = not trick.cards or beats(card, trick.winning_card, hand.trump)
        return wins == wants_tricks, card.rank if wins == wants_tricks else -card.rank

    return sorted(hand.legal_cards, key=appeal, reverse=True)


@dataclass(frozen=True, kw_only=True)
class ForeheadExercise(PlayOut):
    """The first bid of a forehead hand. It is judged by its odds, so luck is not called skill."""

    @property
    def solved(self) -> bool:
        return self.hand.is_over

    @property
    def failed(self) -> bool:
        return False

    @cached_property
    def _ways(self) -> dict[int, int]:
        """For each bid, how many of the cards that the learner might hold would make it."""
        chances = make_chances(self.hand.at(0).view(YOU))
        return {bid: int(chance * self._unseen) for bid, chance in chances.items()}

    @property
    def _unseen(self) -> int:
        return len(self.hand.deck) - len(self.hand.players) + 1

    @cached_property
    def best(self) -> Move | None:
        if not self.wants_answer:
            return None
        if self.hand.is_bidding:
            return max(self._ways, key=self._ways.__getitem__)
        return (self.goal.right_moves(self.hand) or self.hand.legal_cards)[0]

    @property
    def ask(self) -> str:
        if self.solved or not self.answers:
            return super().ask
        return (
            tr("The bidding is over, so you may look. Lead your card.") if self.wants_answer else ""
        )

    @property
    def feedback(self) -> str:
        if not self.answers:
            return ""
        odds = ngettext(
            "A good bid: {ways} of the {count} card you might hold makes it.",
            "A good bid: {ways} of the {count} cards you might hold make it.",
            self._unseen,
            ways=self._ways[self.hand.bids[YOU]],
        )
        if not self.solved:
            return odds
        if self.goal.is_met(self.hand):
            return sentences(odds, tr("Yours was one of them."))
        return sentences(odds, tr("This time you were unlucky."))

    def answer(self, answer: Answer) -> PlayOut:
        played = super().answer(answer)
        if not self.answers and self._ways[int(answer)] < max(self._ways.values()):
            raise WrongAnswer(
                ngettext(
                    "That is against the odds: only {ways} of the {count} card you might hold "
                    "would make a bid of {bid}.",
                    "That is against the odds: only {ways} of the {count} cards you might hold "
                    "would make a bid of {bid}.",
                    self._unseen,
                    ways=self._ways[int(answer)],
                    bid=answer,
                )
            )
        if played.mistake and isinstance(answer, str) and self.hand.holdings[YOU] == (FOOL,):
            raise WrongAnswer(tr("That would throw your bid away. Declare the Fool the other way."))
        return dataclasses.replace(played, wrong=0)  # bad luck is no mistake
