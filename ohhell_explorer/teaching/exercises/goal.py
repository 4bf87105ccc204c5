"""The tricks that an exercise asks a learner to take."""

from dataclasses import dataclass

from ohhell_explorer.analysis.exact.certainties import bids_decide_lead
from ohhell_explorer.analysis.exact.solver import solve
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.i18n import ngettext, tr, tr_for

from .answers import YOU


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
        if hand.to_act == self.seat:
            return any(self.is_right(hand, move) for move in hand.legal_moves)
        return all(self.can_force(hand.move(move)) for move in hand.legal_moves)

    def is_right(self, hand: Hand, move: Move) -> bool:
        """Whether the goal can be forced after this move of the learner's."""
        if not hand.bids_are_hidden or not bids_decide_lead(hand.rules):
            return self.can_force(hand.move(move))
        # The other bids are unseen, and any of them may take the lead.
        order = hand.bidding_order
        rounds = (
            [move if name == self.seat else hand.cards * (name == highest) for name in order]
            for highest in order
        )
        return all(self.can_force(hand.at(0).move(*bids)) for bids in rounds)

    def right_moves(self, hand: Hand) -> tuple[Move, ...]:
        return tuple(move for move in hand.legal_moves if self.is_right(hand, move))

    def instruction(self, hand: Hand) -> str:
        """What is still to be done, once the learner has bid."""
        need, left = self.need(hand), self.left(hand)
        if need in (0, left):
            return (
                _take_all(left, bool(hand.tricks)) if need else _lose_all(left, bool(hand.tricks))
            )
        if hand.tricks:
            return ngettext(
                "Take exactly {need} of the {count} trick left.",
                "Take exactly {need} of the {count} tricks left.",
                left,
                need=need,
            )
        return ngettext(
            "Take exactly {need} of the {count} trick.",
            "Take exactly {need} of the {count} tricks.",
            left,
            need=need,
        )

    def result(self, hand: Hand) -> str:
        """How the hand stands against the bid, once that is made or missed."""
        seat, bid, won = self.seat, hand.bids[self.seat], hand.tricks_won[self.seat]
        if self.is_met(hand):
            return tr_for(
                seat,
                "You bid {bid} and took {bid}: exactly right.",
                "{name} bid {bid} and took {bid}: exactly right.",
                bid=bid,
            )
        if won > bid:
            return tr_for(
                seat,
                "You bid {bid} and have taken {won}: too many.",
                "{name} bid {bid} and has taken {won}: too many.",
                bid=bid,
                won=won,
            )
        if hand.is_over:
            return tr_for(
                seat,
                "You bid {bid} and have taken {won}: too few.",
                "{name} bid {bid} and has taken {won}: too few.",
                bid=bid,
                won=won,
            )
        return tr_for(
            seat,
            "You bid {bid} and have taken {won}: you can no longer catch up.",
            "{name} bid {bid} and has taken {won}: {name} can no longer catch up.",
            bid=bid,
            won=won,
        )


TAKE_IT, LOSE_IT, MAKE_THE_BID = TrickGoal(1, after=1), TrickGoal(0, after=1), TrickGoal()


def _take_all(tricks: int, begun: bool) -> str:
    if tricks == 1:
        return tr("Take the last trick.") if begun else tr("Take this trick.")
    if tricks == 2:
        return tr("Take both tricks that are left.") if begun else tr("Take both tricks.")
    if begun:
        return ngettext(
            "Take the {count} trick that is left.", "Take all {count} tricks that are left.", tricks
        )
    return ngettext("Take the {count} trick.", "Take all {count} tricks.", tricks)


def _lose_all(tricks: int, begun: bool) -> str:
    if tricks == 1:
        return tr("Lose the last trick.") if begun else tr("Lose this trick.")
    if tricks == 2:
        return tr("Lose both tricks that are left.") if begun else tr("Lose both tricks.")
    if begun:
        return ngettext(
            "Lose the {count} trick that is left.", "Lose all {count} tricks that are left.", tricks
        )
    return ngettext("Lose the {count} trick.", "Lose all {count} tricks.", tricks)
