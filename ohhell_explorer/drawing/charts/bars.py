"""Bars that lie on their side, so that each has room for its name on the narrowest screen."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.i18n import pgettext

from .figures import Figure, figure, plain, wrapped

GREY = "#717c76"  # seen on both themes
NAME_WIDTH = 22


class Bar(NamedTuple):
    name: str
    size: Estimate
    label: str
    marker: Figure


def values(figures: Sequence[Estimate], scale: int) -> list[float]:
    return [round(scale * each.value, 2) for each in figures]


def whiskers(figures: Sequence[Estimate], scale: int, colour: str = GREY) -> Figure:
    return {
        "array": [round(scale * (each.high - each.value), 2) for each in figures],
        "arrayminus": [round(scale * (each.value - each.low), 2) for each in figures],
        "color": colour,
        "thickness": 1.5,
        "width": 4,
    }


def names_down(names: Sequence[str]) -> Figure:
    """An axis with a line for each name. Side by side on a phone, Plotly drops or slants them."""
    ticks = {
        "tickvals": list(range(len(names))),
        "ticktext": [wrapped(name, NAME_WIDTH) for name in names],
        "ticklabelstandoff": 4,
    }
    return ticks | {"range": [len(names) - 0.5, -0.5], "showgrid": False, "zeroline": False}


def percent_ticks() -> Figure:
    return {"ticksuffix": pgettext("after a number on a chart’s axis", "%")}


def named_bars(
    bars: Sequence[Bar],
    x: str,
    y: str,
    percent: bool = False,
    mark: tuple[str, float] | None = None,
) -> Figure:
    """Each bar has its interval and its label. `mark` is a named level."""
    scale = 100 if percent else 1
    traces, labels, shapes = [], [], []
    for row, bar in enumerate(bars):
        trace: dict[str, Any] = {"type": "bar", "orientation": "h", "name": plain(bar.name)}
        trace |= {"x": values([bar.size], scale), "y": [row], "width": 0.7, "marker": bar.marker}
        if bar.size.margin:
            trace["error_x"] = whiskers([bar.size], scale)
        traces.append(trace | {"hoverinfo": "skip", "showlegend": False})
        label = {"x": scale * max(bar.size.high, 0), "y": row, "text": str(bar.label)}
        labels.append(label | {"xanchor": "left", "xshift": 3, "showarrow": False})
    low, high = min(0, *(b.size.low for b in bars)), max(0.05, *(b.size.high for b in bars))
    if mark:
        high, level = max(high, mark[1]), scale * mark[1]
        ends = {"yref": "y domain", "y0": 0, "y1": 1, "x0": level, "x1": level}
        line = {"dash": "dot", "color": GREY}
        shapes.append(
            {"type": "line", "line": line, "showlegend": True, "name": str(mark[0]), **ends}
        )
    across = {"range": [scale * low, scale * (high + 0.4 * (high - low))], "tickangle": 0}
    if percent and high > 0.7:  # the room for the labels is no part of the scale
        across["tickvals"] = [0, 25, 50, 75, 100]
    return figure(
        traces,
        x,
        y,
        barmode="overlay",
        showlegend=bool(mark),
        xaxis=across | (percent_ticks() if percent else {}),
        yaxis=names_down([bar.name for bar in bars]),
        annotations=labels,
        shapes=shapes,
    )
