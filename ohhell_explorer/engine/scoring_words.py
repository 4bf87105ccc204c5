"""Any scoring scheme in a sentence or two."""

from itertools import permutations

from .records.games import storable
from .scoring import PointsTable, Scoring
from .words import listed, signed


def _points_rule(scoring: PointsTable) -> str:
    """A table has no formula to tell, so one size of hand stands for the rest."""
    counts = range(4)
    made = listed((signed(scoring.score(bid, bid, 3)) for bid in counts), "or")
    low, *_, high = sorted(scoring.score(*result, 3) for result in permutations(counts, 2))
    missed = signed(low) if low == high else f"from {signed(low)} to {signed(high)}"
    return (
        "Scores come from a table of points. With 3 cards each, making a bid of 0, 1, 2 or 3 "
        f"scores {made}, and a miss scores {missed}."
    )


def scoring_rule(scoring: Scoring) -> str:
    if isinstance(stored := storable(scoring), PointsTable):
        return _points_rule(stored)
    made = _outcome(
        (scoring.bonus, "{n}"), (scoring.per_bid, _counting("trick", "your bid", scoring.bid_curve))
    )
    zero = ""
    if scoring.zero_bid is not None:
        dealt = (scoring.zero_per_card, "{n} for each card dealt to you")
        zero = f" If that bid is zero, you instead {_outcome((scoring.zero_bid, '{n}'), dealt)}."
    off = _counting("trick over or under", "the tricks over or under", scoring.miss_curve)
    missed = _outcome(
        (-scoring.penalty, "{n}"),
        (scoring.per_trick, "{n} for each trick taken"),
        (-scoring.per_bid_missed, "{n} for each trick bid"),
        (-scoring.per_miss, off),
    )
    return f"Make your bid and you {made}.{zero} Miss it and you {missed}."


def _counting(unit: str, amount: str, curve: str) -> str:
    return {
        "linear": f"{{n}} for each {unit}",
        "square": f"{{times}}the square of {amount}",
        "triangular": (
            f"{{n}} for the first {unit}, {{twice}} for the second, "
            "{thrice} for the third and so on"
        ),
    }[curve]


def _outcome(*terms: tuple[int, str]) -> str:
    """What is scored, and then what is lost. Each loss has its own verb, and no number a sign."""

    def said(n: int, words: str) -> str:
        times = f"{n} times " if n > 1 else ""
        return words.format(n=n, times=times, twice=2 * n, thrice=3 * n)

    gains = ", plus ".join(said(points, words) for points, words in terms if points > 0)
    losses = ", and ".join(f"lose {said(-points, words)}" for points, words in terms if points < 0)
    if not gains:
        return losses or "score 0"
    return f"score {gains}, but {losses}" if losses else f"score {gains}"
