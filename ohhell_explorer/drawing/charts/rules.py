"""The charts that answer each question about whole sets of rules. The first is the answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.line_up import RuleLineUp
from ohhell_explorer.i18n import ngettext, number, percent, sentences, tr
from ohhell_explorer.teaching import fairness_findings as fairness
from ohhell_explorer.teaching import rule_findings as findings
from ohhell_explorer.teaching.effect_findings import share_finding

from .bars import GREY, NAME_WIDTH, Bar, named_bars, percent_ticks, values
from .figures import Chart, Figure, figure, seat_line, wrapped
from .scheme_figures import named_rows, scheme_styles

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

HANDS_SHOWN, GAPS_EXPLAINED = 6, 2
MOST_BARS, MOST_LINES = 16, 4  # that can be read on a phone
# In pixels: the axis and legend, a line of text, the thickest bar, and the room that bars share.
_FRAME, _LINE, _ROW, _ROOM = 90, 16, 32, 200


def rule_charts(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    return [Chart(text, _sized(plot)) for text, plot in _CHARTS[experiment.question](experiment)]


def _sized(plot: Figure) -> Figure:
    """Tall enough for every line of every name. The more bars, the thinner they are."""
    layout = plot["layout"]
    if names := layout["yaxis"].get("ticktext"):
        rows, lines = layout["yaxis"]["range"][0] + 0.5, 1 + max(n.count("<br>") for n in names)
        layout["height"] = _FRAME + round(rows * max(_LINE * lines, min(_ROW, _ROOM / rows)))
    return plot


def _shares(experiment: Experiment[RuleLineUp], key: str, x: str, note: str = "") -> Chart:
    shares = experiment.figures(key)
    return Chart(
        sentences(share_finding(key, shares), note), named_rows(experiment.line_up, shares, x)
    )


def _fairness(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    gaps, bars, chances = experiment.place_gaps, [], []
    for style, gap in zip(scheme_styles(experiment.line_up), gaps.values(), strict=True):
        for place, wins in enumerate(gap.shares):
            label = percent(wins.value, 1)
            bars.append(Bar(fairness.place_label(place), wins, label, style.fill, style.name))
            chances.append(1 / gap.sides)
    places = named_bars(bars, tr("Games won"), "", True, (tr("an equal share"), chances))
    if len(bars) > MOST_BARS and len(gaps) <= MOST_LINES:
        shares = [gap.shares for gap in gaps.values()]
        x = tr("Places to the first dealer’s left")
        places = _lines(experiment.line_up, shares, 0, x, tr("Games won"), tr("an equal share"))
        del places["layout"]["yaxis"]["rangemode"]  # from zero, the lines would hide each other
    answer = Chart(fairness.fairness_finding(gaps), places)
    return [answer, *(_causes(experiment, name) for name in fairness.unfair(gaps)[:GAPS_EXPLAINED])]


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
            number(points.value, 2),
            fill,
        )
        for hand, cards, _, points in widest
    ]
    x = tr("Lives behind the best") if games.rules.lives else tr("Points behind the best")
    finding = fairness.causes_finding(name, gap, causes, without)
    return Chart(finding, named_bars(bars, x, ""))


def _skill(experiment: Experiment[RuleLineUp]) -> list[Chart]:
    from ohhell_explorer.analysis.simulation.by_hand import skill_by_hand

    line_up, wins = experiment.line_up, experiment.figures("skill")
    bars = named_rows(line_up, wins, tr("Games won"), luck=True)
    charts = [Chart(findings.skill_finding(line_up, wins), bars)]
    leads = dict(zip(line_up.names, map(skill_by_hand, experiment.games("uneven")), strict=True))
    if max(map(len, leads.values())) > 1:
        labels = tr("After hand"), tr("Better player leads"), tr("by luck alone")
        growth = _lines(line_up, list(leads.values()), 1, *labels)
        charts.append(Chart(findings.growth_finding(leads), growth))
    return charts


def _lines(
    line_up: RuleLineUp, shares: Sequence[Sequence[Estimate]], first: int, x: str, y: str, mark: str
) -> Figure:
    """A line for each name, in the band of its interval. `mark` names the level of chance."""
    traces, longest = [], max(map(len, shares))
    for style, each in zip(scheme_styles(line_up), shares, strict=True):
        steps = list(range(first, first + len(each)))
        edge = [round(100 * y, 2) for y in (*(e.high for e in each), *(e.low for e in each[::-1]))]
        band: Figure = {"type": "scatter", "x": steps + steps[::-1], "y": edge, "mode": "none"}
        band |= {"fill": "toself", "fillcolor": style.colour, "opacity": 0.2}
        line = seat_line(style.place, style.name, steps, values(each, 100))
        line["line"]["color"], line["marker"]["size"] = style.colour, 6 if longest < 20 else 3
        line["name"] = wrapped(style.name, NAME_WIDTH)
        traces += [band | {"showlegend": False, "hoverinfo": "skip"}, line]
    for at, chance in enumerate(sorted(set(line_up.chances))):
        luck: Figure = {
            "type": "scatter",
            "mode": "lines",
            "x": [first, first + longest - 1],
            "y": [100 * chance] * 2,
        }
        luck |= {"name": str(mark), "line": {"dash": "dot", "color": GREY}}
        traces.append(luck | {"showlegend": not at, "hoverinfo": "skip"})
    return figure(
        traces,
        x,
        y,
        xaxis={"dtick": longest // 10 + 1, "tick0": first, "tickangle": 0},
        yaxis={"rangemode": "tozero", **percent_ticks()},
        height=260 + 20 * len(shares),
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
            named_rows(line_up, changes, tr("Changes of lead"), 1),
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
            named_rows(line_up, minutes, tr("Minutes"), 0),
        ),
        Chart(findings.hands_finding(hands, usual), named_rows(line_up, hands, tr("Hands"), 0)),
    ]


_CHARTS = {
    "fairness": _fairness,
    "skill": _skill,
    "comebacks": _comebacks,
    "feel": _feel,
    "length": _length,
}
