"""Every option of the rules, described once. Checks, forms and records all read these rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, fields
from itertools import islice
from typing import Any

from .cards import Suit
from .errors import OhHellError, one_of, whole_number
from .option import Requirement, RuleOption, option
from .scoring import FIRST_MAX_CARDS, MAX_CARDS, SCHEMES, Scoring, check_scoring

MAX_PLAYERS = 10
MAX_HANDS = 120
MAX_LIVES = 99
MAX_TARGET = 9999
PARTS = "Bidding and play", "Deck and hands", "Scoring", "Players and winning"
PLAY, DEAL, SCORING, WINNING = PARTS
SHAPES = {"down-up": "Down, then up", "up-down": "Up, then down", "down": "Down", "up": "Up"}
# The usual table for each deck, and all that format version 1 allows.
DECK_PLAYERS = {"standard": (3, 7), "stripped": (3, 6), "tarot": (2, 7)}
HAND_TRUMPS = (*map(str, Suit), "none", "turned")  # what a list of trumps is made of
TRUMPS = {"turned": "Turned up", "rotating": "In rotation", "none": "None"} | {
    str(suit): f"Always {suit.plural}" for suit in Suit
}


def _read_schedule(value: Any) -> str | tuple[int, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return one_of(value, "The schedule, if it is not a list of hand sizes,", SHAPES)
    sizes = tuple(islice(value, MAX_HANDS + 1))
    if not 1 <= len(sizes) <= MAX_HANDS:
        raise OhHellError(f"A schedule must list from 1 to {MAX_HANDS} hands.")
    return tuple(whole_number(size, "A hand size", 1, MAX_CARDS) for size in sizes)


def _read_trump(value: Any) -> str | tuple[str, ...]:
    if isinstance(value, str | Set | Mapping) or not isinstance(value, Iterable):
        return one_of(value, "The option trump, if it is not a list,", TRUMPS)
    trumps = tuple("none" if each is None else each for each in islice(value, MAX_HANDS + 1))
    if not 1 <= len(trumps) <= MAX_HANDS:
        raise OhHellError(f"A list of trumps must have from 1 to {MAX_HANDS} hands.")
    return tuple(one_of(each, "Each trump in the list", HAND_TRUMPS) for each in trumps)


def _too_few(rules: Options) -> str | bool:
    why = f"They need {rules.min_players} players but allow only {rules.max_players}."
    return rules.min_players > rules.max_players and why


def _too_many(rules: Options) -> str | bool:
    most = DECK_PLAYERS["stripped"][1]
    why = f"A stripped deck has 8 cards a player, which is enough for {most} players at most."
    return rules.deck == "stripped" and rules.max_players > most and why


def _crowded(rules: Options) -> bool:
    return rules.max_players > DECK_PLAYERS[rules.deck][1]


def _starts_on_target(rules: Options) -> str | bool:
    why = f"Everyone starts on {rules.lives}, so the target must be more than that."
    return rules.target is not None and rules.target <= (rules.lives or 0) and why


def _shaped(rules: Options) -> bool:
    return isinstance(rules.schedule, str)


SUITS = Requirement(
    lambda rules: rules.deck != "tarot",
    "The tarot deck has no suits, so it has no trump and nobody can be made to trump.",
)
TAROT_DECK = Requirement(
    lambda rules: rules.deck == "tarot",
    "Ordinary cards stand in for the tarot deck, which is not in use.",
)
LIVES = Requirement(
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
        widened=lambda rules: rules.min_players < DECK_PLAYERS[rules.deck][0],
        clash=_too_few,
        bounds=lambda rules: (2, rules.max_players),
    )
    max_players: int = option(
        7,
        "Most players",
        WINNING,
        numbers=(2, MAX_PLAYERS),
        widened=_crowded,
        clash=_too_many,
        brings=lambda rules: {"fewer_if_short": True} if _crowded(rules) else {},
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
        brings=lambda rules: {
            "min_players": DECK_PLAYERS[rules.deck][0],
            "max_players": DECK_PLAYERS[rules.deck][1],
        },
    )
    ordinary_cards: bool = option(False, "Show them as ordinary cards", DEAL, needs=TAROT_DECK)
    schedule: str | Sequence[int] = option(
        "down-up",
        "Hand sizes go",
        DEAL,
        choices=SHAPES,
        read=_read_schedule,
        widened=lambda rules: (
            not _shaped(rules) and max(map(int, rules.schedule)) > FIRST_MAX_CARDS
        ),
        shown=_shaped,
    )
    most_cards: int | str = option(
        7,
        "Most cards",
        DEAL,
        numbers=(1, MAX_CARDS),
        choices={"long": "10, or as go round", "all": "As many as go round"},
        widened=lambda rules: type(rules.most_cards) is int and rules.most_cards > FIRST_MAX_CARDS,
        needs=Requirement(SUITS.met),
        unused="all",
        shown=_shaped,
    )
    everyone_deals_one: bool = option(False, "Everyone deals a one-card hand", DEAL, shown=_shaped)
    everyone_deals_most: bool = option(
        False, "Everyone deals the largest hand", DEAL, shown=_shaped
    )
    fewer_if_short: bool = option(
        False,
        "Deal fewer cards if they do not go round",
        DEAL,
        since=2,
        shown=lambda rules: not (_shaped(rules) and isinstance(rules.most_cards, str)),
    )
    trump: str | Sequence[str] = option(
        "turned",
        "Trump",
        PLAY,
        choices=TRUMPS,
        read=_read_trump,
        widened=lambda rules: not isinstance(rules.trump, str),
        needs=SUITS,
        unused="none",
    )
    hook: bool = option(True, "The hook", PLAY, first=True)
    hook_from: int = option(
        1,
        "Hook from this many cards",
        PLAY,
        numbers=(1, MAX_CARDS),
        widened=lambda rules: rules.hook_from > FIRST_MAX_CARDS,
        shown=lambda rules: rules.hook,
        first=True,
    )
    first_lead: str = option(
        "dealers-left",
        "First lead",
        PLAY,
        choices={
            "dealers-left": "Dealer’s left",
            "dealer": "Dealer",
            "highest-bidder": "Highest bidder",
        },
        widened=lambda rules: rules.first_lead == "dealer",
    )
    must_trump: bool = option(
        False,
        "You must trump if you cannot follow suit",
        PLAY,
        needs=SUITS,
        shown=lambda rules: rules.trump != "none",
    )
    must_beat: bool = option(
        False,
        "You must beat the winning card if you can",
        PLAY,
        since=2,
        needs=Requirement(
            SUITS.met, "Having to beat the winning card is a rule for decks with suits."
        ),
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
        needs=Requirement(TAROT_DECK.met),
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
    target: int | None = option(
        None,
        "Target score",
        WINNING,
        since=2,
        numbers=(1, MAX_TARGET),
        clash=_starts_on_target,
        switch=("Play on until someone reaches a target score", 100),
    )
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


OPTIONS: dict[str, RuleOption] = {each.name: each.metadata["option"] for each in fields(Options)}


def contradiction(rules: Options) -> str | bool:
    for name, row in OPTIONS.items():
        if why := row.clash(rules) or (getattr(rules, name) != row.idle and row.barred(rules)):
            return why
    return False


def with_dependents(rules: Options, name: str, value: Any) -> dict[str, Any]:
    """One change, and those that it brings along so that the rules still make sense."""
    value = OPTIONS[name].checked(name, value)
    changes = {name: value}
    after = Options(**{other: getattr(rules, other) for other in OPTIONS} | changes)
    if value != getattr(rules, name):
        changes |= OPTIONS[name].brings(after)
    for other, row in OPTIONS.items():
        if row.needs and row.needs.met(rules) != row.needs.met(after):
            if not row.needs.met(after):
                changes[other] = row.idle
            elif row.idle != row.default:
                changes[other] = row.default
    return changes
