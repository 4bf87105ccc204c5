"""Reading the rows under the headings: what each player did in each hand, whatever the layout."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.sheets.cells import (
    AWAY,
    MAX_PLAYERS,
    Count,
    check_length,
    read_count,
    read_number,
    same_name,
)
from ohhell_explorer.sheets.points import Stray, read_points

from .body import Body, Cells, Line, adjust, pass_over
from .columns import Columns, Layout
from .headings import (
    BID,
    BONUS,
    EXTRAS,
    MADE,
    PENALTY,
    TRICKS,
    Role,
    hand_number,
    is_summary,
    is_total,
    loose_role,
    named_roles,
    role_of,
    words_in,
)
from .layouts import PAIR

_CARDS = re.compile(r"(\d{1,2}) ?(?:cards?|[♠♥♦♣↑↓]\ufe0f?|[shdc]|nt|up|down|\(\D*\))", re.I)
_POINTS = (Role.SCORE, Role.TOTAL, *EXTRAS)
_FOULS = {"revoke", "renege"}
_YES = {"true", "yes", "y", "x", "1", "1.0", "*", "d", "dealer", "✓"}


def read_body(layout: Layout) -> Body:
    indexes = _without_repeated_headings(layout)
    body = _hands_across(layout, indexes) if _runs_across(layout) else _hands_down(layout, indexes)
    body.notes += layout.notes
    repeats = len(indexes) < len(layout.grid.rows) - layout.headings.stop
    if repeats and Role.HAND not in layout.shared:
        body.notes.append(
            "The headings are repeated, and all that is under them was read as one game."
        )
    return body


def _without_repeated_headings(layout: Layout) -> list[int]:
    """A new page repeats the headings. Other headings start another game, which must not merge."""
    rows = [tuple(map(same_name, row)) for row in layout.grid.rows]
    headings = rows[layout.headings.start : layout.headings.stop]
    bids = [columns[Role.BID] for columns in layout.groups.values()]
    kept, index = [], layout.headings.stop
    while index < len(rows):
        if rows[index : index + len(headings)] == headings:
            index += len(headings)
            continue
        row = layout.grid.rows[index]
        if all(read_number(cell) is None for cell in row) and all(_heads(row[i]) for i in bids):
            raise OhHellError(
                f"There are new headings in {layout.grid.place(index)}. "
                "A sheet holds one game, so give each game a sheet of its own."
            )
        kept.append(index)
        index += 1
    return kept


def _heads(cell: str) -> bool:
    return loose_role(cell) in (Role.BID, Role.TRICKS) or bool(named_roles(cell))


def _hands_down(layout: Layout, indexes: list[int]) -> Body:
    body, shared = Body(), layout.shared
    row_each = "" in layout.groups
    hand, player = None, ""
    unlabelled: dict[str, float] = {}  # totals, if they come last and most players have one
    appearances = Counter(row[shared[Role.PLAYER]] for row in layout.grid.rows if row_each)
    for index in indexes:
        row, place = layout.grid.rows[index], layout.grid.place(index)
        cell = {role: row[column] for role, column in shared.items()}
        label, named = cell.get(Role.HAND, ""), cell.get(Role.PLAYER, "") if row_each else ""
        number, cards = hand_number(label), _cards(cell.get(Role.CARDS, ""))
        entries = {
            name or named: _entry(row, group, name or named, place)
            for name, group in layout.groups.items()
        }
        unread = [stray for entry in entries.values() for stray in entry.strays]
        counts = [count for entry in entries.values() for count in (entry.bid, entry.tricks)]
        has_numbers = any(isinstance(count, int) for count in counts)

        titles = [next(filter(None, row), ""), label, cell.get(Role.CARDS, ""), named]
        if has_numbers and appearances[named] > 1:  # perhaps a player, whatever the name
            titles = [title for title in titles if title != named]
        # A penalty's row says so where a hand would have its number, its cards or its bid.
        labels = [*titles[:3], *(count for count in counts if isinstance(count, str))]
        words = {word for text in labels if text != named for word in words_in(text)}
        dealt = has_numbers and (isinstance(cards, int) or None not in counts)
        if words & (BONUS | PENALTY | _FOULS) and not (
            dealt and not any(isinstance(c, str) for c in counts)
        ):
            sign = 1 if words & BONUS else -1
            is_plain = number is not None or any(role_of(text) in EXTRAS for text in labels)
            # "Bonus for an exact bid" explains the scoring, and is nobody's.
            if is_plain or not (words & (BID | TRICKS | MADE) or (has_numbers and not row_each)):
                adjust(body, entries, number, sign, place)
            else:
                pass_over(body, entries, sign, place)
            body.pass_over(*(stray._replace(is_score=False) for stray in unread))
            continue
        if number is None and any(map(is_summary, titles)):
            if any(map(is_total, titles)):
                body.totals |= _own_totals(entries, body.lines)
            continue
        if number is None and not has_numbers:
            waiting = isinstance(cards, int) or (named and not label and all(counts))
            if not waiting:  # a comment, or totals without a label
                blank = not label and counts.count(None) == len(counts)
                unlabelled |= _own_totals(entries, body.lines) if blank else {}
                pass_over(body, entries, 1, place)
                body.pass_over(*(stray._replace(is_score=False) for stray in unread))
                continue
        if number is None and label:
            raise OhHellError(
                f"The hand in {place} is {quoted(label)}, which is not a number. "
                "Number the hand, or remove it if it is not one."
            )
        if number is None and not row_each and _sums_up(entries, cards, body.lines):
            body.totals |= _own_totals(entries, body.lines)
            body.notes.append(f"The numbers in {place} add up those before, so are not a hand.")
            continue

        if row_each:  # merged cells leave a hand or a name blank on all but its first row
            hand = hand if number is None else number
            if not named and not has_numbers:
                pass_over(body, entries, 1, place)
                continue
            if not named and (not player or number is None or _has(body.lines, hand, player)):
                raise OhHellError(f"There is no player’s name in {place}. Add it.")
            player = named or player
            number, entries = hand, {player: entries[named]}
        dealer = cell.get(Role.DEALER, "")
        if row_each and dealer.lower() in _YES:
            dealer = player
        body.totals, unlabelled = {}, {}  # totals with hands after them were only subtotals
        body.lines += [Line(place, number, cards, dealer, *each) for each in entries.items()]
        body.pass_over(*(stray._replace(player=stray.player or player) for stray in unread))
        body.pass_over(*_unowned(cell, list(entries), place))
        check_length(len(body.lines) // (MAX_PLAYERS + 1 if row_each else len(entries)))
    if not body.totals and 2 * len(unlabelled) > len({line.player for line in body.lines}):
        body.totals = unlabelled
        body.strays = [
            (line, stray)
            for line, stray in body.strays
            if unlabelled.get(same_name(stray.player or ""), "") != stray.points
        ]
    return body


def _unowned(cell: dict[Role, str], names: list[str], place: str) -> Iterator[Stray]:
    """From a column of penalties or bonuses that is nobody's, though a cell may name someone."""
    for role in EXTRAS:
        points, is_sure = read_points(text := cell.get(role, ""))
        if points or not is_sure:
            named = [name for name in names if words_in(name) <= words_in(text)]
            worth = points and (-abs(points) if role is Role.PENALTY else points)
            yield Stray.at(place, text, named[0] if len(named) == 1 else None, worth)


