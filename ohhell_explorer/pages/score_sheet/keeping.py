"""A sheet with a pencil on it: the hand in play, and any hand that is being corrected."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.model import Model
from ohhell_explorer.sheets.rows import Row
from ohhell_explorer.sheets.sheet import Sheet

from .draft import Draft


@dataclass(frozen=True)
class Removed(Model):
    """A hand that was taken off the sheet, with all that was written in it."""

    row: Row
    in_play: bool  # taking it off ended the game
    live: bool  # the sheet was following its schedule until then

    def to_record(self) -> Record:
        return {"hand": self.row.to_record(), "in_play": self.in_play, "live": self.live}

    @staticmethod
    def read(record: Record, players: tuple[str, ...]) -> Removed:
        row = Row.from_record(part(record, "hand", dict), players)
        return Removed(row, part(record, "in_play", bool), part(record, "live", bool))


@dataclass(frozen=True)
class Keeper(Model):
    """Tricks reach the sheet only when a hand is saved. Bids in play reach it at once."""

    sheet: Sheet
    in_play: Draft | None = None  # it waits unseen if a correction ends the game before it
    correction: Draft | None = None
    removed: tuple[Removed, ...] = ()

    @staticmethod
    def of(sheet: Sheet) -> Keeper:
        draft = Draft.of(sheet.players, sheet.unscored) if sheet.unscored else None
        sheet = dataclasses.replace(sheet, unscored=None)
        keeper = Keeper(sheet, draft).with_sheet(sheet)
        return keeper if sheet.live else keeper.replace(correction=keeper.correction or draft)

    @property
    def as_written(self) -> Sheet:
        """The sheet with all that is written of the hand in play, for an export."""
        sheet, draft = self.sheet, self.in_play
        latest = max((row.number for row in sheet.written), default=0)
        if self.correction and self.correction.row.number > latest and not sheet.problems:
            sheet, draft = sheet.with_hand(1) if self.is_adding else sheet, self.correction
        if draft is None:
            return sheet
        sheet = sheet.with_row(draft.bids_only())
        return dataclasses.replace(sheet, unscored=draft.row if draft.row.is_played else None)

    @property
    def is_blank(self) -> bool:
        return not (
            self.removed
            or any(
                row.bids or row.is_played or any(e.extra for e in row.entries)
                for row in self.sheet.rows
            )
        )

    @property
    def draft(self) -> Draft | None:
        return self.correction or (self.in_play if self.sheet.pending else None)

    def open_draft(self) -> Draft:
        if self.draft is None:
            raise OhHellError("No hand is open. Choose one on the sheet.")
        return self.draft

    @property
    def is_adding(self) -> bool:
        """Whether the open hand is one that the sheet does not have yet."""
        return self.draft is not None and self.draft.row.number > self.sheet.rows[-1].number

    def with_sheet(self, sheet: Sheet) -> Keeper:
        """The first faulty hand opens by itself. Tricks half written for the hand in play stay."""
        due = sheet.pending if sheet.live else None
        in_play = Draft.of(sheet.players, due) if due else None
        waiting = [due] if due else sheet.rows if sheet.live else []
        if self.in_play and self.in_play.bids_only() in waiting:
            in_play = self.in_play
        faulty = [problem.hand for problem in sheet.problems if problem.hand is not None]
        correction = Draft.of(sheet.players, sheet.row(faulty[0])) if faulty else None
        return Keeper(sheet, in_play, correction, self.removed)

    def with_draft(self, draft: Draft) -> Keeper:
        if self.correction:
            return self.replace(correction=draft)
        return self.replace(in_play=draft).with_sheet(self.sheet.with_row(draft.bids_only()))

    def with_rules(self, rules: Rules) -> Keeper:
        return self.with_sheet(self.sheet.with_rules(rules)).replace(correction=self.correction)

    def counting_own(self, count: bool) -> Keeper:
        return self.with_sheet(self.sheet.counting_own(count)).replace(correction=self.correction)

    def with_player(self, name: str) -> Keeper:
        """Someone joins in the open hand, having been away for all that came before."""
        draft = self.open_draft()
        if self.correction and not self.is_adding:
            raise OhHellError("Someone can join only in a hand that is still to be played.")
        seat = draft.free_seat
        sheet = self.sheet.with_player(name, seat, draft.row.number)
        in_play, correction = (
            each and Draft.of(sheet.players, each.row.with_seat(seat, True))
            for each in (self.in_play, self.correction)
        )
        removed = tuple(each.replace(row=each.row.with_seat(seat, False)) for each in self.removed)
        return Keeper(sheet, in_play, correction, removed)

    def with_name(self, seat: int, name: str) -> Keeper:
        sheet = self.sheet.with_name(seat, name)
        old, new = self.sheet.players[seat], sheet.players[seat]
        in_play, correction = (
            draft and draft.renamed(sheet.players, seat)
            for draft in (self.in_play, self.correction)
        )
        removed = tuple(each.replace(row=each.row.renamed(old, new)) for each in self.removed)
        return Keeper(sheet, in_play, correction, removed)

    def removing(self) -> Keeper:
        """Take the open hand off the sheet. If it is the hand in play, that ends the game."""
        row = self.open_draft().row
        row = self.sheet.row(row.number) if self.correction else row
        gone = Removed(row, in_play=not self.correction, live=self.sheet.live)
        sheet = self.sheet.without_hand(row.number)
        return self.replace(removed=(*self.removed, gone)).with_sheet(sheet)

    def putting_back(self, place: int) -> Keeper:
        """Whatever has been written since stays: a hand whose number is taken goes at the end."""
        gone = self.removed[whole_number(place, "The removed hand", 0, len(self.removed) - 1)]
        row, rows = gone.row, self.sheet.rows
        if any(each.number == row.number for each in rows):
            row = dataclasses.replace(row, number=rows[-1].number + 1)
        rest = self.removed[:place] + self.removed[place + 1 :]
        draft = Draft.of(self.sheet.players, row)
        live = gone.live or self.sheet.live
        sheet = self.sheet.with_restored(draft.bids_only() if gone.in_play else row, live)
        keeper = self.replace(in_play=draft if gone.in_play else self.in_play, removed=rest)
        keeper = keeper.with_sheet(sheet)
        mending = self.correction if not self.is_adding and not self.sheet.problems else None
        return keeper.replace(correction=mending or keeper.correction)

    def correcting(self, hand: int) -> Keeper:
        if self.in_play and self.sheet.pending and self.in_play.row.number == hand:
            return self.replace(correction=None)
        return self.replace(correction=Draft.of(self.sheet.players, self.sheet.row(hand)))

    def adding(self) -> Keeper:
        sizes = [row.size for row in self.sheet.played if row.size and not self.sheet.problems]
        row = self.sheet.with_hand(sizes[-1] if sizes else 1).rows[-1]
        return self.replace(correction=Draft.of(self.sheet.players, row))

    def saved(self) -> Keeper:
        draft = self.open_draft()
        if problems := draft.problems:
            raise OhHellError(str(problems[0]))
        if not draft.row.is_played and not self.correction:
            raise OhHellError("Write every bid, and then the tricks that each player took.")
        sheet = self.sheet.with_hand(1) if self.is_adding else self.sheet
        sheet = sheet.with_row(draft.row)
        for problem in sheet.problems:
            if problem.hand == draft.row.number:
                raise OhHellError(str(problem))
        return self.with_sheet(sheet)

    def to_record(self) -> Record:
        drafts = {"in_play": self.in_play, "correction": self.correction}
        written = {key: draft and draft.row.to_record() for key, draft in drafts.items()}
        removed = [each.to_record() for each in self.removed]
        return {"sheet": self.sheet.to_record(), **written, "removed": removed}

    @staticmethod
    def from_record(record: Record) -> Keeper:
        sheet = Sheet.from_record(part(record, "sheet", dict))
        in_play, correction = (
            None if row is None else Draft.of(sheet.players, Row.from_record(row, sheet.players))
            for row in (part(record, "in_play", object), part(record, "correction", object))
        )
        removed = tuple(Removed.read(each, sheet.players) for each in part(record, "removed", list))
        keeper = Keeper(sheet, in_play, removed=removed).with_sheet(sheet)
        return keeper.replace(correction=correction or keeper.correction)
