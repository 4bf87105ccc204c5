"""Finding a sheet's headings, and which column holds what for whom."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed

from .cells import Grid, read_count, read_number, same_name
from .headings import (
    PER_PLAYER,
    SUMMARY,
    TRICKS,
    Role,
    is_summary,
    loose_role,
    named_roles,
    role_of,
    words_in,
)

MAX_TITLE_ROWS = 40
PAIR = re.compile(r"(\d{1,2}) ?[/|–-] ?(\d{0,2})")

Columns = dict[Role, int]
Claim = tuple[str, Role, int]  # whose column, what is in it, and where it is


@dataclass(frozen=True)
class Layout:
    """`groups` has each player's columns, or one nameless group if players have a row each."""

    grid: Grid
    headings: range
    shared: Columns
    groups: dict[str, Columns]


def find_layout(grid: Grid) -> Layout | None:
    for index in range(min(len(grid.rows), MAX_TITLE_ROWS)):
        if not any(cell and read_number(cell) is None for cell in grid.rows[index]):
            continue
        for find in (_names_in_headings, _names_above, _names_below, _row_each, _pairs):
            if layout := find(grid, index):
                return layout
    return None


def _names_in_headings(grid: Grid, index: int) -> Layout | None:
    """South bid, South won, West bid, West won."""
    row = grid.rows[index]
    readings = [[(name, role, i) for name, role in named_roles(cell)] for i, cell in enumerate(row)]
    players = _complete(claim for claims in readings for claim in claims)
    if len(players) < 2:
        return None
    claims = []
    for options in readings:
        if fitting := [claim for claim in options if same_name(claim[0]) in players]:
            claims.append(min(fitting, key=lambda claim: len(claim[0])))
        elif options and not role_of(row[options[0][2]]):
            # Passing over half a player would change everyone's game, so it is kept, to be refused.
            name, role, column = min(options, key=lambda claim: len(claim[0]))
            about = any(words_in(player) <= words_in(name) for player in players)
            if role in (Role.BID, Role.TRICKS) and not (about or words_in(name) & SUMMARY):
                claims.append((name, role, column))
    return _layout(grid, range(index, index + 1), claims)


def _names_above(grid: Grid, index: int) -> Layout | None:
    """South above Bid and Took, then West above Bid and Took."""
    roles = [loose_role(cell) for cell in grid.rows[index]]
    if roles.count(Role.BID) < 2 or Role.TRICKS not in roles:
        return None
    above = grid.rows[index - 1] if index else ()
    names = {
        column: name
        for column, name in enumerate(above)
        if name and roles[column] in (*PER_PLAYER, None) and not name.startswith("Unnamed: ")
    }
    attempts = []
    for shift in (0, 1, 2):  # a name may stand over the middle or the end of its columns
        owner, claims = "", []
        for column, role in enumerate(roles):
            owner = names.get(column + shift, owner)
            if role and role in PER_PLAYER and (owner or role is Role.BID):
                claims.append((owner, role, column))
        claims = [c for c in claims if not is_summary(c[0]) or same_name(c[0]) in _complete(claims)]
        attempts.append(claims)
        if all(name and same_name(name) in _complete(claims) for name, _, _ in claims):
            return _layout(grid, range(index - 1, index + 1), claims)
    if any(not name for name, _, _ in attempts[0]):
        if _names_below(grid, index):
            return None
        raise OhHellError(
            f"There are several bid columns in {grid.place(index)}, but not every one has a name. "
            "Put each player’s name above their columns, or in them: “Ann bid”, “Ann tricks”."
        )
    return _layout(grid, range(index - 1, index + 1), attempts[0])


def _names_below(grid: Grid, index: int) -> Layout | None:
    """Bids above South and West, then Tricks above South and West."""
    if index + 1 == len(grid.rows) or Role.BID not in map(role_of, grid.rows[index]):
        return None
    role, claims = None, []
    for column, (heading, name) in enumerate(zip(*grid.rows[index : index + 2], strict=True)):
        role = role_of(heading) if heading else role
        if role and role in PER_PLAYER and isinstance(read_count(name), str):
            claims.append((name, role, column))
    if len(_complete(claims)) < 2:
        return None
    claims = [c for c in claims if same_name(c[0]) in _complete(claims) or not is_summary(c[0])]
    return _layout(grid, range(index, index + 2), claims)


