"""The felt, and one line under it."""

from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.prose import with_cards
from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.position import Position
from ohhell_explorer.i18n import listed, sentences, tr, tr_for
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.moves import MOVES
from ohhell_explorer.teaching.play.seating import trick_just_ended

from .model import CardTableModel


def draw(model: CardTableModel, frame: Frame) -> Html:
    table = Table(
        model.seen,
        model.nearest,
        open_bids=True,  # only with no seat, when every card is shown too
        acting=model.can_move,
        on_card="too_soon",
        refused=frame.refused_at(*MOVES),
    )
    said = frame.said_at(*MOVES) or el("p", with_cards(_state(model.seen)))
    return el(".card-table", table.draw(), el(".table-talk", said, role="status"))


def _state(position: Position) -> str:
    trick = trick_just_ended(position) and position.tricks[-1].reason
    name = str(position.to_act)
    if position.is_bidding:
        return tr_for(name, "Your turn to bid.", "{name} to bid.")
    if not position.is_over:
        return sentences(trick, tr_for(name, "Your turn to play.", "{name} to play."))
    scores = listed(tr("{name} {score}", name=n, score=s) for n, s in position.scores.items())
    return sentences(trick, tr("Scores: {scores}.", scores=scores))
