"""A sheet that is being written on: the hand in play, and any hand that is being corrected."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.records.codec import read, write, write_fields
from ohhell_explorer.engine.records.envelope import Record, part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    tr,
)
from ohhell_explorer.pages.base.model import Model
from ohhell_explorer.sheets.points import neat
from ohhell_explorer.sheets.rows import Row
from ohhell_explorer.sheets.sheet import Sheet

from .draft import Draft, typed_points


@dataclass(frozen=True)
class RemovedHand:
    """A hand that was taken off the sheet, with all that was written in it."""

    row: Row = dataclasses.field(metadata={"key": "hand"})
    in_play: bool  # taking it off ended the game
    live: bool  # the sheet was following its schedule until then


@dataclass(frozen=True)
class SheetEditor(Model):
    """Tricks reach the sheet only when a hand is saved. Bids in play reach it at once."""

    sheet: Sheet
    in_play: Draft | None = None  # it waits unseen if a correction ends the game before it
    correction: Draft | None = None
    removed: tuple[RemovedHand, ...] = ()
    # Until the next change, if the table's own sums moved: working them back is not always exact.
    before_removal: Sheet | None = None

    @staticmethod
    def of(sheet: Sheet) -> SheetEditor:
        draft = Draft.of(sheet.players, sheet.unscored) if sheet.unscored else None
        sheet = dataclasses.replace(sheet, unscored=None)
        editor = SheetEditor(sheet, draft).with_sheet(sheet)
        return editor if sheet.live else editor.replace(correction=editor.correction or draft)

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
        return not self.removed and all(row.is_blank for row in self.sheet.rows)

    @property
    def draft(self) -> Draft | None:
        return self.correction or (self.in_play if self.sheet.pending else None)

    def open_draft(self) -> Draft:
        if self.draft is None:
            raise OhHellError(tr("No hand is open. Choose one on the sheet."))
        return self.draft

    @property
    def is_adding(self) -> bool:
        """Whether the open hand is one that the sheet does not have yet."""
        return self.draft is not None and self.draft.row.number > self.sheet.rows[-1].number

    @property
    def has_unsaved(self) -> bool:
        """Whether the open correction holds anything that the sheet does not."""
        if self.correction is None:
            return False
        row = self.correction.row
        if self.is_adding:
            return not row.is_blank or any(entry.has_points for entry in row.entries)
        return row != self.sheet.row(row.number)

    def _check_saved(self) -> None:
        if self.has_unsaved:
            hand = self.open_draft().row.number
            raise OhHellError(
                tr("Your changes to hand {hand} are not saved. Tap Save or Cancel.", hand=hand)
            )

    def with_sheet(self, sheet: Sheet) -> SheetEditor:
        """The first faulty hand opens by itself. Tricks half written for the hand in play stay."""
        due = sheet.pending if sheet.live else None
        in_play = Draft.of(sheet.players, due) if due else None
        waiting = [due] if due else sheet.rows if sheet.live else []
        if self.in_play and self.in_play.bids_only() in waiting:
            in_play = self.in_play
        faulty = [problem.hand for problem in sheet.problems if problem.hand is not None]
        correction = Draft.of(sheet.players, sheet.row(faulty[0])) if faulty else None
        before = self.before_removal if sheet is self.sheet else None
        return SheetEditor(sheet, in_play, correction, self.removed, before)

    def with_draft(self, draft: Draft) -> SheetEditor:
        if self.correction:
            return self.replace(correction=draft)
        return self.replace(in_play=draft).with_sheet(self.sheet.with_row(draft.bids_only()))

    def with_rules(self, rules: Rules) -> SheetEditor:
        return self.with_sheet(self.sheet.with_rules(rules)).replace(correction=self.correction)

    def counting_own(self, count: bool) -> SheetEditor:
        return self.with_sheet(self.sheet.counting_own(count)).replace(correction=self.correction)

    def with_final(self, seat: int, text: str) -> SheetEditor:
        name = self.sheet.players[whole_number(seat, "seat", 0, len(self.sheet.players) - 1)]
        sheet = self.sheet.correct(None, totals={name: typed_points(text)})
        return self.with_sheet(sheet).replace(correction=self.correction)

    def with_playing(self, seat: int, playing: bool) -> SheetEditor:
        draft = self.open_draft().with_playing(seat, playing)
        if playing and not self.correction:
            draft = Draft.of(draft.players, self.sheet.dealt_round(draft.row))
        return self.with_draft(draft)

    def with_player(self, name: str) -> SheetEditor:
        """Someone joins in the open hand, having been away for all that came before."""
        draft = self.open_draft()
        if self.correction and not self.is_adding:
            raise OhHellError(tr("Someone can join only in a hand that is still to be played."))
        seat = draft.free_seat
        sheet = self.sheet.with_player(name, seat, draft.row.number)
        in_play, correction = (
            each and Draft.of(sheet.players, sheet.dealt_round(each.row.with_seat(seat, True)))
            for each in (self.in_play, self.correction)
        )
        removed = tuple(
            dataclasses.replace(each, row=each.row.with_seat(seat, False)) for each in self.removed
        )
        editor = SheetEditor(sheet, in_play, correction, removed)
        return editor.with_draft(editor.open_draft().replace(joined=sheet.players[seat]))

    def with_name(self, seat: int, name: str) -> SheetEditor:
        sheet = self.sheet.with_name(seat, name)
        old, new = self.sheet.players[seat], sheet.players[seat]
        in_play, correction = (
            draft and draft.renamed(sheet.players, seat)
            for draft in (self.in_play, self.correction)
        )
        removed = tuple(
            dataclasses.replace(each, row=each.row.renamed(old, new)) for each in self.removed
        )
        return SheetEditor(sheet, in_play, correction, removed)

    def removing(self) -> SheetEditor:
        """Take the open hand off the sheet. If it is the hand in play, that ends the game."""
        sheet, row = self.sheet, self.open_draft().row
        if self.correction:
            row, sheet = self._standing_alone(sheet.row(row.number)), sheet.without_hand(row.number)
        else:  # its penalties and bonuses were earned, so they go to the hand before
            sheet = dataclasses.replace(sheet, live=False).without_hand(row.number)
            if sheet.played:
                pairs = enumerate(zip(sheet.played[-1].entries, row.entries, strict=True))
                extras = {seat: last.extra + entry.extra for seat, (last, entry) in pairs}
                sheet = sheet.with_row(sheet.played[-1].with_cells("extra", extras))
                row = row.with_cells("extra", dict.fromkeys(extras, 0))
        gone = RemovedHand(row, in_play=not self.correction, live=self.sheet.live)
        editor = self.replace(removed=(*self.removed, gone)).with_sheet(sheet)
        return editor.replace(before_removal=self.sheet if self.correction and sheet.own else None)

    def _standing_alone(self, row: Row) -> Row:
        """With a score wherever only the running totals round it show what it was worth."""
        scores = {
            seat: neat(points - row.entries[seat].extra)
            for seat, account in enumerate(self.sheet.accounts)
            if (points := account.points.get(row.number)) is not None
            and points != account.expected.get(row.number)
        }
        return row.with_cells("score", scores)

    def putting_back(self, place: int) -> SheetEditor:
        """Whatever has been written since stays: a hand whose number is taken goes at the end."""
        self._check_saved()
        gone = self.removed[whole_number(place, "place", 0, len(self.removed) - 1)]
        row, rows = gone.row, self.sheet.rows
        if any(each.number == row.number for each in rows):
            row = dataclasses.replace(row, number=rows[-1].number + 1)
        rest = self.removed[:place] + self.removed[place + 1 :]
        if self.before_removal and place == len(rest):
            return self.replace(removed=rest).with_sheet(self.before_removal)
        draft = Draft.of(self.sheet.players, row)
        live = gone.live or self.sheet.live
        sheet = self.sheet.with_restored(draft.bids_only() if gone.in_play else row, live)
        editor = self.replace(in_play=draft if gone.in_play else self.in_play, removed=rest)
        return editor.with_sheet(sheet)

    def correcting(self, hand: int) -> SheetEditor:
        if self.correction and self.correction.row.number == hand:
            return self
        self._check_saved()
        if self.in_play and self.sheet.pending and self.in_play.row.number == hand:
            return self.replace(correction=None)
        return self.replace(correction=Draft.of(self.sheet.players, self.sheet.row(hand)))

    def adding(self) -> SheetEditor:
        self._check_saved()
        sizes = [row.size for row in self.sheet.played if row.size and not self.sheet.problems]
        row = self.sheet.with_hand(sizes[-1] if sizes else 1).rows[-1]
        return self.replace(correction=Draft.of(self.sheet.players, row))

    def saved(self) -> SheetEditor:
        draft = self.open_draft()
        if problems := draft.problems:
            raise OhHellError(str(problems[0]))
        if not draft.row.is_played and not self.correction:
            raise OhHellError(tr("Write every bid, and then the tricks that each player took."))
        sheet = self.sheet.with_hand(1) if self.is_adding else self.sheet
        sheet = sheet.with_row(draft.row)
        for problem in sheet.problems:
            if problem.hand == draft.row.number:
                raise OhHellError(str(problem))
        return self.with_sheet(sheet)

    def to_record(self) -> Record:
        """Of an open hand, only the row is kept."""
        drafts = {"in_play": self.in_play, "correction": self.correction}
        rows = {key: draft and draft.row for key, draft in drafts.items()}
        return write_fields(self.replace(in_play=None, correction=None)) | dict(write(rows))

    @staticmethod
    def from_record(record: Record) -> SheetEditor:
        sheet = Sheet.from_record(part(record, "sheet", dict))
        rows = [read(Row | None, part(record, k, object), k) for k in ("in_play", "correction")]
        removed = read(tuple[RemovedHand, ...], part(record, "removed", list), "removed")
        for row in filter(None, [*rows, *(each.row for each in removed)]):
            row.check_fits(sheet.players)
        in_play, correction = (row and Draft.of(sheet.players, row) for row in rows)
        before = read(Sheet | None, record.get("before_removal"), "before_removal")
        editor = SheetEditor(sheet, in_play, None, removed, before).with_sheet(sheet)
        return editor.replace(correction=correction or editor.correction)
