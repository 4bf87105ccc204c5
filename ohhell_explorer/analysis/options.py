"""What each legal move is worth to a seat."""

from dataclasses import dataclass

import numpy as np

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import Move, View

from .batch.bits import Flags, Ints
from .batch.imagining import imagine
from .batch.rollouts import roll_out
from .batch.seat import steady_move
from .batch.table import table_of
from .estimates import Z
from .odds import make_chances

DEALS = 1000
HOPELESS = 0.02  # a chance of making the bid


@dataclass(frozen=True, kw_only=True)
class Option:
    """One legal move. Each margin is half the width of a 95% interval for the sampling error."""

    move: Move
    p_make: float
    expected_score: float
    p_make_margin: float
    score_margin: float
    tricks: tuple[float, ...]  # the chance of ending with 0, 1, … tricks
    p_trick: float | None  # the chance that this card takes the open trick; None for a bid
    loss: float  # expected points behind the advised move
    loss_margin: float


def exact_options(view: View) -> tuple[Move, tuple[Option, ...]]:
    """The best first bid of a one-card hand, and both options."""
    score, chances = view.rules.scoring.score, make_chances(view)
    expected = {b: p * score(b, b, 1) + (1 - p) * score(b, 1 - b, 1) for b, p in chances.items()}
    best = max(chances, key=lambda bid: (expected[bid], chances[bid]))
    return best, tuple(
        Option(
            move=bid,
            p_make=float(chance),
            expected_score=float(expected[bid]),
            p_make_margin=0.0,
            score_margin=0.0,
            tricks=tuple(float(chance if took == bid else 1 - chance) for took in (0, 1)),
            p_trick=None,
            loss=float(expected[best] - expected[bid]),
            loss_margin=0.0,
        )
        for bid, chance in chances.items()
    )


def sampled_options(view: View, seed: int) -> tuple[Move, tuple[Option, ...]]:
    """The move that scores best over imagined deals, and all the options."""
    table, moves = table_of(view), view.legal_moves
    rng = np.random.default_rng([abs(seed), seed < 0])
    deals, weights = imagine(view, DEALS, rng)
    tricks, takes_next = roll_out(view, moves, deals, rng)
    bids = np.array(moves if view.is_bidding else [view.bids[view.seat]] * len(moves))[:, None]
    scores = table.payoffs[bids, tricks]

    def mean(values: Ints | Flags) -> list[float]:
        # Rounded, so that moves which do equally well tie, and a certainty is exactly 1.
        return list((values @ weights).round(12).tolist())

    def margin(values: Ints | Flags) -> list[float]:
        errors = (values - np.array(mean(values))[:, None]) * weights
        return list((Z * np.sqrt((errors**2).sum(axis=1))).tolist())

    expected, made, taken = mean(scores), mean(tricks == bids), mean(takes_next)
    usual = steady_move(view)
    best = max(range(len(moves)), key=lambda i: (expected[i], made[i], moves[i] == usual))
    if view.is_bidding and max(made) < HOPELESS:
        # A deal or two would pick among hopeless bids. The rule of thumb is a better guide.
        thumb = moves.index(usual)
        best = thumb if expected[best] - expected[thumb] < HOPELESS * table.stake else best
    score_margins, loss_margins = margin(scores), margin(scores[best] - scores)
    counts = np.arange(view.cards + 1)[:, None]
    return moves[best], tuple(
        Option(
            move=move,
            p_make=made[i],
            expected_score=expected[i],
            p_make_margin=_wilson_margin(made[i], 1 / float(weights @ weights)),
            score_margin=score_margins[i],
            tricks=tuple(mean(tricks[i] == counts)),
            p_trick=taken[i] if isinstance(move, Card) else None,
            loss=max(expected[best] - expected[i], 0.0),
            loss_margin=loss_margins[i],
        )
        for i, move in enumerate(moves)
    )


def _wilson_margin(chance: float, deals: float) -> float:
    """Unlike the usual formula, this is not zero just because every sampled deal agreed."""
    spread = (chance * (1 - chance) / deals + (Z / deals / 2) ** 2) ** 0.5
    return float(Z * spread / (1 + Z**2 / deals))
