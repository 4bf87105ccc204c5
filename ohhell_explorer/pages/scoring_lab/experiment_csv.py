"""The scoring lab's data, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation.experiment import Experiment
from ohhell_explorer.sheets.export import guarded

MAX_ROWS = 110_000  # 2,000 games of Oh Hell for four, and a few MB


def figures_csv(experiment: Experiment) -> bytes:
    """The figures behind the present question, each with its interval and where it came from."""
    setup = experiment.line_up
    heads = "measure", "scheme", "cards", "value", "low_95", "high_95", "games", "bots", "seed"
    rows = []
    for measure, name, cards, figure in _figures(experiment):
        others = "casual" if measure == "better player wins" else "steady"
        bots = " ".join(["steady", *[others] * (setup.players - 1)])
        numbers = (round(number, 5) for number in (figure.value, figure.low, figure.high))
        rows.append([measure, guarded(name), cards, *numbers, experiment.count, bots, setup.seed])
    return _csv(heads, rows)


def _figures(experiment: Experiment) -> Iterator[tuple[str, str, int | None, Estimate]]:
    names, kinds = experiment.line_up.names, experiment.kinds
    measures: dict[str, Sequence[Estimate | None]] = {}
    if "own" in kinds:
        upsets = experiment.upsets
        measures["mean total, rescored"] = [spread.mean for spread in experiment.spreads]
        measures[f"new winner, against {names[0]}"] = [None, *(u.new_winner for u in upsets)]
        measures[f"tie changed, against {names[0]}"] = [None, *(u.tie_changed for u in upsets)]
    if "adapted" in kinds:
        measures["bids of zero"] = [habits.zero for habits in experiment.habits]
        measures["overbids"] = [habits.overbid for habits in experiment.habits]
        measures["bids made"] = [habits.made for habits in experiment.habits]
        measures["mean total"] = experiment.usual_totals
        measures["games tied"] = experiment.ties
        measures["half-way leader caught"] = experiment.leader_caught
    if "uneven" in kinds:
        measures["better player wins"] = experiment.better_wins
    for measure, figures in measures.items():
        yield from ((measure, n, None, f) for n, f in zip(names, figures, strict=True) if f)
    if "hooked" in kinds:
        for name, costs in zip(names, experiment.hook_costs, strict=True):
            for cards, cost in costs.items():
                yield "points lost to the hook", name, cards, cost.points
                yield "made bids lost to the hook", name, cards, cost.made


def games_in_csv(experiment: Experiment) -> int:
    """How many whole games fit in `hands_csv`."""
    games = experiment.own_games
    return int((games.lengths.cumsum() * games.players <= MAX_ROWS).sum())


def hands_csv(experiment: Experiment) -> bytes:
    """The rescored games, in the columns of `simulate` but with a score for each scheme."""
    setup, games = experiment.line_up, experiment.own_games[: games_in_csv(experiment)]
    facts = games.columns()
    # A scheme may be called "bid".
    heads = [*facts, *(f"{name} (score)" if name in facts else name for name in setup.names)]
    columns = [*facts.values(), *map(games.score_column, setup.schemes)]
    return _csv(heads, zip(*(column.tolist() for column in columns), strict=True))


def _csv(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guarded, heads))
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names
