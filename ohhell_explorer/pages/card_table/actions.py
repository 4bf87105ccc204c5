from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move, View
from ohhell_explorer.i18n import tr, tr_for
from ohhell_explorer.pages.base.moves import TableMoves
from ohhell_explorer.pages.base.page import Page

from .drawing import draw
from .model import CardTableModel


class CardTablePage(Page[CardTableModel]):
    drawing = staticmethod(draw)
    has_paste_box = False

    def __init__(self, hand: Hand | View, seat: str | None = None) -> None:
        super().__init__(CardTableModel(hand, seat))
        self.add_part(TableMoves(self, self._moved, self._why_wait))

    @property
    def hand(self) -> Hand | View:
        return self.model.hand

    def with_hand(self, hand: Hand | View) -> CardTableModel:
        return self.model.replace(hand=hand)

    @property
    def seat(self) -> str | None:
        return self.model.seat

    def with_seat(self, seat: str | None) -> CardTableModel:
        return self.model.replace(seat=seat)

    def still(self) -> Table:
        return Table(self.model.seen, self.model.nearest, open_bids=True)

    def _moved(self, move: Move) -> CardTableModel:
        if not isinstance(self.hand, Hand) or not self.model.can_move:
            raise OhHellError(self._why_not_mine())
        return self.with_hand(self.hand.move(move))

    def _why_wait(self, card: Card) -> str | None:
        return self.hand.why_not(card) if self.model.can_move else self._why_not_mine()

    def _why_not_mine(self) -> str:
        if isinstance(self.hand, View):
            return tr("This table is only to look at.")
        name = self.hand.to_act
        return (
            tr_for(name, "It is your turn.", "It is {name}’s turn.")
            if name
            else tr("This hand is over.")
        )
