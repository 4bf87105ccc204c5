"""The coach and the solver as the pages use them: loaded late, and asked each thing once.

Hints, reviews and odds all use the coach's default seed, so they agree with one another.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.exact.certainties import sure_tricks
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, Position, View
from ohhell_explorer.engine.words import capital, counted, listed, says, subject, whom

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice
    from ohhell_explorer.analysis.coach.move_values import Option
    from ohhell_explorer.analysis.coach.review import Review
    from ohhell_explorer.analysis.exact.solver import Solution

LEVEL_NAMES = {"random": "Random", "steady": "Steady", "expert": "Expert"}
LEVEL_NOTES = {
    "random": "They make any legal move.",
    "steady": "They follow rules of thumb that you could learn.",
    "expert": "They play to win, but never peek at your cards.",
}


@lru_cache(maxsize=64)
def advice_for(view: View) -> Advice:
    from ohhell_explorer.analysis.coach.advice import advise

    return advise(view)


@lru_cache(maxsize=16)
def review_of(hand: Hand | View, seat: str) -> Review:
    from ohhell_explorer.analysis.coach.review import review

    return review(hand, seat)


def review_figures(review: Review) -> list[tuple[str, str]]:
    """Labels and points, of which the last is the sum."""
    from ohhell_explorer.analysis.coach.review_words import ledger

    return [
        (line.label, "+" * (line.id == "rest" and line.tenths > 0) + points(line.tenths / 10))
        for line in ledger(review)
    ]


@lru_cache(maxsize=32)
def solution_for(hand: Hand, seat: str) -> Solution | str:
    """The solution, or why there is none. A refusal is remembered too: it is the slowest answer."""
    from ohhell_explorer.analysis.exact.solver import solve

    try:
        return solve(hand, seat)
    except OhHellError as error:
        return str(error)


def percent(chance: float, exact: bool = False) -> str:
    """Only an exact chance is ever shown as certain."""
    rounded = round(100 * chance)
    if rounded in (0, 100) and not (exact and chance in (0, 1)):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def is_exact(advice: Advice, option: Option) -> bool:
    """A bid below the seat's sure tricks has no chance at all, whatever was sampled."""
    view = advice.view
    sure = sum(not card.is_fool for card in sure_tricks(view))
    return advice.exact or (view.is_bidding and int(option.move) < sure)


def chance_of(advice: Advice, option: Option) -> str:
    return percent(option.p_make, is_exact(advice, option))


def margins_of(advice: Advice, option: Option) -> tuple[str, str]:
    """What follows the chance and the score, if they are estimates."""
    of_chance = "" if is_exact(advice, option) else share_margin(option.p_make_margin)
    return of_chance, "" if advice.exact else f" ± {points(option.score_margin)}"


def share_margin(margin: float) -> str:
    return f" ± {max(1, round(100 * margin))}"


def points(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:.{digits}f}".replace("-", "−")


def chance_marks(advice: Advice) -> dict[Move, str]:
    """The chance of making the bid after each move, unless none has any."""
    if not any(option.p_make for option in advice.options):
        return {}
    return {option.move: chance_of(advice, option) for option in advice.options}


def move_name(position: Position, move: Move) -> str:
    """ "Bid 2", "Play 4♣"."""
    return f"Play {position.rules.label(move)}" if isinstance(move, Card) else f"Bid {move}"


def solution_in_words(solution: Solution) -> str:
    seat, possible, forced = solution.seat, sorted(solution.possible), sorted(solution.guaranteed)
    if len(possible) == 1:
        return (
            f"However it is played from here, {says(whom(seat), 'end')} with {_tricks(possible)}."
        )
    reach = f"{capital(subject(seat))} can end with {_tricks(possible)}."
    if not forced:
        return f"{reach} No count can be forced if everyone else plays to prevent it."
    return f"{reach} Against everyone, {whom(seat)} can force exactly {_tricks(forced)}."


def _tricks(counts: list[int]) -> str:
    return listed([*counts[:-1], counted(counts[-1], "trick")], "or")
