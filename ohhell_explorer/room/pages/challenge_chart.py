"""What the room bid and made in the challenge, beside the coach's odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING

from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.i18n import listed, ngettext, sentences, tr
from ohhell_explorer.teaching.coaching import chance_label, chance_of

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice

Results = Collection[tuple[int, int]]  # a bid and the tricks taken


def finding(results: Results, advice: Advice) -> tuple[str, str]:
    """A title, and what the coach makes of it."""
    odds = chance_label(advice.best.p_make, advice.exact)
    coach = tr(
        "The coach bids {bid}, and makes it {chance} of the time.", bid=advice.move, chance=odds
    )
    if not results:
        return tr("Nobody has finished yet"), coach
    bids, made = Counter(bid for bid, _ in results), sum(bid == took for bid, took in results)
    commonest = sorted(bid for bid, count in bids.items() if count == max(bids.values()))
    count, which = len(commonest), listed(commonest)
    if count == len(bids):
        chosen = ngettext("The only bid was {bids}.", "The bids were {bids}.", count, bids=which)
    else:
        chosen = ngettext(
            "The commonest bid was {bids}.", "The commonest bids were {bids}.", count, bids=which
        )
    title = tr("{made} of {total} made their bid", made=made, total=len(results))
    return title, sentences(chosen, coach)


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
            pupils = ngettext("{count} pupil", "{count} pupils", count)
            share = tr("{part} of {total}", part=made[bid], total=count)
            cells = (
                cell("pupils", count / most, pupils if count else tr("nobody")),
                cell("did", made[bid] / count, share) if count else el("td"),
                cell("odds", option.p_make, chance_of(advice, option)),
            )
            rows.append(el("tr", el("th", bid, scope="row"), cells))
    labels = tr("Bid"), tr("Bid by"), tr("Made by"), tr("Coach’s odds")
    heads = (el("th", label, scope="col") for label in labels)
    return el(
        ".panel.challenge-chart", el("table", el("thead", el("tr", heads)), el("tbody", rows))
    )
