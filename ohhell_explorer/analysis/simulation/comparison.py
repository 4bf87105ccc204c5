"""Scoring schemes compared over the same deals: the scoring lab, from Python."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import one_of, whole_number
from ohhell_explorer.engine.rules import MAX_PLAYERS, Rules, check_rules
from ohhell_explorer.i18n import listed, tr

from .experiment import EVERYTHING, Experiment
from .line_up import LineUp, Schemes, check_schemes
from .progress import progress

if TYPE_CHECKING:
    import pandas as pd

FEWEST_GAMES = 10
QUESTIONS = ("rescore", "adapt", "hook", "skill")
_UNKNOWN = Estimate(*[float("nan")] * 3)


@dataclass(frozen=True, repr=False)
class Comparison:
    """What `compare` found. `plots.comparison` draws it."""

    experiment: Experiment

    def summary(self) -> pd.DataFrame:
        """A row for each scheme. Each figure is followed by its 95% margin.

        >>> import ohhell_explorer as oh
        >>> result = oh.compare(["exact", "basic"], oh.Rules(schedule=[2, 1]), games=50)
        >>> list(result.summary().columns[:4])
        ['total', 'total_margin', 'made', 'made_margin']
        """
        import pandas as pd

        played = self.experiment
        measures = {
            "total": played.usual_totals,
            "made": [habits.made for habits in played.habits],
            "zero_bids": [habits.zero for habits in played.habits],
            "overbids": [habits.overbid for habits in played.habits],
            "ties": played.ties,
            "comebacks": [caught or _UNKNOWN for caught in played.leader_caught],
            "skill": played.better_wins,
            "hook_cost": played.mean_hook_costs,
            "rescored_total": [spread.mean for spread in played.spreads],
            "new_winner": [Estimate(0.0, 0.0, 0.0), *(u.new_winner for u in played.upsets)],
        }
        columns = {}
        for name, figures in measures.items():
            columns[name] = [figure.value for figure in figures]
            columns[f"{name}_margin"] = [figure.margin for figure in figures]
        return pd.DataFrame(columns, pd.Index(played.line_up.names, name="scheme"))

    def to_frame(self, question: str = "adapt") -> pd.DataFrame:
        """The hands behind a question: the rows of `simulate`, with their `scheme` and `hook`.

        >>> import ohhell_explorer as oh
        >>> result = oh.compare(["exact", "basic"], oh.Rules(schedule=[2, 1]), games=50)
        >>> result.to_frame().value_counts("scheme").to_dict()
        {'exact': 400, 'basic': 400}
        """
        import pandas as pd

        kinds = {
            "rescore": ["own"],
            "adapt": ["adapted"],
            "hook": ["hooked", "free"],
            "skill": ["uneven"],
        }[one_of(question, "question", QUESTIONS)]
        line_up, parts = self.experiment.line_up, []
        for kind in kinds:
            played = self.experiment.games(kind) * (len(line_up.schemes) if kind == "own" else 1)
            for name, scheme, games in zip(line_up.names, line_up.schemes, played, strict=True):
                columns = games.columns() | {"score": games.score_column(scheme)}
                parts.append(pd.DataFrame({"scheme": name, "hook": games.rules.hook, **columns}))
        return pd.concat(parts, ignore_index=True)

    def __repr__(self) -> str:
        line_up = self.experiment.line_up
        return f"<Comparison: {listed(line_up.names)}, over {line_up.games:,} games>"

    def _repr_html_(self) -> str:
        from ohhell_explorer.drawing.summaries import comparison_html

        return comparison_html(self)


def compare(
    schemes: Schemes,
    rules: Rules | str | None = None,
    players: int = 4,
    games: int = 2000,
    seed: int = 0,
) -> Comparison:
    """Have bots play the same deals under each scheme, and measure what the scheme changes.

    The result has `summary()` and `to_frame()`. Its figures are the scoring lab's, seed for seed.

    >>> import ohhell_explorer as oh
    >>> result = oh.compare(["exact", "basic"], oh.Rules(schedule=[2, 1]), games=50)
    >>> result.summary()["total"].idxmax()
    'basic'
    """
    line_up = LineUp(
        schemes=check_schemes(schemes, 2),
        rules=check_rules(rules),
        players=whole_number(players, "players", 2, MAX_PLAYERS),
        seed=check_seed(seed),
        games=games,
    )
    whole_number(games, tr("At this table, the number of games"), FEWEST_GAMES, line_up.most_games)
    experiment = Experiment(line_up, EVERYTHING)
    with progress(experiment.progress[1]) as tick:
        while not experiment.is_done:
            before, experiment = experiment, experiment.further()
            tick(experiment.progress[0] - before.progress[0])
    return Comparison(experiment)
