"""The charts that answer each question about scoring schemes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from ohhell_explorer.analysis.simulation.line_up import LineUp
from ohhell_explorer.engine.game_end import sides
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
HABITS = (lazy("Bid zero"), lazy("Overbid"), lazy("Made it"))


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


def rescore_charts(experiment: Experiment) -> list[Chart]:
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


def adapt_charts(experiment: Experiment) -> list[Chart]:
    line_up, habits = experiment.line_up, experiment.habits
    events: tuple[effects.Event, ...] = "zero", "overbid", "made"
    by_habit = {
        event: by_name(line_up, each)
        for event, each in zip(events, zip(*habits, strict=True), strict=True)
    }
    bars = figures.share_bars(
        _by_style(line_up, habits), HABITS, tr("What the bot did"), tr("Bids")
    )
    return [Chart(effects.habits_finding(by_habit), bars)]


def hook_charts(experiment: Experiment) -> list[Chart]:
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


def skill_charts(experiment: Experiment) -> list[Chart]:
    """The second, of comebacks, is left out if nobody ever leads alone at half-way."""
    line_up, wins = experiment.line_up, experiment.better_wins
    by_luck = tr("by luck alone"), 1 / len(sides(line_up.rules, line_up.players))
    event: effects.Event = "pair-wins" if line_up.rules.partners else "player-wins"
    skill = Chart(
        effects.share_finding(event, by_name(line_up, wins)),
        figures.share_rows(_by_style(line_up, wins), tr("Games won"), by_luck),
    )
    caught = {style: c for style, c in _by_style(line_up, experiment.leader_caught).items() if c}
    if not caught:
        return [skill]
    named = {style.name: share for style, share in caught.items()}
    finding = effects.share_finding("caught", named)
    return [skill, Chart(finding, figures.share_rows(caught, tr("Leaders caught")))]


CHARTS = {
    "rescore": rescore_charts,
    "adapt": adapt_charts,
    "hook": hook_charts,
    "skill": skill_charts,
}
