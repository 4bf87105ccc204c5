"""A hand while it is being written down, one number at a time."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ohhell_explorer.engine.dealing import check_dealer
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.pages.model import Model
from ohhell_explorer.sheets.cells import Count
from ohhell_explorer.sheets.checks import row_problems
from ohhell_explorer.sheets.rows import Entry, Finding, Row

COLUMNS = ("bid", "tricks")

Box = tuple[str, int]  # a column and a seat


@dataclass(frozen=True)
class Draft(Model):
    """`box` is where the next number goes, or None once there is nothing left to fill."""

    players: tuple[str, ...]
    row: Row
    box: Box | None = None
    doubts: tuple[tuple[Box, int], ...] = ()  # where a double tap's second number was not written

    @staticmethod
    def of(players: tuple[str, ...], row: Row) -> Draft:
        return Draft(players, row)._moved_on()

    @property
    def seats(self) -> list[int]:
        """In the order of bidding."""
        return [self.players.index(name) for name in self.row.bidding_order(self.players)]

    @property
    def cards(self) -> int | None:
        """The cards each, if that is written and possible."""
        cards = self.row.cards
        return cards if isinstance(cards, int) and 1 <= cards <= MAX_CARDS else None

    @property
    def problems(self) -> list[Finding]:
        return list(row_problems(self.players, self.row))

    def count(self, box: Box) -> Count:
        entry = self.row.entries[box[1]]
        return entry.bid if box[0] == "bid" else entry.tricks

    def is_possible(self, box: Box) -> bool:
        count = self.count(box)
        return isinstance(count, int) and 0 <= count <= (self.cards or MAX_CARDS)

    def at(self, column: str, seat: int) -> Draft:
        seat = whole_number(seat, "The seat", 0, len(self.players) - 1)
        return self.replace(box=(one_of(column, "The column", COLUMNS), seat))

    def write(self, count: int) -> Draft:
        if self.box is None:
            raise OhHellError("Every box is filled. Choose the one that you want to change.")
        count = whole_number(count, "The number", 0, self.cards or MAX_CARDS)
        doubts = tuple(doubt for doubt in self.doubts if doubt != (self.box, count))
        return self._put(self.box, count).replace(doubts=doubts)._moved_on()

    def doubting(self, count: int) -> Draft:
        count = whole_number(count, "The number", 0, MAX_CARDS)
        return self.replace(doubts=(*self.doubts, (self.box, count))) if self.box else self

    def rub_out(self) -> Draft:
        """Empty the chosen box or, if it is empty, the last one filled before it."""
        boxes = self._boxes()
        upto = boxes[: boxes.index(self.box) + 1] if self.box else boxes
        filled = [box for box in upto if self.count(box) is not None]
        return self._put(filled[-1], None).at(*filled[-1]) if filled else self

    def with_cards(self, cards: int) -> Draft:
        cards = whole_number(cards, "The cards each", 1, MAX_CARDS)
        return Draft.of(self.players, dataclasses.replace(self.row, cards=cards))

    def with_dealer(self, name: str) -> Draft:
        dealer = check_dealer(name, self.players)
        return Draft.of(self.players, dataclasses.replace(self.row, dealer=dealer))

    def renamed(self, players: tuple[str, ...], seat: int) -> Draft:
        row = self.row.renamed(self.players[seat], players[seat])
        return self.replace(players=players, row=row)

    def bids_only(self) -> Row:
        """What can go on the sheet before the hand is over."""
        entries = (
            Entry(entry.bid if self.is_possible(("bid", seat)) else None)
            for seat, entry in enumerate(self.row.entries)
        )
        return dataclasses.replace(self.row, entries=tuple(entries))

    def _boxes(self) -> list[Box]:
        return [(column, seat) for column in COLUMNS for seat in self.seats]

    def _put(self, box: Box, count: int | None) -> Draft:
        (column, seat), entries = box, list(self.row.entries)
        if column == "bid":
            entries[seat] = dataclasses.replace(entries[seat], bid=count)
        else:
            entries[seat] = dataclasses.replace(entries[seat], tricks=count)
        return self.replace(row=dataclasses.replace(self.row, entries=tuple(entries)))

    def _moved_on(self) -> Draft:
        wanting = (box for box in self._boxes() if not self.is_possible(box))
        return self.replace(box=next(wanting, None))
