"""How a game's unfairness and its reward for skill build up, hand by hand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell_explorer.engine.game_end import planned_sizes, sides

from .measures import Measured, mean, share, split
from .trials import SimulatedGames

RARELY_REACHED = 0.05


class HandGap(NamedTuple):
    number: int
    cards: int
    dealer: int  # a place
    points: Measured  # the best place's score less the worst's; nothing if the game is over


def _usual_hands(games: SimulatedGames) -> tuple[int, ...]:
    """The planned hands, less those that a game seldom lasts until."""
    reached = int(((games.cards > 0).mean(axis=0) >= RARELY_REACHED).sum())
    return planned_sizes(games.rules, games.players)[:reached]


def hand_gaps(games: SimulatedGames, best: int, worst: int) -> list[HandGap]:
    sizes, pairs = _usual_hands(games), sides(games.rules, games.players)
    scores = games.by_place(games.scores(games.rules.scoring)[:, : len(sizes)])
    gaps = scores[:, :, list(pairs[best])].sum(axis=2) - scores[:, :, list(pairs[worst])].sum(
        axis=2
    )
    return [
        HandGap(hand + 1, cards, hand % games.players, mean(gaps[:, hand]))
        for hand, cards in enumerate(sizes)
    ]


def wins_without(games: SimulatedGames, numbers: Sequence[int]) -> list[Measured]:
    """Each side's share of the wins by place, if these hands are left out of the totals."""
    scores = np.delete(games.scores(games.rules.scoring), [n - 1 for n in numbers], axis=1)
    return [share(wins) for wins in split(games.leaders(games.by_place(scores.sum(axis=1)))).T]


def skill_by_hand(games: SimulatedGames) -> list[Measured]:
    """Seat 0's share of the wins, had every game stopped after the first hand, the second…"""
    leads = split(games.ahead[:, : len(_usual_hands(games))])[:, :, 0]
    return [share(lead) for lead in np.ascontiguousarray(leads.T)]
