"""A sheet as a record and back, in today's format or an earlier one."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.records.codec import read_fields, write_fields
from ohhell_explorer.engine.records.envelope import Record, new_record, part, upgraded
from ohhell_explorer.i18n import tr

from .accounts import LAST_ROW
from .adding_up import with_own_scores
from .cells import MAX_HANDS
from .corrections import Wanted, rewritten
from .points import Stray
from .reading_notes import ReadingNote
from .rows import check_players
from .schedule import check_seating, table_for
from .tally import T, Tally

KIND = "sheet"


def to_record(sheet: Tally) -> Record:
    return new_record(KIND, **write_fields(sheet), **remarks(sheet))


def from_record(kind: type[T], record: Any) -> T:
    record = upgraded(record)
    if record["kind"] != KIND:
        held = quoted(record["kind"])
        raise OhHellError(tr("This record holds {kind}, not a score sheet.", kind=held))
    whole_number(len(part(record, "hands", list)), "hands", 1, MAX_HANDS)
    fields = read_fields(Tally, record)
    players = fields["players"] = check_players(fields["players"])
    sheet = with_remarks(kind(**fields), record)
    for row in sheet.rows:
        row.check_fits(players)
    if any(before.number >= after.number for before, after in pairwise(sheet.rows)):
        raise OhHellError(tr("The record is damaged: its hands are out of order."))
    if sheet.own and len(sheet.own.last_row) != len(players):
        raise OhHellError(tr("The record is damaged: its totals do not fit the players."))
    if sheet.live:
        table_for(sheet.rules, len(players))
    if sheet.rules.partners:
        check_seating(sheet.rules, len(players))
    since = record.get("points_from")
    return _from_version_1(sheet) if since == 1 else from_version_2(sheet) if since else sheet


def remarks(sheet: Tally) -> Record:
    """What was noticed in its file, for a record or an export to keep."""
    notes = [note.to_record() for note in sheet.reading_notes]
    return {"notes": notes, "strays": [stray.to_record() for stray in sheet.strays]}


def with_remarks(sheet: T, record: Record) -> T:
    notes = tuple(map(ReadingNote.from_record, part(record, "notes", list)))
    strays = tuple(Stray.from_record(each, sheet.players) for each in part(record, "strays", list))
    return replace(sheet, reading_notes=notes, strays=strays + sheet.strays)


def _from_version_1(old: T) -> T:
    """It kept only whole points, as their columns had them. Gaps may have been fractions."""
    sheet = with_own_scores(old, old.own.last_row) if old.own else old
    gaps = [row.number for row in sheet.written if not all(e.has_points for e in row.entries)]
    if not (gaps and sheet.own) or (sheet.own.scoring and not sheet.differences):
        return sheet
    own = replace(sheet.own, count=False)
    notes = (*sheet.reading_notes, ReadingNote("scores-lost", *gaps))
    return replace(sheet, own=own, rules=old.rules, reading_notes=notes)


def from_version_2(sheet: T) -> T:
    """It kept what each total went up by, and how far off the last row was."""
    if (own := sheet.own) is None:
        return sheet
    wanted: list[Wanted] = [{} for _ in sheet.players]
    for seat, cells in enumerate(wanted):
        total: float = own.start
        for row in sheet.written:
            entry = row.entries[seat]
            due = None if row.number in sheet.faulty else own.due(row, entry)
            known = (points for points in (entry.total, entry.score, due) if points is not None)
            total += next(known, 0) + entry.extra
            score = entry.score or 0
            cells[row.number, "score"] = score, score + entry.extra, score + entry.extra
            cells[row.number, "total"] = (total,) * 3
        cells[LAST_ROW] = (total + (own.last_row[seat] or 0),) * 3
    return rewritten(sheet, wanted)
