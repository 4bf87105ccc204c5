"""Many score sheets added up: who won how often, and how they bid."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.scoring import check_scoring

from .league import GameResult, League, check_count
from .reading import Choices, Source
from .reading.games import SeasonGame, find_games
from .rows import Finding
from .sheet import Sheet
from .tally import Scheme

if TYPE_CHECKING:
    import pandas as pd

_LEFT_OUT = "“{0.name}” is left out. {1}"


def _as_a_copy(game: SeasonGame, copies: list[SeasonGame]) -> str | None:
    """Why it is left out, if other files have the same bids and tricks."""
    result, others = game.results[None], [each for each in copies if each.file is not game.file]
    if rival := next((each for each in others if each.results[None] != result), None):
        return (
            f"It has the same bids and tricks as “{rival.name}”, but their totals disagree. "
            "Keep only the one that is right."
        )
    return f"It is the same game as “{copies[0].name}”." if copies[0] in others else None


class Season:
    """Get one from `read_season`. `sheets` are the games that count; `problems` names the rest.

    >>> oh.read_season([b"Ann bid,Ann won,Bob bid,Bob won\\n2,2,0,1", b"?"])
    <Season: 1 counted, 1 left out>
    """

    def __init__(self, games: Iterable[SeasonGame], names: Mapping[str, str]) -> None:
        self.games: list[SeasonGame] = []
        self.left_out: dict[SeasonGame, str] = {}  # with the cause
        games, copies = list(games), defaultdict[object, list[SeasonGame]](list)
        for game in (game for game in games if not game.fault()):
            copies[game.results[None].bids].append(game)
        for game in games:
            if cause := game.fault() or _as_a_copy(game, copies[game.results[None].bids]):
                self.left_out[game] = cause
            else:
                self.games.append(game)
        self.sheets = tuple(game.sheet for game in self.games)
        self.problems = tuple(Finding(_LEFT_OUT.format(*each)) for each in self.left_out.items())
        self.league = League(self.results(), names)

    def results(self, scoring: Scheme = None) -> list[GameResult]:
        return [game.results[scoring] for game in self.games if not game.fault(scoring)]

    def unscorable(self, scoring: Scheme) -> list[str]:
        """The games that count as they were scored, but lack what this scheme needs."""
        return [_LEFT_OUT.format(g, cause) for g in self.games if (cause := g.fault(scoring))]

    def checked(self, scoring: Scheme) -> Scheme:
        scheme = None if scoring is None else check_scoring(scoring)
        if len(lost := self.unscorable(scheme)) == len(self.games):
            causes = map(str, [*lost, *self.problems][:10])
            raise OhHellError("\n".join(["No game can be counted.", *causes]))
        for sentence in lost:
            warnings.warn(sentence, stacklevel=3)
        return scheme

    def standings(self, scoring: Scheme = None) -> pd.DataFrame:
        """Best first. `chance` is the wins that luck alone would give at the same tables."""
        import pandas as pd

        rows = self.league.table(self.results(self.checked(scoring)))
        return pd.DataFrame.from_dict(rows, orient="index").rename_axis("name")

    def to_frame(self, scoring: Scheme = None) -> pd.DataFrame:
        """Every sheet's `to_frame`, with the game's name first."""
        import pandas as pd

        scheme = self.checked(scoring)
        games = [game for game in self.games if not game.fault(scheme)]
        frame = pd.concat([g.sheet.to_frame(scheme) for g in games], keys=[g.name for g in games])
        frame["player"] = frame["player"].replace(self.league.person)
        return frame.droplevel(1).reset_index(names="game")

    def __repr__(self) -> str:
        return f"<Season: {len(self.games)} counted, {len(self.left_out)} left out>"


def read_season(
    sources: Source | Iterable[Source | Sheet],
    *,
    names: Mapping[str, str] | None = None,
    columns: Choices = None,
    encoding: str | None = None,
) -> Season:
    """Add up files, a workbook with a game on each tab, or a table with a date or game column.

    `names={"Jo": "Joanna"}` makes two names one person. The rest is as for `read_sheet`.

    >>> cells = b"Game,Hand,Ann bid,Ann won,Bob bid,Bob won\\n1,1,2,2,0,1\\n2,1,1,1,1,2"
    >>> oh.read_season(cells).standings()["wins"].to_dict()
    {'Ann': 2, 'Bob': 0}
    """
    is_one = isinstance(sources, str | bytes | bytearray) or hasattr(sources, "read")
    given: list[Any] = list(sources) if isinstance(sources, Iterable) and not is_one else [sources]
    check_count(len(given))
    paths = [str(s if isinstance(s, str | Path) else getattr(s, "name", "")) for s in given]
    short = [Path(path).name or f"Sheet {n}" for n, path in enumerate(paths, 1)]
    games: list[SeasonGame] = []
    for source, path, name in zip(given, paths, short, strict=True):
        games += find_games(path if short.count(name) > 1 else name, source, columns, encoding)
        check_count(sum(not isinstance(game.cells, str) for game in games))
    season = Season(games, names or {})
    season.league.check_merges()
    return season
