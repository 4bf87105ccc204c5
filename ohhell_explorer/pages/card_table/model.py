"""A hand on the table, and whose eyes it is seen through."""

from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Position, View
from ohhell_explorer.i18n import (
    tr,
    tr_for,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.teaching.play.seating import own_seat


@dataclass(frozen=True)
class CardTableModel(Model):
    hand: Hand | View
    seat: str | None = None  # None sees every card, and moves for everyone

    def __post_init__(self) -> None:
        if not isinstance(self.hand, Hand | View):
            raise OhHellError(
                tr("A table needs a Hand or a view, not a {type}.", type=type(self.hand).__name__)
            )
        if self.seat is not None:
            self.hand.check_player(self.seat)
        if isinstance(self.hand, View) and self.seat not in (None, self.hand.seat):
            raise OhHellError(
                tr_for(
                    self.hand.seat,
                    "This is your view. Give the whole hand instead.",
                    "This is {name}’s view. Give the whole hand instead.",
                )
            )

    @property
    def seen(self) -> Position:
        return self.hand.view(self.seat) if self.seat and isinstance(self.hand, Hand) else self.hand

    @property
    def nearest(self) -> str:
        return self.seen.seat if isinstance(self.seen, View) else own_seat(self.hand.players)

    @property
    def can_move(self) -> bool:
        return isinstance(self.hand, Hand) and self.seat in (None, self.hand.to_act)
