"""A sheet as a versioned record, for the browser to keep."""

from itertools import pairwise
from typing import Any

from ohhell_explorer.engine.dealing import check_dealer
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.records import (
    Record,
    kind_of,
    new_record,
    part,
    read_rules,
    upgraded,
    write_rules,
)

from .cells import MAX_HANDS, MAX_NUMBER, Count, tidy
from .rows import Entry, Row, check_players
from .sheet import Sheet

KIND = "sheet"


def to_record(sheet: Sheet) -> Record:
    return new_record(
        KIND,
        rules=write_rules(sheet.rules),
        players=list(sheet.players),
        live=sheet.live,
        hands=[write_row(row) for row in sheet.rows],
        own_totals=list(sheet.own_totals),
        notes=list(sheet.reading_notes),
    )


def from_record(record: Any) -> Sheet:
    record = upgraded(record)
    if (kind := kind_of(record)) != KIND:
        raise OhHellError(f"This record holds {quoted(kind)}, not a score sheet.")
    players, hands = check_players(part(record, "players", list)), part(record, "hands", list)
    whole_number(len(hands), "The number of hands on a sheet", 1, MAX_HANDS)
    rows = tuple(read_row(hand, players) for hand in hands)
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
        own_totals=tuple(map(_points, part(record, "own_totals", list))),
        reading_notes=tuple(map(tidy, notes)),
    )


def write_row(row: Row) -> Record:
    entries = [[entry.bid, entry.tricks, entry.score, entry.total] for entry in row.entries]
    return {"number": row.number, "cards": row.cards, "dealer": row.dealer, "entries": entries}


def read_row(hand: Any, players: tuple[str, ...]) -> Row:
    number = whole_number(part(hand, "number", int), "A hand’s number", 0, 2 * MAX_NUMBER)
    entries = part(hand, "entries", list)
    if len(entries) != len(players) or any(not isinstance(e, list) or len(e) != 4 for e in entries):
        raise OhHellError(f"The record is damaged: hand {number} does not fit the players.")
    dealt = part(hand, "dealer", object) is not None
    return Row(
        number=number,
        cards=_count(part(hand, "cards", object)),
        entries=tuple(
            Entry(_count(bid), _count(tricks), _points(score), _points(total))
            for bid, tricks, score, total in entries
        ),
        dealer=check_dealer(part(hand, "dealer", str), players) if dealt else None,
    )


def _count(value: Any) -> Count:
    return tidy(value) if isinstance(value, str) else _points(value)


def _points(value: Any) -> int | None:
    if value is None:
        return None
    return whole_number(value, "A number on a sheet", -MAX_NUMBER, MAX_NUMBER)
