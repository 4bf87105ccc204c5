"""The scoring lab's closing table: what a family might want, and which schemes give it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ohhell_explorer.i18n import lazy, listed, number, tr
from ohhell_explorer.teaching.scheme_findings import payoffs, standouts, with_margin

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment
    from ohhell_explorer.analysis.simulation.line_up import LineUp

NOTICEABLE = 0.03


class WishText(NamedTuple):
    title: str
    measure: str


WISHES = {
    "skill": WishText(lazy("Skill to count"), lazy("the better player wins")),
    "comebacks": WishText(lazy("Comebacks"), lazy("the half-way leader is caught")),
    "bold": WishText(lazy("Bold bidding"), lazy("bids of zero")),
    "made": WishText(lazy("Bids that come off"), lazy("bids made")),
    "winner": WishText(lazy("One clear winner"), lazy("games tied")),
    "rising": WishText(lazy("No minus points"), lazy("totals never go down")),
    "trying": WishText(lazy("Something for trying"), lazy("a miss can earn points")),
}


class Wish(NamedTuple):
    key: str  # in `WISHES`
    cells: list[tuple[str, str]]  # for each scheme, a figure and its margin
    best: list[str]  # empty if there is nothing to choose between the schemes
    gap: float = 0  # between the highest share and the lowest


def wishes(experiment: Experiment[LineUp]) -> list[Wish]:
    setup = experiment.line_up

    def measured(key: str, measure: str, lowest: bool = False) -> Wish:
        known = experiment.figures(measure)
        cells = [with_margin(known[name]) if name in known else ("–", "") for name in setup.names]
        values = [share.value for share in known.values()] or [0]
        return Wish(key, cells, standouts(known, lowest), max(values) - min(values))

    def yes_or_no(key: str, answers: Sequence[bool]) -> Wish:
        best = [name for name, answer in zip(setup.names, answers, strict=True) if answer]
        cells = [(tr("yes") if answer else tr("no"), "") for answer in answers]
        return Wish(key, cells, best if len(best) < len(answers) else [])

    tables = [[payoffs(scheme, cards) for cards in set(setup.sizes)] for scheme in setup.schemes]
    rising = [all(min(row) >= 0 for table in each for row in table) for each in tables]
    consoling = [any(map(_pays_a_miss, each)) for each in tables]
    return [
        measured("skill", "skill"),
        measured("comebacks", "comebacks"),
        measured("bold", "zero_bids", lowest=True),
        measured("made", "made"),
        measured("winner", "ties", lowest=True),
        yes_or_no("rising", rising),
        yes_or_no("trying", consoling),
    ]


def verdict(rows: Sequence[Wish]) -> str:
    """A difference can be beyond doubt and still too small to notice at a table."""
    clear = [row for row in rows if row.best and row.gap >= NOTICEABLE]
    if not clear:
        return tr(
            "In these games the schemes play much alike: no clear gap is as wide as "
            "{gap} percentage points. Choose the one that you like adding up.",
            gap=number(100 * NOTICEABLE, 0),
        )
    widest = max(clear, key=lambda row: row.gap)
    best = listed(widest.best, "or")
    advice = {
        "skill": tr(
            "The biggest clear difference: if you want skill to count, choose {best}.", best=best
        ),
        "comebacks": tr(
            "The biggest clear difference: if you want comebacks, choose {best}.", best=best
        ),
        "bold": tr(
            "The biggest clear difference: if you want bold bidding, choose {best}.", best=best
        ),
        "made": tr(
            "The biggest clear difference: if you want bids that come off, choose {best}.",
            best=best,
        ),
        "winner": tr(
            "The biggest clear difference: if you want one clear winner, choose {best}.", best=best
        ),
    }
    return advice[widest.key]  # a yes or no has no gap


def _pays_a_miss(table: Sequence[Sequence[int]]) -> bool:
    return any(s > 0 for bid, row in enumerate(table) for took, s in enumerate(row) if took != bid)
