"""Finding a sheet's headings, in each of the ways that people lay them out."""

import dataclasses
import re
from collections.abc import Iterable
from itertools import product

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.cells import Grid, read_count, read_number, same_name

from .columns import Claim, Layout, assign
from .headings import (
    OUTCOMES,
    PER_PLAYER,
    SUMMARY,
    Role,
    is_summary,
    loose_role,
    named_roles,
    role_of,
    words_in,
)

MAX_TITLE_ROWS = 40
PAIR = re.compile(r"(\d{1,2}) ?[/|–-] ?(\d{0,2})")
# What a spreadsheet makes of 2/1: 01-Feb, Feb-01, 2/1/2025, 2025-02-01 00:00:00.
DATE = re.compile(
    r"\d{1,4}([./-])\d\d?\1\d{1,4}( [\d:]+)?|\d\d?\W{1,2}[^\W\d]{3}\.?(\W\d+)?|[^\W\d]{3}-\d\d?"
)
WHEN = {"date", "day", "time", "when", "played", "datum", "fecha"}


def find_layout(grid: Grid) -> Layout | None:
    top = enumerate(grid.rows[:MAX_TITLE_ROWS])
    worded = [index for index, row in top if any(c and read_number(c) is None for c in row)]
    headed = (_names_in_headings, _names_above, _names_below, _row_each)
    attempts = [*product(worded, headed), *product(worded, [_pairs])]
    return next(filter(None, (find(grid, index) for index, find in attempts)), None)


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
    return assign(grid, range(index, index + 1), claims)


def _names_above(grid: Grid, index: int) -> Layout | None:
    """South above Bid and Took, then West above Bid and Took."""
    roles = [loose_role(cell) for cell in grid.rows[index]]
    if roles.count(Role.BID) < 2 or max(map(roles.count, OUTCOMES)) < 1 + (Role.PLAYER in roles):
        return None
    above = grid.rows[index - 1] if index else ()
    names = {
        column: name
        for column, name in enumerate(above)
        if name and roles[column] in (*PER_PLAYER, None) and not name.startswith("Unnamed: ")
    }
    # A name may stand over the start, the middle or the end of its columns.
    attempts = [_under_names(roles, names, shift) for shift in (0, 1, 2)]
    whole = [
        claims
        for claims in attempts
        if claims and {same_name(name) for name, _, _ in claims} == _complete(claims) - {""}
    ]
    claims = min(whole, key=_unevenness, default=attempts[0])
    if claims and all(name for name, _, _ in claims):
        layout = assign(grid, range(index - 1, index + 1), claims)
        name, _, first = claims[0]
        if names.get(first) == name:
            return layout
        *_, last = (column for owner, _, column in claims if owner == name)
        note = (
            f"The names do not stand over their first columns, so {quoted(name)} was given those "
            f"from {quoted(grid.rows[index][first])} to {quoted(grid.rows[index][last])}, "
            f"{first + 1} to {last + 1}, and the rest likewise."
        )
        return dataclasses.replace(layout, notes=(note,))
    if _names_below(grid, index):
        return None
    raise OhHellError(
        f"There are several bid columns in {grid.place(index)}, but not every one has a name. "
        "Put each player’s name above their columns, or in them: “Ann bid”, “Ann tricks”."
    )


def _under_names(roles: list[Role | None], names: dict[int, str], shift: int) -> list[Claim]:
    owner, claims = "", []
    for column, role in enumerate(roles):
        owner = names.get(column + shift, owner)
        if role and role in PER_PLAYER and (owner or role is Role.BID):
            claims.append((owner, role, column))
    return _without_sums(claims)


def _unevenness(claims: list[Claim]) -> int:
    """How many different sets of columns the players have."""
    owners = {name for name, _, _ in claims}
    return len({tuple(role for name, role, _ in claims if name == owner) for owner in owners})


def _without_sums(claims: list[Claim]) -> list[Claim]:
    """ "Total" above bids alone is not half a player."""
    players = _complete(claims)
    return [claim for claim in claims if same_name(claim[0]) in players or not is_summary(claim[0])]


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
    return assign(grid, range(index, index + 2), _without_sums(claims))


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
    return assign(grid, range(index, index + 1), claims) if _complete(claims) else None


def _pairs(grid: Grid, index: int) -> Layout | None:
    """South and West, each above cells such as 2/1."""
    row, below = grid.rows[index], grid.rows[index + 1 : index + 2]
    if not below or any(PAIR.fullmatch(cell) for cell in row):
        return None
    columns = [
        i for i, name in enumerate(row) if name and not (role_of(name) or words_in(name) & WHEN)
    ]
    if sum(bool(PAIR.fullmatch(below[0][i]) or DATE.fullmatch(below[0][i])) for i in columns) < 2:
        return None
    for later, column in product(range(index + 1, len(grid.rows)), columns):
        if DATE.fullmatch(cell := grid.rows[later][column]):
            raise OhHellError(
                f"{quoted(cell.removesuffix(' 00:00:00'))} in {grid.place(later)} is a date: a "
                "spreadsheet turns cells such as 2/1 into dates. Format the cells as text and type "
                "them again, or give bids and tricks a column each."
            )
    claims = [
        (row[column], role, column)
        for column in columns
        if any(PAIR.fullmatch(later[column]) for later in grid.rows[index + 1 :])
        for role in (Role.BID, Role.TRICKS)
    ]
    note = "Cells such as 2/1 were read as the bid, then the tricks taken."
    return dataclasses.replace(assign(grid, range(index, index + 1), claims), notes=(note,))


def _complete(claims: Iterable[Claim]) -> set[str]:
    """Those who have a bid and the best that anyone has to show how it went."""
    held = {(same_name(name), role) for name, role, _ in claims}
    bidders = {name for name, role in held if role is Role.BID}
    having = ({name for name in bidders if (name, role) in held} for role in OUTCOMES)
    return next(filter(None, having), set())
