"""What the numbers that were not counted would do to the result."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import Message, listed, ngettext, tr, tr_for

from .own_scores import MOST_LISTED
from .points import Stray
from .reading_notes import ROLE_NAMES
from .rows import Finding
from .tally import Scheme, T, Tally

LATE_ROLES = ("bonus", "penalty", "ignore")  # the others need the file


class Change(NamedTuple):
    condition: str
    gains: list[tuple[int, float]]  # seats, and what each would gain


def _uncounted(sheet: Tally, strays: Iterable[Stray], scoring: Scheme = None) -> list[Stray]:
    """The sheet's own totals may have taken one in after all, as a bonus or a penalty."""
    as_written = scoring is None and sheet.own and sheet.own.count
    taken = {(sheet.players[d.seat], d.gain) for d in sheet.differences if as_written}
    taken |= {(name, -gain) for name, gain in taken}
    left = [stray for stray in strays if (stray.player, stray.points) not in taken]
    # The totals may be given again: in a title, or as a list under the last hand.
    ends = [s for s in left if s.hand is None or (s.hand == sheet.rows[-1].number and not s.column)]
    totals = sheet.totals().items() if ends and not sheet.problems else ()
    again = [s for s in ends if (s.player, s.points) in totals]
    return [s for s in left if s not in again or (s.hand is not None and not again[1:])]


def column_problems(sheet: Tally, scoring: Scheme = None) -> tuple[Finding, ...]:
    """The columns that have no role, if some role for them would change the winner."""
    if not (unplaced := [stray for stray in sheet.strays if stray.column and stray.points]):
        return ()
    plain, columns = dataclasses.replace(sheet, strays=()), defaultdict(list)
    for stray in _uncounted(plain, unplaced, scoring):
        columns[stray.column].append(stray)
    if not (columns and plain.played and _may_change_winner(plain, scoring, [*columns.values()])):
        return ()
    return tuple(Finding(Message(_question, first)) for first, *_ in columns.values())


def _question(stray: Stray) -> str:
    if stray.hand is None:
        return tr(
            "The title {cell} has a number that might change the winner. Say whether it is a "
            "bonus or penalty, or to ignore it.",
            cell=stray.name,
        )
    return tr(
        "The column {column} has numbers that might change the winner, such as {cell}. Say "
        "whether it is a score, total, bonus or penalty, or to ignore it.",
        column=quoted(stray.column),
        cell=stray.name,
    )


def _may_change_winner(sheet: Tally, scoring: Scheme, columns: list[list[Stray]]) -> bool:
    totals = sheet.running_totals(scoring)[-1]
    leaders = sheet.leaders(totals)
    trials, rooms, leader = [], [0.0] * len(totals), leaders[0][0]
    for strays in columns:
        each = [[s.points or 0 for s in strays if s.player == name] for name in sheet.players]
        if 4 * sum(map(len, each)) > len(sheet.played) * len(each):  # scores, losses or totals
            trials += [[*map(sum, each)], [-sum(n) for n in each], [sum(n[-1:]) for n in each]]
        # As bonuses or penalties: the most that each player could gain on the leader.
        anyones = sum(abs(stray.points or 0) for stray in strays if not stray.player)
        ways = [*map(sum, each)], [sum(map(abs, n)) for n in each]
        for seat in range(len(totals)):
            rooms[seat] += anyones + max(abs(way[seat] - way[leader]) for way in ways)
    for rival in set(range(len(totals))) - {leader}:
        trials.append([n + rooms[rival] * (seat == rival) for seat, n in enumerate(totals)])
    return any(sheet.leaders(trial) != leaders for trial in trials)


