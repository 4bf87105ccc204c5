"""What is compared: a few schemes, at one kind of table, on one set of deals. Needs no NumPy."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ohhell_explorer.engine.errors import OhHellError, whole_number
from ohhell_explorer.engine.game_end import planned_sizes
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring, check_scoring
from ohhell_explorer.i18n import tr

MOST_SCHEMES = 12
USUAL_GAMES, MAX_GAMES = 2000, 20_000
# For one trial. The first bounds its time and the second its memory.
MAX_CARDS_PLAYED, MAX_BIDS = 6_000_000, 2_000_000

Schemes = Iterable[Scoring | str]


def check_schemes(schemes: Schemes, fewest: int, most: int = MOST_SCHEMES) -> tuple[Scoring, ...]:
    if isinstance(schemes, str | dict) or not isinstance(schemes, Iterable):
        example = '["exact", "basic"]'
        raise OhHellError(tr("Give the schemes as a list, such as {example}.", example=example))
    checked = tuple(map(check_scoring, islice(schemes, 1000)))
    whole_number(len(checked), tr("Number of schemes"), fewest, most)
    return checked


def names_of(schemes: Iterable[Scoring]) -> tuple[str, ...]:
    """A different name for each scheme, even if two are alike."""
    names = [_name(scheme, tr("your scheme")) for scheme in schemes]
    numbered = tuple(
        f"{name} {names[:place].count(name) + 1}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    )
    if len(set(numbered)) == len(names):
        return numbered
    # A kept name may itself end in that number.
    return tuple(f"{name} ({place})" for place, name in enumerate(names, 1))


def _name(scheme: Scoring, unnamed: str) -> str:
    return scheme.title or (unnamed if scheme.name == "custom" else scheme.name)


@dataclass(frozen=True, kw_only=True)
class LineUp:
    """`rules.scoring` is what the bots play for in the games that are then rescored."""

    schemes: tuple[Scoring, ...]
    rules: Rules
    players: int
    seed: int
    games: int = USUAL_GAMES

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self.schemes)

    @property
    def titles(self) -> tuple[str | None, ...]:
        """Equal line-ups may differ in these."""
        return tuple(item.title for item in (self.rules, self.rules.scoring, *self.schemes))

    @property
    def played_for(self) -> str:
        """The name of the scheme that the bots aim at, in the games that are then rescored."""
        own = self.rules.scoring
        if own in self.schemes:
            return self.names[self.schemes.index(own)]
        return _name(own, tr("the table’s own scheme"))

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.players)

    @cached_property
    def most_games(self) -> int:
        """Long games are held to fewer, so that one visitor cannot stall a class."""
        plans = (
            planned_sizes(self.rules.replace(scoring=scheme), self.players)
            for scheme in (self.rules.scoring, *self.schemes)
        )
        longest = max(plans, key=len)
        most = min(MAX_CARDS_PLAYED // sum(longest), MAX_BIDS // len(longest)) // self.players
        return min(most // 100 * 100, MAX_GAMES)

    @property
    def games_due(self) -> int:
        return min(self.games, self.most_games)
