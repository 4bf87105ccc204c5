"""Why one card is better than another, as a good player would put it.

The odds say what is wrong with the worse card: it leads to too many tricks, or too few. Only the
ideas that cure that fault are tried, so a reason cannot work against its own goal. Whatever an idea
says of the two cards, in this trick or in later ones, has to show in the sampled deals.
"""

from collections.abc import Iterator
from typing import Literal

from ohhell_explorer.analysis.coach.move_values import Option
from ohhell_explorer.analysis.exact.certainties import ruled_out, sure_tricks, unseen_cards
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.tricks import beats

from .claims import (
    SMALL_CHANCE,
    Choice,
    Claim,
    chance_over,
    chance_under,
    claim,
    mean_tricks,
    misses_better,
    odds_alone,
)
from .goals import fate, goal_of, open_trick, takes_trick, tricks_left

ODDS_ALONE = "play-the-odds"
LATER_GAP = 0.02  # between two cards' chances of a later trick
REAL_CHANCE = 0.3  # of taking a trick
DWARFS = 2  # a way of missing the bid that is so many times likelier makes the other a side issue

Fault = Literal["over", "under"]


def card_ideas(choice: Choice, worse: Option) -> Iterator[Claim]:
    """The ideas that hold against this card, best first."""
    return _Pair(choice, worse).ideas()


