"""Any scoring scheme in a few sentences. Each loss has its own verb, and no number a sign."""

from itertools import permutations

from ohhell_explorer.i18n import listed, sentences, tr

from .records.games import storable
from .scoring import PointsTable, Scoring

Terms = list[tuple[str, int]]  # what is counted, and the points for each


def scoring_rule(scoring: Scoring) -> str:
    if isinstance(stored := storable(scoring), PointsTable):
        return _points_rule(stored)
    missed = _gains_first(
        ("flat", -scoring.penalty),
        ("taken", scoring.per_trick),
        ("bid", -scoring.per_bid_missed),
        (f"off-{scoring.miss_curve}", -scoring.per_miss),
    )
    return sentences(
        _made(_gains_first(("flat", scoring.bonus), (scoring.bid_curve, scoring.per_bid))),
        scoring.zero_bid is not None and _zero(scoring.zero_bid, scoring.zero_per_card),
        _missed(missed),
    )


def _points_rule(scoring: PointsTable) -> str:
    """A table has no formula to tell, so one size of hand stands for the rest."""
    counts = range(4)
    made = listed((scoring.score(bid, bid, 3) for bid in counts), "or")
    low, *_, high = sorted(scoring.score(*result, 3) for result in permutations(counts, 2))
    if low == high:
        return tr(
            "Scores come from a table of points. With 3 cards each, making a [bid] of 0, 1, 2 or "
            "3 scores {made}, and a miss scores {missed}.",
            made=made,
            missed=low,
        )
    return tr(
        "Scores come from a table of points. With 3 cards each, making a [bid] of 0, 1, 2 or 3 "
        "scores {made}, and a miss scores from {low} to {high}.",
        made=made,
        low=low,
        high=high,
    )


def _gains_first(*terms: tuple[str, int]) -> Terms:
    return sorted((term for term in terms if term[1]), key=lambda term: term[1] < 0)


def _made(terms: Terms) -> str:
    match terms:
        case []:
            return tr("Make your [bid] and you score {points}.", points=0)
        case [("flat", flat), ("linear", each)] if each > 0:
            return tr(
                "Make your [bid] and you score {points}, plus {each} for each [trick].",
                points=flat,
                each=each,
            )
        case [("flat", flat), ("square", 1)]:
            return tr(
                "Make your [bid] and you score {points}, plus the square of your bid.", points=flat
            )
        case [("flat", flat), *rest] if flat > 0:
            first = tr("Make your [bid] and you score {points}.", points=flat)
        case [("flat", flat), *rest]:
            first = tr("Make your [bid] and you lose {points}.", points=-flat)
        case [("linear", each), *rest] if each > 0:
            first = tr("Make your [bid] and you score {each} for each [trick].", each=each)
        case rest:
            first = tr("Make your [bid] and you start from 0.")
    return sentences(first, *map(_further, rest))


def _zero(flat: int, each: int) -> str:
    if flat > 0 and each > 0:
        return tr(
            "If that [bid] is zero, you instead score {points}, plus {each} for each card dealt "
            "to you.",
            points=flat,
            each=each,
        )
    if flat == 0 and each > 0:
        return tr(
            "If that [bid] is zero, you instead score {each} for each card dealt to you.", each=each
        )
    first = (
        tr("If that [bid] is zero, you instead score {points}.", points=flat)
        if flat >= 0
        else tr("If that [bid] is zero, you instead lose {points}.", points=-flat)
    )
    return sentences(first, each != 0 and _further(("dealt", each)))


def _missed(terms: Terms) -> str:
    match terms:
        case []:
            return tr("Miss it and you score {points}.", points=0)
        case [("flat", flat), ("off-linear", each)] if flat < 0:
            return tr(
                "Miss it and you lose {points}, and lose {each} for each [trick] over or under.",
                points=-flat,
                each=-each,
            )
        case [("flat", flat), *rest] if flat > 0:
            first = tr("Miss it and you score {points}.", points=flat)
        case [("flat", flat), *rest]:
            first = tr("Miss it and you lose {points}.", points=-flat)
        case [("taken", each), *rest] if each > 0:
            first = tr("Miss it and you score {each} for each [trick] taken.", each=each)
        case [("bid", each), *rest] if each < 0:
            first = tr("Miss it and you lose {each} for each [trick] [bid].", each=-each)
        case [("off-linear", each), *rest] if each > 0:
            first = tr("Miss it and you score {each} for each [trick] over or under.", each=each)
        case [("off-linear", each), *rest]:
            first = tr("Miss it and you lose {each} for each [trick] over or under.", each=-each)
        case [("off-square", -1), *rest]:
            first = tr("Miss it and you lose the square of the [tricks|trick] over or under.")
        case rest:
            first = tr("Miss it and you start from 0.")
    return sentences(first, *map(_further, rest))


def _further(term: tuple[str, int]) -> str:
    """A term that the opening sentence has no room for."""
    counted, points = term
    each = abs(points)
    rising = {"each": each, "twice": 2 * each, "thrice": 3 * each}
    match counted, points > 0:
        case "flat", _:
            return tr("You then lose {points}.", points=each)
        case "dealt", True:
            return tr("You then score {each} for each card dealt to you.", each=each)
        case "dealt", False:
            return tr("You then lose {each} for each card dealt to you.", each=each)
        case "taken", True:
            return tr("You then score {each} for each [trick] taken.", each=each)
        case "taken", False:
            return tr("You then lose {each} for each [trick] taken.", each=each)
        case "bid", True:
            return tr("You then score {each} for each [trick] [bid].", each=each)
        case "bid", False:
            return tr("You then lose {each} for each [trick] [bid].", each=each)
        case "linear", True:
            return tr("You then score {each} for each [trick].", each=each)
        case "linear", False:
            return tr("You then lose {each} for each [trick].", each=each)
        case "off-linear", True:
            return tr("You then score {each} for each [trick] over or under.", each=each)
        case "off-linear", False:
            return tr("You then lose {each} for each [trick] over or under.", each=each)
        case "square", True if each == 1:
            return tr("You then score the square of your [bid].")
        case "square", False if each == 1:
            return tr("You then lose the square of your [bid].")
        case "square", True:
            return tr("You then score {each} times the square of your [bid].", each=each)
        case "square", False:
            return tr("You then lose {each} times the square of your [bid].", each=each)
        case "off-square", True if each == 1:
            return tr("You then score the square of the [tricks|trick] over or under.")
        case "off-square", False if each == 1:
            return tr("You then lose the square of the [tricks|trick] over or under.")
        case "off-square", True:
            return tr(
                "You then score {each} times the square of the [tricks|trick] over or under.",
                each=each,
            )
        case "off-square", False:
            return tr(
                "You then lose {each} times the square of the [tricks|trick] over or under.",
                each=each,
            )
        case "triangular", True:
            return tr(
                "You then score {each} for the first [trick], {twice} for the second, {thrice} "
                "for the third and so on.",
                **rising,
            )
        case "triangular", False:
            return tr(
                "You then lose {each} for the first [trick], {twice} for the second, {thrice} for "
                "the third and so on.",
                **rising,
            )
        case "off-triangular", True:
            return tr(
                "You then score {each} for the first [trick] over or under, {twice} for the "
                "second, {thrice} for the third and so on.",
                **rising,
            )
        case "off-triangular", False:
            return tr(
                "You then lose {each} for the first [trick] over or under, {twice} for the "
                "second, {thrice} for the third and so on.",
                **rising,
            )
    raise LookupError(counted)
