"""Why no layout was found in a sheet."""

from ohhell_explorer.engine.errors import quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.cells import Grid, read_count, read_number

from .headings import Role, loose_role, named_roles, role_of
from .layouts import MAX_TITLE_ROWS

HOW = (
    "Head the columns “Hand, Cards, Player, Bid, Tricks”, or give each player two, "
    "such as “Ann bid” and “Ann tricks”."
)


def what_is_missing(grid: Grid) -> str:
    if not grid.rows:
        return "This sheet is empty."
    rows = [row[:100] for row in grid.rows[:MAX_TITLE_ROWS]]
    top = [cell for row in rows for cell in row if cell]
    roles = {role_of(cell) for cell in top} | {r for cell in top for _, r in named_roles(cell)}
    has = [name for role, name in ((Role.BID, "bids"), (Role.TRICKS, "tricks")) if role in roles]
    first = next(
        (i for i, row in enumerate(rows) if sum(read_number(c) is not None for c in row) > 1), 0
    )
    unknown = {
        column: cell
        for column, cell in enumerate(rows[first - 1] if first else ())
        if isinstance(read_count(cell), str) and not (loose_role(cell) or named_roles(cell))
    }
    numbers = [
        [n for row in rows[first:] if (n := read_number(row[i])) is not None] for i in unknown
    ]
    # Bids and tricks are nearly all single figures, as scores seldom are.
    counts = sum(4 * sum(0 <= n < 10 for n in column) > 3 * len(column) for column in numbers)
    if counts + len(has) >= 2 and unknown:
        names = list(dict.fromkeys(map(quoted, unknown.values())))[:8]
        which = f"headings {listed(names)}" if names[1:] else f"heading {names[0]}"
        are = "are" if names[1:] else "is"
        return f"The {which} in {grid.place(first - 1)} {are} not known. {HOW}"
    if len(has) == 2:
        return f"This sheet has bids and tricks, but it is not clear whose they are. {HOW}"
    if has:
        lacks = "tricks taken, or the scores" if Role.BID in roles else "bids"
        return f"This sheet has {has[0]} but no heading for the {lacks}. {HOW}"
    if roles & {Role.SCORE, Role.TOTAL} or sum(map(bool, numbers)) > 1:
        return (
            "This sheet seems to have scores alone, so it can’t be rescored: that takes what each "
            f"player bid in each hand. If the bids are on it, they need headings. {HOW}"
        )
    return f"No headings for the bids and the tricks were found. {HOW}"
