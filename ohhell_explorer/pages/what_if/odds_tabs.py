"""What-if's Odds and Solve tabs: a seat's chances, and what is possible with every card seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell_explorer.drawing.charts.figures import chart
from ohhell_explorer.drawing.charts.odds import trick_chart
from ohhell_explorer.drawing.controls import button, grid, notice, row, select
from ohhell_explorer.drawing.html import Content, do, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.engine.words import counted, says, whom
from ohhell_explorer.teaching import coaching

from .model import StudySelection
from .study import Study

if TYPE_CHECKING:
    from ohhell_explorer.analysis.coach.advice import Advice
    from ohhell_explorer.analysis.coach.move_values import Option


def odds_tab(study: Study, desk: StudySelection) -> Content:
    name = study.now.to_act
    if name is None:
        return el("p.muted", "The hand is over. Go back to any move to see its odds.")
    if not desk.shows_odds(study):
        return el(
            "p.muted", f"These odds would give away the cards that {says(whom(name), 'hold')}."
        )
    view = study.now.view(name)
    advice = coaching.advice_for(view)
    plotted = next((o for o in advice.options if o.move == desk.plotted), advice.best)
    rows = (_option_row(advice, option, option is plotted) for option in advice.options)
    basis = "These odds are exact." if advice.exact else "± is the 95% margin of the sampling."
    return (
        notice(advice.reason),
        grid("The odds of each move", ["Move", "Makes the bid", "Average score"], rows),
        el("p.muted", f"From what {says(whom(name), 'see')}, not the other cards. {basis}"),
        chart(*trick_chart(advice, plotted), 200),
    )


def _option_row(advice: Advice, option: Option, plotted: bool) -> list[Content]:
    name, best = coaching.move_name(advice.view, option.move), option.move == advice.move
    choice = el(
        "button.option",
        with_cards(name),
        best and " ★",
        type="button",
        data_do=do("plot", option.move),
        aria_label=f"Plot: {name}{', the best' if best else ''}",
        aria_pressed=plotted,
    )
    of_chance, of_score = coaching.margins_of(advice, option)
    return [
        choice,
        [coaching.chance_of(advice, option), el("span.muted", of_chance)],
        [coaching.points(option.expected_score), el("span.muted", of_score)],
    ]


def solve_tab(study: Study, desk: StudySelection, problem: Content) -> Content:
    now = study.now
    if now.is_over:
        return el("p.muted", "The hand is over. Go back to any move to solve from there.")
    seat = desk.solving_for if desk.solving_for in now.players else study.seat
    seats = {name: name for name in now.players}
    picker = select("With every card face up, solve for", seats, seat, "solve")
    if not desk.solves(study):
        slow = el("p.muted", "A deal of this size can take a few seconds.")
        return picker, row(button("Solve from here", do("solve", seat), once=True)), slow
    solution = coaching.solution_for(now, str(seat))
    if isinstance(solution, str):
        return picker, notice(solution, "problem")
    rows: list[list[Content]] = [
        [
            count,
            "Yes" if count in solution.guaranteed else "No",
            button(
                "Show a line",
                do("show_line", seat, count),
                "quiet",
                aria_label=f"Show a line to {counted(count, 'trick')}",
            ),
        ]
        for count in sorted(solution.possible)
    ]
    return (
        picker,
        el("p", coaching.solution_in_words(solution)),
        problem,
        grid("Trick counts within reach", ["Tricks", "Can be forced", "Can be reached"], rows),
        el("p.muted", "No player sees every card, so the Odds tab is the better guide to a move."),
    )
