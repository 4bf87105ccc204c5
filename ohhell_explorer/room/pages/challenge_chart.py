"""What the room bid and made in the challenge, beside the coach's odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING

from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.teaching.coaching import chance_of, percent

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice

Results = Collection[tuple[int, int]]  # a bid and the tricks taken


def finding(results: Results, advice: Advice) -> tuple[str, str]:
    """A title, and what the coach makes of it."""
    odds = percent(advice.best.p_make, advice.exact)
    coach = f"The coach bids {advice.move}, and makes it {odds} of the time."
    if not results:
        return "Nobody has finished yet", coach
    bids, made = Counter(bid for bid, _ in results), sum(bid == took for bid, took in results)
    commonest = sorted(bid for bid, count in bids.items() if count == max(bids.values()))
    if len(commonest) == len(bids):
        one, many = "The only bid was {bids}.", "The bids were {bids}."
    else:
        one, many = "The commonest bid was {bids}.", "The commonest bids were {bids}."
    chosen = (one if len(commonest) == 1 else many).format(bids=listed(commonest))
    return f"{made} of {len(results)} made their bid", f"{chosen} {coach}"


def chart(results: Results, advice: Advice) -> Html:
    """Bars of HTML grow with the slide, as Plotly's text would not."""
    bids, made = Counter(bid for bid, _ in results), Counter(b for b, took in results if b == took)
    most = max(bids.values(), default=1)

    def cell(kind: str, size: float, words: str) -> Html:
        bar = el("span.bar", el(f"span.{kind}", style=f"width:{100 * size:.0f}%"))
        return el("td", bar, words)

    rows = []
    for option in advice.options:
        bid = int(option.move)
        count = bids[bid]
        if count or option.p_make >= 0.05:
            cells = (
                cell("pupils", count / most, counted(count, "pupil") if count else "nobody"),
                cell("did", made[bid] / count, f"{made[bid]} of {count}") if count else el("td"),
                cell("odds", option.p_make, chance_of(advice, option)),
            )
            rows.append(el("tr", el("th", bid, scope="row"), cells))
    heads = (el("th", head, scope="col") for head in ("Bid", "Bid by", "Made by", "Coach’s odds"))
    return el(
        ".panel.challenge-chart", el("table", el("thead", el("tr", heads)), el("tbody", rows))
    )
