"""A score sheet: what each player bid and took, hand by hand."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ohhell_explorer.engine.dealing import check_dealer
from ohhell_explorer.engine.ending import next_size
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.records import (
    Record,
    new_record,
    part,
    read_rules,
    upgraded,
    write_rules,
)
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.scoring import MAX_CARDS
from ohhell_explorer.engine.words import counted, listed

from . import adding_up, checks, export, verdicts
from .cells import MAX_HANDS, check_length, tidy
from .rows import Entry, Finding, Row, check_players, stored_points
from .tally import Scheme, Tally

if TYPE_CHECKING:
    import pandas as pd

KIND = "sheet"


@dataclass(frozen=True, kw_only=True, repr=False)
class Sheet(Tally):
    """Get one from `read_sheet` or `Sheet.start`. It never changes: corrections return a new one.

    A live sheet is one being kept at the table. It adds each hand as its rules call for it.
    """

    own_totals: tuple[int | None, ...] = field(default=(), compare=False)
    reading_notes: tuple[str, ...] = field(default=(), compare=False)

    @staticmethod
    def start(
        players: Iterable[str], first_dealer: str | None = None, rules: Rules | str | None = None
    ) -> Sheet:
        names, rules = check_players(players), check_rules(rules)
        first = Row(
            number=1,
            cards=rules.hand_sizes(len(names))[0],
            entries=(Entry(),) * len(names),
            dealer=check_dealer(first_dealer, names),
        )
        return Sheet(players=names, rows=(first,), rules=rules, live=True)

    @cached_property
    def notes(self) -> tuple[Finding, ...]:
        """What is worth knowing but stops nothing, such as a slip in the sheet's own sums."""
        counting = [row for row in self.rows if not self.is_after_the_end(row)]
        return (
            *verdicts.after_the_end(self),
            *adding_up.describe(self.own_scoring()),
            *checks.find_notes(self.rules, len(self.players), counting, self.unscored),
            *map(Finding, self.reading_notes),
        )

    def own_scoring(self) -> list[adding_up.Fit]:
        """The schemes that best explain the points written on the sheet, up to its first fault."""
        faulty = min((problem.hand or 0 for problem in self.problems), default=None)
        rows = [row for row in self.written if faulty is None or row.number < faulty]
        finals = self.own_totals if faulty is None else ()
        return adding_up.best_fits(self.players, rows, finals, self.rules)

    def row(self, hand: int) -> Row:
        for row in self.rows:
            if row.number == hand:
                return row
        raise OhHellError(f"There is no hand {quoted(hand)} on this sheet.")

    def barred_bid(self, hand: int) -> int | None:
        return self.row(hand).barred_bid(self.players, self.rules)

    def verdict(self, scoring: Scheme = None, other: Scheme = None) -> verdicts.Verdict:
        """Who wins, and who would have under `other`: by default, a scheme that changes it."""
        rival = None if other is None else self.scheme(other)
        return verdicts.judge(self, self.scheme(scoring), rival)

    def correct(
        self,
        hand: int,
        *,
        bids: Mapping[str, int | None] | None = None,
        tricks: Mapping[str, int | None] | None = None,
        cards: int | None = None,
    ) -> Sheet:
        """Write or change some of a hand's numbers, by name. None rubs one out."""
        row = self.row(hand)
        if tricks and self.unscored and self.unscored.number == hand:
            row = self.unscored
        entries = dict(zip(self.players, row.entries, strict=True))
        for name, bid in self._counts(bids, "A bid").items():
            entries[name] = dataclasses.replace(entries[name], bid=bid)
        for name, took in self._counts(tricks, "The number of tricks").items():
            entries[name] = dataclasses.replace(entries[name], tricks=took)
        size = row.cards if cards is None else whole_number(cards, "The cards each", 1, MAX_CARDS)
        return self.with_row(dataclasses.replace(row, cards=size, entries=tuple(entries.values())))

    def _counts(self, counts: Mapping[str, int | None] | None, what: str) -> dict[str, int | None]:
        if not isinstance(counts, Mapping | None):
            raise OhHellError(f"Give bids and tricks by name, as {{{self.players[0]!r}: 1}}.")
        if strangers := [name for name in counts or {} if name not in self.players]:
            raise OhHellError(
                f"{quoted(strangers[0])} is not on this sheet. "
                f"The players are {listed(self.players)}."
            )
        return {
            name: None if count is None else whole_number(count, what, 0, MAX_CARDS)
            for name, count in (counts or {}).items()
        }

    def with_row(self, row: Row) -> Sheet:
        """With this in place of the hand that has its number."""
        self.row(row.number)
        rows = (row if old.number == row.number else old for old in self.rows)
        return self._blaming_nobody(self._with_rows(rows))

    def with_name(self, seat: int, name: str) -> Sheet:
        old = self.players[whole_number(seat, "The seat", 0, len(self.players) - 1)]
        players = check_players(name if each == old else each for each in self.players)
        rows = tuple(row.renamed(old, players[seat]) for row in self.rows)
        unscored = self.unscored and self.unscored.renamed(old, players[seat])
        return dataclasses.replace(self, players=players, rows=rows, unscored=unscored)

    def with_restored(self, row: Row, live: bool) -> Sheet:
        """With a hand that was struck out back in its place, which must be free."""
        check_length(len(self.rows) + 1)
        if live:
            self.rules.hand_sizes(len(self.players))
        rows = sorted((*self.rows, row), key=lambda each: each.number)
        return self._blaming_nobody(dataclasses.replace(self, live=live)._with_rows(rows))

    def with_hand(self, cards: int) -> Sheet:
        """With one more hand at the end, still to be bid."""
        check_length(len(self.rows) + 1)
        last = self.rows[-1]
        row = Row(
            number=last.number + 1,
            cards=whole_number(cards, "The cards each", 1, MAX_CARDS),
            entries=(Entry(),) * len(self.players),
            dealer=last.dealer and last.bidding_order(self.players)[0],
        )
        return dataclasses.replace(self, rows=(*self.rows, row))

    def without_hand(self, hand: int) -> Sheet:
        """With a hand struck out. The sheet then no longer follows a schedule."""
        struck = self.row(hand)
        if len(self.rows) == 1:
            raise OhHellError("This is the only hand on the sheet, so it cannot be removed.")
        rows = tuple(row for row in self.rows if row is not struck)
        return self._blaming_nobody(dataclasses.replace(self, live=False)._with_rows(rows))

    def with_rules(self, rules: Rules | str) -> Sheet:
        """The same hands under other rules, which bring their scoring, hook and starting lives."""
        rules = check_rules(rules)
        if self.live or rules.partners:
            rules.hand_sizes(len(self.players))
        sheet = self._blaming_nobody(dataclasses.replace(self, rules=rules)._with_rows(self.rows))
        due = self.pending
        if not (self.live and due and sheet.pending) or due.bids or self.problems:
            return sheet
        cards = next_size(rules, len(self.players), sheet.running_totals()[1:])
        return sheet.correct(due.number, cards=cards)

    def without_points(self) -> Sheet:
        """Without the scores and totals that were written on it."""
        rows = tuple(row.without_points() for row in self.rows)
        return dataclasses.replace(self, rows=rows, own_totals=())

    def _blaming_nobody(self, changed: Sheet) -> Sheet:
        """Points that a change has outdated are no slip of the scorer's, so they are set aside."""
        if len(changed.problems) < len(self.problems):  # more of them can now be checked
            return changed
        before, after = self.own_scoring()[:1], changed.own_scoring()[:1]
        known = {slip for fit in before for slip in fit.slips}
        if all(known.issuperset(fit.slips) for fit in after):
            return changed
        found = (str(slip) for fit in before if fit.is_close for slip in fit.slips)
        notes = (*(f"As the sheet was opened: {slip}" for slip in found), *self.reading_notes)
        return dataclasses.replace(changed.without_points(), reading_notes=notes)

    def _with_rows(self, rows: Iterable[Row]) -> Sheet:
        rows = tuple(rows)
        stands = self.unscored is not None and self.unscored.without_tricks() in rows
        sheet = dataclasses.replace(self, rows=rows, unscored=self.unscored if stands else None)
        if not sheet.live or sheet.problems or not sheet.played:
            return sheet
        # A correction can end a game of lives, or bring it back, so the next hand is asked anew.
        cards = next_size(sheet.rules, len(sheet.players), sheet.running_totals()[1:])
        if sheet.written == rows:
            return sheet.with_hand(cards) if cards and sheet.last_hand is None else sheet
        if cards is None and not any(row.bids for row in sheet.rows if not row.is_played):
            return dataclasses.replace(sheet, rows=sheet.written)
        return sheet

    def to_frame(self, scoring: Scheme = None) -> pd.DataFrame:
        """A row for each player in each played hand."""
        import pandas as pd

        hands = zip(
            self.played, self.scores(scoring), self.running_totals(scoring)[1:], strict=True
        )
        lines = [
            (row.number, row.size, *each)
            for row, scores, totals in hands
            for each in zip(self.players, row.bids, row.tricks, scores, totals, strict=True)
        ]
        columns = ["hand", "cards", "player", "bid", "tricks", "score", "total"]
        return pd.DataFrame(lines, columns=columns)

    def to_csv(self) -> bytes:
        return export.to_csv(self)

    def to_xlsx(self) -> bytes:
        return export.to_xlsx(self)

    def to_record(self) -> Record:
        return new_record(
            KIND,
            rules=write_rules(self.rules),
            players=list(self.players),
            live=self.live,
            hands=[row.to_record() for row in self.rows],
            own_totals=list(self.own_totals),
            notes=list(self.reading_notes),
        )

    @staticmethod
    def from_record(record: Any) -> Sheet:
        record = upgraded(record)
        if (kind := record["kind"]) != KIND:
            raise OhHellError(f"This record holds {quoted(kind)}, not a score sheet.")
        players, hands = check_players(part(record, "players", list)), part(record, "hands", list)
        whole_number(len(hands), "The number of hands on a sheet", 1, MAX_HANDS)
        rows = tuple(Row.from_record(hand, players) for hand in hands)
        if any(before.number >= after.number for before, after in pairwise(rows)):
            raise OhHellError("The record is damaged: its hands are out of order.")
        rules, live = read_rules(part(record, "rules", dict)), part(record, "live", bool)
        if live or rules.partners:
            rules.hand_sizes(len(players))
        notes = part(record, "notes", list)
        if not all(isinstance(note, str) for note in notes):
            raise OhHellError("The record is damaged: its notes are not text.")
        return Sheet(
            players=players,
            rows=rows,
            rules=rules,
            live=live,
            own_totals=tuple(map(stored_points, part(record, "own_totals", list))),
            reading_notes=tuple(map(tidy, notes)),
        )

    def __repr__(self) -> str:
        state = counted(len(self.problems), "problem") if self.problems else self.totals()
        return f"<Sheet: {counted(len(self.played), 'hand')} played, {state}>"

    def _repr_html_(self) -> str:
        from ohhell_explorer.drawing.summaries import sheet_html

        return sheet_html(self)
