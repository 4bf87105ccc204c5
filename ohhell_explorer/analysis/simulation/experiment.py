"""The games that a comparison calls for, played a part at a time, and what they show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ohhell_explorer.analysis.batch.bits import Flags
from ohhell_explorer.analysis.estimates import Estimate

from . import scheme_effects as effects
from .line_up import USUAL_GAMES, LineUp
from .trials import SimulatedGames, Trial

SMALLEST_PART = 200
EVERYTHING = "everything"
# The kinds of trial behind each question.
NEEDS = {
    "points": (),
    "rescore": ("own",),
    "adapt": ("adapted",),
    "hook": ("hooked", "free"),
    "skill": ("adapted", "uneven"),
    "choose": ("adapted", "uneven"),
    EVERYTHING: ("own", "adapted", "hooked", "free", "uneven"),
}


@dataclass(frozen=True, eq=False)
class Experiment:
    """Each list of figures has an entry for each scheme, and is for the first `count` games."""

    line_up: LineUp
    question: str
    played: Mapping[Trial, SimulatedGames] = field(default_factory=dict)

    def about(self, line_up: LineUp, question: str) -> Experiment:
        """Keep the games that the new line-up can use, and let the rest go."""
        is_same = line_up == self.line_up and line_up.titles == self.line_up.titles
        if is_same and question == self.question:
            return self
        useful = set(Experiment(line_up, question)._needed(EVERYTHING))
        return Experiment(line_up, question, {t: g for t, g in self.played.items() if t in useful})

    @property
    def kinds(self) -> tuple[str, ...]:
        return NEEDS[self.question]

    def _trials(self, kind: str) -> list[Trial]:
        line_up = self.line_up
        others = "casual" if kind == "uneven" else "steady"
        bots = ("steady", *[others] * (line_up.players - 1))
        hook = {"hooked": True, "free": False}.get(kind, line_up.rules.hook)
        schemes = [line_up.rules.scoring] if kind == "own" else line_up.schemes
        return [
            Trial(line_up.rules.replace(scoring=s, hook=hook), bots, line_up.seed) for s in schemes
        ]

    def _needed(self, question: str) -> list[Trial]:
        return [trial for kind in NEEDS[question] for trial in self._trials(kind)]

    @cached_property
    def _counts(self) -> dict[Trial, int]:
        due, needed = self.line_up.games_due, self._needed(self.question)
        return {trial: min(len(self.played.get(trial, ())), due) for trial in needed}

    @property
    def count(self) -> int:
        """The games that all of this question's trials have reached."""
        return min(self._counts.values(), default=0)

    @property
    def progress(self) -> tuple[int, int]:
        """The games played and the games due, over all of this question's trials."""
        return sum(self._counts.values()), self.line_up.games_due * len(self._counts)

    @property
    def is_done(self) -> bool:
        played, due = self.progress
        return played == due

    def further(self) -> Experiment:
        """A fraction of a second's play, for the trial that is furthest behind."""
        if self.is_done:
            return self
        trial, done = min(self._counts.items(), key=lambda item: item[1])
        part = max(SMALLEST_PART, min(self.line_up.most_games // 2, USUAL_GAMES))
        more = trial.play(done + 1, min(done + part, self.line_up.games_due))
        games = self.played[trial] + more if done else more
        return Experiment(self.line_up, self.question, {**self.played, trial: games})

    def games(self, kind: str) -> list[SimulatedGames]:
        return [self.played[trial][: self.count] for trial in self._trials(kind)]

    @cached_property
    def own_games(self) -> SimulatedGames:
        """Played for the game's own scoring, to be rescored."""
        return self.games("own")[0]

    @cached_property
    def spreads(self) -> list[effects.Spread]:
        return [effects.spread(self.own_games, scheme) for scheme in self.line_up.schemes]

    @cached_property
    def _winners(self) -> list[Flags]:
        return [effects.winners(self.own_games, scheme) for scheme in self.line_up.schemes]

    @cached_property
    def upsets(self) -> list[effects.Upsets]:
        """Against the first scheme, so there is no entry for that one."""
        first, *others = self._winners
        return [effects.upsets(first, other) for other in others]

    @cached_property
    def examples(self) -> list[int]:
        """Games worth a look, counting from 0: those that a scheme gives to someone else."""
        first, *others = self._winners
        new = np.any([effects.new_winner(first, other) for other in others], axis=0)
        return np.flatnonzero(new).tolist() or list(range(self.count))

    def race(self, game: int) -> list[list[list[int]]]:
        """One game's running totals, by scheme, hand and seat."""
        one = self.own_games[game : game + 1]
        return [one.running(s)[0, : one.lengths[0]].tolist() for s in self.line_up.schemes]

    @cached_property
    def habits(self) -> list[effects.BiddingRates]:
        return [effects.habits(games) for games in self.games("adapted")]

    @cached_property
    def hook_costs(self) -> list[dict[int, effects.HookCost]]:
        return list(map(effects.hook_costs, self.games("hooked"), self.games("free")))

    @cached_property
    def mean_hook_costs(self) -> list[Estimate]:
        return list(map(effects.mean_hook_cost, self.games("hooked"), self.games("free")))

    @cached_property
    def better_wins(self) -> list[Estimate]:
        return [effects.first_seat_wins(games) for games in self.games("uneven")]

    @cached_property
    def leader_caught(self) -> list[Estimate | None]:
        return [effects.leader_caught(games) for games in self.games("adapted")]

    @cached_property
    def ties(self) -> list[Estimate]:
        return [effects.ties(games) for games in self.games("adapted")]

    @cached_property
    def usual_totals(self) -> list[Estimate]:
        return [effects.spread(games, games.rules.scoring).mean for games in self.games("adapted")]
