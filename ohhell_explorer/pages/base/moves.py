"""The actions that the card table reports, for every page that has one."""

from collections.abc import Callable

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.position import Move

from .page import M, Page, PagePart, action

# For `Frame.said_at`.
MOVES = ("bid", "try_bid", "play", "too_soon")


class TableMoves(PagePart[M]):
    def __init__(
        self,
        page: Page[M],
        moved: Callable[[Move], M],
        why_wait: Callable[[Card], str | None] = lambda _: None,
        tried: Callable[[int], M] | None = None,
    ) -> None:
        """`why_wait` says why a card cannot be played yet, if that is still so.

        `tried` takes a bid that is pressed while the hook is being explained, if it is no move.
        """
        super().__init__(page)
        self._moved, self._why_wait, self._tried = moved, why_wait, tried or self.bid

    @action
    def bid(self, bid: int) -> M:
        return self._moved(whole_number(bid, "bid", -99, 99))

    @action
    def try_bid(self, bid: int) -> M:
        return self._tried(bid)

    @action
    def play(self, card: str) -> M:
        return self._moved(Card(card))

    @action
    def too_soon(self, card: str) -> None:
        """A click that was made out of turn never plays, even if the turn has come since."""
        if reason := self._why_wait(Card(card)):
            raise OhHellError(reason)
