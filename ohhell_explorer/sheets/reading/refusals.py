"""Why a layout cannot be read."""

from collections import Counter

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import listed
from ohhell_explorer.sheets.cells import read_number

from .columns import Layout
from .headings import DATE, OUTCOMES, POINTS, Role, loose_role, role_of, splits
from .lines import Line, cell

HOW = (
    "Head the columns “Hand, Cards, Player, Bid, Tricks”, or give each player two, "
    "such as “Ann bid” and “Ann tricks”."
)


def check_layout(layout: Layout, lines: list[Line]) -> None:
    where = layout.grid.place(max(layout.headings.stop - 1, 0))
    if not layout.is_complete:
        raise OhHellError(f"{_what_is_missing(layout, lines, where)} {HOW}")
    seats = [n for n in map(read_number, layout.owners) if n is not None and not layout.runs_across]
    if not set(seats) <= set(range(len(seats) + 1)):
        raise OhHellError(
            f"The columns in {where} have numbers where the players’ names should be. {HOW}"
        )
    for name in layout.owners or [""]:
        for role in (Role.BID, *OUTCOMES):
            alike = layout.having(role, *[Role.LOST] * (role is Role.SCORE))
            found = [c for c in alike if c.owner == name and not (c.nth and layout.runs_across)]
            if not found and not layout.pairs and role in (Role.BID, layout.outcome):
                raise OhHellError(
                    f"The headings in {where} have no {role} column for {quoted(name)}. Every "
                    "player needs the same columns: check the spelling, or say which it is."
                )
            if found[1:]:
                raise OhHellError(
                    f"The headings {listed(quoted(c.heading) for c in found[:4])} in {where} "
                    f"could each be the {role}{f' for {quoted(name)}' * bool(name)}. "
                    "Rename or ignore all but one, and give each player a name of their own."
                )
    for line in lines:
        bids, place = (
            [cell(cells, Role.BID) for cells in line.own.values()],
            layout.grid.place(line.index),
        )
        if layout.pairs and (date := next(filter(DATE.fullmatch, bids), None)):
            raise OhHellError(
                f"{quoted(date.removesuffix(' 00:00:00'))} in {place} is a date: a "
                "spreadsheet turns cells such as 2/1 into dates. Format the cells as text and type "
                "them again, or give bids and tricks a column each."
            )
        if all(map(_heads_bids, bids)) and all(
            read_number(text) is None for *_, text in line.cells
        ):
            raise OhHellError(
                f"There are new headings in {place}. "
                "A sheet holds one game, so give each game a sheet of its own."
            )


def _heads_bids(text: str) -> bool:
    roles = {loose_role(text), *(role_of(label) for _, label, _ in splits(text))}
    return bool(roles & {Role.BID, Role.TRICKS})


def _what_is_missing(layout: Layout, lines: list[Line], where: str) -> str:
    said = Counter(loose_role(column.heading) or column.role for column in layout.columns)
    if said[Role.BID] > 1 and not layout.owners:
        return f"There are several bid columns in {where}, but not every one has a name."
    if not lines and any(map(loose_role, layout.names)):
        return "This sheet has its headings, but no hands under them."
    is_nameless = not layout.owners and not any(cell(r.shared, Role.PLAYER) for r in lines)
    if is_nameless and layout.having(Role.BID, Role.TRICKS, Role.CARDS):
        return "This sheet has numbers, but no names, so it is not clear whose they are."
    numbers = {
        c: [n for n in map(read_number, layout.under(c)) if n is not None]
        for c in layout.having(None)
    }
    # Bids and tricks are nearly all single figures, as scores seldom are.
    counts = [c for c in numbers if 4 * sum(0 <= n < 10 for n in numbers[c]) > 3 * len(numbers[c])]
    if unknown := list(numbers) if counts or layout.having(Role.BID) else []:
        names = listed(quoted(layout.names[column.at]) for column in unknown[:8])
        return (
            f"Neither the headings in {where} nor the numbers show the bids and how they went. "
            f"Say what is in {names}, or rename the headings."
        )
    if layout.having(Role.BID):
        return "This sheet has bids but no heading for the tricks taken, or the scores."
    if layout.having(Role.TRICKS):
        return "This sheet has tricks but no bids."
    if (
        layout.having(*POINTS)
        or sum(any(map(read_number, layout.under(c))) for c in layout.columns) > 1
    ):
        return (
            "This sheet seems to have scores alone, so it can’t be rescored: that takes the bids."
        )
    return "No bids and tricks were found on this sheet."
