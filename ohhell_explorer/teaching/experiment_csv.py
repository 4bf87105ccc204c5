"""The figures of either lab, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.experiment import Experiment
from ohhell_explorer.analysis.simulation.line_up import RuleLineUp
from ohhell_explorer.sheets.export import guarded

from .title import titled

SKILL = "better player wins"
MEASURES = {
    "zero_bids": "bids of zero",
    "overbids": "overbids",
    "made": "bids made",
    "total": "mean total",
    "ties": "games tied",
    "comebacks": "half-way leader caught",
}
WHOLE_GAME_MEASURES = {
    "unfairness": "gap in wins between places",
    "dealer_made": "dealer's bids made",
    "lead_changes": "changes of lead",
    "hands": "hands",
}

Row = tuple[str, str, int | None, Estimate]  # the measure, the name, and the cards or the place


def figures_csv(experiment: Experiment[Any], polite: bool = False) -> bytes:
    """The figures behind the present question, each with its interval and where it came from."""
    setup = experiment.line_up
    is_whole = isinstance(setup, RuleLineUp)
    about = ("rules", "place") if is_whole else ("scheme", "cards")
    heads = "measure", *about, "value", "low_95", "high_95", "games", "bots", "seed"
    rows = []
    for measure, name, where, figure in (_of_rules if is_whole else _of_schemes)(experiment):
        others = "casual" if measure == SKILL else "steady"
        bots = " ".join(["steady", *[others] * (setup.players - 1)])
        numbers = (round(number, 5) for number in (figure.value, figure.low, figure.high))
        title = guarded(titled(name, polite))
        rows.append([measure, title, where, *numbers, experiment.count, bots, setup.seed])
    return as_csv(heads, rows)


def _measured(experiment: Experiment[Any], labels: dict[str, str]) -> Iterator[Row]:
    skill = {"skill": SKILL} if "uneven" in experiment.kinds else {}
    for key, label in (labels | skill).items():
        yield from ((label, name, None, each) for name, each in experiment.figures(key).items())


def _of_rules(experiment: Experiment[RuleLineUp]) -> Iterator[Row]:
    for name, gap in experiment.place_gaps.items():
        yield from (("share of wins", name, *each) for each in enumerate(gap.shares))
    minutes = {"minutes": f"minutes at {experiment.line_up.pace:g} s a card"}
    yield from _measured(experiment, WHOLE_GAME_MEASURES | minutes | MEASURES)


def _of_schemes(experiment: Experiment[Any]) -> Iterator[Row]:
    names, kinds = experiment.line_up.names, experiment.kinds
    if "own" in kinds:
        upsets = experiment.upsets
        rescored: dict[str, Sequence[Estimate | None]] = {
            "mean total, rescored": [spread.mean for spread in experiment.spreads],
            f"new winner, against {names[0]}": [None, *(u.new_winner for u in upsets)],
            f"tie changed, against {names[0]}": [None, *(u.tie_changed for u in upsets)],
        }
        for measure, figures in rescored.items():
            yield from ((measure, n, None, f) for n, f in zip(names, figures, strict=True) if f)
    if "adapted" in kinds:
        yield from _measured(experiment, MEASURES)
    if "hooked" in kinds:
        for name, costs in zip(names, experiment.hook_costs, strict=True):
            for cards, cost in costs.items():
                yield "points lost to the hook", name, cards, cost.points
                yield "made bids lost to the hook", name, cards, cost.made


def as_csv(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guarded, heads))
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names
