"""The charts that answer each question about whole sets of rules. The first is the answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.line_up import RuleLineUp
from ohhell_explorer.i18n import ngettext, number, percent, sentences, tr
from ohhell_explorer.teaching import fairness_findings as fairness
from ohhell_explorer.teaching import rule_findings as findings
from ohhell_explorer.teaching.effect_findings import share_finding

from .bars import GREY, NAME_WIDTH, Bar, named_bars, percent_ticks, values
from .figures import Chart, Figure, figure, seat_line, wrapped
from .scheme_figures import scheme_styles

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

HANDS_SHOWN = 6
_FRAME, _LINE, _ROW = 90, 19, 32  # in pixels: axis and legend, a line of text, and a roomy bar


def rule_charts(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    return _CHARTS[experiment.question](experiment)


def _sized(plot: Figure, row: int = _ROW) -> Figure:
    """Tall enough for every line of every name."""
    names = plot["layout"]["yaxis"]
    row = max(row, *(_LINE * (1 + name.count("<br>")) for name in names["ticktext"]))
    plot["layout"]["height"] = _FRAME + round(row * (names["range"][0] + 0.5))
    return plot


def _rows(
    line_up: RuleLineUp,
    figures: Mapping[str, Estimate],
    x: str,
    digits: int | None = None,
    mark: tuple[str, Sequence[float]] | None = None,
) -> Figure:
    """A bar for each name: a percentage, or with `digits` a number."""
    bars = [
        Bar(
            style.name,
            each,
            percent(each.value, 1) if digits is None else number(each.value, digits),
            style.fill,
        )
        for style in scheme_styles(line_up)
        if (each := figures.get(style.name))
    ]
    return _sized(named_bars(bars, x, "", digits is None, mark))


def _shares(experiment: Experiment[RuleLineUp], key: str, x: str, note: str = "") -> Chart:
    shares = experiment.figures(key)
    return Chart(sentences(share_finding(key, shares), note), _rows(experiment.line_up, shares, x))


def _fairness(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    gaps, bars, chances = experiment.place_gaps, [], []
    for style, gap in zip(scheme_styles(experiment.line_up), gaps.values(), strict=True):
        for place, wins in enumerate(gap.shares):
            label = percent(wins.value, 1)
            bars.append(Bar(fairness.place_label(place), wins, label, style.fill, style.name))
            chances.append(1 / gap.sides)
    places = named_bars(bars, tr("Games won"), "", True, (tr("an equal share"), chances))
    answer = Chart(fairness.fairness_finding(gaps), _sized(places, _LINE))
    return [answer, *(_causes(experiment, name) for name in fairness.unfair(gaps)[:1])]


def _causes(experiment: Experiment[RuleLineUp], name: str) -> Chart:
    from ohhell_explorer.analysis.simulation.by_hand import hand_gaps, wins_without

    at, gap = experiment.line_up.names.index(name), experiment.place_gaps[name]
    games, fill = experiment.games("adapted")[at], scheme_styles(experiment.line_up)[at].fill
    hands = hand_gaps(games, gap.best, gap.worst)
    causes = fairness.causes(hands, gap)
    without = wins_without(games, [hand.number for hand in causes])
    widest = sorted(hands, key=lambda hand: -hand.points.value)[:HANDS_SHOWN]
    bars = [
        Bar(
            ngettext(
                "Hand {number}, {count} card", "Hand {number}, {count} cards", cards, number=hand
            ),
            points,
            number(points.value, 1),
            fill,
        )
        for hand, cards, _, points in widest
    ]
    x = wrapped(tr("Points lost against the place that wins most"), 30)
    finding = fairness.causes_finding(name, gap, causes, without)
    return Chart(finding, _sized(named_bars(bars, x, ""), 26))


def _skill(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    from ohhell_explorer.analysis.simulation.by_hand import skill_by_hand

    line_up, wins = experiment.line_up, experiment.figures("skill")
    bars = _rows(line_up, wins, tr("Games won"), mark=(tr("by luck alone"), line_up.chances))
    charts = [Chart(findings.skill_finding(line_up, wins), bars)]
    leads = dict(zip(line_up.names, map(skill_by_hand, experiment.games("uneven")), strict=True))
    if max(map(len, leads.values())) > 1:
        charts.append(Chart(findings.growth_finding(leads), _growth(line_up, leads)))
    return charts


def _growth(line_up: RuleLineUp, leads: Mapping[str, Sequence[Estimate]]) -> Figure:
    """A line for each name, in the band of its interval."""
    traces, longest = [], max(map(len, leads.values()))
    for style, each in zip(scheme_styles(line_up), leads.values(), strict=True):
        hands = list(range(1, len(each) + 1))
        edge = [round(100 * y, 2) for y in (*(e.high for e in each), *(e.low for e in each[::-1]))]
        band = {"type": "scatter", "x": hands + hands[::-1], "y": edge, "mode": "none"}
        band |= {"fill": "toself", "fillcolor": style.colour, "opacity": 0.2}
        line = seat_line(style.place, style.name, hands, values(each, 100))
        line["line"]["color"], line["marker"]["size"] = style.colour, 6 if longest < 20 else 3
        line["name"] = wrapped(style.name, NAME_WIDTH)
        traces += [band | {"showlegend": False, "hoverinfo": "skip"}, line]
    for at, chance in enumerate(sorted(set(line_up.chances))):
        luck = {"type": "scatter", "mode": "lines", "x": [1, longest], "y": [100 * chance] * 2}
        luck |= {"name": str(tr("by luck alone")), "line": {"dash": "dot", "color": GREY}}
        traces.append(luck | {"showlegend": not at, "hoverinfo": "skip"})
    return figure(
        traces,
        tr("After hand"),
        tr("Better player leads"),
        xaxis={"dtick": longest // 10 + 1, "tick0": 1, "tickangle": 0},
        yaxis={"rangemode": "tozero", **percent_ticks()},
        height=260 + _LINE * len(leads),
    )


def _comebacks(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    line_up, caught = experiment.line_up, experiment.figures("comebacks")
    note = findings.no_leader_note([name for name in line_up.names if name not in caught])
    if not caught:
        return [_shares(experiment, "ties", tr("Games tied"), note)]
    changes = experiment.figures("lead_changes")
    return [
        _shares(experiment, "comebacks", tr("Leaders caught"), note),
        Chart(
            findings.lead_changes_finding(changes),
            _rows(line_up, changes, tr("Changes of lead"), 1),
        ),
        _shares(experiment, "ties", tr("Games tied")),
    ]


def _feel(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    return [
        _shares(experiment, "made", tr("Bids made")),
        _shares(experiment, "zero_bids", tr("Bids of zero")),
    ]


def _length(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    line_up = experiment.line_up
    minutes, hands = experiment.figures("minutes"), experiment.figures("hands")
    lengths = (sorted(games.lengths.tolist()) for games in experiment.games("adapted"))
    rare = experiment.count // 20
    usual = {name: (each[rare], each[-1 - rare]) for name, each in zip(hands, lengths, strict=True)}
    return [
        Chart(
            findings.minutes_finding(minutes, line_up.pace),
            _rows(line_up, minutes, tr("Minutes"), 0),
        ),
        Chart(findings.hands_finding(hands, usual), _rows(line_up, hands, tr("Hands"), 0)),
    ]


_CHARTS = {
    "fairness": _fairness,
    "skill": _skill,
    "comebacks": _comebacks,
    "feel": _feel,
    "length": _length,
}
