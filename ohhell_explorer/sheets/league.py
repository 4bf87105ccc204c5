"""Ranking people who have played different numbers of games, at tables of different sizes."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import tr

MAX_GAMES = 500
BIDS = ("made", "over", "under")  # "over" is a bid for more tricks than were taken
Bid = tuple[str, int | None, int, int | str | None]  # whose, the cards each, the bid, the tricks


class GameResult(NamedTuple):
    totals: Mapping[str, float]
    winners: tuple[str, ...]
    bids: tuple[Bid, ...] = ()


@dataclass
class SeasonStanding:
    name: str
    games: int = 0
    wins: int = 0
    total: float = 0
    chance: Fraction = Fraction()  # the wins to expect if each game's winners were drawn by lot
    is_ranked: bool = True

    @property
    def rank(self) -> tuple[bool, Fraction, int]:
        return self.is_ranked, self.wins / self.chance, self.wins


def check_count(games: int) -> None:
    if games > MAX_GAMES:
        raise OhHellError(
            tr("There are too many games for one season: the limit is {limit}.", limit=MAX_GAMES)
        )


def plain_name(name: str) -> str:
    """Without capitals or accents. The marks that other scripts spell with are kept."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("’", "'")
    return re.sub("[\u0300-\u036f]", "", letters)


class League:
    """Spellings with one `plain_name` are one person, and so is each pair in `merges`.

    Two who have sat at one table stay two people, however alike their names.
    """

    def __init__(self, games: Sequence[GameResult], merges: Mapping[str, str]) -> None:
        self.played: dict[str, set[int]] = {}  # the places in `games`, by person
        for place, game in enumerate(games):
            for name in game.totals:
                self.played.setdefault(name, set()).add(place)
        self.person = {name: name for name in self.played}  # by each spelling
        usual: dict[str, str] = {}
        # An accent is left off more often than it is added, so the spelling that has it is kept.
        for name in sorted(self.played, key=lambda name: (name.isascii(), -len(self.played[name]))):
            self._merge(name, usual.setdefault(plain_name(name), name))
        self.not_merged = []
        for pair in merges.items():
            if not self._merge(
                *(n if n in self.person else usual.get(plain_name(n)) for n in pair)
            ):
                self.not_merged.append(pair)
        # By hand size and outcome. A sheet may say only "missed", which is then the outcome.
        self.bidding: dict[str, Counter[tuple[int | None, str]]] = defaultdict(Counter)
        for name, size, bid, took in (each for game in games for each in game.bids):
            kind = BIDS[(bid > took) - (bid < took)] if isinstance(took, int) else str(took)
            self.bidding[self.person[name]][size, kind] += 1

    def check_merges(self) -> None:
        for old, new in self.not_merged:
            raise OhHellError(
                tr(
                    "“{old}” and “{new}” cannot be one person. Both names must be in the season, "
                    "and never in the same game.",
                    old=old,
                    new=new,
                )
            )

    def _merge(self, *names: str | None) -> bool:
        old, new = (self.person.get(name or "") for name in names)
        if not (old and new) or self.have_met(old, new):
            return bool(old) and old == new
        self.played[new] |= self.played.pop(old)
        self.person = {name: new if who == old else who for name, who in self.person.items()}
        return True

    def have_met(self, one: str, other: str) -> bool:
        return not self.played[one].isdisjoint(self.played[other])

    @property
    def games_to_rank(self) -> int:
        """So that a lucky evening does not top a year. A very short season asks for fewer."""
        most = max(map(len, self.played.values()), default=0)
        return max(math.ceil(most / 4), min(3, most // 2 + 1))

    def ranking(self, results: Iterable[GameResult]) -> list[SeasonStanding]:
        """Best first, by the wins for each one that chance would give."""
        table = {name: SeasonStanding(name) for name in self.played}
        for totals, winners, _ in results:
            chance = Fraction(len(winners), len(totals))
            for name, total in totals.items():
                row = table[self.person[name]]
                row.games += 1
                row.wins += name in winners
                row.total = round(row.total + total, 2)
                row.chance += chance
        rows, needed = [row for row in table.values() if row.games], self.games_to_rank
        if any(row.wins for row in rows if row.games >= needed):
            for row in rows:
                row.is_ranked = row.games >= needed
        return sorted(rows, key=lambda row: (row.rank, row.total / row.games), reverse=True)

    def outcomes(self, name: str) -> Counter[str]:
        """Of someone's bids, in hands of every size."""
        return Counter(kind for _, kind in self.bidding[name].elements())

    def table(self, results: Iterable[GameResult]) -> dict[str, dict[str, float]]:
        """The ranking as plain numbers."""
        return {
            row.name: {"games": row.games, "wins": row.wins, "total": row.total}
            | {kind: outcomes[kind] for kind in BIDS}
            | {"chance": round(float(row.chance), 2)}
            for row in self.ranking(results)
            for outcomes in [self.outcomes(row.name)]
        }
