"""The hands on a score sheet, and what they add up to."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ohhell_explorer.engine.ending import extra_hands, is_out, leading_sides
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring, check_scoring

from . import checks
from .rows import Finding, Row

Scheme = Scoring | str | None  # None is the sheet's own


@dataclass(frozen=True, kw_only=True)
class Tally:
    """As much of a `Sheet` as its verdicts and exports need."""

    players: tuple[str, ...]
    rows: tuple[Row, ...]
    rules: Rules
    live: bool = False
    unscored: Row | None = None  # a hand in play, with the tricks that are written so far

    @cached_property
    def problems(self) -> tuple[Finding, ...]:
        """The faults that must be mended before the sheet can be totalled."""
        return tuple(checks.find_problems(self.players, self.rows))

    @property
    def written(self) -> tuple[Row, ...]:
        """The hands that have tricks, whether or not they count."""
        return tuple(row for row in self.rows if row.is_played)

    @cached_property
    def last_hand(self) -> int | None:
        """The hand that ended a game of lives: someone was out, and no tie was left to break."""
        if self.rules.lives is None or self.problems:
            return None
        totals, since_out = (self.rules.lives,) * len(self.players), 0
        for row in self.written:
            totals = _add(totals, row.scores(self.rules.scoring))
            if since_out or is_out(self.rules, min(totals)):
                since_out += 1
                tied = len(leading_sides(self.rules, totals)) > 1
                if not tied or since_out > extra_hands(self.rules):
                    return row.number
        return None

    def is_after_the_end(self, row: Row) -> bool:
        return self.last_hand is not None and row.number > self.last_hand

    @property
    def played(self) -> tuple[Row, ...]:
        """The hands that count."""
        return tuple(row for row in self.written if not self.is_after_the_end(row))

    @property
    def uncounted(self) -> list[int]:
        """Hands that are written after the end. A correction can make them count again."""
        return [row.number for row in self.rows if row.bids and self.is_after_the_end(row)]

    @property
    def pending(self) -> Row | None:
        """The first hand that has no tricks yet, unless the game is over."""
        waiting = (row for row in self.rows if not row.is_played)
        return next((row for row in waiting if not self.is_after_the_end(row)), None)

    def scheme(self, scoring: Scheme = None) -> Scoring:
        return self.rules.scoring if scoring is None else check_scoring(scoring)

    def scores(self, scoring: Scheme = None) -> list[tuple[int, ...]]:
        """Everyone's score in each played hand, in seat order."""
        scheme = self.scheme(scoring)
        if self.problems:
            more = [f"There are {len(self.problems) - 10} more."] * (len(self.problems) > 10)
            causes = " ".join([*map(str, self.problems[:10]), *more])
            raise OhHellError(f"The sheet cannot be totalled until it is corrected. {causes}")
        return [row.scores(scheme) for row in self.played]

    def running_totals(self, scoring: Scheme = None) -> list[tuple[int, ...]]:
        """Everyone's total at the start, and then after each played hand."""
        start = (self.rules.lives or 0,) * len(self.players)
        return list(accumulate(self.scores(scoring), _add, initial=start))

    def totals(self, scoring: Scheme = None) -> dict[str, int]:
        return dict(zip(self.players, self.running_totals(scoring)[-1], strict=True))

    def winners(self, scoring: Scheme = None) -> tuple[str, ...]:
        """Who is ahead after the hands played: several for a tie or a partnership."""
        seats = sorted(sum(leading_sides(self.rules, self.running_totals(scoring)[-1]), ()))
        return tuple(self.players[seat] for seat in seats) if self.played else ()


def _add(totals: tuple[int, ...], scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))
