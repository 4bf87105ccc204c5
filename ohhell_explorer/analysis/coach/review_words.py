"""A review in plain words, and its figures for those who ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View
from ohhell_explorer.i18n import ngettext, number, sentences, tr

from .reasons.bids import chance_made
from .reasons.blanks import how_often
from .reasons.claims import Choice, Standing
from .reasons.goals import goal_of

if TYPE_CHECKING:
    from .advice import Advice
    from .review import Decision, Review

Fault = Literal["card", "high", "low"]


class BidOutcome(NamedTuple):
    advice: Advice  # from when the seat came to bid
    bid: int
    tricks: int


def verdict(advice: Advice, move: Move, standing: Standing) -> str:
    view = advice.view
    if not isinstance(move, Card):
        return _on_a_bid(standing, made=move, best=advice.move)
    made, best = view.rules.label(move), view.rules.label(Card(advice.move))
    say = _on_a_card if move.suit and Card(advice.move).suit else _on_a_number
    settled = goal_of(view).wants == "any"
    return say("settled" if settled else standing, trick=_trick(view), made=made, best=best)


def _on_a_bid(standing: Standing, **blanks: object) -> str:
    match standing:
        case "advised":
            return tr("Bidding {made} was the coach’s choice too.", **blanks)
        case "mistake":
            return tr("Bidding {best} was better than bidding {made}.", **blanks)
        case "behind":
            return tr(
                "Bidding {made} was only a little behind the coach’s choice, bidding {best}.",
                **blanks,
            )
        case "level":
            return tr(
                "Bidding {made} was about as good as the coach’s choice, bidding {best}.", **blanks
            )
        case "unsure":
            return tr(
                "Bidding {made} was not clearly worse than the coach’s choice, bidding {best}.",
                **blanks,
            )


def _on_a_card(standing: Standing | Literal["settled"], **blanks: object) -> str:
    match standing:
        case "advised":
            return tr("Trick {trick}: {made} was the coach’s choice too.", **blanks)
        case "mistake":
            return tr("Trick {trick}: {best} was better than {made}.", **blanks)
        case "behind":
            return tr(
                "Trick {trick}: {made} was only a little behind the coach’s choice, {best}.",
                **blanks,
            )
        case "level":
            return tr(
                "Trick {trick}: {made} was about as good as the coach’s choice, {best}.", **blanks
            )
        case "unsure":
            return tr(
                "Trick {trick}: {made} was not clearly worse than the coach’s choice, {best}.",
                **blanks,
            )
        case "settled":
            return tr(
                "Trick {trick}: {made} made no difference, as every card scored the same.", **blanks
            )


def _on_a_number(standing: Standing | Literal["settled"], **blanks: object) -> str:
    """With no suits, "2 was better than 14" would read as a claim about the numbers.

    This reads better for a joker too.
    """
    match standing:
        case "advised":
            return tr("Trick {trick}: Playing {made} was the coach’s choice too.", **blanks)
        case "mistake":
            return tr("Trick {trick}: Playing {best} was better than playing {made}.", **blanks)
        case "behind":
            return tr(
                "Trick {trick}: Playing {made} was only a little behind "
                "the coach’s choice, playing {best}.",
                **blanks,
            )
        case "level":
            return tr(
                "Trick {trick}: Playing {made} was about as good as "
                "the coach’s choice, playing {best}.",
                **blanks,
            )
        case "unsure":
            return tr(
                "Trick {trick}: Playing {made} was not clearly worse than "
                "the coach’s choice, playing {best}.",
                **blanks,
            )
        case "settled":
            return tr(
                "Trick {trick}: Playing {made} made no difference, as every card scored the same.",
                **blanks,
            )


def cost(mistake: Decision) -> str:
    move, points = mistake.move, number(_tenths(mistake.loss) / 10, 1)
    if not isinstance(move, Card):
        return tr("Bidding {bid} cost about {points} points on average.", bid=move, points=points)
    card = mistake.advice.view.rules.label(move)
    return tr("Playing {card} cost about {points} points on average.", card=card, points=points)


def summary(decisions: Sequence[Decision], outcome: BidOutcome | None) -> str:
    """How it went and what to look at. There is no `outcome` until the hand is over."""
    if not decisions:
        return _nothing_to_decide(outcome)
    mistakes = [decision for decision in decisions if decision.is_mistake]
    worst = max(mistakes, key=lambda decision: decision.loss, default=None)
    count, fault = len(mistakes), _fault(worst) if worst else None
    trick = _trick(worst.advice.view) if worst else None
    if outcome is None:
        found = _so_far(count, fault, trick=trick)
    elif outcome.bid == outcome.tricks:
        found = _made(count, fault, trick=trick, bid=outcome.bid)
    else:
        found = _missed(count, fault, trick=trick, bid=outcome.bid)
        found = sentences(found, not mistakes and _blameless(outcome.advice, outcome.bid))
    return sentences(found, _costliest(worst)) if worst and count > 1 else found


def _nothing_to_decide(outcome: BidOutcome | None) -> str:
    if outcome is None:
        return tr("There has been nothing to decide yet.")
    if outcome.bid == outcome.tricks:
        return tr("The bid of {bid} was made. There was nothing to decide.", bid=outcome.bid)
    return tr("The bid of {bid} was missed. There was nothing to decide.", bid=outcome.bid)


def _fault(mistake: Decision) -> Fault:
    if mistake.kind == "card":
        return "card"
    return "high" if int(mistake.move) > int(mistake.best) else "low"


def _so_far(count: int, worst: Fault | None, **blanks: object) -> str:
    if count > 1:
        return ngettext(
            "So far, the coach finds {count} mistake.",
            "So far, the coach finds {count} mistakes.",
            count,
            **blanks,
        )
    match worst:
        case None:
            return tr("So far, the coach finds no mistake.", **blanks)
        case "card":
            return tr("So far, the coach finds one mistake, in trick {trick}.", **blanks)
        case "high":
            return tr("So far, the coach finds one mistake: bidding too high.", **blanks)
        case "low":
            return tr("So far, the coach finds one mistake: bidding too low.", **blanks)


def _made(count: int, worst: Fault | None, **blanks: object) -> str:
    if count > 1:
        return ngettext(
            "The bid of {bid} was made, but the coach finds {count} mistake.",
            "The bid of {bid} was made, but the coach finds {count} mistakes.",
            count,
            **blanks,
        )
    match worst:
        case None:
            return tr("The bid of {bid} was made, and the coach finds no mistake.", **blanks)
        case "card":
            return tr(
                "The bid of {bid} was made, but the coach finds one mistake, in trick {trick}.",
                **blanks,
            )
        case "high":
            return tr(
                "The bid of {bid} was made, but the coach finds one mistake: bidding too high.",
                **blanks,
            )
        case "low":
            return tr(
                "The bid of {bid} was made, but the coach finds one mistake: bidding too low.",
                **blanks,
            )


def _missed(count: int, worst: Fault | None, **blanks: object) -> str:
    if count > 1:
        return ngettext(
            "The bid of {bid} was missed, and the coach finds {count} mistake.",
            "The bid of {bid} was missed, and the coach finds {count} mistakes.",
            count,
            **blanks,
        )
    match worst:
        case None:
            return tr("The bid of {bid} was missed, but the coach finds no mistake.", **blanks)
        case "card":
            return tr(
                "The bid of {bid} was missed, and the coach finds one mistake, in trick {trick}.",
                **blanks,
            )
        case "high":
            return tr(
                "The bid of {bid} was missed, and the coach finds one mistake: bidding too high.",
                **blanks,
            )
        case "low":
            return tr(
                "The bid of {bid} was missed, and the coach finds one mistake: bidding too low.",
                **blanks,
            )


def _costliest(mistake: Decision) -> str:
    match _fault(mistake):
        case "card":
            return tr("The costliest was in trick {trick}.", trick=_trick(mistake.advice.view))
        case "high":
            return tr("The costliest was bidding too high.")
        case "low":
            return tr("The costliest was bidding too low.")


def _blameless(advice: Advice, bid: int) -> str:
    """Only exact odds can tell luck from the coach's own error."""
    choice = Choice(advice.view, advice.move, advice.options, advice.exact)
    fails = 1 - chance_made(choice, choice.option(bid))
    if not advice.exact:
        return tr("It expected that bid to fail {chance}.", chance=how_often(fails))
    if fails < 0.5:
        return tr("That was bad luck: the bid fails {chance}.", chance=how_often(fails))
    return tr("The bid fails {chance}.", chance=how_often(fails))


