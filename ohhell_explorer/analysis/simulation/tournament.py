"""Bots against each other, on the same deals and in every seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ohhell_explorer.analysis.batch.bits import Floats, Ints
from ohhell_explorer.analysis.batch.deals import RandomStream
from ohhell_explorer.analysis.estimates import student
from ohhell_explorer.engine.dealing import MAX_NAME, check_seed
from ohhell_explorer.engine.errors import OhHellError, quoted, whole_number
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.options import MAX_PLAYERS
from ohhell_explorer.engine.rules import Rules, check_rules
from ohhell_explorer.i18n import ngettext, tr

from .entrants import Bot, Entrant, check_bot
from .progress import Tick, progress
from .simulate import BATCH, SimulationRun, games_allowed, leaders

if TYPE_CHECKING:
    import pandas as pd

FEWEST_GAMES = 2  # for there to be a margin


def tournament(
    bots: Mapping[str, Bot],
    rules: Rules | str | None = None,
    players: int = 4,
    games: int = 200,
    seed: int = 0,
) -> pd.DataFrame:
    """Rank bots: a row for each name, best first.

    A bot is a level's name, or a function from a view to a move. Each game is played once for
    each bot, with the seats rotated, so that every bot holds every seat's cards. `score` is the
    mean for a hand and `margin` its 95% margin. `made` is the share of its bids that a bot made,
    and `wins` its share of all the games, in which a tie is split.

    >>> import ohhell_explorer as oh
    >>> bots = {"first": lambda view: view.legal_moves[0], "steady": "steady"}
    >>> table = oh.tournament(bots, oh.Rules(schedule=[4]), games=30)
    >>> list(table.index), list(table.columns)
    (['steady', 'first'], ['score', 'margin', 'made', 'wins'])
    """
    import pandas as pd

    entrants, rules, seed = _entered(bots), check_rules(rules), check_seed(seed)
    players, rounds = whole_number(players, "players", 2, MAX_PLAYERS), len(entrants)
    limit = games_allowed(rules, players, entrants) // rounds
    if limit < FEWEST_GAMES:
        raise OhHellError(
            ngettext(
                "{count} bot is too many for games this long. Enter fewer.",
                "{count} bots are too many for games this long. Enter fewer.",
                rounds,
            )
        )
    games = whole_number(
        games, tr("With these rules and bots, the number of games"), FEWEST_GAMES, limit
    )
    sums = np.zeros((4, games, rounds))
    with progress(rounds * games * len(planned_sizes(rules, players))) as tick:
        for turn in range(rounds):
            run = Round(rules, entrants, seed, tick, players, turn)
            for start in range(0, games, BATCH):
                numbers = np.arange(start, min(start + BATCH, games)) + 1
                sums[:, start : start + BATCH] += run.tally(numbers)
    hands, points, made, wins = sums
    score = points.sum(axis=0) / hands.sum(axis=0)
    # The rounds of one game share their cards, so together they are one sample.
    error = (points - score * hands).std(axis=0, ddof=1) / hands.mean(axis=0) / games**0.5
    columns = {
        "score": score,
        "margin": student(games) * error,
        "made": made.sum(axis=0) / hands.sum(axis=0),
        "wins": wins.sum(axis=0) / (games * rounds),
    }
    table = pd.DataFrame(columns, pd.Index(list(bots), name="bot"))
    return table.sort_values("score", ascending=False, kind="stable")


def _entered(bots: Mapping[str, Bot]) -> list[Entrant]:
    if not isinstance(bots, Mapping) or not bots:
        example = '{"mine": my_bot, "steady": "steady"}'
        raise OhHellError(tr("Give the bots by name, such as {example}.", example=example))
    for name in bots:
        if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
            raise OhHellError(
                tr(
                    "A bot’s name is text of 1 to {most} characters, not {value}.",
                    most=MAX_NAME,
                    value=quoted(name),
                )
            )
    return [Entrant(name, check_bot(bot)) for name, bot in bots.items()]


class Round(SimulationRun):
    """Every game once. From one round to the next, each bot moves a place along the line."""

    def __init__(
        self,
        rules: Rules,
        entrants: Sequence[Entrant],
        seed: int,
        tick: Tick,
        players: int,
        turn: int,
    ) -> None:
        super().__init__(rules, entrants, seed, tick, players)
        self.turn = turn

    def seating(self, games: Ints) -> Ints:
        # Each game has its own line, or a bot would always meet the same neighbours.
        draws = RandomStream(f"seats {self.seed}", games)
        line = np.array([draws.next() for _ in self.entrants]).T.argsort(axis=1, kind="stable")
        return line[:, (np.arange(self.players) + self.turn) % len(self.entrants)]

    def tally(self, games: Ints) -> Floats:
        """Hands, points, bids made and wins, each by game and entrant."""
        rows = self.play_games(games)
        seats = (rows["game"] - games[0]) * self.players + rows["seat"]
        hands, points, made = (
            np.bincount(seats, weights).reshape(-1, self.players)
            for weights in (None, rows["score"], rows["bid"] == rows["tricks"])
        )
        # Partners sit opposite, so the sides' columns repeat round the table.
        ahead = leaders(self.rules, points.astype(np.int64))
        won = np.tile(ahead, self.players // ahead.shape[1])
        by_seat = np.array([hands, points, made, won / won.sum(axis=1, keepdims=True)])
        sums = np.zeros((4, len(games), len(self.entrants)))
        for seat, holders in enumerate(self.seating(games).T):
            sums[:, np.arange(len(games)), holders] += by_seat[:, :, seat]
        return sums
