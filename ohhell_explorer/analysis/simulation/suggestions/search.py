"""The search: each change alone, then the best in pairs, and ever more games for ever fewer.

Its parts are generators that pause after every short stretch of play, so that a page can show
progress and stop. How they are paused makes no difference to what they find.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import ceil
from typing import TypeVar

from ohhell_explorer.analysis.simulation.measures import measure
from ohhell_explorer.analysis.simulation.pace import USUAL_PACE, has_fixed_length, planned_minutes
from ohhell_explorer.analysis.simulation.trials import SimulatedGames, Trial
from ohhell_explorer.engine.dealing import MAX_SEED
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import ngettext, sentences, tr

from .changes import (
    RuleChange,
    edited,
    most_minutes,
    other_changes,
    schedules,
    sizes_reached,
    with_ending_scaled,
)
from .report import DIRECTIONS, WANTED
from .request import GOALS, LEAST_SHARE, SuggestionRequest

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields the share of the work that is done

BATCH = 2000  # games of 45 minutes, played at a time
# For each later round: the sets of three that go on, and the batches that each has by its end,
# for the goal and for the measures that need other bots; and the share of the work then done.
ROUNDS = ((3, 3, 1, 0.6), (2, 6, 2, 0.8))
# Games that end on a total are slower to play and must be timed too, so fewer are tried.
OPEN_ENDED_ROUNDS = ((2, 3, 1, 0.7),)
PAIRED = 3  # the best changes of each topic, which are also tried together
TIMING_GAMES, TIMING_TRIES, AIM = 300, 6, 0.87
CHANGE_COST = 0.01  # a rule to learn must be worth one game in a hundred
TOLERANCE = 0.02  # any other measure may worsen by this much before it counts against a change


@dataclass(frozen=True)
class Candidate:
    rules: Rules
    changes: frozenset[RuleChange]  # besides whatever makes it fit the time


@dataclass
class RuleSearch:
    request: SuggestionRequest
    done: float = 0
    candidates: list[Candidate] = field(default_factory=list)  # the first changes least
    _least: float = 0  # minutes
    _played: dict[Trial, SimulatedGames] = field(default_factory=dict)
    _figures: dict[Rules, dict[str, float]] = field(default_factory=dict)

    @property
    def batch(self) -> int:
        """Long games get fewer, so that any search takes about as long."""
        games = BATCH * 45 / self.request.minutes * self.request.pace / USUAL_PACE
        return min(max(round(games / 100) * 100, BATCH // 5), BATCH * 3 // 2)

    @property
    def seed(self) -> int:
        """Never the request's own, which is saved for the figures that are shown."""
        return self.request.seed + 1 if self.request.seed < MAX_SEED else 0

    def finalists(self) -> Steps[list[Rules]]:
        """The best three besides the table's own rules, or as many as there are."""
        yield from self.add_single_changes()
        yield from self.play(self.candidates, 1, 0, until=0.25)
        singles = len(self.candidates)
        yield from self.add_pairs(self._promising_changes())
        yield from self.play(self.candidates[singles:], 1, 0, until=0.4)
        left = [each for each in self.candidates if each.rules != self.request.own]
        rounds = ROUNDS if has_fixed_length(self.request.own) else OPEN_ENDED_ROUNDS
        for sets, main, other, until in rounds:
            left = self.best(left, sets)
            if len(left) > WANTED:
                yield from self.play([self.candidates[0], *left], main, other, until)
        return [each.rules for each in self.best(left, 1)]

    def add_single_changes(self) -> Steps[None]:
        request, own = self.request, self.request.own
        timed: dict[RuleChange, tuple[Rules, float]] = {}
        options = schedules(request)
        for change in self._counting(options, until=0.05):
            if change not in timed or self._misfit(timed[change][1]):
                new = yield from self._timed(own.replace(**change.edits))
                if change not in timed or self._misfit(new[1]) < self._misfit(timed[change][1]):
                    timed.pop(change, None)
                    timed[change] = new
        nearest = min(timed, key=lambda change: self._misfit(timed[change][1]))
        base, minutes = timed.pop(nearest)
        if minutes > most_minutes(request):
            raise _nothing_fits(request, minutes)
        self._least = LEAST_SHARE * (minutes if self._misfit(minutes) else request.minutes)
        self.candidates.append(Candidate(base, frozenset()))
        for change, (rules, minutes) in timed.items():
            self._add(rules, minutes, [change])
        for change in other_changes(request):
            yield from self._try(base, change, [change])

    def _promising_changes(self) -> list[Candidate]:
        ranked = sorted(self.candidates[1:], key=self.merit, reverse=True)
        topics = [next(iter(each.changes)).topic for each in ranked]
        few = [each for n, each in enumerate(ranked) if topics[:n].count(topics[n]) < PAIRED]
        return few[: 2 * PAIRED if has_fixed_length(self.request.own) else PAIRED + 1]

    def add_pairs(self, singles: Iterable[Candidate]) -> Steps[None]:
        # A schedule comes first, since it may have brought its own lives or target.
        in_order = sorted(singles, key=self.candidates.index)
        for first, second in combinations(in_order, 2):
            (one,), (other,) = first.changes, second.changes
            if one.topic != other.topic:
                yield from self._try(first.rules, other, [one, other])

    def _try(self, rules: Rules, change: RuleChange, changes: list[RuleChange]) -> Steps[None]:
        if (new := edited(self.request, rules, change.edits)) and self._is_new(new):
            new, minutes = yield from self._timed(new)
            self._add(new, minutes, changes)

    def _add(self, rules: Rules, minutes: float, changes: list[RuleChange]) -> None:
        if self._least <= minutes <= most_minutes(self.request) and self._is_new(rules):
            self.candidates.append(Candidate(rules, frozenset(changes)))

    def _is_new(self, rules: Rules) -> bool:
        """A hook from four cards changes nothing if no hand is smaller, for example."""

        def as_played(rules: Rules) -> object:
            sizes = sizes_reached(self.request, rules)
            return sizes, [*map(rules.hooks, sizes)], rules.scoring

        return as_played(rules) not in [as_played(each.rules) for each in self.candidates]

    def _misfit(self, minutes: float) -> tuple[float, ...]:
        """Empty if a game of this length suits the time. Too long is worse than too short."""
        over = minutes - most_minutes(self.request)
        under = self.request.minutes * LEAST_SHARE - minutes
        return (1, over) if over > 0 else (0, under) if under > 0 else ()

    def _timed(self, rules: Rules) -> Steps[tuple[Rules, float]]:
        """With its minutes, and with the lives or target that suit the time best."""
        request = self.request
        if has_fixed_length(rules):
            return rules, planned_minutes(rules, request.players, request.pace)
        tried: dict[Rules, float] = {}
        attempt: Rules | None = rules
        while attempt and attempt not in tried and len(tried) < TIMING_TRIES:
            games = self._trial(attempt, "minutes").play(1, TIMING_GAMES)
            yield self.done
            minutes = measure(games, "minutes", request.pace)
            assert minutes
            is_near = attempt == request.own or minutes.value >= (AIM - 0.05) * request.minutes
            if is_near and not self._misfit(minutes.value):
                return attempt, minutes.value
            tried[attempt] = minutes.value
            attempt = with_ending_scaled(request, attempt, AIM * request.minutes / minutes.value)
        return min(tried.items(), key=lambda item: (self._misfit(item[1]), -item[1]))

    def _trial(self, rules: Rules, key: str) -> Trial:
        players = self.request.players
        if key == "skill":
            return Trial.uneven(rules, players, self.seed)
        return Trial(rules, ("steady",) * players, self.seed)

    def play(self, some: Sequence[Candidate], main: int, other: int, until: float) -> Steps[None]:
        """Bring each up to so many batches, and take its figures from all of them."""
        goal, batch = GOALS[self.request.prefer], self.batch
        for each in self._counting(some, until):
            figures = self._figures.setdefault(each.rules, {})
            for key in DIRECTIONS:
                trial = self._trial(each.rules, key)
                due = batch * (main if trial == self._trial(each.rules, goal) else other)
                while (played := len(self._played.get(trial, ()))) < due:
                    more = trial.play(played + 1, min(played + 2 * batch, due))
                    self._played[trial] = self._played[trial] + more if played else more
                    yield self.done
                if due and (figure := measure(self._played[trial], key)):
                    figures[key] = figure.value

    def _counting(self, items: Sequence[T], until: float) -> Iterator[T]:
        start = self.done
        for number, item in enumerate(items, 1):
            self.done = start + (until - start) * number / len(items)
            yield item

    def merit(self, candidate: Candidate) -> float:
        """The goal, less a cost for each change and for whatever is given up to reach it."""
        goal = GOALS[self.request.prefer]
        figures, base = self._figures[candidate.rules], self._figures[self.candidates[0].rules]
        losses = (
            max(direction * (base[key] - figures[key]) - TOLERANCE, 0)
            for key, direction in DIRECTIONS.items()
            if key not in (goal, "comebacks") and key in figures
        )
        gain = DIRECTIONS[goal] * figures.get(goal, 0)
        return gain - CHANGE_COST * len(candidate.changes) - sum(losses)

    def best(self, some: Iterable[Candidate], sets: int) -> list[Candidate]:
        """So many sets of three. Within a set, no two make the same change, where possible."""
        left, chosen = sorted(some, key=self.merit, reverse=True), list[Candidate]()
        while left and len(chosen) < sets * WANTED:
            this_set = chosen[len(chosen) - len(chosen) % WANTED :]
            made = {change for each in this_set for change in each.changes}
            chosen.append(min(left, key=lambda each: len(each.changes & made)))
            left.remove(chosen[-1])
        return chosen


def _nothing_fits(request: SuggestionRequest, shortest: float) -> OhHellError:
    cause = ngettext(
        "Nothing fits {minutes} minutes. The shortest game for {players} players that is "
        "near your rules needs {count} minute.",
        "Nothing fits {minutes} minutes. The shortest game for {players} players that is "
        "near your rules needs {count} minutes.",
        ceil(shortest * request.minutes / most_minutes(request)),
        minutes=request.minutes,
        players=request.players,
    )
    if "schedule" in request.limiting_pins:
        return OhHellError(sentences(cause, tr("Allow more time, or do not keep your hand sizes.")))
    if "ending" in request.limiting_pins:
        way = tr("Allow more time, or do not keep your lives or target.")
        return OhHellError(sentences(cause, way))
    return OhHellError(cause)