class ReviewLine(NamedTuple):
    id: str
    label: str
    tenths: int  # of a point, so that the figures shown add up exactly


def review_lines(review: Review) -> list[ReviewLine]:
    """From what the coach expected to the score, or to what is left of it so far.

    The last line is the sum of the others.
    """
    if review.expected is None:
        return []
    lines = [ReviewLine("expected", tr("Expected with the coach’s bid"), _tenths(review.expected))]
    lines += [ReviewLine("mistake", _move_label(d), -_tenths(d.loss)) for d in review.mistakes]
    if small := _tenths(sum(d.loss for d in review.decisions if not d.is_mistake)):
        lines.append(ReviewLine("small", tr("Close calls"), -small))
    left = sum(line.tenths for line in lines)
    if review.score is None:
        return (
            [*lines, ReviewLine("total", tr("Expected, less these costs"), left)]
            if lines[1:]
            else lines
        )
    exact = any(decision.advice.exact for decision in review.decisions)
    rest = tr("Luck") if exact else tr("What the coach did not foresee")
    score = 10 * review.score
    return [*lines, ReviewLine("rest", rest, score - left), ReviewLine("total", tr("Score"), score)]


def _tenths(points: float) -> int:
    return round(10 * points)


def _trick(view: View) -> int:
    return len(view.tricks) + 1


def _move_label(decision: Decision) -> str:
    move, view = decision.move, decision.advice.view
    if not isinstance(move, Card):
        return tr("Bidding {bid}", bid=move)
    card = view.rules.label(move)
    if move.is_joker:  # its like may have been a mistake too
        return tr("Playing {card} in trick {trick}", card=card, trick=_trick(view))
    return tr("Playing {card}", card=card)
