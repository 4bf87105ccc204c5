"""How a match went: the review of a hand, the result card, the final places and the totals."""

from __future__ import annotations

from collections.abc import Callable

from ohhell_explorer.drawing.boards import game_sheet
from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.standings import game_race
from ohhell_explorer.drawing.controls import link, panel
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.drawing.results import final_places as final_places
from ohhell_explorer.drawing.reviews import review_notes
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.words import counted, signed
from ohhell_explorer.teaching.coaching import review_of
from ohhell_explorer.teaching.play.match import Match

# The address of what-if, for a hand after so many moves.
Moment = Callable[[Hand, int], str]


def hand_review(hand: Hand, seat: str, moment: Moment) -> Html:
    return review_notes(
        review_of(hand, seat), lambda each: link("Open in what-if", moment(hand, each.index))
    )


def result_card(match: Match) -> Html:
    """Large enough to hold up across a room."""
    hand, seat = match.hand, match.seat
    bid, won, review = hand.bids[seat], hand.tricks_won[seat], review_of(hand, seat)
    figures = {"Bid": bid, "Tricks": won, "Score": hand.scores[seat]}
    coach = next((d.best for d in review.decisions if d.index < len(hand.players)), bid)
    verdict = f"It finds {counted(len(review.mistakes), 'mistake')}."
    if not review.mistakes:
        verdict = "It finds no mistake."
    help_taken = "With advice, an undo or a second try" if match.helped else "First try, no help"
    return el(
        ".result-card",
        el("h3", "✓ Bid made" if bid == won else "✗ Bid missed"),
        el("dl", (el("div", el("dt", k), el("dd", signed(v))) for k, v in figures.items())),
        el("p", el("b", f"The coach would bid {coach}{' too' if coach == bid else ''}. "), verdict),
        el("p.muted", f"{help_taken} · {match.level} bots"),
        classes={"made": bid == won},
    )


def score_panels(game: Game, *more: Content) -> Html:
    """The score sheet, and beside it the chart once there is something to draw."""
    totals = bool(game.finished_hands) and panel(None, chart(*game_race(game)))
    key = el("p.muted", "Each total, and under it the tricks taken of those bid.")
    return el(".columns", panel("Score sheet", game_sheet(game), key), el(".stack", totals, more))
