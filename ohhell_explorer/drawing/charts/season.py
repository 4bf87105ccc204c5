"""The chart of a season: each person's share of wins, beside what chance would give."""

from collections.abc import Sequence

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.i18n import tr
from ohhell_explorer.sheets.league import SeasonStanding
from ohhell_explorer.teaching.season import lead

from .bars import Bar, named_bars
from .figures import PALETTE, Chart

MOST_BARS = 12


def season_chart(ranking: Sequence[SeasonStanding]) -> Chart:
    """Those with too few games are not drawn: one lucky game would be the longest bar."""
    rows = [row for row in ranking if row.is_ranked][:MOST_BARS]
    shares = [row.wins / row.games for row in rows]
    chances = [float(row.chance / row.games) for row in rows]
    bars = [
        Bar(
            row.name,
            Estimate(share, share, share),
            tr("{wins} of {games}", wins=row.wins, games=row.games),
            {"color": PALETTE[0], "opacity": 0.55},
        )
        for row, share in zip(rows, shares, strict=True)
    ]
    # As a mark, the highest chance makes room for itself. Each person's own is drawn in its place.
    plot = named_bars(bars, tr("Games won"), "", percent=True, mark=("", max(chances)))
    line = {"width": 3, "color": PALETTE[1]}
    plot["data"].append(
        {
            "type": "scatter",
            "mode": "markers",
            "name": tr("What chance would give"),
            "x": [round(100 * chance, 2) for chance in chances],
            "y": list(range(len(rows))),
            "marker": {"symbol": "line-ns", "size": 22, "line": line},
            "hoverinfo": "skip",
        }
    )
    for label, share, chance in zip(plot["layout"]["annotations"], shares, chances, strict=True):
        label["x"] = 100 * max(share, chance)
    plot["layout"] |= {"shapes": [], "height": 100 + 34 * len(rows)}
    return Chart(lead(ranking), plot)
