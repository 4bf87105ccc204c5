"""The felt, and one line under it."""

from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.words import listed, signed
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.moves import MOVES
from ohhell_explorer.teaching.play.seating import trick_just_ended, turn_title

from .model import CardTableModel


def draw(sitting: CardTableModel, frame: Frame) -> Html:
    table = Table(
        sitting.seen,
        sitting.nearest,
        acting=sitting.can_move,
        on_card="too_soon",
        refused=frame.refused_at(*MOVES),
    )
    said = frame.said_at(*MOVES) or el("p", with_cards(_state(sitting.seen)))
    return el(".card-table", table.draw(), el(".table-talk", said, role="status"))


def _state(position: Position) -> str:
    trick = f"{position.tricks[-1].reason} " if trick_just_ended(position) else ""
    if not position.is_over:
        return f"{trick}{turn_title(position)}."
    scores = listed(f"{name} {signed(score)}" for name, score in position.scores.items())
    return f"{trick}Scores: {scores}."
