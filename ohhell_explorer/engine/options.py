"""Every option of the rules, described once. Checks, forms and records all read these rows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from itertools import islice
from typing import Any, NamedTuple, ParamSpec

from .cards import Suit
from .errors import OhHellError, one_of, quoted, whole_number
from .scoring import MAX_CARDS, SCHEMES, Scoring, check_scoring

MAX_PLAYERS = 7
MAX_HANDS = 120
MAX_LIVES = 99
PARTS = "Bidding and play", "Deck and hands", "Scoring", "Players and winning"
PLAY, DEAL, SCORING, WINNING = PARTS
SHAPES = {"down-up": "Down, then up", "up-down": "Up, then down", "down": "Down", "up": "Up"}
DECK_PLAYERS = {"standard": (3, MAX_PLAYERS), "stripped": (3, 6), "tarot": (2, MAX_PLAYERS)}

P = ParamSpec("P")


class Need(NamedTuple):
    """What an option depends on. `why`, if given, refuses rules that use the option without it."""

    met: Callable[[Options], bool]
    why: str = ""


@dataclass(frozen=True)
class Option:
    """With neither `choices` nor `numbers`, it is on or off."""

    default: Any
    label: str
    part: str
    _: KW_ONLY
    since: int = 1  # the format version that added it; older records get the default
    choices: Mapping[str, str] = field(default_factory=dict)  # each value, and its label
    numbers: tuple[int, int] | None = None  # the lowest and the highest
    read: Callable[[Any], Any] | None = None  # checks a value that those two cannot describe
    needs: Need | None = None
    unused: Any = None  # its value while the need is not met, if that is not the default
    clash: Callable[[Options], str | bool] = lambda rules: False
    brings: Callable[[Any], dict[str, Any]] = lambda value: {}  # what a new value sets as well
    # The rest is for the form alone.
    shown: Callable[[Options], bool] = lambda rules: True
    bounds: Callable[[Options], tuple[int, int]] | None = None
    switch: tuple[str, int] | None = None  # for a number that may be None: a label, and a start
    first: bool = False  # at the top of its part

    @property
    def idle(self) -> Any:
        return self.default if self.unused is None else self.unused

    def checked(self, name: str, value: Any) -> Any:
        """The value in its stored form."""
        what = f"The option {name}"
        if self.read:
            return self.read(value)
        if value is None and self.switch:
            return None
        if self.numbers and not (self.choices and isinstance(value, str)):
            return whole_number(value, what, *self.numbers)
        if self.choices:
            what += ", if it is not a number," if self.numbers else ""
            return one_of(value, what, self.choices)
        if not isinstance(value, bool):
            raise OhHellError(f"{what} must be True or False, not {quoted(value)}.")
        return value

    def barred(self, rules: Options) -> str:
        """Why these rules cannot use the option, if they cannot."""
        return self.needs.why if self.needs and not self.needs.met(rules) else ""


def _as_field(describe: Callable[P, Option]) -> Callable[P, Any]:
    def declare(*args: P.args, **kwargs: P.kwargs) -> Any:
        row = describe(*args, **kwargs)
        return field(default=row.default, metadata={"option": row})

    return declare


option = _as_field(Option)


def _read_schedule(value: Any) -> str | tuple[int, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return one_of(value, "The schedule, if it is not a list of hand sizes,", SHAPES)
    sizes = tuple(islice(value, MAX_HANDS + 1))
    if not 1 <= len(sizes) <= MAX_HANDS:
        raise OhHellError(f"A schedule must list from 1 to {MAX_HANDS} hands.")
    return tuple(whole_number(size, "A hand size", 1, MAX_CARDS) for size in sizes)


def _too_few(rules: Options) -> str | bool:
    if rules.min_players > rules.max_players:
        return f"They need {rules.min_players} players but allow only {rules.max_players}."
    fewest = DECK_PLAYERS[rules.deck][0]
    return rules.min_players < fewest and "Only the tarot deck can be played by two."


def _too_many(rules: Options) -> str | bool:
    most = DECK_PLAYERS[rules.deck][1]
    why = f"A stripped deck has 8 cards a player, which is enough for {most} players at most."
    return rules.max_players > most and why


def _shaped(rules: Options) -> bool:
    return isinstance(rules.schedule, str)


SUITS = Need(
    lambda rules: rules.deck != "tarot",
    "The tarot deck has no suits, so it has no trump and nobody can be made to trump.",
)
TAROT_DECK = Need(
    lambda rules: rules.deck == "tarot",
    "Ordinary cards stand in for the tarot deck, which is not in use.",
)
LIVES = Need(
    lambda rules: rules.lives is not None,
    "The schedule repeats until someone is out of lives, but there are no lives.",
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """A value for each option, not yet checked. `Rules` checks them, and plays by them."""

    min_players: int = option(
        3,
        "Fewest players",
        WINNING,
        numbers=(2, MAX_PLAYERS),
        clash=_too_few,
        bounds=lambda rules: (2, rules.max_players),
    )
    max_players: int = option(
        MAX_PLAYERS,
        "Most players",
        WINNING,
        numbers=(2, MAX_PLAYERS),
        clash=_too_many,
        bounds=lambda rules: (rules.min_players, MAX_PLAYERS),
    )
    partners: bool = option(
        False,
        "Partnerships (4 or 6 players)",
        WINNING,
        clash=lambda rules: not rules.table_sizes and "Partnerships need 4 or 6 players.",
    )
    deck: str = option(
        "standard",
        "Deck",
        DEAL,
        choices={
            "standard": "52 cards",
            "stripped": "Top 8 cards a player",
            "tarot": "22 tarot cards",
        },
        brings=lambda deck: {
            "min_players": DECK_PLAYERS[deck][0],
            "max_players": DECK_PLAYERS[deck][1],
        },
    )
    ordinary_cards: bool = option(False, "Show them as ordinary cards", DEAL, needs=TAROT_DECK)
    schedule: str | Sequence[int] = option(
        "down-up", "Hand sizes go", DEAL, choices=SHAPES, read=_read_schedule, shown=_shaped
    )
    most_cards: int | str = option(
        7,
        "Most cards",
        DEAL,
        numbers=(1, MAX_CARDS),
        choices={"long": "10, or as go round", "all": "As many as go round"},
        needs=Need(SUITS.met),
        unused="all",
        shown=_shaped,
    )
    everyone_deals_one: bool = option(False, "Everyone deals a one-card hand", DEAL, shown=_shaped)
    everyone_deals_most: bool = option(
        False, "Everyone deals the largest hand", DEAL, shown=_shaped
    )
    trump: str = option(
        "turned",
        "Trump",
        PLAY,
        choices={"turned": "Turned up", "rotating": "In rotation", "none": "None"}
        | {str(suit): f"Always {suit.plural}" for suit in Suit},
        needs=SUITS,
        unused="none",
    )
    hook: bool = option(True, "The hook", PLAY, first=True)
    hook_from: int = option(
        1,
        "Hook from this many cards",
        PLAY,
        numbers=(1, MAX_CARDS),
        shown=lambda rules: rules.hook,
        first=True,
    )
    first_lead: str = option(
        "dealers-left",
        "First lead",
        PLAY,
        choices={"dealers-left": "Dealer’s left", "highest-bidder": "Highest bidder"},
    )
    must_trump: bool = option(
        False,
        "You must trump if you cannot follow suit",
        PLAY,
        needs=SUITS,
        shown=lambda rules: rules.trump != "none",
    )
    forehead: str = option(
        "never",
        "Forehead hand",
        PLAY,
        choices={
            "never": "Never",
            "one-card": "Every one-card hand",
            "first-hand": "First hand, if one card",
        },
    )
    fool_on_forehead: bool = option(
        True,
        "Deal the Fool in forehead hands",
        PLAY,
        needs=Need(TAROT_DECK.met),
        shown=lambda rules: TAROT_DECK.met(rules) and rules.forehead != "never",
    )
    scoring: Scoring = option(SCHEMES["exact"], "Scoring", SCORING, read=check_scoring)
    lives: int | None = option(
        None,
        "Lives",
        WINNING,
        numbers=(1, MAX_LIVES),
        switch=("Start with lives, and stop when someone has none", 14),
    )
    repeat: bool = option(False, "Repeat the schedule until someone is out", WINNING, needs=LIVES)
    ties: str = option(
        "shared",
        "A tie means",
        WINNING,
        choices={"shared": "A shared win", "extra-hands": "Extra hands"},
    )

    @property
    def table_sizes(self) -> tuple[int, ...]:
        sizes = range(self.min_players, self.max_players + 1)
        return tuple(size for size in sizes if size in (4, 6) or not self.partners)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}


def contradiction(rules: Options) -> str | bool:
    for name, row in OPTIONS.items():
        if why := row.clash(rules) or (getattr(rules, name) != row.idle and row.barred(rules)):
            return why
    return False


def with_dependents(rules: Options, name: str, value: Any) -> dict[str, Any]:
    """One change, and those that it brings along so that the rules still make sense."""
    value = OPTIONS[name].checked(name, value)
    changes = {name: value} | (OPTIONS[name].brings(value) if value != getattr(rules, name) else {})
    after = replace(Options(**vars(rules)), **changes)
    for other, row in OPTIONS.items():
        if row.needs and row.needs.met(rules) != row.needs.met(after):
            if not row.needs.met(after):
                changes[other] = row.idle
            elif row.idle != row.default:
                changes[other] = row.default
    return changes
