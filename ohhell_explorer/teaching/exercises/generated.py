"""Exercises to play, each able to deal another of its kind."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import chain
from random import Random
from typing import Any

from ohhell_explorer.analysis.exact.one_card_odds import make_chances, why_not_exact
from ohhell_explorer.analysis.exact.solver import solve
from ohhell_explorer.engine.cards import STANDARD, Card, Suit
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.i18n import (
    lazy,
)

from .answers import PLAYERS, YOU
from .base import TableDisplay
from .deals import bid_round, first_that_suits, play_at_random, shuffle, strength
from .goal import TrickGoal
from .play import ForeheadExercise, PlayOut

MOST_CARDS = 4  # more would keep the solver, and so the learner, waiting
Role = tuple[bool, bool, bool, bool]
Maker = Callable[[PlayOut, Random], PlayOut | None]


def play(hand: Hand, *, like: Maker | None = None, **details: Any) -> PlayOut:
    """`like` tries one shuffle for another of this kind. By default the first move sets it."""
    kind = ForeheadExercise if hand.on_forehead and hand.is_bidding else PlayOut
    original = kind(hand=hand, **details)
    usual = _forehead if kind is ForeheadExercise else _same_bid if hand.is_bidding else _same_card
    return dataclasses.replace(original, another=partial(_another, like or usual, original))


def _another(maker: Maker, original: PlayOut, rng: Random) -> PlayOut:
    return first_that_suits(lambda: maker(original, rng))


def _redealt(original: PlayOut, hand: Hand, **changes: Any) -> PlayOut:
    """The original's goal on a new deal. Its particular words no longer apply."""
    task = original.task if original.goal.after or hand.on_forehead else ""
    plain: dict[str, Any] = {
        "hints": original.hints[:1],
        "task": task,
        "preferred": "",
        "why_wrong": {},
    }
    return dataclasses.replace(original, hand=hand, **plain | changes)


def _role(hand: Hand, card: Card) -> Role:
    """Whether the card is a trump, is the Fool, follows suit, and is winning once played."""
    trick = hand.current_trick
    assert trick is not None
    follows = not trick.cards or card.suit == trick.cards[0].suit
    wins = not trick.cards or beats(card, trick.winning_card, hand.trump)
    return card.suit is not None and card.suit == hand.trump, card.is_fool, follows, wins


@lru_cache(maxsize=32)
def _roles(hand: Hand, goal: TrickGoal) -> tuple[set[Role], set[Role]]:
    """The roles of the right cards, and of the wrong ones."""
    right = goal.right_moves(hand)
    wrong = [card for card in hand.legal_cards if card not in right]
    return {_role(hand, Card(card)) for card in right}, {_role(hand, card) for card in wrong}


def _situation(hand: Hand) -> tuple[bool, ...]:
    """What the learner faces: a trump led or played, a card that is barred, a trump to hand."""
    trick, held = hand.current_trick, hand.holdings[YOU]
    assert trick is not None
    trumps = [card.suit is not None and card.suit == hand.trump for card in trick.cards]
    barred = [card for card in held if card.plays[0] not in hand.legal_cards]
    return (
        any(trumps[:1]),
        any(trumps),
        len(held) > 1 and bool(barred),
        any(card.suit == hand.trump for card in barred),
    )


def _same_card(original: PlayOut, rng: Random) -> PlayOut | None:
    """A deal in which the same sort of card is right, and the same sort is a mistake."""
    was, trick = original.hand, original.hand.current_trick
    assert trick is not None
    cards, place = min(len(was.holdings[YOU]), MOST_CARDS), len(trick.cards)
    need, left = original.goal.need(was) or 0, original.goal.left(was)
    one_suit = was.rules.deck != "tarot" and len({c.suit for c in sum(was.dealt, ())}) == 1
    suit = rng.choice(list(Suit)) if one_suit else None
    hand = shuffle(rng, was.rules, cards, PLAYERS[-1 - place], suit)
    if original.goal.after is None:
        need = need if need == 0 else cards if need == left else rng.randint(1, cards - 1)
        hand = _dealt_for(hand, need)
    goal = original.goal if original.goal.tricks is None else TrickGoal(need, original.goal.after)
    hand = bid_round(hand, need) if original.display.bids else hand.move(*[cards] * 4)
    if hand.is_bidding:
        return None
    hand = play_at_random(rng, hand, place)
    right, wrong = _roles(was, original.goal)
    roles = {_role(hand, card) for card in hand.legal_cards}
    if _situation(hand) != _situation(was) or not right <= roles or (wrong and not wrong & roles):
        return None
    if not goal.can_force(hand):
        return None
    # A plan that depends on the others' cards is fair only if they can be seen.
    sure_from_here = place == len(PLAYERS) - 1 and (goal.after == 1 or cards == 1)
    fresh = _redealt(original, hand, goal=goal, face_up=not sure_from_here)
    now_right, now_wrong = _roles(hand, goal)
    return fresh if now_right == right and (not wrong or wrong & now_wrong) else None


