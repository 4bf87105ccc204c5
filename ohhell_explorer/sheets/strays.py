"""What the numbers that were not counted would do to the result."""

from collections.abc import Iterator
from typing import NamedTuple

from ohhell_explorer.engine.words import listed, whom

from .own_scores import MOST_LISTED
from .points import Stray
from .rows import Finding
from .tally import Scheme, Tally


class Change(NamedTuple):
    condition: str
    gains: list[tuple[int, float]]  # seats, and what each would gain


def _uncounted(sheet: Tally, scoring: Scheme = None) -> list[Stray]:
    """The sheet's own totals may have taken one in after all."""
    as_written = scoring is None and sheet.own and sheet.own.count
    taken = {(sheet.players[d.seat], d.gain) for d in sheet.differences if as_written}
    return [stray for stray in sheet.strays if (stray.player, stray.points) not in taken]


def notes(sheet: Tally) -> Iterator[Finding]:
    if strays := _uncounted(sheet):
        names = [f"{s.name} ({s.player})" if s.player else s.name for s in strays]
        if more := names[MOST_LISTED:]:
            names = [*names[:MOST_LISTED], f"{len(more)} more"]
        them = "them" if strays[1:] else "it"
        yield Finding(
            f"Not counted: {listed(names)}. It is not clear what points are meant, or whose. "
            f"To count {them}, correct the hand.",
            strays[0].hand,
            strays[0].player,
        )


def changes(sheet: Tally, scoring: Scheme) -> Iterator[Change]:
    """All together, and then each alone. One that is nobody's may be anyone's."""
    strays = [s for s in _uncounted(sheet, scoring) if scoring is None or not s.is_score]
    owned = [
        (stray, (seat, _gain(sheet, stray, seat)))
        for stray in strays
        if stray.player and stray.points is not None
        for seat in [sheet.players.index(stray.player)]
    ]
    if owned[1:]:
        yield Change(f"if the {len(owned)} uncounted numbers count", [gain for _, gain in owned])
    for stray, gain in owned:
        yield Change(f"if the {stray.name} counts", [gain])
    for stray in strays:
        if stray.points and not stray.player:
            for seat, name in enumerate(sheet.players):
                yield Change(f"if the {stray.name} goes to {whom(name)}", [(seat, stray.points)])


def _gain(sheet: Tally, stray: Stray, seat: int) -> float:
    points = stray.points or 0
    if not stray.is_score:
        return points
    steps = [row.number for row in sheet.played if row.entries[seat].step is not None]
    if steps:  # a later running total has taken it in
        return 0 if steps[-1] >= (stray.hand or 0) else points - sheet.totals()[sheet.players[seat]]
    hands = zip(sheet.played, sheet.scores(), strict=True)
    return sum(
        points + row.entries[seat].extra - scores[seat]
        for row, scores in hands
        if row.number == stray.hand
    )
