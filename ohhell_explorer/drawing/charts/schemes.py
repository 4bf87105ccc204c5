"""The charts that answer each question about scoring schemes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.line_up import LineUp
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import (
    lazy,
    tr,
)
from ohhell_explorer.teaching import effect_findings as effects
from ohhell_explorer.teaching import scheme_findings as findings

from . import scheme_figures as figures
from .figures import Chart, wrapped
from .scheme_figures import SchemeStyle, scheme_styles

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

T = TypeVar("T")
HABITS = {"zero_bids": lazy("Bid zero"), "overbids": lazy("Overbid"), "made": lazy("Made it")}


def by_name(line_up: LineUp, each: Iterable[T]) -> dict[str, T]:
    return dict(zip(line_up.names, each, strict=True))


def _by_style(line_up: LineUp, each: Iterable[T]) -> dict[SchemeStyle, T]:
    return dict(zip(scheme_styles(line_up), each, strict=True))


def payoff_charts(schemes: Mapping[str, Scoring], cards: int) -> tuple[list[Chart], int]:
    """A map for each scheme, and the score at the end of the colour scale that they share."""
    tables = [findings.payoffs(scheme, cards) for scheme in schemes.values()]
    reach = max(1, *(abs(score) for table in tables for row in table for score in row))
    return [
        Chart(findings.payoff_finding(name, table), figures.payoff_map(table, reach))
        for name, table in zip(schemes, tables, strict=True)
    ], reach


def rescore_charts(experiment: Experiment[LineUp]) -> list[Chart]:
    line_up, spreads = experiment.line_up, experiment.spreads
    first, *others = scheme_styles(line_up)
    upsets = dict(zip(others, experiment.upsets, strict=True))
    named = {style.name: upset for style, upset in upsets.items()}
    groups = tr("A new winner"), wrapped(tr("A tie made or broken"), 12)
    return [
        Chart(
            findings.upsets_finding(line_up.played_for, first.name, named),
            figures.share_bars(
                upsets,
                groups,
                wrapped(tr("Change from {scheme}", scheme=first.name), 26),
                tr("Games"),
            ),
        ),
        Chart(
            findings.spread_finding(by_name(line_up, spreads)),
            figures.spread_boxes(_by_style(line_up, (each.percentiles for each in spreads))),
        ),
    ]


def bidding_rates(experiment: Experiment[LineUp]) -> dict[str, tuple[Estimate, ...]]:
    """For each scheme, the shares in `HABITS`."""
    columns = (experiment.figures(key).values() for key in HABITS)
    return by_name(experiment.line_up, zip(*columns, strict=True))


def adapt_charts(experiment: Experiment[LineUp]) -> list[Chart]:
    rates = _by_style(experiment.line_up, bidding_rates(experiment).values())
    bars = figures.share_bars(rates, list(HABITS.values()), tr("What the bot did"), tr("Bids"))
    return [Chart(effects.habits_finding({key: experiment.figures(key) for key in HABITS}), bars)]


def hook_charts(experiment: Experiment[LineUp]) -> list[Chart]:
    line_up, costs = experiment.line_up, experiment.hook_costs
    lost = [{cards: cost.points for cards, cost in each.items()} for each in costs]
    missed = [{cards: cost.made for cards, cost in each.items()} for each in costs]
    return [
        Chart(
            effects.hook_points_finding(by_name(line_up, lost)),
            figures.cost_lines(_by_style(line_up, lost), tr("Points lost a hand")),
        ),
        Chart(
            effects.hook_made_finding(by_name(line_up, missed)),
            figures.cost_lines(_by_style(line_up, missed), tr("Extra misses in 100 bids"), 100),
        ),
    ]


def skill_charts(experiment: Experiment[LineUp]) -> list[Chart]:
    """The second, of comebacks, is left out if nobody ever leads alone at half-way."""
    line_up = experiment.line_up
    wins = "pair_skill" if line_up.rules.partners else "skill"
    skill = Chart(
        effects.share_finding(wins, experiment.figures("skill")),
        figures.named_rows(line_up, experiment.figures("skill"), tr("Games won"), luck=True),
    )
    if not (caught := experiment.figures("comebacks")):
        return [skill]
    finding = effects.share_finding("comebacks", caught)
    return [skill, Chart(finding, figures.named_rows(line_up, caught, tr("Leaders caught")))]


CHARTS = {
    "rescore": rescore_charts,
    "adapt": adapt_charts,
    "hook": hook_charts,
    "skill": skill_charts,
}
