"""Exercises that are played on the table and judged by the tricks that the learner takes."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ohhell_explorer.analysis.exact.one_card_odds import make_chances
from ohhell_explorer.analysis.exact.solver import solve
from ohhell_explorer.engine.cards import FOOL, Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.engine.words import counted, says, subject, verb, whom, whose
from ohhell_explorer.teaching.play.seating import trick_just_ended

from .answers import YOU, Answer
from .base import Exercise, WrongAnswer
from .deals import rough_bid


@dataclass(frozen=True)
class TrickGoal:
    """To have exactly `tricks`, or else the bid, after `after` tricks, or else at the end."""

    tricks: int | None = None
    after: int | None = None
    seat: str = YOU

    def need(self, hand: Hand) -> int | None:
        """How many more tricks are wanted. None while the learner has yet to bid."""
        target = hand.bids.get(self.seat) if self.tricks is None else self.tricks
        return None if target is None else target - hand.tricks_won[self.seat]

    def left(self, hand: Hand) -> int:
        return (self.after or hand.cards) - len(hand.tricks)

    def is_met(self, hand: Hand) -> bool:
        return self.left(hand) == self.need(hand) == 0

    def is_missed(self, hand: Hand) -> bool:
        need = self.need(hand)
        return need is not None and not 0 <= need <= self.left(hand)

    def can_force(self, hand: Hand) -> bool:
        """Whether the learner can get there whatever the others do."""
        if self.is_met(hand) or self.is_missed(hand):
            return self.is_met(hand)
        need = self.need(hand)
        if self.after is None and need is not None:
            return hand.tricks_won[self.seat] + need in solve(hand, self.seat).guaranteed
        settle = any if hand.to_act == self.seat else all
        return settle(self.can_force(hand.move(move)) for move in hand.legal_moves)

    def right_moves(self, hand: Hand) -> tuple[Move, ...]:
        return tuple(move for move in hand.legal_moves if self.can_force(hand.move(move)))


TAKE_IT, LOSE_IT, MAKE_THE_BID = TrickGoal(1, after=1), TrickGoal(0, after=1), TrickGoal()


@dataclass(frozen=True, kw_only=True)
class PlayOut(Exercise):
    """The others punish any slip, so every way that reaches the goal is a right one."""

    goal: TrickGoal = MAKE_THE_BID
    line: str = ""  # the cards that hints prefer, where several would do
    slips: Mapping[Move, str] = field(default_factory=dict)  # why a first move is wrong
    slip: str = ""  # where this attempt went wrong; it is told once the result is in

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
        preferred = (Card(card) for card in self.line.split() if card in right)
        return next(preferred, right[0] if right else None)

    @property
    def stages(self) -> tuple[str, ...]:
        if not self.wants_answer:
            return ()
        if self.best is None:
            return ("The others can stop you now. Play on to see how, or start again.",)
        nudges = (self._nudge,) if self.answers else self.hints
        return (*nudges, f"{'Bid' if self.hand.is_bidding else 'Play'} {self._name(self.best)}.")

    @property
    def _nudge(self) -> str:
        need, trick = self.goal.need(self.hand), self.hand.current_trick
        if len(self.hand.legal_cards) == 1:
            return "There is only one card that you may play."
        if need == 0:
            return "You want no more tricks. Which of your cards is the most dangerous to keep?"
        if need == self.goal.left(self.hand):
            return "You need every trick that is left. Which card is the surest to win right now?"
        following = trick and trick.cards
        how = "take this trick or a later one" if following else "win first or lose first"
        return f"Plan the rest of the hand: is it safer to {how}?"

    @property
    def ask(self) -> str:
        hand, need, left = self.hand, self.goal.need(self.hand), self.goal.left(self.hand)
        if self.solved or self.failed:
            return "No harm done. Try again." if self.failed else ""
        if need is None:
            return self.task or "Choose your bid, then take exactly that many tricks."
        if self.task and (not self.answers or self.goal.after):
            return self.task
        if self.paused:
            return f"{says(str(hand.to_act), 'lead')} now. Press Next."
        if left == 1:
            aim = f"{'Take' if need else 'Lose'} {'the last' if hand.tricks else 'this'} trick."
        elif need in (0, left):
            every = "both tricks" if left == 2 else f"all {left} tricks"
            aim = f"{'Take' if need else 'Lose'} {every}{' that are left' if hand.tricks else ''}."
        else:
            aim = f"Take exactly {need} of the {left} tricks{' left' if hand.tricks else ''}."
        bid = (
            f"{subject(self.seat)} bid {hand.bids[self.seat]}. " if self.goal.tricks is None else ""
        )
        leading = self.wants_answer and (trick_just_ended(self.hand) or not hand.played)
        return bid + aim + f" It is {whose(self.seat)} lead." * leading

    @property
    def news(self) -> str:
        hand = self.hand
        if not self.answers or not trick_just_ended(self.hand):
            return ""
        if self.goal.after or not (self.solved or self.failed):
            return f"{self._trick_reason} {self.slip if self.failed else ''}".strip()
        won, need = hand.tricks_won[self.seat], self.goal.need(hand) or 0
        if self.goal.tricks is not None:
            took = f"{subject(self.seat)} took {counted(won, 'trick')}."
            result = took if self.solved else self._trick_reason
        elif self.solved:
            result = f"{subject(self.seat)} bid {won} and took {won}: exactly right."
        else:
            short = "too few" if hand.is_over else f"{whom(self.seat)} can no longer catch up"
            off, have = "too many" if need < 0 else short, verb(self.seat, "have")
            result = (
                f"{subject(self.seat)} bid {hand.bids[self.seat]} and {have} taken {won}: {off}."
            )
        return f"{result} {self.slip}".strip()

    @property
    def _trick_reason(self) -> str:
        trick = self.hand.tricks[-1]
        if "lead" not in self.look.without:
            return trick.reason
        best = self._name(trick.winning_card)
        return f"{says(trick.winner, 'take')} the trick: {best} is the highest card."

    def _name(self, move: Move) -> str:
        if isinstance(move, Card):
            return f"the Fool as {move.rank}" if move.is_fool else self.hand.rules.label(move)
        return str(move)

    def answer(self, answer: Answer) -> PlayOut:
        hand = self.hand
        if self.solved or self.failed:
            raise OhHellError(f"This one is over. Press {'Next' if self.solved else 'Try again'}.")
        if not self.wants_answer:
            wait = " Press Next." if self.paused else ""
            raise OhHellError(f"It is {whose(str(hand.to_act))} turn.{wait}")
        if answer == FOOL and not hand.is_bidding:
            raise OhHellError("Say what the Fool is worth: choose 0 or 22, under “Fool as”.")
        after = hand.move(answer)
        played = dataclasses.replace(self, hand=after, answers=(*self.answers, answer))
        if self.wrong or self.goal.can_force(after):
            return played
        return dataclasses.replace(played, slip=self._slip(after), wrong=1)

    def _slip(self, after: Hand) -> str:
        move = after.moves[-1]
        if move in self.slips and not self.answers:
            return self.slips[move]
        if not isinstance(move, Card):
            return f"However you played, the others could stop a bid of {move}."
        if self.goal.after:
            return ""
        return f"It slipped away in trick {len(self.hand.tricks) + 1}, with {self._name(move)}."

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
    hungry = hand.tricks_won[name] < hand.bids[name]

    def appeal(card: Card) -> tuple[bool, int]:
        wins = not trick.cards or beats(card, trick.winning_card, hand.trump)
        return wins == hungry, card.rank if wins == hungry else -card.rank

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
        return "The bidding is over, so you may look. Lead your card." if self.wants_answer else ""

    @property
    def news(self) -> str:
        if not self.answers:
            return ""
        bid = self.hand.bids[YOU]
        odds = f"A good bid: {self._ways[bid]} of the {self._unseen} cards you might hold make it."
        if not self.solved:
            return odds
        made = self.goal.is_met(self.hand)
        return f"{odds} {'Yours was one of them.' if made else 'This time you were unlucky.'}"

    def answer(self, answer: Answer) -> PlayOut:
        played = super().answer(answer)
        if not self.answers and self._ways[int(answer)] < max(self._ways.values()):
            raise WrongAnswer(
                f"That is against the odds: only {self._ways[int(answer)]} of the {self._unseen} "
                f"cards you might hold would make a bid of {answer}."
            )
        if played.slip and isinstance(answer, str) and self.hand.holdings[YOU] == (FOOL,):
            raise WrongAnswer("That would throw your bid away. Declare the Fool the other way.")
        return dataclasses.replace(played, wrong=0)  # bad luck is no mistake