def _has(lines: list[Line], hand: int | None, player: str) -> bool:
    return any(line.hand == hand and line.player == player for line in lines)


def _runs_across(layout: Layout) -> bool:
    """Whether the headings name hands, as in "Round 1 bid", so that the rows are the players."""
    if not all(hand_number(name) is not None for name in layout.groups):
        return False
    numbered_players = all(read_number(name) is not None for name in layout.groups)
    if Role.PLAYER in layout.shared or not numbered_players:
        return True
    first = layout.grid.rows[layout.headings.stop :][:2]
    return any(hand_number(row[0]) is None and row[0] for row in first)


def _hands_across(layout: Layout, indexes: list[int]) -> Body:
    body = Body()
    rows = {index: layout.grid.rows[index] for index in indexes}
    column = layout.shared.get(Role.PLAYER, 0)
    sizes = next((row for row in rows.values() if role_of(row[column]) is Role.CARDS), None)
    for index, row in rows.items():
        place, player = layout.grid.place(index), row[column]
        entries = {name: _entry(row, group, player, place) for name, group in layout.groups.items()}
        counts = [count for entry in entries.values() for count in (entry.bid, entry.tricks)]
        if row is sizes:
            continue
        if not any(isinstance(count, int) for count in counts):
            for entry in [] if is_summary(player) else entries.values():
                pass_over(body, {player: entry}, 1, place)
            continue
        if not player:
            raise OhHellError(f"There is no player’s name in {place}. Add it.")
        # What stands beside the hands is for the whole game, so it goes with the last of them.
        beside = _entry(row, layout.shared, player, place)
        last = [name for name, entry in entries.items() if entry.bid is not None][-1:]
        entries |= {n: replace(entries[n], extra=entries[n].extra + beside.extra) for n in last}
        if beside.total is not None:
            body.totals[same_name(row[column])] = beside.total
        for name, group in layout.groups.items():
            cards = (
                _cards(next(filter(None, (sizes[i] for i in group.values())), ""))
                if sizes
                else None
            )
            body.lines.append(Line(place, hand_number(name), cards, "", player, entries[name]))
            body.pass_over(*entries[name].strays)
        body.pass_over(*beside.strays)
    return body


