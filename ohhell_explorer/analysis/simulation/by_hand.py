"""How a game's unfairness and its reward for skill build up, hand by hand."""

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


def gap_without(games: SimulatedGames, number: int, best: int, worst: int) -> Measured:
    """The gap in wins between two places, if one hand's scores are left out of the totals."""
    scores = games.scores(games.rules.scoring)
    wins = split(games.leaders(games.by_place(scores.sum(axis=1) - scores[:, number - 1])))
    return mean(wins[:, best] - wins[:, worst])


def skill_by_hand(games: SimulatedGames) -> list[Measured]:
    """Seat 0's share of the wins, had every game stopped after the first hand, the second…"""
    leads = split(games.ahead[:, : len(_usual_hands(games))])[:, :, 0]
    return [share(lead) for lead in np.ascontiguousarray(leads.T)]
