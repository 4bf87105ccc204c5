"""One step of a narrated hand, as the walkthrough, the slides and the export all show it."""

import dataclasses
from collections.abc import Collection, Sequence

from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.teaching.narration import Step, scheduled_sizes

from .boards import schedule_board, score_board
from .table import Table


def step_table(
    step: Step,
    position: Position,
    seat: str,
    compare: Sequence[Scoring] = (),
    withheld: Collection[str] = (),
) -> Table:
    """`position` is the hand, or a seat's view of it, after the step's moves."""
    last_card = step.kind == "card" and len(position.played) % len(position.players) == 0
    table = Table(
        position, seat, show_trump=step.kind not in ("schedule", "deal"), judged=not last_card
    )
    if step.kind == "schedule":
        board = schedule_board(scheduled_sizes(position), position.number)
        return dataclasses.replace(table, board=board)
    if step.kind == "hook":
        return dataclasses.replace(table, centre=table.bid_buttons("try_bid"))
    if step.kind in ("scores", "compare"):
        schemes = [position.rules.scoring, *(compare if step.kind == "compare" else ())]
        board = score_board(position, schemes, withheld)
        return dataclasses.replace(table, swept=True, board=board)
    return table