def with_column_placed(sheet: T, name: str, role: str) -> T:
    """For a title, or a file that is gone. What is nobody's, or not whole, stays uncounted."""
    theirs = [stray for stray in sheet.strays if stray.column == name]
    if not theirs:
        raise OhHellError(tr("There is no column {name}.", name=quoted(name)))
    if role not in LATE_ROLES and theirs[0].hand is None:
        raise OhHellError(
            tr("The title {name} can only be a bonus, a penalty or nothing.", name=quoted(name))
        )
    if role not in LATE_ROLES:
        raise OhHellError(
            tr(
                "To read {name} as {role}, open the file that it came from.",
                name=quoted(name),
                role=ROLE_NAMES[role],
            )
        )
    rows = {row.number: row for row in sheet.rows}
    left = [stray for stray in sheet.strays if stray.column != name]
    for stray in [] if role == "ignore" else theirs:
        points = -abs(stray.points or 0) if role == "penalty" else stray.points
        # What stands in a title counts from the first hand.
        row = rows.get(min(rows) if stray.hand is None else stray.hand)
        if stray.player and isinstance(points, int) and row:
            seat = sheet.players.index(stray.player)
            rows[row.number] = row.with_cells("extra", {seat: row.entries[seat].extra + points})
        else:
            left.append(stray._replace(points=points, column=None))
    return dataclasses.replace(sheet, rows=tuple(rows.values()), strays=tuple(left))


def notes(sheet: Tally) -> Iterator[Finding]:
    uncounted = _uncounted(sheet, sheet.strays)
    if columns := dict.fromkeys(quoted(s.column) for s in uncounted if s.column):
        yield Finding(
            tr(
                "Not counted, since it is not clear what they are: the numbers in {columns}.",
                columns=listed(columns),
            )
        )
    if strays := [stray for stray in uncounted if not stray.column]:
        names = [
            tr("{cell} ({name})", cell=s.name, name=s.player) if s.player else s.name
            for s in strays
        ]
        text = ngettext(
            "Not counted: {cells}. It is not clear what points are meant, or whose. To count it, "
            "correct the hand.",
            "Not counted: {cells}. It is not clear what points are meant, or whose. To count "
            "them, correct the hand.",
            len(strays),
            cells=first_few(names, MOST_LISTED),
        )
        yield Finding(text, strays[0].hand, strays[0].player)


def first_few(names: Sequence[str], most: int) -> str:
    rest = len(names) - most
    return listed([*names[:most], *[ngettext("{count} more", "{count} more", rest)] * (rest > 0)])


def changes(sheet: Tally, scoring: Scheme) -> Iterator[Change]:
    """All together, and then each alone. One that is nobody's may be anyone's."""
    strays = [
        s
        for s in _uncounted(sheet, sheet.strays, scoring)
        if not (s.column or (scoring and s.is_score))
    ]
    owned = [
        (stray, (seat, _gain(sheet, stray, seat)))
        for stray in strays
        if stray.player and stray.points is not None
        for seat in [sheet.players.index(stray.player)]
    ]
    if owned[1:]:
        every = ngettext(
            "if the {count} uncounted number counts",
            "if the {count} uncounted numbers count",
            len(owned),
        )
        yield Change(every, [gain for _, gain in owned])
    for stray, gain in owned:
        yield Change(tr("if the {cell} counts", cell=stray.name), [gain])
    # People leave the minus off a penalty.
    fines = [(stray, (seat, -n)) for stray, (seat, n) in owned if n > 0 and not stray.is_score]
    for stray, gain in fines:
        yield Change(tr("if the {cell} is a penalty", cell=stray.name), [gain])
    if fines and owned[1:]:
        losses = [(seat, -abs(n)) for stray, (seat, n) in owned if not stray.is_score]
        yield Change(tr("if the uncounted numbers are all penalties"), losses)
    for stray in strays:
        if stray.points and not stray.player:
            for seat, name in enumerate(sheet.players):
                theirs = tr_for(
                    name,
                    "if the {cell} goes to you",
                    "if the {cell} goes to {name}",
                    cell=stray.name,
                )
                yield Change(theirs, [(seat, stray.points)])


def _gain(sheet: Tally, stray: Stray, seat: int) -> float:
    points = stray.points or 0
    if not stray.is_score:
        return points
    steps = [row.number for row in sheet.played if row.entries[seat].total is not None]
    if steps:  # a later running total has taken it in
        return 0 if steps[-1] >= (stray.hand or 0) else points - sheet.totals()[sheet.players[seat]]
    hands = zip(sheet.played, sheet.scores(), strict=True)
    return sum(
        points + row.entries[seat].extra - scores[seat]
        for row, scores in hands
        if row.number == stray.hand
    )