class _Pair:
    """The advised `card` beside the `other`. Each method yields the ideas that hold, best first."""

    def __init__(self, choice: Choice, worse: Option) -> None:
        self.view = view = choice.view
        self.best, self.worse, self.goal = choice.best, worse, goal_of(view)
        self.card, self.other = Card(choice.move), Card(worse.move)
        self.wins, self.other_wins = self.best.p_trick or 0.0, worse.p_trick or 0.0
        self.bid, self.leading = view.bids[view.seat], not open_trick(view).cards
        self.kept = [card for card in view.holdings[view.seat] if card != self.card.held]
        self.unseen = unseen_cards(view)
        # What is said of a card's suit is never said of a joker.
        self.both_suited = bool(self.card.suit and self.other.suit)
        self.likelier_now = choice.exceeds(self.wins, self.other_wins, SMALL_CHANCE)
        self.other_likelier_now = choice.exceeds(self.other_wins, self.wins, SMALL_CHANCE)
        # Each card's chance of a later trick if it is the one kept. Both may be the Fool.
        self.later = worse.p_later.get(self.card.held, 0.0)
        self.other_later = self.best.p_later.get(self.other.held, 0.0)
        self.likelier_later = choice.exceeds(self.later, self.other_later, LATER_GAP)
        self.other_likelier_later = choice.exceeds(self.other_later, self.later, LATER_GAP)

    def ideas(self) -> Iterator[Claim]:
        faults = self._faults()
        for fault in faults:
            yield from self._with_the_fool()
            if not self.card.is_fool and not self.other.is_fool:
                yield from self._sure_trick()
                yield from self._fewer_tricks() if fault == "over" else self._more_tricks()
        if self.goal.for_bid:
            if not faults:
                yield from self._if_the_bid_fails()
            made = self.best.p_make, self.worse.p_make
            yield odds_alone(ODDS_ALONE, *made, card=self.card, other=self.other)
        else:
            yield self._claim(f"{ODDS_ALONE}.points")
        if faults and self.goal.wants == "some" and self.likelier_now:
            # Never the first, so it is said only where it is the hint's idea.
            yield from self._going_for_it()

    def _going_for_it(self) -> Iterator[Claim]:
        if not self.card.is_fool and not self.other.is_fool:
            only = ".only" if takes_trick(self.view, self.other) is False else ""
            yield self._claim(f"go-for-trick{only}", fate=fate(self.view, self.best, winning=True))

    def _claim(self, id: str, **more: Card | Claim | float) -> Claim:
        return claim(id, card=self.card, other=self.other, **more)

    def _faults(self) -> list[Fault]:
        """How the other card misses more often, the weightier way first."""
        best, worse = self.best, self.worse
        if self.goal.for_bid:
            if best.p_make <= worse.p_make:
                return []
            over = chance_over(worse, self.bid) - chance_over(best, self.bid)
            under = chance_under(worse, self.bid) - chance_under(best, self.bid)
            weights: dict[Fault, float] = {
                "over": over * chance_over(worse, self.bid),
                "under": under * chance_under(worse, self.bid),
            }
            first, second = sorted(weights, key=lambda fault: -weights[fault])
            both = weights[second] > 0 and weights[second] * DWARFS**2 >= weights[first]
            return [first, second] if both else [first]
        extra = mean_tricks(worse) - mean_tricks(best)
        if self.goal.wants == "none" and extra > 0:
            return ["over"]
        return ["under"] if self.goal.wants == "all" and extra < 0 else []

    def _keeping(self, id: str) -> Claim:
        """An idea about the card that is kept, which must not hide what the other is played for."""
        must = self.goal.wants == "all" and self.goal.for_bid
        if self.goal.wants != "none" and (must or self.wins > 0.5):
            return self._claim(f"{id}.winning", fate=fate(self.view, self.best, winning=True))
        return self._claim(id)

    def _with_the_fool(self) -> Iterator[Claim]:
        if not self.card.is_fool:
            if self.other.is_fool:
                use = {"all": ".to-win", "none": ".to-lose"}.get(self.goal.wants, "")
                yield self._keeping(f"keep-the-fool{use}")
        elif self.card.rank and self.goal.wants != "none":
            yield self._claim("use-the-fool.to-win")
        elif not self.card.rank and self.goal.wants != "all":
            yield self._claim("use-the-fool.to-lose")

    def _sure_trick(self) -> Iterator[Claim]:
        sure = sure_tricks(self.view)
        if self.goal.wants != "none" and self.other in sure and self.card not in sure:
            yield self._keeping("save-sure-trick")
        if self.goal.wants != "none" and self.other.is_high_joker and self.other not in sure:
            if takes_trick(self.view, self.other) is False:
                yield self._claim("keep-high-joker.too-late")
            else:
                yield self._keeping("keep-high-joker")

    def _fewer_tricks(self) -> Iterator[Claim]:
        view, card, other = self.view, self.card, self.other
        loses = fate(view, self.best, winning=False)
        # A lower card may win more often later, but only because of what has happened by then.
        riskier = self.likelier_later and not self._outranks(other, card)
        stronger = riskier and self._is_higher(card, other)
        if self.other_likelier_now:
            idea = "get-off-lead" if self.leading else "duck"
            if self.goal.wants == "none":
                likely = self.wins <= 0.5
                yield self._claim(idea, fate=loses) if likely else self._claim(f"{idea}.long-shot")
            elif self.wins <= 0.5 and self._risks_too_many():
                yield self._claim(f"{idea}.for-now", fate=loses)
        if other.is_low_joker and not (card.is_high_joker and self.wins < 0.5):
            yield self._keeping("keep-low-joker")
        if stronger and self.wins <= 0.5:
            yield self._claim("shed-danger", fate=loses)
        is_exit = self._is_low(other) and self.other_later < 0.5
        if self.wins > 0.5 and self.goal.wants == "some":
            wins = fate(view, self.best, winning=True)
            if is_exit and (stronger or self._outranks(card, other)):
                yield self._claim("keep-exit", fate=wins)
            if stronger or (riskier and self.likelier_now):
                yield self._claim("win-then-duck", fate=wins)
        if self._outranks(card, other) and takes_trick(view, card) and takes_trick(view, other):
            yield self._claim("keep-exit.forced" if is_exit else "shed-danger.forced")
        if stronger:
            yield self._claim("shed-danger.anyway")
        if card.suit != other.suit:
            higher = [held for held in self._kept_with(other) if held > other]
            is_cover = higher and other == min(self._kept_with(other)) and self._is_low(other)
            if is_cover and not view.rules.must_beat:
                yield self._claim("keep-low-cover", high=max(higher))
            if self._empties_suit() and not self._keeps_trump():
                yield self._claim("empty-a-suit.to-discard")
            keeps_trump = self._is_trump(other) and not card.is_high_joker
            if keeps_trump and self.goal.wants == "some" and self.other_likelier_later:
                yield self._keeping("keep-trump")
            if riskier:
                yield from self._riskier_suit()

    def _riskier_suit(self) -> Iterator[Claim]:
        """Why a card that is no higher than the other is likelier to take a later trick."""
        card, other = self.card, self.other
        if self.both_suited and self._above(card) < self._above(other):
            yield self._claim("shed-danger.fewer-above")
        if self.both_suited and self._below(card) > self._below(other):
            yield self._claim("shed-danger.more-below")
        if self._both_lose():
            if self.both_suited and self._winner_lacks(other) and not self._winner_lacks(card):
                yield self._claim("shed-danger.void", winner=open_trick(self.view).winning_card)
            chances = {"chance": self.later, "other_chance": self.other_later}
            yield self._claim("shed-danger.discard", **chances)

    def _more_tricks(self) -> Iterator[Claim]:
        view, card, other = self.view, self.card, self.other
        wins, is_trump = fate(view, self.best, winning=True), self._is_trump(card)
        if self.leading and is_trump and not self._is_trump(other) and self._trumps_are_out():
            side = [
                c for c in self.kept if c.suit and not self._is_trump(c) and self._above(c) <= 1
            ]
            if side:
                yield self._claim("draw-trumps", winner=max(side))
        if self.likelier_now and self.wins >= REAL_CHANCE:
            if self.leading and not self._above(card) and not card.is_low_joker:
                yield self._claim("cash-winner" + ".sure" * (wins.id == "fate.wins"), fate=wins)
            trumps = is_trump and open_trick(view).suit_led not in (None, view.trump)
            if trumps and self._outranks(card, other):
                yield self._claim("trump-high" if self._is_trump(other) else "trump-in", fate=wins)
            yield from self._going_for_it()
        worth_keeping = self.other_likelier_later and not self._outranks(card, other)
        if worth_keeping and self._is_higher(other, card):
            if not self.leading and self.wins >= 0.5:
                yield self._claim("win-cheaply", fate=wins)
            yield self._keeping("keep-trump" if self._is_trump(other) > is_trump else "keep-winner")
        if card.suit != other.suit:
            top, *guards = sorted(self._kept_with(other), reverse=True) or [other]
            if other in guards and len(guards) == self._above(top):
                yield self._claim("keep-guard", high=top)
            if self._empties_suit() and self._keeps_trump():
                yield self._claim("empty-a-suit.to-trump")
            if worth_keeping and self.both_suited and self._above(other) < self._above(card):
                yield self._claim("keep-winner.fewer-above")
            if worth_keeping and self._both_lose():
                chances = {"chance": self.later, "other_chance": self.other_later}
                yield self._claim("keep-winner.discard", **chances)
        if self.likelier_now:
            yield from self._going_for_it()

    def _if_the_bid_fails(self) -> Iterator[Claim]:
        """The card is no likelier to make the bid, so it gains in the deals where that fails."""
        view, counts = self.view, range(self.view.cards + 1)
        misses = [
            view.rules.scoring.score(self.bid, n, view.cards) for n in counts if n != self.bid
        ]
        if misses == sorted(set(misses)) and mean_tricks(self.best) > mean_tricks(self.worse):
            yield self._claim("play-for-tricks")
        if misses_better(view, self.best, self.worse):
            yield self._claim("limit-damage")

    def _risks_too_many(self) -> bool:
        return DWARFS * chance_over(self.worse, self.bid) >= chance_under(self.worse, self.bid)

    def _both_lose(self) -> bool:
        return all(takes_trick(self.view, card) is False for card in (self.card, self.other))

    def _winner_lacks(self, card: Card) -> bool:
        """Whether whoever is winning the trick has shown out of this card's suit."""
        trick = open_trick(self.view)
        name = trick.players[trick.cards.index(trick.winning_card)]
        lacks = {c for c in self.unseen if c.suit == card.suit} <= ruled_out(self.view)[name]
        return lacks and not trick.winning_card.is_joker  # which would not say who is meant

    def _is_trump(self, card: Card) -> bool:
        return card.suit is not None and card.suit == self.view.trump

    def _outranks(self, card: Card, other: Card) -> bool:
        return beats(card, other, self.view.trump)

    def _is_higher(self, card: Card, other: Card) -> bool:
        """Across side suits, this alone does not make it the likelier winner."""
        if card.is_joker or other.is_joker:
            return self._outranks(card, other)
        return (self._is_trump(card), card.rank) > (self._is_trump(other), other.rank)

    def _above(self, card: Card) -> int:
        return sum(c.suit == card.suit and c.rank > card.rank for c in self.unseen)

    def _below(self, card: Card) -> int:
        return sum(c.suit == card.suit and c.rank < card.rank for c in self.unseen)

    def _is_low(self, card: Card) -> bool:
        return card.is_low_joker or self._above(card) > self._below(card)

    def _kept_with(self, card: Card) -> list[Card]:
        return [held for held in self.kept if held.suit == card.suit and not held.is_joker]

    def _keeps_trump(self) -> bool:
        return any(map(self._is_trump, self.kept))

    def _empties_suit(self) -> bool:
        """A void is of use only if the suit can be led again while there is still a choice."""
        card = self.card
        last = not card.is_joker and not self._is_trump(card) and not self._kept_with(card)
        return last and tricks_left(self.view) > 2 and self._above(card) + self._below(card) > 0

    def _trumps_are_out(self) -> bool:
        trumps, lacks = set(filter(self._is_trump, self.unseen)), ruled_out(self.view)
        return any(trumps - lacks[name] for name in lacks if name != self.view.seat)
