"""Which column holds what, and for whom."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.cells import Grid, read_number, same_name

from .headings import EXTRAS, NUMBER, OUTCOMES, TRICKS, Role, hand_number, loose_role, words_in

Columns = dict[Role, int]
Claim = tuple[str, Role, int]  # whose column, what is in it, and where it is


@dataclass(frozen=True)
class Layout:
    """`groups` has each player's columns, or one nameless group if players have a row each."""

    grid: Grid
    headings: range
    shared: Columns
    groups: dict[str, Columns]
    notes: tuple[str, ...] = ()


def assign(grid: Grid, headings: range, claims: Sequence[Claim]) -> Layout:
    """Settle which column is which, or refuse if two could be the same thing."""
    taken = {column for _, _, column in claims}
    shared = _shared(grid, headings, taken, row_each=not claims[0][0])
    spelling: dict[str, str] = {}
    offers: dict[str, dict[Role, list[int]]] = defaultdict(lambda: defaultdict(list))
    for name, role, column in claims:
        offers[spelling.setdefault(same_name(name), name)][role].append(column)
    groups = {}
    outcome = next((each for each in OUTCOMES if any(each is c[1] for c in claims)), Role.TRICKS)
    for name, offer in offers.items():
        if len(offer[Role.TRICKS]) > 1:
            offer[Role.TRICKS] = _real_tricks(grid, headings, offer, shared)
        for role in (Role.BID, outcome):
            _check_one(grid, headings, name, role, offer[role])
        groups[name] = {role: columns[0] for role, columns in offer.items() if columns}
    return Layout(grid, headings, shared, groups)


def _shared(grid: Grid, headings: range, taken: set[int], row_each: bool) -> Columns:
    """The columns that are about the whole hand, or that say whose row it is."""
    found: dict[Role, list[int]] = defaultdict(list)
    for column in sorted(set(range(len(grid.rows[0]))) - taken):
        roles = (loose_role(grid.rows[index][column]) for index in reversed(headings))
        if role := next(filter(None, roles), None):
            found[role].append(column)

    def numbers(column: int) -> list[int]:
        cells = (hand_number(row[column]) for row in grid.rows[headings.stop :])
        return [number for number in cells if number is not None]

    def is_vague(column: int) -> bool:
        return words_in(grid.rows[headings[-1]][column]) <= NUMBER

    def counts_hands(column: int) -> bool:
        """Not dealers under "Deal", nor a "#" that counts rows."""
        seen = numbers(column)
        return bool(seen) and not (row_each and is_vague(column) and len(set(seen)) == len(seen))

    games = [column for column in found[Role.GAME] if len(set(numbers(column))) > 1]
    hands = sorted(found[Role.HAND], key=lambda column: -len(set(numbers(column))))
    best_first = {
        Role.HAND: sorted(filter(counts_hands, hands + games), key=is_vague),
        # "Total tricks" may be only a sum of the row, so a plain "Cards" is trusted first.
        Role.CARDS: sorted(
            found[Role.CARDS] + found[Role.TRICKS],
            key=lambda column: bool(words_in(grid.rows[headings[-1]][column]) & TRICKS),
        ),
        Role.PLAYER: sorted(found[Role.PLAYER] + found[Role.SEAT], key=lambda c: bool(numbers(c))),
        **{role: found[role] for role in (Role.DEALER, Role.TOTAL, *EXTRAS)},
    }
    return {role: columns[0] for role, columns in best_first.items() if columns}


def _real_tricks(
    grid: Grid, headings: range, offer: dict[Role, list[int]], shared: Columns
) -> list[int]:
    """Beside "Won", "Tricks" may be the size of the hand; beside "Tricks", "Made" a yes or no."""
    body = grid.rows[headings.stop :]
    values = {
        column: [read_number(row[column]) for row in body]
        for column in offer[Role.TRICKS] + offer[Role.BID]
    }
    counts = [c for c in offer[Role.TRICKS] if any(value is not None for value in values[c])]
    if len(counts) != 2 or len(offer[Role.BID]) != 1:
        return counts or offer[Role.TRICKS]
    for other, tricks in (counts, counts[::-1]):
        columns = values[other], values[offer[Role.BID][0]], values[tricks]
        rows = [
            (value, bid, took)
            for value, bid, took in zip(*columns, strict=True)
            if value is not None and bid is not None and took is not None
        ]
        if all(value == (bid == took) for value, bid, took in rows):
            return [tricks]
        bare = words_in(grid.rows[headings[-1]][other]) <= TRICKS
        if bare and all(value >= max(bid, 1) for value, bid, _ in rows):
            shared.setdefault(Role.CARDS, other)
            return [tricks]
    return counts


def _check_one(grid: Grid, headings: range, name: str, role: Role, columns: list[int]) -> None:
    whose = f" for {quoted(name)}" if name else ""
    place = grid.place(headings[-1])
    if not columns:
        raise OhHellError(
            f"The headings in {place} have no {role.value} column{whose}. Every player needs "
            "the same columns: check the spelling, or remove a column that is not a player’s."
        )
    if len(columns) > 1 and role in (Role.BID, Role.TRICKS):
        found = listed(quoted(grid.rows[headings[-1]][column]) for column in columns[:4])
        raise OhHellError(
            f"The headings {found} in {place} could each be the {role.value}{whose}. "
            "Rename or remove all but one, and give each player a name of their own."
        )
