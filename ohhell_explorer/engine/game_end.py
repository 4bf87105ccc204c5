"""How long a game goes on, and who has won it. Works on totals alone, in seat order."""

from collections.abc import Sequence
from itertools import chain, cycle, islice
from typing import Any

from .options import MAX_HANDS
from .rules import Rules

MAX_EXTRA_HANDS = 10

Each = Any  # a value for one game, or an array with one for each of many


def repeats(rules: Rules) -> bool:
    """With no target, a list of sizes is played once, as is a game where lives can be won back."""
    if rules.target is not None:
        return True
    return rules.repeat and isinstance(rules.schedule, str) and not rules.scoring.can_gain


def planned_sizes(rules: Rules, players: int) -> tuple[int, ...]:
    """Every hand that is played if no total ends the game, before any extra hands."""
    sizes = rules.hand_sizes(players)
    if not repeats(rules):
        return sizes
    # 5 4 3 2 1 2 3 4 5 goes on 4 3: the size at the turn is not dealt again.
    turn = next((i for i, size in enumerate(sizes) if size != sizes[0]), 0)
    again = sizes[turn:] if isinstance(rules.schedule, str) and sizes[0] == sizes[-1] else sizes
    return tuple(islice(chain(sizes, cycle(again)), MAX_HANDS))


def sides(rules: Rules, players: int) -> tuple[tuple[int, ...], ...]:
    """The seats that win or lose together."""
    if rules.partners:
        return tuple((seat, seat + players // 2) for seat in range(players // 2))
    return tuple((seat,) for seat in range(players))


def leading_sides(rules: Rules, totals: Sequence[float]) -> list[tuple[int, ...]]:
    points = {side: sum(totals[seat] for seat in side) for side in sides(rules, len(totals))}
    return [side for side, total in points.items() if total == max(points.values())]


def extra_hands(rules: Rules) -> int:
    """The most hands that are played to break a tie."""
    return MAX_EXTRA_HANDS if rules.ties == "extra-hands" else 0


def is_out(rules: Rules, total: Each) -> Each:
    return (rules.lives is not None) & (total <= 0)


def on_target(rules: Rules, total: Each) -> Each:
    return (rules.target is not None) & (total >= (rules.target or 0))


def ends_game(rules: Rules, total: Each) -> Each:
    """Whether a player's total ends the regular hands."""
    return is_out(rules, total) | on_target(rules, total)


def size_due(rules: Rules, planned: Sequence[int], number: int, regular: Each, tied: Each) -> Each:
    """The cards each in hand `number` of a game with so many regular hands, or 0 if it is over."""
    is_extra = tied & (regular < number) & (number <= regular + extra_hands(rules))
    return planned[min(number, len(planned)) - 1] * (number <= regular) + planned[0] * is_extra


def regular_hands(rules: Rules, players: int, running: Sequence[Sequence[float]]) -> int:
    """How many hands the game has before any extra ones, given the totals after each so far."""
    planned = len(planned_sizes(rules, players))
    for number, totals in enumerate(running[:planned], 1):
        if any(ends_game(rules, total) for total in totals):
            return number
    return planned


def next_size(rules: Rules, players: int, running: Sequence[Sequence[float]]) -> int | None:
    """The cards each in the next hand, or None if the game is over."""
    planned, regular = planned_sizes(rules, players), regular_hands(rules, players, running)
    tied = len(running) >= regular and len(leading_sides(rules, running[-1])) > 1
    return size_due(rules, planned, len(running) + 1, regular, tied) or None