def _cards(cell: str) -> Count:
    found = _CARDS.fullmatch(cell)
    return int(found[1]) if found else read_count(cell)


def _entry(row: tuple[str, ...], columns: Columns, player: str, place: str) -> Cells:
    cell = {role: row[column] for role, column in columns.items()}
    bid, tricks = cell.get(Role.BID, ""), cell.get(Role.TRICKS, cell.get(Role.MADE, ""))
    if columns.get(Role.BID) == columns.get(Role.TRICKS):
        pair = PAIR.fullmatch(bid)
        bid, tricks = pair.groups() if pair else (bid, "")
    points: dict[Role, float] = {}
    strays = []
    for role in _POINTS:
        worth, is_sure = read_points(cell.get(role, ""))
        worth = worth and (-abs(worth) if role is Role.PENALTY else worth)
        # A fine of 0.50 is more likely money than points.
        if not is_sure or (role in EXTRAS and isinstance(worth, float)):
            stray = Stray.at(place, cell[role], player, worth)
            strays.append(stray._replace(is_score=role not in EXTRAS))
        elif worth is not None:
            points[role] = worth
    counts = read_count(bid), read_count(tricks)
    if AWAY in counts and not any(isinstance(count, int) and count for count in counts):
        counts = AWAY, None
    extra = int(sum(points.get(role, 0) for role in EXTRAS))
    return Cells(*counts, extra, points.get(Role.SCORE), points.get(Role.TOTAL), tuple(strays))


def _column_sums(name: str, lines: list[Line]) -> tuple[int, int]:
    entries = [line.entry for line in lines if same_name(line.player) == same_name(name)]
    return (
        sum(entry.bid for entry in entries if isinstance(entry.bid, int)),
        sum(entry.tricks for entry in entries if isinstance(entry.tricks, int)),
    )


def _sums_up(entries: dict[str, Cells], cards: Count, lines: list[Line]) -> bool:
    """Whether a row without a label is the sum of the hands above it."""
    if len(lines) < len(entries) * (2 if cards is None else 4):  # a third hand may well be
        return False
    return all(
        entry.tricks == tricks and entry.bid in (bids, None)
        for name, entry in entries.items()
        for bids, tricks in [_column_sums(name, lines)]
    )


def _own_totals(entries: dict[str, Cells], lines: list[Line]) -> dict[str, float]:
    totals = {}
    for name, entry in entries.items():
        written = [points for points in (entry.total, entry.score) if points is not None]
        # With no column for points, a total is written under the bids or the tricks.
        alone = [count for count in (entry.bid, entry.tricks) if isinstance(count, int)]
        if not written and len(alone) == 1 and alone[0] not in _column_sums(name, lines):
            written = [alone[0]]
        if written:
            totals[same_name(name)] = written[0]
    return totals
