"""A review in plain words, and its figures for those who ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, Position, View
from ohhell_explorer.engine.words import capital, counted

from .reasons.bids import chance_made
from .reasons.claims import Choice, Standing
from .reasons.goals import goal_of
from .reasons.wording import how_often

if TYPE_CHECKING:
    from .advice import Advice
    from .review import Decision, Review

VERDICTS: dict[Standing, str] = {
    "advised": "{made} was the coach’s choice too.",
    "mistake": "{best} was better than {made}.",
    "behind": "{made} was only a little behind the coach’s choice, {best}.",
    "level": "{made} was about as good as the coach’s choice, {best}.",
    "unsure": "{made} was not clearly worse than the coach’s choice, {best}.",
}
SETTLED = "{made} made no difference, as every card scored the same."


def verdict(advice: Advice, move: Move, standing: Standing) -> str:
    view = advice.view
    settled = not view.is_bidding and goal_of(view).wants == "any"
    text = (SETTLED if settled else VERDICTS[standing]).format(
        made=_named(view, move), best=_named(view, advice.move)
    )
    return capital(text) if view.is_bidding else f"Trick {_trick(view)}: {capital(text)}"


def cost(mistake: Decision) -> str:
    points = f"{_tenths(mistake.loss) / 10:.1f}"
    return f"{capital(_doing(mistake))} cost about {points} points on average."


def summary(hand: Position, seat: str, decisions: Sequence[Decision], bid: Advice | None) -> str:
    """How it went and what to look at. `bid` is the advice from when the seat came to bid."""
    mistakes = [decision for decision in decisions if decision.is_mistake]
    if not hand.is_over or bid is None:
        if not decisions:
            return "There has been nothing to decide yet."
        return f"So far, the coach finds {_found(mistakes)}."
    called, won = hand.bids[seat], hand.tricks_won[seat]
    result = f"The bid of {called} was {'made' if called == won else 'missed'}"
    if not decisions:
        return f"{result}. There was nothing to decide."
    joiner = "but" if (called == won) == bool(mistakes) else "and"
    text = f"{result}, {joiner} the coach finds {_found(mistakes)}."
    return text if mistakes or called == won else f"{text} {_blameless(bid, called)}"


def _found(mistakes: Sequence[Decision]) -> str:
    if not mistakes:
        return "no mistake"
    worst = max(mistakes, key=lambda decision: decision.loss)
    if worst.kind == "card":
        where = f"in trick {_trick(worst.advice.view)}"
    else:
        where = f"bidding too {'high' if int(worst.move) > int(worst.best) else 'low'}"
    if mistakes[1:]:
        return f"{counted(len(mistakes), 'mistake')}. The costliest was {where}"
    return f"one mistake, {where}" if worst.kind == "card" else f"one mistake: {where}"


def _blameless(advice: Advice, bid: int) -> str:
    """Only exact odds can tell luck from the coach's own error."""
    choice = Choice(advice.view, advice.move, advice.options, advice.exact)
    fails = 1 - chance_made(choice, choice.option(bid))
    if not advice.exact:
        return f"It expected that bid to fail {how_often(fails)}."
    opening = "That was bad luck: the" if fails < 0.5 else "The"
    return f"{opening} bid fails {how_often(fails)}."


class ReviewLine(NamedTuple):
    id: str
    label: str
    tenths: int  # of a point, so that the figures shown add up exactly


def ledger(review: Review) -> list[ReviewLine]:
    """From what the coach expected to the score, or to what is left of it so far.

    The last line is the sum of the others.
    """
    if review.expected is None:
        return []
    lines = [ReviewLine("expected", "Expected with the coach’s bid", _tenths(review.expected))]
    lines += [ReviewLine("mistake", capital(_doing(d)), -_tenths(d.loss)) for d in review.mistakes]
    if small := _tenths(sum(d.loss for d in review.decisions if not d.is_mistake)):
        lines.append(ReviewLine("small", "Close calls", -small))
    left = sum(line.tenths for line in lines)
    if review.score is None:
        return (
            [*lines, ReviewLine("total", "Expected, less these costs", left)]
            if lines[1:]
            else lines
        )
    exact = any(decision.advice.exact for decision in review.decisions)
    rest = "Luck" if exact else "What the coach did not foresee"
    score = 10 * review.score
    return [*lines, ReviewLine("rest", rest, score - left), ReviewLine("total", "Score", score)]


def _tenths(points: float) -> int:
    return round(10 * points)


def _trick(view: View) -> int:
    return len(view.tricks) + 1


def _named(view: View, move: Move) -> str:
    if not isinstance(move, Card):
        return f"bidding {move}"
    # "2 was better than 14" would read as a claim about the numbers.
    return view.rules.label(move) if move.suit else f"playing {view.rules.label(move)}"


def _doing(decision: Decision) -> str:
    move, label = decision.move, decision.advice.view.rules.label
    return f"playing {label(move)}" if isinstance(move, Card) else f"bidding {move}"
