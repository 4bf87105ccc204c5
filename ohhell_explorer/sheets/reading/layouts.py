"""Finding a sheet's headings, in each of the ways that people lay them out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise, product

from ohhell_explorer.sheets.cells import MAX_COLUMNS, Grid, read_count, read_number, same_name
from ohhell_explorer.sheets.reading_notes import ReadingNote

from . import headings as known
from .columns import PAIR, Column, Layout, complete
from .headings import PER_PLAYER, Role, is_summary, loose_role, role_of, splits, words_in
from .roles import with_roles

MAX_TITLE_ROWS = 40


def find_layout(grid: Grid, choices: Mapping[str, Role]) -> Layout:
    """By the words of the headings, or else by the numbers. Failing both, the nearest miss."""
    ways = [_unfolded(grid), *([grid.turned()] if len(grid.rows) <= MAX_COLUMNS else [])]
    for find, way in product((_headed, _pairs), ways):
        for index, row in enumerate(way.rows[:MAX_TITLE_ROWS]):
            could_be = find is _pairs or any(words_in(cell) & (known.BID | {"b"}) for cell in row)
            for layout in find(way, index) if could_be else ():
                if layout.is_complete:
                    return with_roles(layout, choices)
    tried = []
    for way in ways:
        for layout in _headed(way, _first_hand(way) - 1):
            tried.append(with_roles(layout, choices))
            if tried[-1].is_complete:
                return tried[-1]
    return max(tried, key=_nearness)


def _nearness(layout: Layout) -> tuple[int, bool, int]:
    placed = layout.having(*PER_PLAYER)
    headed = {column.role for column in placed if column.source != "numbers"}
    return len(headed), layout.grid.unit == "row", len(placed)


def _count(row: tuple[str, ...]) -> tuple[int, int]:
    """Its numbers and its words."""
    kinds = Counter(type(read_count(cell)) for cell in row)
    return kinds[int], kinds[str]


def _first_hand(grid: Grid) -> int:
    """The first row of numbers that has no new headings just under it."""
    counts = [*map(_count, grid.rows[: MAX_TITLE_ROWS + 1]), (0, 0)]
    for i, ((numbers, _), below) in enumerate(pairwise(counts)):
        if numbers > 1 and (below[0] or below[1] < 3 or grid.rows[i + 1] in grid.rows[:i]):
            return i
    return 1


def _plain(grid: Grid, index: int) -> list[Column]:
    row = grid.rows[index] if index >= 0 else ("",) * len(grid.rows[0])
    return [Column(at, label, loose_role(label), "", label) for at, label in enumerate(row)]


def _headed(grid: Grid, index: int) -> Iterator[Layout]:
    """Each layout whose last row of headings this could be. At -1, there are no headings."""
    plain = _plain(grid, index)
    headings = range(max(index, 0), index + 1)
    for columns in _names_in_headings(plain):
        yield Layout.of(grid, headings, columns)
    if index > 0:
        yield from _names_above(grid, index, plain)
        yield from _names_below(grid, index)
    # Names just under these headings make them the upper row of two.
    below = (each for each in _names_below(grid, index + 1) if each.is_complete)
    yield next(below, Layout.of(grid, headings, plain))


def _names_in_headings(plain: list[Column]) -> Iterator[list[Column]]:
    """South bid, South won, West bid, West won."""
    cuts = [splits(column.label) for column in plain]
    every = [cut for options in cuts for cut in options]
    whole = complete((name, role_of(label)) for name, label, _ in every)
    # With no known words, the names are those that share two labels with others.
    labels = Counter((same_name(label), first) for _, label, first in set(every))
    shared = [(name, first) for name, label, first in every if labels[same_name(label), first] > 1]
    sides = [
        Counter(same_name(n) for n, first in shared if first is side) for side in (True, False)
    ]
    for players in [whole] if whole else [{n for n in side if side[n] > 1} for side in sides]:
        if len(players) > 1:
            yield [_owned(*each, players) for each in zip(plain, cuts, strict=True)]


def _owned(column: Column, cuts: list[tuple[str, str, bool]], players: set[str]) -> Column:
    options = [
        column._replace(owner=name, label=label, role=role if role in PER_PLAYER else None)
        for name, label, _ in sorted(cuts, key=lambda cut: len(cut[0]))
        for role in [role_of(label)]
    ]
    theirs = [option for option in options if same_name(option.owner) in players]
    if placed := next((option for option in theirs if option.role), None):
        return placed
    # Passing over half a player would change everyone's game, so it is kept, to be refused.
    half = next((option for option in options if option.role), column)
    if half.role in (Role.BID, Role.TRICKS) and not role_of(column.label):
        words = words_in(half.owner)
        if not (words & known.SUMMARY or any(words_in(player) <= words for player in players)):
            return half
    return theirs[0] if theirs and column.role is None else column


def _names_above(grid: Grid, index: int, plain: list[Column]) -> Iterator[Layout]:
    """South above Bid and Took, then West above Bid and Took."""
    labels = Counter(same_name(column.label) for column in plain)
    # A seat under each name is not the column of names.
    plain = [
        c._replace(role=None) if c.role is Role.PLAYER and labels[same_name(c.label)] > 1 else c
        for c in plain
    ]

    def names_in(row: int) -> dict[int, str]:
        cells = zip(plain, grid.rows[row], strict=True)
        free = {c.at: name for c, name in cells if name and c.role in (*PER_PLAYER, None)}
        if grid.unit == "column" and not any(line[0] for line in grid.rows[row + 1 :]):
            free.pop(0, None)  # a title
        return {at: name for at, name in free.items() if not name.startswith("Unnamed: ")}

    names, top = names_in(index - 1), index - 1
    if not _count(tuple(names.values()))[1] and top:  # numbers may stand under the names
        higher = names_in(top - 1)
        if len(set(higher.values())) > 1 and len(higher) >= len(names) > 0:
            names, top = higher, top - 1
    repeated = [c for c in plain if c.label and not c.role and labels[same_name(c.label)] > 1]
    kinds = {
        c.at: c.role or same_name(c.label) for c in plain if c.role in PER_PLAYER or c in repeated
    }
    if len(set(names.values())) < 2 or not kinds:
        return
    # What comes once, after everyone's columns, is not the last player's.
    times = Counter(kinds.values())
    end = max((at for at in kinds if times[kinds[at]] > 1 or at in names), default=len(plain))
    kinds = {at: kind for at, kind in kinds.items() if at <= end}

    def owned(shift: int) -> list[Column]:
        owners = _filled([names.get(at + shift, "") for at in range(len(plain))])
        # A column that only some players have is theirs, unless it comes after them all.
        last = max(kinds) + (not plain[-1].label)
        return [
            c._replace(owner=owner, heading=f"{owner} {c.label}" if c.label else "")
            if owner and (c.at in kinds or (c.role is None and min(kinds) < c.at <= last))
            else c._replace(role=c.role or (None if c.label else loose_role(grid.rows[top][c.at])))
            for c, owner in zip(plain, owners, strict=True)
        ]

    def unevenness(columns: list[Column]) -> tuple[bool, int]:
        held = [(c.owner, kinds[c.at]) for c in columns if c.at in kinds]
        sets = {tuple(kind for name, kind in held if name == owner) for owner, _ in held if owner}
        return ("", Role.BID) in held, len(sets)

    # A name may stand over the start, the middle or the end of its columns.
    columns = _without_sums(min(map(owned, (0, 1, 2)), key=unevenness))
    if unevenness(columns)[0] or not (first := next((c for c in columns if c.owner), None)):
        return
    *_, last = (column for column in columns if column.owner == first.owner)
    note = ReadingNote(
        "names-shifted", first.owner, first.label, last.label, first.at + 1, last.at + 1
    )
    numbers = index - 1 if top < index - 1 else None
    notes = () if names.get(first.at) == first.owner else (note,)
    yield Layout.of(grid, range(top, index + 1), columns, numbers=numbers, notes=notes)


def _names_below(grid: Grid, index: int) -> Iterator[Layout]:
    """Bids above South and West, then Tricks above South and West."""
    plain = _plain(grid, index) if 0 < index < len(grid.rows) else []
    names = Counter(c.label for c in plain if isinstance(read_count(c.label), str))
    columns = [
        Column(c.at, label, role if role in PER_PLAYER else None, c.label, f"{c.label} {label}")
        if c.label in names and (role in PER_PLAYER or (label and names[c.label] > 1))
        else c._replace(role=c.role or role_of(grid.rows[index - 1][c.at]))
        for c, label in zip(plain, _filled(list(grid.rows[index - 1])), strict=False)
        for role in [role_of(label)]
    ]
    if len({column.label for column in columns if column.owner}) > 1:
        yield Layout.of(grid, range(index - 1, index + 1), _without_sums(columns))


def _filled(cells: list[str]) -> list[str]:
    """A merged cell is saved in the first of its columns."""
    last = ""
    return [last := cell or last for cell in cells]


def _without_sums(columns: list[Column]) -> list[Column]:
    """ "Total" above bids alone is not half a player."""
    players = complete((column.owner, column.role) for column in columns)
    return [
        c._replace(owner="", role=Role.IGNORE)
        if is_summary(c.owner) and same_name(c.owner) not in players
        else c
        for c in columns
    ]


def _pairs(grid: Grid, index: int) -> Iterator[Layout]:
    """South and West, each above cells such as 2/1."""
    row, below = grid.rows[index], grid.rows[index + 1 :]
    named = [at for at, n in enumerate(row) if n and not (role_of(n) or words_in(n) & known.WHEN)]
    paired = {
        at
        for at in named
        for cell in below[:1]
        if PAIR.fullmatch(cell[at]) or (grid.unit == "row" and known.DATE.fullmatch(cell[at]))
    }
    if len(paired) < 2 or any(map(PAIR.fullmatch, row)):
        return
    paired |= {at for at in named if any(PAIR.fullmatch(later[at]) for later in below)}
    note = ReadingNote("pairs")
    if index and len({row[at] for at in paired}) == 1:  # one heading, so the names are above it
        plain = [c._replace(role=Role.BID) if c.at in paired else c for c in _plain(grid, index)]
        for each in _names_above(grid, index, plain):
            yield replace(each, pairs=True, notes=(*each.notes, note))
    columns = (
        Column(at, "", Role.BID, name, name)
        if at in paired
        else Column(at, name, loose_role(name), "", name)
        for at, name in enumerate(row)
    )
    yield Layout.of(grid, range(index, index + 1), columns, pairs=True, notes=(note,))


def _unfolded(grid: Grid) -> Grid:
    """With no headings but a number over each pair, and a row beneath each player, one row each."""
    top, *rows = grid.rows
    hands = range(1, len(top), 2)
    if top[0] or any(top[2::2]) or _count(top) != (len(hands), 0) or len(top) % 2 == 0:
        return grid
    if not (
        rows and isinstance(read_count(rows[0][0]), str) and read_number(rows[0][1]) is not None
    ):
        return grid
    lines = [["", *(cell for at in hands for cell in (top[at], "", ""))]]
    lines.append(["Player", *["Left", "Right", "Beneath"] * len(hands)])
    numbers = [grid.numbers[0]] * 2
    for number, row in zip(grid.numbers[1:], rows, strict=True):
        if row[0] or any(lines[-1][3::3]):
            lines.append([row[0], *(cell for at in hands for cell in (*row[at : at + 2], ""))])
            numbers.append(number)
        else:
            lines[-1][3::3] = [row[at + 1] or row[at] for at in hands]
    return Grid.of(list(zip(numbers, lines, strict=True)))
