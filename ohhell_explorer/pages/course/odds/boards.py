"""The pictures of lesson 7: deals closing in on the odds, cards counted, and bids weighed."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import log10

from ohhell_explorer.analysis.exact.certainties import unseen_cards
from ohhell_explorer.analysis.exact.one_card_deals import OneCardLead
from ohhell_explorer.drawing.charts.figures import PALETTE, SCHEME_COLOURS, Figure, chart, figure
from ohhell_explorer.drawing.controls import grid
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.tricks import beats
from ohhell_explorer.engine.words import counted, listed

from .steps import in_percent

HEIGHT = 175
# Unlike the colours of the two schemes that this lesson also shows.
_TRUMP_COLOUR, _SIDE_COLOUR = PALETTE[2], PALETTE[3]


def closing_in(wins: Mapping[OneCardLead, Sequence[bool]]) -> Html:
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
        exact: Figure = {"name": f"exact odds: {lead.chance}", "x": [1, reach], "y": [level, level]}
        exact |= {"line": {"color": colour, "width": 1.5, "dash": "dash"}, "mode": "lines"}
        lines.append(line | exact | {"showlegend": len(wins) == 1})
    ticks = [10**power for power in range(len(str(reach)))]
    across = {"type": "log", "range": [-0.05, round(log10(reach) * 1.06, 2)], "tickvals": ticks}
    plot = figure(
        lines,
        "Deals",
        "Won so far",
        xaxis=across | {"ticktext": [f"{tick:,}" for tick in ticks]},
        yaxis={"range": [-6, 106], "dtick": 25, "ticksuffix": "%"},
    )
    tallies = (
        f"{lead.card.label} won {sum(won):,} ({in_percent(sum(won) / deals)})"
        for lead, won in wins.items()
    )
    return chart(f"In {deals:,} deal{'' if deals == 1 else 's'}, {listed(tallies)}.", plot, HEIGHT)


def bids_weighed(lead: OneCardLead) -> Html:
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
    finding = (
        f"Under “{scoring.name}”, bidding {best} earns "
        f"{averages[best] - averages[1 - best]:.2f} more points a hand."
    )
    axis = {"type": "category", "autorange": "reversed"}
    plot = figure([bars], "Average points", "Bid", yaxis=axis, xaxis={"range": [0, 6]})
    return chart(finding, plot, 130)


def payoff_board(lead: OneCardLead) -> Html:
    score, chance = lead.view.rules.scoring.score, lead.chance
    heads: list[Content] = [
        "Points",
        [f"{lead.card.label} wins", el("small", str(chance))],
        [f"{lead.card.label} loses", el("small", str(1 - chance))],
        "Average",
    ]
    rows: list[list[Content]] = [
        [f"Bid {bid}", score(bid, 1, 1), score(bid, 0, 1), f"{float(lead.expected_score(bid)):.2f}"]
        for bid in (0, 1)
    ]
    return grid("What each bid scores", heads, rows)


def beaters_board(lead: OneCardLead) -> Html:
    """The whole deck, with the cards that beat this one picked out."""
    deck, beaters = lead.view.deck, lead.beaters
    kinds = {card: "beats" if card in beaters else "harmless" for card in lead.unseen}
    tiles = (
        _tile(card, kinds.get(card, "seen")) for suit in Suit for card in deck if card.suit == suit
    )
    title = f"{counted(len(beaters), 'card')} of {len(lead.unseen)} beat {lead.card.label}"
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
    title = f"{counted(len(winners), 'card')} of {len(unseen)} can win"
    return _deck(title, tiles, 11, listed(card.label for card in winners))


def _tile(card: Card, kind: str) -> Html:
    red = card.suit in (Suit.HEARTS, Suit.DIAMONDS)
    sign = card.suit and el("span", card.suit.symbol)
    return el(f"span.tile.{kind}", card.corner, sign, classes={"red": red})


def _deck(title: str, tiles: Sequence[Html], across: int, spoken: str) -> Html:
    laid = el(".tiles", tiles, role="img", aria_label=spoken, style=f"--across:{across}")
    return el(".counted", el("h3", title), laid, el("p.axis", "Crossed out: cards you can see."))
