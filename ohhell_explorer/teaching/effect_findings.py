"""What a scheme or a set of rules clearly does to the bids, to skill and to the hook’s cost."""

from collections.abc import Iterable, Mapping

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.i18n import listed, ngettext, number, percent, sentences, tr

from .scheme_findings import Figures, by_scheme, standouts, widest_gap


def share_finding(key: str, figures: Figures, measures: int = 1) -> str:
    """`measures` is how many were searched for a difference."""
    if gap := widest_gap(figures, measures):
        high, low = (percent(figures[name].value, 1) for name in gap)
        return _more_often(key, more=gap[0], high=high, less=gap[1], low=low)
    usual = _how_often(key, share_range(figures.values()))
    return sentences(usual, len(figures) > 1 and tr("These rules are too close to call."))


def _values(figures: Figures) -> list[float]:
    return [figure.value for figure in figures.values()]


def share_range(shares: Iterable[Estimate], digits: int = 1) -> str:
    return spanning([percent(value, digits) for value in sorted(each.value for each in shares)])


def spanning(ordered: list[str]) -> str:
    """ "19% to 21%", or just "20%" if the first and the last read the same."""
    low, high = ordered[0], ordered[-1]
    return low if low == high else tr("{low} to {high}", low=low, high=high)


def _how_often(key: str, share: str) -> str:
    return {
        "zero_bids": tr("The bots bid zero {share} of the time.", share=share),
        "overbids": tr("The bots overbid {share} of the time.", share=share),
        "made": tr("The bots make their bid {share} of the time.", share=share),
        "skill": tr("The better player wins {share} of the time.", share=share),
        "pair_skill": tr("The better player’s pair wins {share} of the time.", share=share),
        "comebacks": tr("The half-way leader is caught {share} of the time.", share=share),
        "ties": tr("The game ends in a tie {share} of the time.", share=share),
    }[key]


def _more_often(key: str, **blanks: str) -> str:
    return {
        "zero_bids": tr(
            "The bots bid zero more often under {more} ({high}) than under {less} ({low}).",
            **blanks,
        ),
        "overbids": tr(
            "The bots overbid more often under {more} ({high}) than under {less} ({low}).",
            **blanks,
        ),
        "made": tr(
            "The bots make their bid more often under {more} ({high}) than under {less} ({low}).",
            **blanks,
        ),
        "skill": tr(
            "The better player wins more often under {more} ({high}) than under {less} ({low}).",
            **blanks,
        ),
        "pair_skill": tr(
            "The better player’s pair wins more often under {more} ({high}) "
            "than under {less} ({low}).",
            **blanks,
        ),
        "comebacks": tr(
            "The half-way leader is caught more often under {more} ({high}) "
            "than under {less} ({low}).",
            **blanks,
        ),
        "ties": tr(
            "The game ends in a tie more often under {more} ({high}) than under {less} ({low}).",
            **blanks,
        ),
    }[key]


def habits_finding(habits: Mapping[str, Figures]) -> str:
    """The widest clear gap is told."""
    clear = [habit for habit, figures in habits.items() if widest_gap(figures, len(habits))]
    if not clear:
        return tr("The bots bid much the same under each scheme: any gap is within the noise.")
    widest = max(clear, key=lambda key: max(_values(habits[key])) - min(_values(habits[key])))
    return share_finding(widest, habits[widest], len(habits))


def _largest_costs(costs: Mapping[str, Mapping[int, Estimate]]) -> dict[str, tuple[int, float]]:
    """For each scheme with a clear cost, the hand size at which it was largest, and the cost."""
    found = {}
    for name, by_size in costs.items():
        clear = {cards: cost.value for cards, cost in by_size.items() if cost.clearly_above(0)}
        if clear:
            found[name] = max(clear.items(), key=lambda item: item[1])
    return found


def hook_points_finding(costs: Mapping[str, Mapping[int, Estimate]]) -> str:
    largest = _largest_costs(costs)
    if not largest:
        return tr("In these games the hook has no clear cost to the dealer in points.")
    each = by_scheme({name: number(cost, 1) for name, (_, cost) in largest.items()})
    cards, _ = next(iter(largest.values()))
    by_size = ({str(size): cost for size, cost in costs[name].items()} for name in largest)
    if all(standouts(each) == [str(cards)] for each in by_size):
        text = tr(
            "The hook costs most in {cards}-card hands: in points, {costs}.",
            cards=cards,
            costs=each,
        )
    else:
        text = tr("In points a hand, the hook costs the dealer up to {costs}.", costs=each)
    unclear = listed(name for name in costs if name not in largest)
    return sentences(
        text, unclear and tr("Under {schemes} there is no clear cost.", schemes=unclear)
    )


def hook_made_finding(costs: Mapping[str, Mapping[int, Estimate]]) -> str:
    largest = _largest_costs(costs)
    if not largest:
        return tr("In these games the hook does not clearly make the dealer miss more often.")
    name, (cards, cost) = max(largest.items(), key=lambda item: item[1][1])
    return ngettext(
        "In {cards}-card hands under {scheme}, "
        "the hook makes the dealer miss {count} more bid in every 100.",
        "In {cards}-card hands under {scheme}, "
        "the hook makes the dealer miss {count} more bids in every 100.",
        round(100 * cost),
        cards=cards,
        scheme=name,
    )
