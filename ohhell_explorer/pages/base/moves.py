"""The actions that the card table reports, for every page that has one."""

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.position import Move

from .page import M, Page, action

# For `Frame.said_at`.
MOVES = ("bid", "try_bid", "play", "too_soon")


class TablePage(Page[M]):
    def moved(self, move: Move) -> M:
        raise NotImplementedError

    def why_wait(self, card: Card) -> str | None:
        """Why this card cannot be played yet, if that is still so."""
        return None

    @action
    def bid(self, bid: int) -> M:
        return self.moved(whole_number(bid, "A bid", -99, 99))

    @action
    def try_bid(self, bid: int) -> M:
        """A bid pressed while the hook is being explained."""
        return self.bid(bid)

    @action
    def play(self, card: str) -> M:
        return self.moved(Card(card))

    @action
    def too_soon(self, card: str) -> None:
        """A click that was made out of turn never plays, even if the turn has come since."""
        if reason := self.why_wait(Card(card)):
            raise OhHellError(reason)
