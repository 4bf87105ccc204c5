"""The games that a comparison calls for, played a part at a time, and what they show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ohhell_explorer.analysis import scheme_effects as effects
from ohhell_explorer.analysis.batch.bits import Flags
from ohhell_explorer.analysis.entrants import SLIPS
from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.trials import Games, Trial
from ohhell_explorer.engine.words import listed
from ohhell_explorer.teaching.rule_card import title_of

from .comparison import MIN_GAMES, QUESTIONS, USUAL_GAMES, Comparison

# The kinds of trial behind each question.
NEEDS = {
    "points": (),
    "rescore": ("own",),
    "adapt": ("adapted",),
    "hook": ("hooked", "free"),
    "skill": ("adapted", "uneven"),
    "choose": ("adapted", "uneven"),
}
_LONGER = "A longer game gives skill more time to tell."


@dataclass(frozen=True, eq=False)
class Experiment:
    """Each list of figures has an entry for each scheme, and is for the first `count` games."""

    comparison: Comparison
    played: Mapping[Trial, Games] = field(default_factory=dict)

    def about(self, comparison: Comparison) -> Experiment:
        """Keep the games that the new comparison can use, and let the rest go."""
        if comparison == self.comparison:
            return self
        fresh = Experiment(comparison)
        useful = {trial for question in QUESTIONS for trial in fresh._needed(question)}
        return Experiment(comparison, {t: g for t, g in self.played.items() if t in useful})

    def _trials(self, kind: str) -> list[Trial]:
        setup = self.comparison
        others = "casual" if kind == "uneven" else "steady"
        bots = ("steady", *[others] * (setup.players - 1))
        hook = {"hooked": True, "free": False}.get(kind, setup.rules.hook)
        schemes = [setup.rules.scoring] if kind == "own" else setup.schemes
        return [Trial(setup.rules.replace(scoring=s, hook=hook), bots, setup.seed) for s in schemes]

    def _needed(self, question: str) -> list[Trial]:
        return [trial for kind in NEEDS[question] for trial in self._trials(kind)]

    @cached_property
    def _counts(self) -> dict[Trial, int]:
        due, needed = self.comparison.games_due, self._needed(self.comparison.question)
        return {trial: min(len(self.played.get(trial, ())), due) for trial in needed}

    @property
    def count(self) -> int:
        """The games that all of this question's trials have reached."""
        return min(self._counts.values(), default=0)

    @property
    def progress(self) -> tuple[int, int]:
        """The games played and the games due, over all of this question's trials."""
        return sum(self._counts.values()), self.comparison.games_due * len(self._counts)

    @property
    def is_done(self) -> bool:
        played, due = self.progress
        return played == due

    def further(self) -> Experiment:
        """A fraction of a second's play, for the trial that is furthest behind."""
        if self.is_done:
            return self
        trial, done = min(self._counts.items(), key=lambda item: item[1])
        part = max(MIN_GAMES, min(self.comparison.most_games // 2, USUAL_GAMES))
        more = trial.play(done + 1, min(done + part, self.comparison.games_due))
        games = self.played[trial] + more if done else more
        return Experiment(self.comparison, {**self.played, trial: games})

    def _games(self, kind: str) -> list[Games]:
        return [self.played[trial][: self.count] for trial in self._trials(kind)]

    @property
    def provenance(self) -> str:
        setup = self.comparison
        game = "your house rules" if setup.rules.name == "house-rules" else title_of(setup.rules)
        bots = f"{setup.players} steady bots"
        if "uneven" in NEEDS[setup.question]:
            bots += (
                f"; for skill, 1 steady bot and {setup.players - 1} casual "
                f"(making {SLIPS['casual']:.0%} of their moves at random)"
            )
        return (
            f"From {self.count:,} games of {game}, seed {setup.seed}, "
            f"played by {bots}. Error bars and ± are 95% intervals."
        )

    @property
    def lengths_note(self) -> str:
        """With lives a scheme also sets a game's length, and skill tells in a longer game."""
        if "adapted" not in NEEDS[self.comparison.question]:
            return ""
        hands = [round(games.lengths.mean()) for games in self._games("adapted")]
        if len(set(hands)) == 1:
            return ""
        each = (f"{n} under {name}" for n, name in zip(hands, self.comparison.names, strict=True))
        return f"The scheme also sets a game’s length: in hands, about {listed(each)}. {_LONGER}"

    @cached_property
    def own_games(self) -> Games:
        """Played for the game's own scoring, to be rescored."""
        return self._games("own")[0]

    @cached_property
    def spreads(self) -> list[effects.Spread]:
        return [effects.spread(self.own_games, scheme) for scheme in self.comparison.schemes]

    @cached_property
    def _winners(self) -> list[Flags]:
        return [effects.winners(self.own_games, scheme) for scheme in self.comparison.schemes]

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
        return [one.running(s)[0, : one.lengths[0]].tolist() for s in self.comparison.schemes]

    @cached_property
    def habits(self) -> list[effects.Habits]:
        return [effects.habits(games) for games in self._games("adapted")]

    @cached_property
    def hook_costs(self) -> list[dict[int, effects.HookCost]]:
        return list(map(effects.hook_costs, self._games("hooked"), self._games("free")))

    @cached_property
    def better_wins(self) -> list[Estimate]:
        return [effects.first_seat_wins(games) for games in self._games("uneven")]

    @cached_property
    def leader_caught(self) -> list[Estimate | None]:
        return [effects.leader_caught(games) for games in self._games("adapted")]

    @cached_property
    def ties(self) -> list[Estimate]:
        return [effects.ties(games) for games in self._games("adapted")]

    @cached_property
    def usual_totals(self) -> list[Estimate]:
        return [effects.spread(games, games.rules.scoring).mean for games in self._games("adapted")]
