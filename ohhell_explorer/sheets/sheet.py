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
from ohhell_explorer.engine.options import MAX_LIVES
from ohhell_explorer.engine.records import (
    Record,
    new_record,
    part,
    read_rules,
    upgraded,
    write_rules,
)
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.engine.scoring import MAX_CARDS, check_scoring
from ohhell_explorer.engine.words import counted, listed

from . import checks, export, own_scores, strays, verdicts
from .adding_up import Written, take_points
from .cells import AWAY, MAX_HANDS, MAX_NUMBER, Count, check_length, tidy
from .own_scores import Own
from .points import Stray
from .rows import Entry, Finding, Row, check_players, hands_named
from .schedule import check_seating, sizes_for, table_for
from .tally import Scheme, Tally

if TYPE_CHECKING:
    import pandas as pd

KIND = "sheet"


@dataclass(frozen=True, kw_only=True, repr=False)
class Sheet(Tally):
    """Get one from `read_sheet` or `Sheet.start`. It never changes: corrections return a new one.

    A live sheet is one being kept at the table. It adds each hand as its rules call for it.
    """

    reading_notes: tuple[str, ...] = field(default=(), compare=False)
    # How its file was read. Neither is stored.
    columns: Mapping[str, str] = field(default_factory=dict, compare=False)
    encoding: str | None = field(default=None, compare=False)

    @staticmethod
    def start(
        players: Iterable[str], first_dealer: str | None = None, rules: Rules | str | None = None
    ) -> Sheet:
        names, rules = check_players(players), check_rules(rules)
        check_seating(rules, len(names))
        first = Row(
            number=1,
            cards=sizes_for(rules, len(names))[0],
            entries=(Entry(),) * len(names),
            dealer=check_dealer(first_dealer, names),
        )
        return Sheet(players=names, rows=(first,), rules=rules, live=True)

    @cached_property
    def notes(self) -> tuple[Finding, ...]:
        """What is worth knowing but stops nothing, such as a slip in the sheet's own sums."""
        counting = [row for row in self.rows if not self.is_after_the_end(row)]
        own = self.own if self.played and not self.problems else None
        return (
            *verdicts.after_the_end(self),
            *(own_scores.describe(own, self.written, self.differences) if own else ()),
            *strays.notes(self),
            *verdicts.both_results(self),
            *checks.find_notes(self.rules, self.players, counting, self.unscored),
            *map(Finding, self.reading_notes),
        )

    @property
    def table(self) -> tuple[Rules, int]:
        """Whose schedule is followed. Someone who joins does not change it."""
        return table_for(self.rules, self.rows[0].playing)

    def with_points(self, written: Written) -> Sheet:
        """With the scores that were written on it as its result, and their formula in its rules."""
        rows, own = take_points(self.players, self.rows, written, self.rules)
        rules = self.rules
        if own and own.scoring:
            if 0 < own.start <= MAX_LIVES and not own.scoring.can_gain:
                rules = (rules if rules.lives else Rules.preset("whist-22")).replace(
                    lives=own.start
                )
            rules = rules.replace(scoring=own.scoring)
        return dataclasses.replace(self, rows=rows, own=own, rules=rules)

    def counting_own(self, count: bool) -> Sheet:
        """With its own scores as the result, or else with its rules' scoring."""
        if self.own is None:
            return self
        rules = self.rules.replace(scoring=(count and self.own.scoring) or self.rules.scoring)
        own = dataclasses.replace(self.own, count=count)
        return self._if_scorable(dataclasses.replace(self, own=own, rules=rules))

    def _if_scorable(self, changed: Sheet) -> Sheet:
        if changed.problems and not self.problems:
            raise OhHellError(str(changed.problems[0]))
        return changed._with_rows(changed.rows)

    def row(self, hand: int) -> Row:
        for row in self.rows:
            if row.number == hand:
                return row
        raise OhHellError(f"There is no hand {quoted(hand)} on this sheet.")

    def barred_bid(self, hand: int) -> int | None:
        return self.row(hand).barred_bid(self.players, self.rules)

    def verdict(self, scoring: Scheme = None, other: Scheme = None) -> verdicts.Verdict:
        """Who wins, and who would have under `other`: by default, a scheme that changes it."""
        rival = None if other is None else check_scoring(other)
        return verdicts.judge(self, scoring, rival)

    def correct(
        self,
        hand: int,
        *,
        bids: Mapping[str, int | str | None] | None = None,
        tricks: Mapping[str, int | None] | None = None,
        cards: int | None = None,
        adjustments: Mapping[str, int | None] | None = None,
    ) -> Sheet:
        """Write or change some of a hand's numbers, by name. None rubs one out.

        A bid of "away" sits the hand out. An adjustment is a bonus or, below zero, a penalty.
        """
        row = self.row(hand)
        if tricks and self.unscored and self.unscored.number == hand:
            row = self.unscored
        for seat, bid in self._by_seat(bids, "A bid", 0, MAX_CARDS, AWAY).items():
            tricks_kept = None if bid == AWAY else row.entries[seat].tricks
            row = row.with_entry(seat, row.entries[seat].replace(bid=bid, tricks=tricks_kept))
        for seat, took in self._by_seat(tricks, "The number of tricks", 0, MAX_CARDS).items():
            row = row.with_entry(seat, row.entries[seat].replace(tricks=took))
        extras = self._by_seat(adjustments, "An adjustment", -MAX_NUMBER, MAX_NUMBER)
        for seat, extra in extras.items():
            row = row.with_entry(seat, row.entries[seat].replace(extra=extra or 0))
        size = row.cards if cards is None else whole_number(cards, "The cards each", 1, MAX_CARDS)
        return self.with_row(dataclasses.replace(row, cards=size))

    def _by_seat(
        self, counts: Mapping[str, Count] | None, what: str, low: int, high: int, word: Count = None
    ) -> dict[int, Count]:
        if not isinstance(counts, Mapping | None):
            raise OhHellError(f"Give the numbers by name, as {{{self.players[0]!r}: 1}}.")
        if strangers := [name for name in counts or {} if name not in self.players]:
            raise OhHellError(
                f"{quoted(strangers[0])} is not on this sheet. "
                f"The players are {listed(self.players)}."
            )
        return {
            self.players.index(name): n if n in (None, word) else whole_number(n, what, low, high)
            for name, n in (counts or {}).items()
        }

    def with_row(self, row: Row) -> Sheet:
        """With this in place of the hand that has its number.

        A changed result is scored afresh, unless it mends a fault or there is no formula to use.
        """
        old = self.row(row.number)
        if self.own and self.own.scoring and all(p.hand != row.number for p in self.problems):
            for seat, (was, now) in enumerate(zip(old.entries, row.entries, strict=True)):
                if was.written == now.written and old.results(was) != row.results(now):
                    row = row.with_entry(seat, now.replace(score=None, step=None))
        # Whoever writes points in this hand has settled what was not counted in it.
        pairs = zip(self.players, old.entries, row.entries, strict=True)
        names = [name for name, a, b in pairs if (a.extra, a.written) != (b.extra, b.written)]
        settled = {(row.number, whose) for name in names for whose in (name, None)}
        left = tuple(stray for stray in self.strays if (stray.hand, stray.player) not in settled)
        rows = (row if each is old else each for each in self.rows)
        return dataclasses.replace(self, strays=left)._with_rows(rows)

    def with_player(self, name: str, seat: int, hand: int) -> Sheet:
        """With someone who takes this seat from this hand on."""
        seat = whole_number(seat, "The seat", 0, len(self.players))
        players = check_players((*self.players[:seat], name, *self.players[seat:]))
        if self.rules.partners:
            raise OhHellError("Nobody can join a game of partnerships: it would change the pairs.")
        rows = tuple(
            row.with_seat(seat, row.number >= hand and not row.is_played) for row in self.rows
        )
        own = self.own and dataclasses.replace(
            self.own, last_row=(*self.own.last_row[:seat], None, *self.own.last_row[seat:])
        )
        unscored = self.unscored and self.unscored.with_seat(seat, True)
        return dataclasses.replace(self, players=players, rows=rows, own=own, unscored=unscored)

    def with_name(self, seat: int, name: str) -> Sheet:
        old = self.players[whole_number(seat, "The seat", 0, len(self.players) - 1)]
        players = check_players(name if each == old else each for each in self.players)
        rows = tuple(row.renamed(old, players[seat]) for row in self.rows)
        unscored = self.unscored and self.unscored.renamed(old, players[seat])
        kept = tuple(
            s._replace(player=players[seat]) if s.player == old else s for s in self.strays
        )
        return dataclasses.replace(self, players=players, rows=rows, unscored=unscored, strays=kept)

    def with_restored(self, row: Row, live: bool) -> Sheet:
        """With a hand that was struck out back in its place, which must be free."""
        check_length(len(self.rows) + 1)
        if live:
            table_for(self.rules, len(self.players))
        rows = sorted((*self.rows, row), key=lambda each: each.number)
        return dataclasses.replace(self, live=live)._with_rows(rows)

    def with_hand(self, cards: int) -> Sheet:
        """With one more hand at the end, still to be bid. Whoever is away stays away."""
        check_length(len(self.rows) + 1)
        last = self.rows[-1]
        row = Row(
            number=last.number + 1,
            cards=whole_number(cards, "The cards each", 1, MAX_CARDS),
            entries=tuple(Entry(AWAY if entry.is_away else None) for entry in last.entries),
            dealer=last.dealer and (*last.bidding_order(self.players), None)[0],
        )
        return dataclasses.replace(self, rows=(*self.rows, row))

    def without_hand(self, hand: int) -> Sheet:
        """With a hand struck out. The sheet then no longer follows a schedule."""
        struck = self.row(hand)
        if len(self.rows) == 1:
            raise OhHellError("This is the only hand on the sheet, so it cannot be removed.")
        rows = tuple(row for row in self.rows if row is not struck)
        return dataclasses.replace(self, live=False)._with_rows(rows)

    def with_rules(self, rules: Rules | str) -> Sheet:
        """The same hands under other rules, which bring their scoring, hook and starting lives."""
        rules = check_rules(rules)
        if rules.partners:
            check_seating(rules, len(self.players))
        if self.live:
            table_for(rules, seated := self.rows[0].playing)
            if self.rules.can_seat(seated):
                check_seating(rules, seated)
        own = self.own
        if own and rules.scoring != self.rules.scoring:
            own = dataclasses.replace(own, count=False)
        sheet = self._if_scorable(dataclasses.replace(self, rules=rules, own=own))
        due = self.pending
        if (
            not (self.live and due and sheet.pending)
            or due.bids
            or self.problems
            or rules == self.rules
        ):
            return sheet
        cards = next_size(*sheet.table, sheet.running_totals()[1:])
        return sheet.correct(due.number, cards=cards)

    def _with_rows(self, rows: Iterable[Row]) -> Sheet:
        rows = tuple(rows)
        stands = self.unscored is not None and self.unscored.without_tricks() in rows
        sheet = dataclasses.replace(self, rows=rows, unscored=self.unscored if stands else None)
        if not sheet.live or sheet.problems or not sheet.played:
            return sheet
        # A correction can end a game, or bring it back, so the next hand is asked anew.
        cards = next_size(*sheet.table, sheet.running_totals()[1:])
        if sheet.written == rows:
            return sheet.with_hand(cards) if cards and sheet.last_hand is None else sheet
        if cards is None and not any(row.bids for row in sheet.rows if not row.is_played):
            return dataclasses.replace(sheet, rows=sheet.written)
        return sheet

    def to_frame(self, scoring: Scheme = None) -> pd.DataFrame:
        """A row for each player in each hand that they played, or had points in."""
        return export.to_frame(self, scoring)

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
            own=self.own and self.own.to_record(),
            notes=list(self.reading_notes),
            strays=list(map(list, self.strays)),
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
        if live:
            table_for(rules, len(players))
        if rules.partners:
            check_seating(rules, len(players))
        notes = part(record, "notes", list)
        if not all(isinstance(note, str) for note in notes):
            raise OhHellError("The record is damaged: its notes are not text.")
        sheet = Sheet(
            players=players,
            rows=rows,
            rules=rules,
            live=live,
            own=Own.from_record(part(record, "own", object), len(players)),
            reading_notes=tuple(map(tidy, notes)),
            strays=tuple(Stray.from_record(each, players) for each in part(record, "strays", list)),
        )
        if "columns" not in record:
            return sheet
        return sheet._with_columns(Written.from_record(record["columns"], len(rows), len(players)))

    def _with_columns(self, written: Written) -> Sheet:
        """Format version 1 kept only whole points, so what it lacks may have been fractions."""
        sheet = self.with_points(written)
        gaps = [row.number for row in sheet.written if None in (e.written for e in row.entries)]
        if not (gaps and sheet.own) or (sheet.own.scoring and not sheet.differences):
            return sheet
        note = (
            f"Some scores in {hands_named(gaps)} were not kept with this game, so its own scores "
            "are not counted. If the file has them, open it again."
        )
        own, notes = dataclasses.replace(sheet.own, count=False), (*sheet.reading_notes, note)
        return dataclasses.replace(sheet, own=own, rules=self.rules, reading_notes=notes)

    def __repr__(self) -> str:
        state = counted(len(self.problems), "problem") if self.problems else self.totals()
        return f"<Sheet: {counted(len(self.played), 'hand')} played, {state}>"

    def _repr_html_(self) -> str:
        from ohhell_explorer.drawing.summaries import sheet_html

        return sheet_html(self)
