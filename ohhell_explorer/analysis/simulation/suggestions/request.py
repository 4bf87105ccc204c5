"""What a table asks for. Needs no NumPy."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from ohhell_explorer.analysis.simulation.pace import USUAL_PACE, check_pace
from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.errors import OhHellError, one_of, quoted, whole_number
from ohhell_explorer.engine.options import MAX_PLAYERS, OPTIONS
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import listed, tr

MIN_MINUTES, MAX_MINUTES = 5, 240
LEAST_SHARE = 0.75  # of the time, for a game to make good use of it
GOALS = {"fairness": "unfairness", "skill": "skill", "close": "comebacks"}  # and their measures
# All that a suggestion may change.
PINS = {
    "schedule": ("schedule", "most_cards", "everyone_deals_one", "everyone_deals_most"),
    "hook": ("hook", "hook_from"),
    "scoring": ("scoring",),
    "ending": ("lives", "target"),
}


def check_pins(keep: object) -> frozenset[str]:
    names = list(islice(keep, 1000)) if isinstance(keep, Iterable) else [keep]
    names = [keep] if isinstance(keep, str) else [] if keep is None else names
    for name in names:
        if not isinstance(name, str) or name not in (*PINS, *OPTIONS):
            raise OhHellError(
                tr(
                    "keep: each must be {choices}, or the name of an option of the rules, "
                    "not {value}.",
                    choices=listed(map(quoted, PINS), "commas"),
                    value=quoted(name),
                )
            )
    return frozenset(map(str, names))


@dataclass(frozen=True, kw_only=True)
class SuggestionRequest:
    players: int = 6
    minutes: int = 45
    rules: Rules = field(default_factory=Rules)
    keep: frozenset[str] = frozenset()
    prefer: str = "fairness"
    seed: int = 0
    pace: float = USUAL_PACE

    def __post_init__(self) -> None:
        checked = {
            "players": whole_number(self.players, tr("Number of players"), 2, MAX_PLAYERS),
            "minutes": whole_number(self.minutes, tr("Minutes"), MIN_MINUTES, MAX_MINUTES),
            "keep": check_pins(self.keep),
            "prefer": one_of(self.prefer, "prefer", GOALS),
            "seed": check_seed(self.seed),
            "pace": check_pace(self.pace),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    @cached_property
    def own(self) -> Rules:
        """The table's rules, with room made for its players if they need it and can have it."""
        rules, players = self.rules, self.players
        if rules.can_seat(players):
            return rules
        widened = rules.replace(
            min_players=min(rules.min_players, players) if rules.deck != "stripped" else 3,
            max_players=max(rules.max_players, players) if rules.deck != "stripped" else 6,
        )
        if not widened.can_seat(players):
            widened = widened.replace(fewer_if_short=True)
        if any(getattr(widened, name) != getattr(rules, name) for name in self._pinned):
            widened = rules
        widened.hand_sizes(players)  # refuses the table, naming the limit
        return widened

    @cached_property
    def own_sizes(self) -> tuple[int, ...]:
        return self.own.hand_sizes(self.players)

    @property
    def _pinned(self) -> set[str]:
        return {name for pin in self.keep for name in PINS.get(pin, [pin])}

    @property
    def limiting_pins(self) -> list[str]:
        """Those of `PINS` that are kept, even in part, and that hold something back."""
        own, pinned = self.own, self._pinned
        idle = {"ending": not (own.lives or own.target), "hook": own.bids_together}
        return [pin for pin, names in PINS.items() if pinned & set(names) and not idle.get(pin)]

    def allows(self, rules: Rules) -> bool:
        """Whether these rules leave every pinned one alone."""
        if "most_cards" in self.keep and max(rules.hand_sizes(self.players)) != max(self.own_sizes):
            return False  # a list of sizes would get round the option
        return all(getattr(rules, name) == getattr(self.own, name) for name in self._pinned)
