"""Questions about the table. The engine supplies each answer, and why the others are wrong."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.engine.words import capital, counted, says, whom, whose

from .answers import NO_BID, PLAYERS, YOU, Answer, seats, worded
from .base import Board, Exercise, TableDisplay, WrongAnswer
from .deals import first_that_suits, play_at_random, shuffle


@dataclass(frozen=True, kw_only=True)
class Quiz(Exercise):
    reasons: Mapping[str, str]  # for each choice, why it is right or wrong
    right: str
    hand_after: Hand | None = None
    board_after: Board | None = None

    @property
    def solved(self) -> bool:
        return bool(self.answers)

    @property
    def wants_answer(self) -> bool:
        return not self.solved

    @property
    def choices(self) -> tuple[str, ...]:
        return () if self.solved else tuple(self.reasons)

    @property
    def best(self) -> str | None:
        return None if self.solved else self.right

    @property
    def stages(self) -> tuple[str, ...]:
        return () if self.solved else (*self.hints, f"The answer is “{worded(self.right)}”.")

    @property
    def ask(self) -> str:
        return "" if self.solved else self.task

    @property
    def news(self) -> str:
        return self.reasons[self.right] if self.solved else ""

    def answer(self, answer: Answer) -> Quiz:
        if self.solved:
            raise OhHellError("This one is over. Press Next.")
        # A tarot card is written as a number, but is not the number that is asked for.
        if answer not in self.choices or (isinstance(answer, Card) and not answer.suit):
            raise OhHellError("Choose one of the answers on the table.")
        if answer != self.right:
            raise WrongAnswer(self.reasons[str(answer)])
        hand, board = self.hand_after or self.hand, self.board_after or self.board
        return dataclasses.replace(self, answers=(answer,), hand=hand, board=board)


def who_takes(hand: Hand, look: TableDisplay, leads: bool = False) -> Quiz:
    """Who takes the trick just played, or with `leads`, who leads the next."""
    trick = hand.tricks[-1]
    reasons = {seats(name): _why_it_loses(trick, name) for name in hand.players}
    right = seats(trick.winner)
    reasons[right] = trick.reason + (f" So {whom(trick.winner)} must lead." if leads else "")
    led = trick.cards[0].suit
    hint = "Find the highest card."
    if led:
        trumps = "Look for trumps first. If there are none, only" if hand.trump else "Only"
        hint = f"{trumps} the suit led can win, and that is {led.plural}."

    def attempt(rng: Random) -> Hand | None:
        fresh = shuffle(rng, hand.rules, hand.cards, rng.choice(PLAYERS))
        fresh = play_at_random(rng, fresh.move(*[hand.cards] * 4), 4)
        return fresh if _twist(fresh.tricks[0]) == _twist(trick) else None

    return Quiz(
        hand=hand,
        look=look,
        task="Who leads the next trick?" if leads else "Who takes this trick?",
        hints=(hint,),
        reasons=reasons,
        right=right,
        another=lambda rng: who_takes(first_that_suits(lambda: attempt(rng)), look, leads),
    )


def _twist(trick: Trick) -> tuple[bool, bool]:
    """Whether the trick was trumped, and whether its highest card lost."""
    best = trick.winning_card
    return best.suit != trick.cards[0].suit, any(card.rank > best.rank for card in trick.cards)


def _why_it_loses(trick: Trick, name: str) -> str:
    card, best, led = trick.plays[name], trick.winning_card, trick.cards[0].suit
    theirs = capital(f"{whose(name)} {trick.rules.label(card)}")
    if card.suit is None or led is None:
        return f"{theirs} is not the highest card here."
    if card.suit == best.suit:
        return f"{theirs} is beaten by a higher {card.suit.singular}."
    if card.suit == led:
        return f"{theirs} is the suit led, but someone has played a trump."
    return f"{theirs} cannot win: {led.plural} were led, and it is a {card.suit.singular}."


def which_is_trump(hand: Hand, look: TableDisplay) -> Quiz:
    """The learner holds one trump."""
    assert hand.turn_up and hand.trump
    turned = f"The turn-up is {hand.turn_up.label}, so {hand.trump.plural} are trump"

    def reason(card: Card) -> str:
        assert card.suit
        if card.suit == hand.trump:
            return f"{turned}, and {card.label} is your strongest card."
        return f"{card.label} is a {card.suit.singular}. Trumps have the same suit as the turn-up."

    def attempt(rng: Random) -> Hand | None:
        fresh = shuffle(rng, hand.rules, hand.cards, hand.dealer)
        return fresh if sum(card.suit == fresh.trump for card in fresh.dealt[0]) == 1 else None

    held = arranged(hand.holdings[YOU])
    return Quiz(
        hand=hand,
        look=look,
        task="Which of your cards is a trump?",
        hints=("The turn-up is in the top left corner. Only its suit matters.", f"{turned}."),
        reasons={card: reason(card) for card in held},
        right=next(card for card in held if card.suit == hand.trump),
        another=lambda rng: which_is_trump(first_that_suits(lambda: attempt(rng)), look),
    )


def who_is_next(hand: Hand, deals: bool = False) -> Quiz:
    """Who bids first in this hand, or with `deals`, who deals the next. Both sit on the left."""
    first, opposite, last, dealer = hand.bidding_order
    order = ", ".join(map(whom, hand.bidding_order))
    does = "deal the next hand" if deals else "bid first"
    reasons = {
        first: f"{says(first, 'are')} on the dealer’s left. The order from there is {order}.",
        opposite: f"{says(opposite, 'sit')} opposite the dealer, two seats away.",
        last: f"{says(last, 'are')} on the dealer’s right. Go the other way round: clockwise.",
        dealer: "Nobody deals twice running." if deals else "The dealer bids last of all.",
    }
    others = [name for name in PLAYERS if name != dealer]
    return Quiz(
        hand=hand,
        look=TableDisplay(without=("turn",)),
        task=f"{says(dealer, 'are')} the dealer. Who will {does}?",
        hints=("Find the Dealer tag, then go one seat clockwise: that is the dealer’s left.",),
        reasons={seats(name): reasons[name] for name in hand.players},
        right=seats(first),
        another=lambda rng: who_is_next(
            shuffle(rng, hand.rules, hand.cards, rng.choice(others)), deals
        ),
    )


def which_is_barred(hand: Hand) -> Quiz:
    """It is the dealer's turn to bid."""
    total, barred, tricks = sum(hand.bids.values()), hand.barred_bid, counted(hand.cards, "trick")
    reasons = {
        str(bid): f"A bid of {bid} makes the total {total + bid}, not {hand.cards}. It is allowed."
        for bid in range(hand.cards + 1)
    }
    reasons[NO_BID] = f"The bids total {total}, so one bid would still bring them to {hand.cards}."
    if barred is None:
        reasons[NO_BID] = f"The bids total {total}, already past the {tricks}. Any bid is allowed."
    else:
        reasons[str(barred)] = (
            f"{total} + {barred} would make exactly the {tricks} in this hand, "
            f"so {whom(hand.dealer)} may bid anything but {barred}."
        )

    def attempt(rng: Random) -> Hand | None:
        fresh = shuffle(rng, hand.rules, rng.randint(2, 5), hand.dealer)
        fresh = fresh.move(*(rng.randint(0, 2) for _ in range(3)))
        # One in four is of the other sort, or the answer could be given without looking.
        same_sort = (fresh.barred_bid is None) == (barred is None)
        return fresh if same_sort or rng.random() < 0.25 else None

    return Quiz(
        hand=hand,
        task=f"There are {tricks}. Which bid is barred for {whom(hand.dealer)}?",
        hints=(
            "Add up the other bids. Could the dealer bring that to the number of tricks?",
            f"They total {total}. What, if anything, added to {total} makes {hand.cards}?",
        ),
        reasons=reasons,
        right=str(barred) if barred is not None else NO_BID,
        another=lambda rng: which_is_barred(first_that_suits(lambda: attempt(rng))),
    )