def any_legal_card(original: PlayOut, rng: Random) -> PlayOut | None:
    """For a task that asks only for a legal card: none of them may miss the goal."""
    fresh = _same_card(original, rng)
    return fresh if fresh and not _roles(fresh.hand, fresh.goal)[1] else None


def _dealt_for(hand: Hand, need: int) -> Hand:
    """Give the learner the holding that is nearest to being worth so many tricks."""
    dealt = sorted(hand.dealt, key=lambda held: abs(need - sum(strength(hand, c) for c in held)))
    held = dict(zip(PLAYERS, dealt, strict=True))
    return Hand.from_cards(held, hand.dealer, hand.turn_up, hand.rules)


def _same_bid(original: PlayOut, rng: Random) -> PlayOut | None:
    """A deal with a bid that is certain. If the original's hook bars a bid, so does this one's."""
    was = original.hand
    hand = bid_round(shuffle(rng, was.rules, min(was.cards, MOST_CARDS), was.dealer))
    if (hand.barred_bid is None) != (was.barred_bid is None):
        return None
    solution = solve(hand, YOU)
    sure = solution.guaranteed & set(hand.legal_bids)
    if not sure or (0 in sure) != (original.best == 0):
        return None
    if hand.barred_bid is not None and hand.barred_bid not in solution.possible:
        return None
    return _redealt(original, hand, face_up=True)


def _forehead(original: PlayOut, rng: Random) -> PlayOut | None:
    hand = shuffle(rng, original.hand.rules, 1, original.hand.dealer)
    view = hand.view(YOU)
    if why_not_exact(view) or len(set(make_chances(view).values())) == 1:
        return None
    return _redealt(original, hand)


def fool_on_forehead(original: PlayOut, rng: Random) -> PlayOut | None:
    was = original.hand
    hand = Hand.deal(PLAYERS, 1, was.dealer, rng.getrandbits(30), was.rules, fixed={YOU: "F"})
    hand = bid_round(hand, rng.randint(0, 1))
    return None if hand.is_bidding else _redealt(original, play_at_random(rng, hand, 3))


def varied(original: PlayOut, rng: Random) -> PlayOut | None:
    """For a kind too rare to wait for: the same first trick in other suits and ranks."""
    was = original.hand
    assert was.turn_up and was.current_trick and not was.tricks
    kept = {name: [card] for name, card in was.current_trick.plays.items()}
    kept[YOU] = list(was.holdings[YOU])
    new: dict[Card, Card] = {}
    for old_suit, suit in zip(Suit, rng.sample(list(Suit), 4), strict=True):
        old = sorted(c for c in (was.turn_up, *chain(*kept.values())) if c.suit == old_suit)
        new |= zip(old, sorted(rng.sample(_high_to_low(suit), len(old))), strict=True)
    fixed = {name: [new[card] for card in cards] for name, cards in kept.items()}
    seed = rng.getrandbits(30)
    hand = Hand.deal(PLAYERS, was.cards, was.dealer, seed, fixed=fixed, turn_up=new[was.turn_up])
    hand = bid_round(hand, was.bids[YOU])
    for card in was.played:
        if new[card] not in hand.legal_cards:
            return None
        hand = hand.play(new[card])
    right = {new[Card(card)] for card in original.goal.right_moves(was)}
    return (
        _redealt(original, hand, face_up=True)
        if set(original.goal.right_moves(hand)) == right
        else None
    )


def _high_to_low(suit: Suit) -> list[Card]:
    return sorted((card for card in STANDARD if card.suit == suit), reverse=True)


def counting(original: PlayOut, rng: Random) -> PlayOut | None:
    """The learner's two aces have won. In only one of their suits is the next card now the top."""
    fixed: dict[str, list[Card]] = {name: [] for name in PLAYERS}
    played: list[Card] = []
    for suit, still_out in zip(rng.sample(list(Suit), 2), rng.sample((0, 1), 2), strict=True):
        ace, *rest = _high_to_low(suit)
        trick = [ace, *rng.sample(rest[:3], 2), rng.choice(rest[3:])]
        left = [card for card in rest if card not in trick]
        for name, card in zip(PLAYERS, trick, strict=True):
            fixed[name].append(card)
        fixed[YOU].append(left[still_out])
        fixed[rng.choice(PLAYERS[1:])] += left[:still_out]
        played += trick
    rules = original.hand.rules.replace(trump="none")
    hand = Hand.deal(PLAYERS, 4, "East", rng.getrandbits(30), rules, fixed=fixed)
    return _redealt(
        original,
        hand.move(4, 4, 4, 4, *played),
        goal=TrickGoal(3, after=3),
        task=lazy("There is no trump. Lead the card that is sure to take this trick."),
        hints=(lazy("Look at the cards that are gone. Which of yours has nothing left above it?"),),
        display=TableDisplay(bids=False),
    )
