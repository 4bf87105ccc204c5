"""A hand while it is being written down, one number at a time."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ohhell_explorer.engine.dealing import check_dealer
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.sheets.cells import AWAY, Count, read_count, tidy
from ohhell_explorer.sheets.checks import is_possible, row_problems
from ohhell_explorer.sheets.points import read_points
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
    offered: int | None = None  # the seat that a newcomer is to take
    joined: str | None = None  # who has just taken one

    @staticmethod
    def of(players: tuple[str, ...], row: Row) -> Draft:
        return Draft(players, row)._moved_on()

    @property
    def seats(self) -> list[int]:
        """Of those who play, in the order of bidding."""
        return [self.players.index(name) for name in self.row.bidding_order(self.players)]

    @property
    def cards(self) -> int | None:
        return self.row.sound_cards

    @property
    def problems(self) -> list[Finding]:
        return list(row_problems(self.players, self.row))

    def count(self, box: Box) -> Count:
        entry = self.row.entries[box[1]]
        return entry.bid if box[0] == "bid" else entry.tricks

    def is_possible(self, box: Box) -> bool:
        return is_possible(self.row, box[0], self.count(box))

    def at(self, column: str, seat: int) -> Draft:
        seat = whole_number(seat, "seat", 0, len(self.players) - 1)
        if seat not in self.seats:
            raise OhHellError(tr("That player is not in this hand."))
        return self.replace(box=(one_of(column, "column", COLUMNS), seat))

    def write(self, count: int) -> Draft:
        if self.box is None:
            raise OhHellError(tr("Every box is filled. Choose the one that you want to change."))
        count = whole_number(count, "count", 0, self.cards or MAX_CARDS)
        doubts = tuple(doubt for doubt in self.doubts if doubt != (self.box, count))
        return self._put(self.box, count).replace(doubts=doubts)._moved_on()

    def doubting(self, count: int) -> Draft:
        count = whole_number(count, "count", 0, MAX_CARDS)
        return self.replace(doubts=(*self.doubts, (self.box, count))) if self.box else self

    def rub_out(self) -> Draft:
        """Empty the chosen box or, if it is empty, the last one filled before it."""
        boxes = self._boxes()
        upto = boxes[: boxes.index(self.box) + 1] if self.box else boxes
        filled = [box for box in upto if self.count(box) is not None]
        return self._put(filled[-1], None).at(*filled[-1]) if filled else self

    def with_cards(self, cards: int) -> Draft:
        cards = whole_number(cards, "cards", 1, MAX_CARDS)
        return Draft.of(self.players, dataclasses.replace(self.row, cards=cards))

    def with_dealer(self, name: str) -> Draft:
        dealer = check_dealer(name, self.players)
        return Draft.of(self.players, dataclasses.replace(self.row, dealer=dealer))

    def with_extra(self, seat: int, text: str) -> Draft:
        extra = read_count(tidy(str(text)))
        if isinstance(extra, str):
            raise OhHellError(
                tr("Points are a whole number, such as −10 or 5, not {text}.", text=quoted(text))
            )
        return self._put(("extra", seat), extra or 0)

    def with_points(self, column: str, seat: int, text: str) -> Draft:
        """`column` is "score" or "total"."""
        return self._put((column, seat), typed_points(text))

    def with_playing(self, seat: int, playing: bool) -> Draft:
        """A dealer who leaves passes the deal on."""
        entry, row = self._entry(seat), self.row
        if entry.is_away != playing:
            return self
        if not playing and row.playing <= 2:
            raise OhHellError(tr("A hand needs at least two players."))
        if not playing and (isinstance(entry.bid, int) or isinstance(entry.tricks, int)):
            raise OhHellError(tr("That player has a number in this hand. Rub it out first."))
        row = self._put(("bid", seat), None if playing else AWAY)._put(("tricks", seat), None).row
        if not playing and row.dealer == self.players[seat]:
            row = dataclasses.replace(row, dealer=row.bidding_order(self.players)[0])
        return Draft.of(self.players, row)

    @property
    def free_seat(self) -> int:
        return self.offered or len(self.players)

    def offering(self, seat: int) -> Draft:
        return self.replace(offered=whole_number(seat, "seat", 1, len(self.players)))

    def _entry(self, seat: int) -> Entry:
        return self.row.entries[whole_number(seat, "seat", 0, len(self.players) - 1)]

    def renamed(self, players: tuple[str, ...], seat: int) -> Draft:
        row = self.row.renamed(self.players[seat], players[seat])
        return self.replace(players=players, row=row)

    def bids_only(self) -> Row:
        """What can go on the sheet before the hand is over."""
        impossible = [seat for seat in self.seats if not self.is_possible(("bid", seat))]
        return self.row.without_tricks().with_cells("bid", dict.fromkeys(impossible))

    def _boxes(self) -> list[Box]:
        return [(column, seat) for column in COLUMNS for seat in self.seats]

    def _put(self, box: Box, value: Count | float) -> Draft:
        seat = whole_number(box[1], "seat", 0, len(self.players) - 1)
        return self.replace(row=self.row.with_cells(box[0], {seat: value}))

    def _moved_on(self) -> Draft:
        wanting = (box for box in self._boxes() if not self.is_possible(box))
        return self.replace(box=next(wanting, None))


def typed_points(text: str) -> float | None:
    """None for an empty field."""
    points, is_sure = read_points(cell := tidy(str(text)))
    if not is_sure or (points is None and read_count(cell) is not None):
        raise OhHellError(
            tr("Points are a number, such as 12, −2 or 1.5, not {text}.", text=quoted(text))
        )
    return points
