"""What a scoring scheme clearly does to the bids, to skill and to the hook’s cost."""

from collections.abc import Mapping
from typing import Literal

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.i18n import listed, ngettext, number, percent, sentences, tr

from .scheme_findings import Figures, by_scheme, standouts

Event = Literal["zero", "overbid", "made", "player-wins", "pair-wins", "caught"]


def share_finding(event: Event, figures: Figures) -> str:
    values = {name: figure.value for name, figure in figures.items()}
    apart = [(a, b) for a in figures for b in figures if figures[a].clearly_above(figures[b])]
    if not apart:
        low, high = percent(min(values.values()), 1), percent(max(values.values()), 1)
        share = low if low == high else tr("{low} to {high}", low=low, high=high)
        return sentences(_how_often(event, share), tr("The schemes are too close to call."))
    more, less = max(apart, key=lambda pair: values[pair[0]] - values[pair[1]])
    high, low = percent(values[more], 1), percent(values[less], 1)
    return _more_often(event, more=more, high=high, less=less, low=low)


def _how_often(event: Event, share: str) -> str:
    match event:
        case "zero":
            return tr("The bots bid zero {share} of the time.", share=share)
        case "overbid":
            return tr("The bots overbid {share} of the time.", share=share)
        case "made":
            return tr("The bots make their bid {share} of the time.", share=share)
        case "player-wins":
            return tr("The better player wins {share} of the time.", share=share)
        case "pair-wins":
            return tr("The better player’s pair wins {share} of the time.", share=share)
        case "caught":
            return tr("The half-way leader is caught {share} of the time.", share=share)


def _more_often(event: Event, **blanks: str) -> str:
    match event:
        case "zero":
            return tr(
                "The bots bid zero more often under {more} ({high}) than under {less} ({low}).",
                **blanks,
            )
        case "overbid":
            return tr(
                "The bots overbid more often under {more} ({high}) than under {less} ({low}).",
                **blanks,
            )
        case "made":
            return tr(
                "The bots make their bid more often under {more} ({high}) "
                "than under {less} ({low}).",
                **blanks,
            )
        case "player-wins":
            return tr(
                "The better player wins more often under {more} ({high}) "
                "than under {less} ({low}).",
                **blanks,
            )
        case "pair-wins":
            return tr(
                "The better player’s pair wins more often under {more} ({high}) "
                "than under {less} ({low}).",
                **blanks,
            )
        case "caught":
            return tr(
                "The half-way leader is caught more often under {more} ({high}) "
                "than under {less} ({low}).",
                **blanks,
            )


def habits_finding(habits: Mapping[Event, Figures]) -> str:
    """The widest clear gap is told."""

    def gap(habit: Event) -> float:
        values = [figure.value for figure in habits[habit].values()]
        return max(values) - min(values)

    clear = [habit for habit, figures in habits.items() if standouts(figures)]
    if not clear:
        return tr("The bots bid much the same under each scheme: any gap is within the noise.")
    widest = max(clear, key=gap)
    return share_finding(widest, habits[widest])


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
