"""The pictures of lesson 7: the share of deals won, the cards counted, and what each bid scores."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import log10

from ohhell_explorer.analysis.exact.certainties import unseen_cards
from ohhell_explorer.analysis.exact.one_card_deals import OneCardLead
from ohhell_explorer.drawing.charts.bars import percent_ticks
from ohhell_explorer.drawing.charts.figures import PALETTE, SCHEME_COLOURS, Figure, chart, figure
from ohhell_explorer.drawing.controls import grid
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.i18n import (
    listed,
    ngettext,
    number,
    tr,
)

from .steps import in_percent

HEIGHT = 175
# Unlike the colours of the two schemes that this lesson also shows.
_TRUMP_COLOUR, _SIDE_COLOUR = PALETTE[2], PALETTE[3]


def share_won_chart(wins: Mapping[OneCardLead, Sequence[bool]]) -> Html:
    """The share won so far, deal by deal, with each exact chance as a dashed line."""
    deals = max(map(len, wins.values()))
    # Evenly spaced on a log axis: a few hundred points, however many deals there are.
    points = sorted({round(deals ** (step / 300)) for step in range(301)})
    reach = max(deals, 10)
    lines: list[Figure] = []
    for lead, won in wins.items():
        colour = _TRUMP_COLOUR if lead.card.suit == lead.view.trump else _SIDE_COLOUR
        so_far, level = list(accumulate(map(int, won))), 100 * float(lead.chance)
        line = {"type": "scatter", "line": {"color": colour, "width": 2.5}}
        shares = [round(100 * so_far[count - 1] / count, 1) for count in points]
        mode = "lines" if deals > 30 else "lines+markers"
        lines.append(line | {"name": lead.card.label, "x": points, "y": shares, "mode": mode})
        exact: Figure = {
            "name": tr("exact odds: {chance}", chance=str(lead.chance)),
            "x": [1, reach],
            "y": [level, level],
        }
        exact |= {"line": {"color": colour, "width": 1.5, "dash": "dash"}, "mode": "lines"}
        lines.append(line | exact | {"showlegend": len(wins) == 1})
    ticks = [10**power for power in range(len(str(reach)))]
    across = {"type": "log", "range": [-0.05, round(log10(reach) * 1.06, 2)], "tickvals": ticks}
    plot = figure(
        lines,
        tr("Deals"),
        tr("Won so far"),
        xaxis=across | {"ticktext": [number(tick) for tick in ticks]},
        yaxis={"range": [-6, 106], "dtick": 25} | percent_ticks(),
    )
    return chart(_tally(wins, deals), plot, HEIGHT)


def _tally(wins: Mapping[OneCardLead, Sequence[bool]], deals: int) -> str:
    """For one card, or two."""
    cards = [lead.card.label for lead in wins]
    won = [
        tr("{number} ({share})", number=sum(each), share=in_percent(sum(each) / deals))
        for each in wins.values()
    ]
    if len(cards) == 1:
        return ngettext(
            "In {count} deal, {card} won {won}.",
            "In {count} deals, {card} won {won}.",
            deals,
            card=cards[0],
            won=won[0],
        )
    return ngettext(
        "In {count} deal, {card} won {won} and {other} won {other_won}.",
        "In {count} deals, {card} won {won} and {other} won {other_won}.",
        deals,
        card=cards[0],
        won=won[0],
        other=cards[1],
        other_won=won[1],
    )


def average_score_chart(lead: OneCardLead) -> Html:
    """What each bid scores on average."""
    scoring = lead.view.rules.scoring
    averages = [float(lead.expected_score(bid)) for bid in (0, 1)]
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": averages,
        "y": ["0", "1"],
        "marker": {"color": SCHEME_COLOURS[scoring.name]},
        "texttemplate": "%{x:.2f}",
        "hoverinfo": "skip",
    }
    best = averages.index(max(averages))
    finding = tr(
        "Under “{scheme}”, bidding {bid} earns {gain} more points a hand.",
        scheme=scoring.name,
        bid=best,
        gain=number(averages[best] - averages[1 - best], 2),
    )
    axis = {"type": "category", "autorange": "reversed"}
    plot = figure([bars], tr("Average points"), tr("Bid"), yaxis=axis, xaxis={"range": [0, 6]})
    return chart(finding, plot, 130)


def payoff_board(lead: OneCardLead) -> Html:
    score, chance = lead.view.rules.scoring.score, lead.chance
    heads: list[Content] = [
        tr("Points"),
        [tr("{card} wins", card=lead.card.label), el("small", str(chance))],
        [tr("{card} loses", card=lead.card.label), el("small", str(1 - chance))],
        tr("Average"),
    ]
    rows: list[list[Content]] = [
        [
            tr("Bid {bid}", bid=bid),
            score(bid, 1, 1),
            score(bid, 0, 1),
            number(float(lead.expected_score(bid)), 2),
        ]
        for bid in (0, 1)
    ]
    return grid(tr("What each bid scores"), heads, rows)


def beaters_board(lead: OneCardLead) -> Html:
    """The whole deck, with the cards that beat this one picked out."""
    deck, beaters = lead.view.deck, lead.beaters
    kinds = {card: "beats" if card in beaters else "harmless" for card in lead.unseen}
    tiles = (
        _tile(card, kinds.get(card, "seen")) for suit in Suit for card in deck if card.suit == suit
    )
    title = ngettext(
        "{count} card of {unseen} beats {card}",
        "{count} cards of {unseen} beat {card}",
        len(beaters),
        unseen=len(lead.unseen),
        card=lead.card.label,
    )
    return _deck(title, list(tiles), 13, listed(card.label for card in beaters))


def forehead_board(view: View) -> Html:
    shown, unseen = [held[0] for held in view.holdings.values()], unseen_cards(view)
    winners = [
        card
        for card in unseen
        if any(not any(beats(other, way, view.trump) for other in shown) for way in card.plays)
    ]
    kinds = {card: "beats" if card in winners else "harmless" for card in unseen}
    tiles = [_tile(card, kinds.get(card, "seen")) for card in view.deck]
    title = ngettext(
        "{count} card of {unseen} can win",
        "{count} cards of {unseen} can win",
        len(winners),
        unseen=len(unseen),
    )
    return _deck(title, tiles, 11, listed(card.label for card in winners))


def _tile(card: Card, kind: str) -> Html:
    red = card.suit in (Suit.HEARTS, Suit.DIAMONDS)
    sign = card.suit and el("span", card.suit.symbol)
    return el(f"span.tile.{kind}", card.corner, sign, classes={"red": red})


def _deck(title: str, tiles: Sequence[Html], across: int, spoken: str) -> Html:
    laid = el(".tiles", tiles, role="img", aria_label=spoken, style=f"--across:{across}")
    return el(
        ".counted", el("h3", title), laid, el("p.axis", tr("Crossed out: cards you can see."))
    )