def _row_each(grid: Grid, index: int) -> Layout | None:
    """Player, Bid, Tricks."""
    row = grid.rows[index]
    roles = [loose_role(cell) for cell in row]
    claims = [("", role, i) for i, role in enumerate(roles) if role and role in PER_PLAYER]
    if not {Role.PLAYER, Role.SEAT} & set(roles):
        return None
    if Role.BID not in roles and roles.count(Role.TRICKS) > 1:
        both = listed(quoted(row[i]) for _, role, i in claims if role is Role.TRICKS)
        raise OhHellError(
            f"The headings {both} in {grid.place(index)} could each be the tricks taken. "
            "Head the bids “Bid” and the tricks taken “Tricks”."
        )
    return _layout(grid, range(index, index + 1), claims) if _complete(claims) else None


def _pairs(grid: Grid, index: int) -> Layout | None:
    """South and West, each above cells such as 2/1."""
    row, below = grid.rows[index], grid.rows[index + 1 : index + 2]
    if not below or any(PAIR.fullmatch(cell) for cell in row):
        return None
    if sum(bool(PAIR.fullmatch(cell)) for cell in below[0]) < 2:
        return None
    claims = [
        (name, role, column)
        for column, name in enumerate(row)
        if name and not role_of(name)
        if any(PAIR.fullmatch(later[column]) for later in grid.rows[index + 1 :])
        for role in (Role.BID, Role.TRICKS)
    ]
    return _layout(grid, range(index, index + 1), claims) if len(claims) >= 4 else None


def _complete(claims: Iterable[Claim]) -> set[str]:
    """Those who have both a bid and tricks."""
    held = {(same_name(name), role) for name, role, _ in claims}
    return {name for name, role in held if role is Role.BID and (name, Role.TRICKS) in held}


def _layout(grid: Grid, headings: range, claims: Sequence[Claim]) -> Layout:
    taken = {column for _, _, column in claims}
    shared = _shared(grid, headings, taken)
    spelling: dict[str, str] = {}
    offers: dict[str, dict[Role, list[int]]] = defaultdict(lambda: defaultdict(list))
    for name, role, column in claims:
        offers[spelling.setdefault(same_name(name), name)][role].append(column)
    groups = {}
    for name, offer in offers.items():
        if len(offer[Role.TRICKS]) > 1:
            offer[Role.TRICKS] = _real_tricks(grid, headings, offer, shared)
        for role in (Role.BID, Role.TRICKS):
            _check_one(grid, headings, name, role, offer[role])
        groups[name] = {role: columns[0] for role, columns in offer.items()}
    return Layout(grid, headings, shared, groups)


def _shared(grid: Grid, headings: range, taken: set[int]) -> Columns:
    """The columns that are about the whole hand, or that say whose row it is."""
    found: dict[Role, list[int]] = defaultdict(list)
    for column in sorted(set(range(len(grid.rows[0]))) - taken):
        roles = (loose_role(grid.rows[index][column]) for index in reversed(headings))
        if role := next(filter(None, roles), None):
            found[role].append(column)

    def vague(column: int) -> bool:
        """ "#" may count rows, and "Total tricks" may be a sum: a plainer heading comes first."""
        words = words_in(grid.rows[headings[-1]][column])
        return bool(words & TRICKS) or words <= {"#", "no", "nr", "n", "number", "num"}

    shared = {role: min(columns, key=vague) for role, columns in found.items()}
    stand_ins = (Role.TRICKS, Role.CARDS), (Role.GAME, Role.HAND), (Role.SEAT, Role.PLAYER)
    for stand_in, role in stand_ins:
        if stand_in in shared:
            shared.setdefault(role, shared.pop(stand_in))
    if Role.HAND in shared and vague(shared[Role.HAND]) and Role.GAME in found:
        shared[Role.HAND] = found[Role.GAME][0]
    return {role: column for role, column in shared.items() if role not in PER_PLAYER}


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
            "both a bid and tricks: check the spelling, or remove a column that is not a player’s."
        )
    if len(columns) > 1:
        found = listed(quoted(grid.rows[headings[-1]][column]) for column in columns[:4])
        raise OhHellError(
            f"The headings {found} in {place} could each be the {role.value}{whose}. "
            "Rename or remove all but one, and give each player a name of their own."
        )
