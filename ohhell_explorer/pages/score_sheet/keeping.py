"""A sheet with a pencil on it: the hand in play, and any hand that is being corrected."""

from __future__ import annotations

from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.records import Record, part
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.pages.model import Model
from ohhell_explorer.sheets.rows import Row
from ohhell_explorer.sheets.sheet import Sheet

from .draft import Draft


@dataclass(frozen=True)
class Keeper(Model):
    """Tricks reach the sheet only when a hand is saved. Bids in play reach it at once."""

    sheet: Sheet
    in_play: Draft | None = None
    correction: Draft | None = None

    @staticmethod
    def of(sheet: Sheet) -> Keeper:
        return Keeper(sheet).with_sheet(sheet)

    @property
    def draft(self) -> Draft | None:
        return self.correction or self.in_play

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
        if self.in_play and self.in_play.bids_only() == due:
            in_play = self.in_play
        faulty = sheet.row(sheet.problems[0].hand or 0) if sheet.problems else None
        return Keeper(sheet, in_play, Draft.of(sheet.players, faulty) if faulty else None)

    def with_draft(self, draft: Draft) -> Keeper:
        if self.correction:
            return self.replace(correction=draft)
        return Keeper(self.sheet, draft).with_sheet(self.sheet.with_row(draft.bids_only()))

    def with_rules(self, rules: Rules) -> Keeper:
        return self.with_sheet(self.sheet.with_rules(rules)).replace(correction=self.correction)

    def correcting(self, hand: int) -> Keeper:
        if self.in_play and self.in_play.row.number == hand:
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
        return {"sheet": self.sheet.to_record(), **written}

    @staticmethod
    def from_record(record: Record) -> Keeper:
        sheet = Sheet.from_record(part(record, "sheet", dict))
        in_play, correction = (
            None if row is None else Draft.of(sheet.players, Row.from_record(row, sheet.players))
            for row in (part(record, "in_play", object), part(record, "correction", object))
        )
        keeper = Keeper(sheet, in_play).with_sheet(sheet)
        return keeper.replace(correction=correction or keeper.correction)
