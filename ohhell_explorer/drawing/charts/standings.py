"""Charts of who is ahead: in a game, on a score sheet and in a tournament."""

from collections.abc import Mapping

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import number, tr
from ohhell_explorer.sheets.tally import Tally
from ohhell_explorer.sheets.verdicts import lead_story
from ohhell_explorer.teaching.play.standings import ranking, standings

from .bars import Bar, named_bars
from .figures import PALETTE, Chart, running_totals_figure


def game_totals_chart(game: Game) -> Chart:
    return Chart(
        standings(game),
        running_totals_figure(game.players, game.running_totals, game.rules.lives or 0),
    )


def sheet_totals_chart(sheet: Tally, scoring: Scoring | None) -> Chart:
    plot = running_totals_figure(
        sheet.players, sheet.running_totals(scoring)[1:], sheet.start_of(scoring)
    )
    return Chart(lead_story(sheet, scoring), plot)


def bot_scores(scores: Mapping[str, Estimate]) -> Chart:
    bars = [
        Bar(
            name,
            score,
            f"{number(score.value, 2)} ± {number(score.margin, 2)}",
            {"color": PALETTE[0]},
        )
        for name, score in scores.items()
    ]
    return Chart(
        ranking(scores), named_bars(bars, tr("Points a hand, with the 95% margin"), tr("Bot"))
    )
