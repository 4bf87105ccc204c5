"""The scoring lab's closing table: what a family might want, and which schemes give it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.scheme_findings import payoffs, standouts, with_margin

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment

NOTICEABLE = 0.03


class Wish(NamedTuple):
    wish: str
    measure: str
    cells: list[tuple[str, str]]  # for each scheme, a figure and its margin
    best: list[str]  # empty if there is nothing to choose between the schemes
    gap: float = 0  # between the highest share and the lowest


def wishes(experiment: Experiment) -> list[Wish]:
    setup = experiment.line_up

    def measured(
        wish: str, measure: str, shares: Sequence[Estimate | None], lowest: bool = False
    ) -> Wish:
        cells = [with_margin(share) if share else ("–", "") for share in shares]
        known = {name: share for name, share in zip(setup.names, shares, strict=True) if share}
        values = [share.value for share in known.values()] or [0]
        return Wish(wish, measure, cells, standouts(known, lowest), max(values) - min(values))

    def counted(wish: str, measure: str, answers: Sequence[bool]) -> Wish:
        best = [name for name, answer in zip(setup.names, answers, strict=True) if answer]
        cells = [("yes" if answer else "no", "") for answer in answers]
        return Wish(wish, measure, cells, best if len(best) < len(answers) else [])

    tables = [[payoffs(scheme, cards) for cards in set(setup.sizes)] for scheme in setup.schemes]
    rising = [all(min(row) >= 0 for table in each for row in table) for each in tables]
    consoling = [any(map(_pays_a_miss, each)) for each in tables]
    habits = experiment.habits
    return [
        measured("Skill to count", "the better player wins", experiment.better_wins),
        measured("Comebacks", "the half-way leader is caught", experiment.leader_caught),
        measured("Bold bidding", "bids of zero", [h.zero for h in habits], lowest=True),
        measured("Bids that come off", "bids made", [h.made for h in habits]),
        measured("One clear winner", "games tied", experiment.ties, lowest=True),
        counted("No minus points", "totals never go down", rising),
        counted("Something for trying", "a miss can earn points", consoling),
    ]


def verdict(rows: Sequence[Wish]) -> str:
    """A difference can be beyond doubt and still too small to notice at a table."""
    clear = [row for row in rows if row.best and row.gap >= NOTICEABLE]
    if not clear:
        return (
            "In these games the schemes play much alike: no clear gap is as wide as "
            f"{100 * NOTICEABLE:.0f} percentage points. Choose the one that you like adding up."
        )
    widest = max(clear, key=lambda row: row.gap)
    choice = listed(widest.best, "or")
    return f"The biggest clear difference: if you want {widest.wish.lower()}, choose {choice}."


def _pays_a_miss(table: Sequence[Sequence[int]]) -> bool:
    return any(s > 0 for bid, row in enumerate(table) for took, s in enumerate(row) if took != bid)
