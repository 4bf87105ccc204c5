"""The scoring lab's data, for a spreadsheet."""

from ohhell_explorer.analysis.simulation.experiment import Experiment
from ohhell_explorer.analysis.simulation.line_up import LineUp
from ohhell_explorer.teaching.experiment_csv import as_csv

MAX_ROWS = 110_000  # 2,000 games of Oh Hell for four, and a few MB


def games_in_csv(experiment: Experiment[LineUp]) -> int:
    """How many whole games fit in `hands_csv`."""
    games = experiment.own_games
    return int((games.lengths.cumsum() * games.players <= MAX_ROWS).sum())


def hands_csv(experiment: Experiment[LineUp]) -> bytes:
    """The rescored games, as `simulate` has them up to `tricks`, then each scheme’s score."""
    setup, games = experiment.line_up, experiment.own_games[: games_in_csv(experiment)]
    facts = games.rows(games.rules.scoring)
    del facts["score"], facts["place"]
    # A scheme may be called "bid".
    heads = [*facts, *(f"{name} (score)" if name in facts else name for name in setup.names)]
    columns = [*facts.values(), *(games.rows(scheme)["score"] for scheme in setup.schemes)]
    return as_csv(heads, zip(*(column.tolist() for column in columns), strict=True))
