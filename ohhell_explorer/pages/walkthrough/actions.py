import zlib
from collections.abc import Iterable, Mapping
from typing import TypeVar

from ohhell_explorer.drawing.table import Table
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.engine.scoring import Scoring, check_scoring
from ohhell_explorer.i18n import (
    lazy,
    tr,
)
from ohhell_explorer.pages.base.moves import TableMoves
from ohhell_explorer.pages.base.page import Page, PagePart, action

from .drawing import draw
from .model import WalkthroughModel
from .notes import read_notes

T = TypeVar("T", bound=WalkthroughModel)


class Narration(PagePart[T]):
    """Stepping through a hand, and making its moves at the table."""

    def __init__(self, page: Page[T]) -> None:
        super().__init__(page)
        page.add_part(TableMoves(page, self.moved, tried=self._tried))

    @property
    def table(self) -> Table:
        return Table(self.model.now.view(self.model.seat), self.model.seat)

    def moved(self, move: Move) -> T:
        return self.model.choose(move)

    def _tried(self, bid: int) -> T:
        """Only the learner's own is really made."""
        if self.model.now.to_act == self.model.seat:
            return self.moved(whole_number(bid, "bid", -99, 99))
        self.model.now.bid(bid)
        return self.model.replace(feedback=(lazy("A bid of {bid} is allowed.", bid=bid), True))

    @action
    def next(self) -> T:
        return self.model.forward()

    @action
    def back(self) -> T:
        return self.model.back()

    @action
    def show_me(self) -> T:
        return self.model.reveal()

    @action
    def rejoin(self) -> T:
        return self.model.rejoin()

    @action
    def restart(self) -> T:
        return self.model.at(0).replace(your_turn=True)

    @action
    def answer(self, choice: str) -> T:
        return self.model.answer(str(choice))

    @action
    def set_mode(self, your_turn: bool) -> T:
        return self.model.at(self.model.index).replace(your_turn=bool(your_turn))

    @action
    def show_all(self, on: bool) -> T:
        return self.model.replace(all_hands=bool(on))


class WalkthroughPage(Page[WalkthroughModel]):
    drawing = staticmethod(draw)

    def __init__(
        self,
        hand: Hand,
        seat: str | None = None,
        notes: Mapping[str, str] | None = None,
        compare: Scoring | str | Iterable[Scoring | str] = (),
    ) -> None:
        if not isinstance(hand, Hand):
            raise OhHellError(
                tr("A walkthrough needs a Hand, not a {type}.", type=type(hand).__name__)
            )
        seat = hand.check_player(hand.players[0] if seat is None else seat)
        if isinstance(compare, Scoring | str):
            compare = [compare]
        if not isinstance(compare, Iterable):
            raise OhHellError(
                tr(
                    "Give compare as a list of schemes, such as {example}, not {value}.",
                    example='["basic"]',
                    value=quoted(compare),
                )
            )
        schemes = tuple(map(check_scoring, compare))
        deal = repr((hand.players, hand.dealt, hand.moves, seat))  # each keeps its own place
        key = f"walkthrough-{zlib.crc32(deal.encode()):08x}"
        model = WalkthroughModel(hand, hand, seat, schemes)
        super().__init__(model.replace(notes=read_notes(notes, model.steps)), key)
        self._narration = self.add_part(Narration(self))

    def still(self) -> Table:
        return self._narration.table

    @property
    def hand(self) -> Hand:
        return self.model.hand

    def with_hand(self, hand: Hand) -> WalkthroughModel:
        """The notes stay only with the deal that they were written for."""
        old, new = self.model, WalkthroughPage(hand).model
        same_deal = hand.at(0) == old.example.at(0)
        return new.replace(
            seat=old.seat if old.seat in hand.players else new.seat,
            compare=old.compare,
            notes=old.notes if same_deal else {},
            your_turn=old.your_turn,
            all_hands=old.all_hands,
        )
