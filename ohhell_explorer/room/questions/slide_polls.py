"""The questions that the slides ask: who takes a trick, which bid is barred, and the scores."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.trick_reasons import why_it_loses
from ohhell_explorer.i18n import lazy, ngettext_for, number, pgettext, sentences, tr, tr_for
from ohhell_explorer.pages.classroom.slides import Slide
from ohhell_explorer.teaching.narration import hook_in_words
from ohhell_explorer.teaching.questions import score_question

from .keys_v1 import key_v1
from .polls import Poll, PollVerdict, bid_choices, checksum
from .stored import score_title

MOST_SCORES = 4  # asked for on one slide


@dataclass(frozen=True)
class TrickPoll(Poll):
    kind = "trick"
    title = lazy("Who takes the trick?")
    prompt = lazy("Everyone has played. Who takes this trick?")

    def _facts(self) -> Record:
        return {"cards": tuple(self.hand.tricks[-1].cards), "players": self.choices}

    def named(self, choice: str) -> str:
        """The card, since a player may be called “You”."""
        card = self.move_of(choice)
        if card.is_joker:  # the trick may have another just like it
            return tr_for(
                self.choices[choice], "your {card}", "{name}’s {card}", card=card.bare_label
            )
        return self.hand.rules.label(card)

    @property
    def choices(self) -> dict[str, str]:
        plays = self.hand.tricks[-1].plays
        return {str(plays[name]): name for name in self.hand.players}

    def move_of(self, choice: str) -> Card:
        return Card(choice)

    def verdict(self, choice: str) -> PollVerdict:
        trick, name = self.hand.tricks[-1], self.choices[choice]
        suit = trick.winning_card.suit
        idea = "play" if suit is None else "follow" if suit == trick.suit_led else "trumps"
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
        return bid_choices(self.hand) | {"none": pgettext("barred bid", "None")}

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
        return checksum(self.hand, self.kind, [*self.choices], self.name, score)

    @cached_property
    def old_key(self) -> str:
        return key_v1(self.kind, self.hand, self.name, self.choices)

    def _facts(self) -> Record:
        hand = self.hand
        numbers = hand.bids[self.name], hand.tricks_won[self.name]
        return {"numbers": numbers, "slide": checksum(hand, hand.scores)}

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


def polls_on(slide: Slide) -> tuple[Poll, ...]:
    """For a slide that asks."""
    hand = slide.hand
    if slide.step.kind == "scores":
        polls = [ScorePoll(hand, name) for name in hand.players]
        unlike = {(hand.bids[p.name], hand.tricks_won[p.name]): p for p in polls}.values()
        return tuple(polls if len(polls) <= MOST_SCORES else unlike)[:MOST_SCORES]
    return (HookPoll(hand),) if hand.is_bidding else (TrickPoll(hand),)
