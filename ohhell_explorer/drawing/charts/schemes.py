"""The charts that answer each question about scoring schemes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from ohhell_explorer.analysis.simulation.line_up import LineUp
from ohhell_explorer.engine.game_end import sides
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.teaching import scheme_findings as findings

from . import scheme_figures as figures
from .figures import Chart, wrapped
from .scheme_figures import SchemeStyle, looks_of

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

T = TypeVar("T")
HABITS = ("Bid zero", "Overbid", "Made it")


def by_name(line_up: LineUp, each: Iterable[T]) -> dict[str, T]:
    return dict(zip(line_up.names, each, strict=True))


def _by_look(line_up: LineUp, each: Iterable[T]) -> dict[SchemeStyle, T]:
    return dict(zip(looks_of(line_up), each, strict=True))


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
    first, *others = looks_of(line_up)
    upsets = dict(zip(others, experiment.upsets, strict=True))
    named = {look.name: upset for look, upset in upsets.items()}
    groups = "A new winner", "A tie made<br>or broken"
    return [
        Chart(
            findings.upsets_finding(line_up.played_for, first.name, named),
            figures.share_bars(upsets, groups, wrapped(f"Change from {first.name}", 26), "Games"),
        ),
        Chart(
            findings.spread_finding(by_name(line_up, spreads)),
            figures.spread_boxes(_by_look(line_up, (each.percentiles for each in spreads))),
        ),
    ]


def adapt_charts(experiment: Experiment) -> list[Chart]:
    line_up, habits = experiment.line_up, experiment.habits
    clauses = "the bots bid zero", "the bots overbid", "the bots make their bid"
    by_habit = {
        clause: by_name(line_up, each)
        for clause, each in zip(clauses, zip(*habits, strict=True), strict=True)
    }
    bars = figures.share_bars(_by_look(line_up, habits), HABITS, "What the bot did", "Bids")
    return [Chart(findings.habits_finding(by_habit), bars)]


def hook_charts(experiment: Experiment) -> list[Chart]:
    line_up, costs = experiment.line_up, experiment.hook_costs
    lost = [{cards: cost.points for cards, cost in each.items()} for each in costs]
    missed = [{cards: cost.made for cards, cost in each.items()} for each in costs]
    return [
        Chart(
            findings.hook_points_finding(by_name(line_up, lost)),
            figures.cost_lines(_by_look(line_up, lost), "Points lost a hand"),
        ),
        Chart(
            findings.hook_made_finding(by_name(line_up, missed)),
            figures.cost_lines(_by_look(line_up, missed), "Extra misses in 100 bids", 100),
        ),
    ]


def skill_charts(experiment: Experiment) -> list[Chart]:
    """The second, of comebacks, is left out if nobody ever leads alone at half-way."""
    line_up, wins = experiment.line_up, experiment.better_wins
    by_luck = "by luck alone", 1 / len(sides(line_up.rules, line_up.players))
    who = "the better player’s pair" if line_up.rules.partners else "the better player"
    skill = Chart(
        findings.share_finding(f"{who} wins", by_name(line_up, wins)),
        figures.share_rows(_by_look(line_up, wins), "Games won", by_luck),
    )
    caught = {look: c for look, c in _by_look(line_up, experiment.leader_caught).items() if c}
    if not caught:
        return [skill]
    named = {look.name: share for look, share in caught.items()}
    finding = findings.share_finding("the half-way leader is caught", named)
    return [skill, Chart(finding, figures.share_rows(caught, "Leaders caught"))]


CHARTS = {
    "rescore": rescore_charts,
    "adapt": adapt_charts,
    "hook": hook_charts,
    "skill": skill_charts,
}
